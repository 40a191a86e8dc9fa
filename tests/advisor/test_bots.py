import pytest

from rose_companion.advisor.beliefs.public import beliefs
from rose_companion.advisor.bots.levels import LEVELS
from rose_companion.engine.entries import Guess
from rose_companion.engine.variants import HOUSE_RULES
from tools.arena.games import match, play_game
from tools.arena.players import PLAYERS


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
    games = [match(PLAYERS["hard"], [PLAYERS["random"]] * 3, seed) for seed in range(3)]
    assert sum(game.share(seat) for game, seat in games) >= 2


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bots_above_easy_do_not_give_themselves_away_by_day_2(level):
    games = [match(PLAYERS[level], [PLAYERS["easy"]] * 3, seed) for seed in range(4)]
    seen = [beliefs(game.evenings()[1])[seat][game.monks[seat]] for game, seat in games]
    assert sum(seen) / len(seen) < 0.6
