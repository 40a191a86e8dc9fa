"""The boards of the lessons, worked out by the engine, with the rulebook's cast in the seats."""

from collections.abc import Collection, Iterable

from ...content.lessons import Lesson, lessons
from ...content.rulebook import rulebook
from ...engine.entries import Join
from ...engine.pieces import SEATS
from ...record.document import Document, replay_lines
from ...record.writer import write_entry

# The learner is always the first of the cast, and always has the same monk.
OWN_SEAT, OWN_MONK = SEATS[0], "red"


def player_names(language: str) -> dict[str, str]:
    return {seat: name[language] for seat, name in zip(SEATS, rulebook().players, strict=False)}


def lesson_record(lines: Iterable[str], language: str) -> Document:
    seated = (write_entry(Join(*player)) for player in player_names(language).items())
    document = replay_lines([*seated, *lines])
    assert document.problem is None, document.unread[0]
    return document


def lines_after_players(document: Document) -> tuple[str, ...]:
    """What `lesson_record` would make this record from."""
    return document.lines[len(document.state.players) :]


def next_lesson(done: Collection[str]) -> Lesson:
    return next((lesson for lesson in lessons() if lesson.id not in done), lessons()[0])
