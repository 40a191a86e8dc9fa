"""What is written reads back as the same entry."""

import datetime
import typing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rose_companion.engine.entries import (
    Convert,
    Correct,
    Date,
    EndDay,
    Entry,
    FinalScores,
    Guess,
    Identity,
    Join,
    Move,
    Place,
    Reveal,
    Skip,
    SwitchRule,
    SwitchTracking,
    Tiles,
    TurnUp,
    Version,
    Winners,
)
from rose_companion.engine.events import EVENTS
from rose_companion.engine.pieces import BUILDINGS, FIGURES, MONKS, SEATS, Tile
from rose_companion.engine.setup import is_control
from rose_companion.engine.state import BareScore, Tracking
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.record.document import replay_lines
from rose_companion.record.parse.entry_readers import visible_name
from rose_companion.record.parse.reader import read_line
from rose_companion.record.parse.source import decode_lines
from rose_companion.record.writer import write_entry, write_line
from tools.driving.games import random_game, record_of

CANONICAL = {
    "rose 1": Version(1),
    "date 2026-12-25 20:15": Date("2026-12-25", "20:15"),
    "date 2026-12-25": Date("2026-12-25"),
    "player B 小美": Join("B", "小美"),
    "player A Ann #1, the First": Join("A", "Ann #1, the First"),
    "rule ties-skip": SwitchRule("ties-skip"),
    "rule ties-skip off": SwitchRule("ties-skip", on=False),
    "place red stable, adso gate": Place((("red", "stable"), ("adso", "gate"))),
    "tiles library red4 blue2": Tiles("library", (Tile("red", 4), Tile("blue", 2))),
    "tiles library none": Tiles("library", ()),
    "tiles library unknown": Tiles("library", None),
    "event moved-monk": TurnUp("moved-monk"),
    "red library 0": Move("red", "library", 0),
    "william gate red+ blue-": Move("william", "gate", directions=(("red", 1), ("blue", -1))),
    "red gate 3 take 4 spend 2": Move("red", "gate", 3, take=4, spend=2),
    "red gate 3 give red blue": Move("red", "gate", 3, give=("red", "blue")),
    "again blue library": Move("blue", "library", again=True),
    "skip": Skip(),
    "reveal A blue, B red": Reveal((("A", "blue"), ("B", "red"))),
    "guess A: B red, C blue": Guess("A", (("B", "red"), ("C", "blue"))),
    "guess A:": Guess("A", ()),
    "identity A white, B red": Identity((("A", "white"), ("B", "red"))),
    "set suspicion red 12": Correct("suspicion", 12, "red"),
    "set clues red 0": Correct("clues", 0, "red"),
    "set held A 2": Correct("held", 2, "A"),
    "set cards A 1": Correct("cards", 1, "A"),
    "set turn B": Correct("turn", "B"),
    "set hour 0": Correct("hour", 0),
    "set day 7": Correct("day", 7),
    "set event library-clues": Correct("event", "library-clues"),
    "set revealed A blue red": Correct("revealed", ("blue", "red"), "A"),
    "set revealed A none": Correct("revealed", (), "A"),
    "set played card-twice moved-monk": Correct("played", ("card-twice", "moved-monk")),
    "end day": EndDay(),
    "end day B": EndDay("B"),
    "convert now": Convert(),
    "track days": SwitchTracking(Tracking.DAYS),
    "result A 31 white, B 0": FinalScores((BareScore("A", 31, "white"), BareScore("B", 0))),
    "winner A, B": Winners(("A", "B")),
    "event none": TurnUp("none"),
    "set event none": Correct("event", "none"),
}


def some(strategy, fewest=1):
    return st.lists(strategy, min_size=fewest, max_size=3).map(tuple)


monks, figures, buildings, seats = map(st.sampled_from, (MONKS, FIGURES, BUILDINGS, SEATS))
events, numbers = st.sampled_from(list(EVENTS)), st.integers(0, 999)
pairs = some(st.tuples(seats, monks))
names = st.text(st.characters().filter(lambda c: not is_control(c)), min_size=1, max_size=40)
ENTRIES = st.one_of(
    st.builds(Date, st.dates().map(datetime.date.isoformat), st.sampled_from([None, "00:00"])),
    st.builds(Join, seats, names.map(visible_name).filter(bool)),
    st.builds(SwitchRule, st.sampled_from(list(HOUSE_RULES)), st.booleans()),
    st.builds(Place, some(st.tuples(figures, buildings))),
    st.builds(Tiles, buildings, st.none() | some(st.builds(Tile, monks, numbers), 0)),
    st.builds(TurnUp, events),
    st.builds(
        Move,
        figures,
        buildings,
        hours=st.none() | numbers,
        directions=some(st.tuples(monks, st.sampled_from((1, -1))), 0),
        direction_for_all=st.none(),
        take=st.none() | numbers,
        spend=numbers,
        give=some(monks, 0),
        again=st.booleans(),
    ),
    st.builds(Reveal, pairs),
    st.builds(Guess, seats, pairs),
    st.builds(Identity, pairs),
    st.builds(Correct, st.sampled_from(("suspicion", "clues")), numbers, monks),
    st.builds(Correct, st.sampled_from(("held", "cards")), numbers, seats),
    st.builds(Correct, st.just("revealed"), some(monks, 0), seats),
    st.builds(Correct, st.just("played"), some(events), st.none()),
)


def test_every_kind_of_entry_has_a_canonical_example():
    assert {type(entry) for entry in CANONICAL.values()} == set(typing.get_args(Entry))


@pytest.mark.parametrize("line", CANONICAL)
def test_a_canonical_line_is_read_and_written(line):
    assert read_line(line, {})[:2] == (CANONICAL[line], "")
    assert write_entry(CANONICAL[line]) == line


@settings(max_examples=400)
@given(ENTRIES)
def test_any_entry_survives_writing_and_reading(entry):
    assert read_line(write_entry(entry), {})[:2] == (entry, "")


def test_a_comment_stays_with_its_entry():
    for entry in CANONICAL.values():
        if not isinstance(entry, Join):
            assert read_line(write_line(entry, "# 好 # Ann"), {})[:2] == (entry, "# 好 # Ann")


def test_no_name_changes_how_a_canonical_line_is_read():
    for line, entry in CANONICAL.items():
        for start in range(len(line)):
            for stop in range(start + 1, len(line) + 1):
                name = line[start:stop].strip()
                assert read_line(line, {"A": "Ann", "E": name}).entry == entry, name


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_game_survives_writing_and_reading(seed):
    steps = random_game(seed, 2 + seed % 4, list(HOUSE_RULES)[: seed % 5])
    document = replay_lines(decode_lines(record_of(steps).encode()))
    assert list(document.steps[1:]) == steps
    assert document.text == record_of(steps)
