"""How long BG Stats is told that a game took, by a clock that the test sets."""

import json
import time
from datetime import datetime

import pytest

from rose_companion.record import times
from rose_companion.record.details import details_of
from rose_companion.session.companion import Companion
from rose_companion.session.doubts import DoubtCheck
from rose_companion.session.game.forms import save_details
from rose_companion.session.library.exports import export
from tests.support.games import PLACES
from tests.support.sessions import game_of, new_game

FIRST_MOVE = [PLACES, "event moved-monk", "adso pigsty"]
ENDING = ["set day 7", "identity A red, B blue"]
# The clocks go forward on 29 March 2026 at 02:00, and back on 25 October at 03:00.
BERLIN = "CET-1CEST,M3.5.0,M10.5.0/3"


@pytest.fixture
def set_clock(monkeypatch):
    def set_clock(moment):
        monkeypatch.setattr(times, "now", lambda: datetime.fromisoformat(moment))

    return set_clock


@pytest.fixture
def in_berlin():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", BERLIN)
        time.tzset()
        yield
    time.tzset()


def minutes_of(game):
    (play,) = json.loads(export(game.document, "bgsplay", game.words))["plays"]
    return play["durationMin"]


def play(game, lines):
    game.paste([*lines, ""])


def redate(game, date):
    save_details(game, details_of(game.document)._replace(date=date), DoubtCheck())


def old_record(path, date, ended):
    players = ["player A Ann", "player B Ben"]
    return game_of(path, [date, *players, *FIRST_MOVE, *ENDING, f"#: ended {ended}"])


@pytest.mark.parametrize(
    ("began", "ended", "minutes"),
    [
        ("2026-03-29 01:30+01:00", "2026-03-29 03:45+02:00", 75),
        ("2026-10-25 02:30+02:00", "2026-10-25 02:20+01:00", 50),
        ("2026-10-25 02:10+01:00", "2026-10-25 03:20+01:00", 70),
        ("2026-03-01 20:00+08:00", "2026-03-08 21:00+08:00", 0),
    ],
)
def test_a_change_of_the_clocks_changes_no_length(set_clock, began, ended, minutes):
    set_clock(began)
    game = new_game(Companion("en"), ["Ann", "Ben"])
    set_clock(ended)
    play(game, [*FIRST_MOVE, *ENDING])
    assert minutes_of(game) == minutes


@pytest.mark.parametrize(
    ("date", "ended", "minutes"),
    [
        ("date 2026-03-29 01:30", "2026-03-29 03:45", 75),
        ("date 2026-10-25 01:30", "2026-10-25 03:00", 150),
        # The clocks showed 02:30 twice.
        ("date 2026-10-25 01:30", "2026-10-25 02:30", 0),
        ("# no date", "2026-10-24 22:00", 0),
    ],
)
def test_times_with_no_offset_are_this_computers(in_berlin, path, date, ended, minutes):
    assert minutes_of(old_record(path, date, ended)) == minutes


EDITS = [
    ("2026-02-27 20:00", 90),
    ("2026-02-27", 90),
    ("2026-03-01", 90),
    ("2026-03-01 19:45", 105),
]


@pytest.mark.parametrize(("date", "minutes"), EDITS)
@pytest.mark.parametrize("is_edited_midway", [True, False])
def test_only_another_starting_time_changes_the_length(set_clock, date, minutes, is_edited_midway):
    set_clock("2026-03-01 20:00+08:00")
    game = new_game(Companion("en"), ["Ann", "Ben"])
    play(game, FIRST_MOVE)
    if is_edited_midway:
        redate(game, date)
    set_clock("2026-03-01 21:30+08:00")
    play(game, ENDING)
    redate(game, date)
    assert details_of(game.document).date == date
    assert minutes_of(game) == minutes


@pytest.mark.parametrize(("date", "minutes"), EDITS)
def test_an_old_record_keeps_its_length_through_two_edits_of_its_date(path, date, minutes):
    game = old_record(path, "date 2026-03-01 20:00", "2026-03-01 21:30")
    redate(game, "2025-01-01 10:00")
    redate(game, date)
    assert minutes_of(game_of(path)) == minutes


def test_the_time_spent_copying_in_an_earlier_game_is_not_its_length(set_clock):
    set_clock("2026-03-01 20:00+08:00")
    game = new_game(Companion("en"), ["Ann", "Ben"])
    play(game, ["date 2026-02-14 19:00", *FIRST_MOVE])
    set_clock("2026-03-01 20:20+08:00")
    play(game, ENDING)
    assert minutes_of(game) == 0
