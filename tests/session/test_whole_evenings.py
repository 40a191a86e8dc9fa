"""Whole games through a session: by short forms, by picks and by the record's own lines."""

import pytest

import rose_companion
from rose_companion.engine.events import EVENTS
from rose_companion.session.companion import Companion
from tests.support.sessions import enter, game_of, new_game, pick, replayed
from tests.support.whole_games import after_seating, expected, outcome
from tools.driving.games import random_game, record_of
from tools.driving.typists import by_keys, by_picking

pytestmark = pytest.mark.slow
SEEDS = (1, 4, 18)


class Typist:
    """What the ways of entering a game need of a laptop."""

    def __init__(self, game):
        self.game, self.prompt = game, game.prompt

    async def type(self, text):
        self.game.type(text)

    async def enter(self, line):
        self.game.enter(line)

    async def press(self, key):
        self.game.enter() if key == "enter" else self.game.type(key)

    async def pick(self, index):
        self.game.pick(self.prompt.menu.options[index])


def test_the_games_played_here_meet_every_event():
    played = {event for seed in SEEDS for event in random_game(seed)[-1].after.earlier_events}
    assert played == set(EVENTS)


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_game_by_short_forms(seed):
    steps = random_game(seed)
    game = new_game(Companion("en"), list(steps[-1].after.names.values()))
    await by_keys(Typist(game), after_seating(steps))
    assert outcome(replayed(game)) == expected(steps)
    assert game.view().shown.result.winners == steps[-1].after.result.winners


@pytest.mark.parametrize(("seed", "players"), [(1, 5), (4, 5), (2, 3)])
async def test_a_game_by_picks_in_chinese(path, seed, players):
    steps = random_game(seed, players)
    game = game_of(path, record_of(steps[:players]), "zh-TW")
    if players < 5:
        pick(game, game.words.say("That is everyone"))
    await by_picking(Typist(game), after_seating(steps), Typist.pick)
    assert outcome(replayed(game)) == expected(steps)


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_no_question_swallows_a_whole_line(path, lang):
    steps, game = random_game(4, players=2), game_of(path, lang=lang)
    enter(game, *record_of(steps).splitlines())
    assert replayed(game) == rose_companion.replay(record_of(steps).encode())
