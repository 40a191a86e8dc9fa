"""The time on a turn, by a clock that the test winds."""

from functools import partial

import pytest

from rose_companion.session.game.turn_clock import TurnClock, format_minutes
from tests.support.games import opening
from tests.support.sessions import game_of


class Winder:
    def __init__(self, path, game_id="1"):
        self.now = 0
        self.clock = TurnClock(path, game_id, lambda: self.now)

    def play(self, mover, seconds):
        self.clock.follow(mover)
        for _ in range(seconds):
            self.now += 1
            self.clock.follow(mover)


def test_time_goes_to_whoever_is_to_move_and_outlasts_a_restart(path):
    table = Winder(path)
    for mover, seconds in (("A", 70), ("B", 5), (None, 30), ("A", 3)):
        table.play(mover, seconds)
    assert (format_minutes(table.clock.this_turn), format_minutes(table.clock.totals["A"])) == (
        "0:03",
        "1:13",
    )
    table.clock.follow(None)
    assert [Winder(path, game).clock.totals["B"] for game in "12"] == [5, 0]


def test_neither_a_pause_nor_a_sleeping_laptop_counts(path):
    table = Winder(path)
    table.clock.is_paused = True
    table.play("A", 60)
    table.clock.is_paused, table.now = False, table.now + 86_400
    table.clock.follow("A")
    assert table.clock.totals["A"] <= 5


@pytest.mark.parametrize("is_saved_elsewhere", [False, True])
def test_a_game_that_is_closed_during_a_turn_keeps_its_time(path, monkeypatch, is_saved_elsewhere):
    seconds = 0
    wound_clock = partial(TurnClock, now=lambda: seconds)
    monkeypatch.setattr("rose_companion.session.game.game.TurnClock", wound_clock)
    game = game_of(path, ["rose 1", "#: id 1", *opening()])
    game.companion.change_settings(turn_timer=True)
    game.tick()
    seconds = 3
    game.tick()
    if is_saved_elsewhere:
        game.autosave.save_as(str(path.with_name("elsewhere.rose")))
    game.close()
    assert game_of(game.autosave.path).clock.totals["A"] == 3
