"""The time on a turn, by a clock that the test winds."""

from rose_companion.session.game.turn_clock import TurnClock, format_minutes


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
