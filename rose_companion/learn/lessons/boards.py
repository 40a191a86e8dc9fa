"""The boards of the lessons, worked out by the engine, with the rulebook's players in the seats."""

from collections.abc import Collection, Iterable

from ...content.lessons import Lesson, lessons
from ...content.rulebook import rulebook
from ...engine.entries import Join
from ...engine.pieces import SEATS
from ...record.document import Document, replay_lines
from ...record.writer import write_entry

# The learner always has the first seat and the same monk.
OWN_SEAT = SEATS[0]
OWN_MONK = "red"


def player_names(language: str) -> dict[str, str]:
    """Return the names of the players in the rulebook's examples, by seat."""
    return {seat: name[language] for seat, name in zip(SEATS, rulebook().players, strict=False)}


def lesson_record(lines: Iterable[str], language: str) -> Document:
    """Return a record that seats the players, and goes on with these lines."""
    players = [write_entry(Join(seat, name)) for seat, name in player_names(language).items()]
    document = replay_lines([*players, *lines])
    assert document.problem is None, document.unread[0]
    return document


def lines_after_players(document: Document) -> tuple[str, ...]:
    """Return the lines from which `lesson_record` would make this record."""
    return document.lines[len(document.state.players) :]


def next_lesson(done: Collection[str]) -> Lesson:
    """Return the first lesson that is not done, or the first of all if they all are."""
    for lesson in lessons():
        if lesson.id not in done:
            return lesson
    return lessons()[0]
