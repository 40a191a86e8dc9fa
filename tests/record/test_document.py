"""A record as lines: comments, facts, the version, and where replay stops."""

import pytest

from rose_companion.record.document import replay_lines
from rose_companion.record.faults import Fault
from tests.support.games import opening
from tools.driving.games import random_game, record_of


def test_lines_become_canonical_and_keep_their_comments_and_blank_lines():
    document = replay_lines([*opening(), "", " # 晚安", "AG -   # Why?"])
    assert document.lines[-3:] == ("", "# 晚安", "adso gate black-  # Why?")


def test_replay_stops_at_the_first_refused_line_and_keeps_the_rest_as_it_came():
    rest = ("RED stable 3", "", "Set Clues red 9")
    document = replay_lines([*opening(), *rest])
    assert (document.lines_read, document.unread) == (len(opening()), rest)
    assert document.state == replay_lines(opening()).state


def test_facts_are_kept_known_or_not_and_touch_no_state():
    facts = ["#: id 1234", "#: practice", "#: weather light rain"]
    document = replay_lines([*facts, *opening()])
    keys = ("id", "practice", "weather", "weath")
    assert [document.fact(key) for key in keys] == ["1234", "", "light rain", None]
    assert document.lines[:3] == tuple(facts)
    assert document.state == replay_lines(opening()).state


def test_the_version_may_follow_comments_or_be_left_out():
    with_version = replay_lines(["# Christmas", "", "rose 1", *opening()])
    assert (with_version.problem, with_version.state) == (None, replay_lines(opening()).state)


@pytest.mark.parametrize("first", ["rose 1", "date 2026-12-25", "player A Ann"])
def test_the_version_is_only_ever_the_first_entry(first):
    assert replay_lines([first, "rose 1"]).problem.fault == Fault.VERSION_NOT_FIRST


def test_comments_may_follow_the_identities():
    lines = [*record_of(random_game(1)).splitlines(), "#: ended 2026-12-25 22:00", ""]
    assert replay_lines(lines).problem is None


@pytest.mark.parametrize("new", [[], ["# note"], ["set clues red 1"], ["nonsense"]], ids=str)
@pytest.mark.parametrize("broken", [False, True])
def test_splicing_gives_what_replaying_the_new_lines_gives(new, broken):
    lines = ["rose 1", "# note", *opening(), "skip" if broken else "", "adso pigsty", "end day"]
    document = replay_lines(lines)
    for start in range(len(lines) + 1):
        for stop in (start, start + 1):
            spliced = document.spliced(start, stop, new)
            afresh = replay_lines([*lines[:start], *new, *lines[stop:]])
            assert spliced._replace(problem=None) == afresh._replace(problem=None)
            assert repr(spliced.problem) == repr(afresh.problem)
