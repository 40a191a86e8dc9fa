import pytest

from rose_companion.advisor.bots import LEVELS
from rose_companion.engine.entries import Guess
from rose_companion.engine.variants import HOUSE_RULES
from tests.benchmarks.arena_players import PLAYERS, match, play_game


@pytest.mark.parametrize("players", [2, 3, 5])
def test_bots_play_a_whole_legal_game(players):
    table = [PLAYERS[level] for level in (LEVELS * 2)[:players]]
    game = play_game(table, players, HOUSE_RULES if players % 2 else ())
    result = game.steps[-1].after
    guesses = [step.entry for step in game.steps if isinstance(step.entry, Guess)]
    assert result.result and [len(g.guesses) for g in guesses] == [players - 1] * players
    assert all(game.monks[g.seat] not in dict(g.guesses).values() for g in guesses)


def test_a_seed_gives_one_game():
    table = [PLAYERS["easy"], PLAYERS["normal"]]
    assert play_game(table, 7) == play_game(table, 7) != play_game(table, 8)


def test_a_hard_bot_beats_random_players():
    games = [match(PLAYERS["hard"], PLAYERS["random"], seed) for seed in range(3)]
    assert sum(game.share(seat) for game, seat in games) >= 2
