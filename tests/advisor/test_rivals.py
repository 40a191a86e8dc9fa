import pickle
import random

import pytest

from rose_companion.engine.entries import Guess, Reveal
from rose_companion.engine.state import Phase
from tools.arena.games import play_game
from tools.rivals import FITTING, HELD_OUT
from tools.rivals.styles import STYLES

HOUSE_RULES = ("any-figure", "one-direction", "ties-skip", "carry-time")


def table_of(names):
    return [STYLES[name](random.Random(name)) for name in names]


def test_every_style_is_on_one_side_of_the_split():
    assert sorted([*FITTING, *HELD_OUT]) == sorted(STYLES)


@pytest.mark.parametrize("house_rules", [(), HOUSE_RULES])
@pytest.mark.parametrize(("first", "count"), [(0, 2), (2, 3), (5, 4), (9, 5), (14, 2)])
def test_whole_games_are_legal_and_nobody_wastes_a_marker(first, count, house_rules):
    game = play_game(table_of(list(STYLES)[first : first + count]), first, house_rules)
    end = game.steps[-1].after
    assert end.phase == Phase.OVER
    for step in game.steps:
        if isinstance(step.entry, Reveal):
            for seat, player in step.after.players.items():
                assert game.monks[seat] not in player.revealed
        if isinstance(step.entry, Guess):
            for guesser, guesses in step.after.guesses.items():
                for seat, monk in guesses.items():
                    assert monk not in (game.monks[guesser], *end.players[seat].revealed)


def test_a_seed_gives_the_same_game_to_a_used_player_and_to_a_pickled_one():
    players = table_of(["casual", "gambler", "accountant"])
    copies = pickle.loads(pickle.dumps(players))
    play_game(players, 1)
    assert play_game(players, 2).steps == play_game(copies, 2).steps
