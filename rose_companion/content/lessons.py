"""The tutorial's lessons, its guided game and the coach's lines."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from . import files
from .files import LANGUAGES, ContentError, Translated

MEASURES = ("suspicion", "clues", "gets", "others-gain", "cards", "buildings", "reveals", "guesses")
DRAWINGS = (
    *("monks", "investigators", "tracks", "clock", "tiles", "markers", "identity", "event-row"),
    *("building-card", "monk-card", "own-card", "hand", "event-card", "reveal-card"),
)
TIPS = (
    *("turn", "late", "last-day", "safe", "exposed"),
    *("reveal", "last-day-end", "won", "lost"),
)
_CONDITION = re.compile(r"([a-z-]+)((?: [A-Za-z]+)*) ([<=>]) (\d+)")


class GoalCondition(NamedTuple):
    """One part of a goal, such as `suspicion red < 10`."""

    measure: str
    subjects: tuple[str, ...]
    relation: str
    bound: int
    # Why a move that fails it misses the goal. It may hold {value}, the number measured.
    otherwise: Translated


class Exercise(NamedTuple):
    goal: Translated
    hand: str
    needs: tuple[GoalCondition, ...]
    hints: tuple[Translated, ...]
    # One entry that reaches the goal, as a line of a record.
    answer: str
    done: Translated


class SheetRow(NamedTuple):
    drawing: str
    text: Translated


class LessonStep(NamedTuple):
    say: Translated
    # Lines of a record that replace the board. With None, it stays as the last step left it.
    board: tuple[str, ...] | None = None
    # Lines that add to it unmarked, and lines that are then played with their marks.
    lay: tuple[str, ...] = ()
    play: tuple[str, ...] = ()
    # Pictures and their captions, in the board's place.
    sheet: tuple[SheetRow, ...] = ()
    task: Exercise | None = None


class Guidance(NamedTuple):
    """What makes a lesson a game against bots. Its board is a record of the deal with this seed."""

    seed: int
    tips: Mapping[str, Translated]


class Lesson(NamedTuple):
    id: str
    title: Translated
    # The topics that F1 opens.
    rules: tuple[str, ...]
    steps: tuple[LessonStep, ...]
    shows_event: bool
    game: Guidance | None


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(
        _lesson(lesson, f"{name}: lesson {number}")
        for name in ("lessons.yaml", "guided-game.yaml")
        for number, lesson in enumerate(
            _items(files.mapping(files.load(name), name, ("boards", "lessons"))["lessons"], name), 1
        )
    )


@cache
def coach_lines() -> Mapping[str, Translated]:
    found = files.load("coach.yaml")
    if not isinstance(found, dict):
        raise ContentError("coach.yaml", "expected a mapping")
    return {rule: files.translated(line, f"coach.yaml: {rule}") for rule, line in found.items()}


def _items(value: object, where: str) -> list[object]:
    if not isinstance(value, list) or not value:
        raise ContentError(where, "expected a list")
    return value


def _lines(value: object, where: str) -> Iterator[str]:
    """A list among the lines is one of the file's `boards`."""
    for item in value if isinstance(value, list) else [value]:
        yield from _lines(item, where) if isinstance(item, list) else [files.text(item, where)]


def _lesson(value: object, where: str) -> Lesson:
    found = files.mapping(value, where, ("id", "title", "rules", "steps"), ("shows_event", "game"))
    return Lesson(
        files.text(found["id"], where),
        files.translated(found["title"], where),
        files.texts(found["rules"], where),
        tuple(_step(step, where) for step in _items(found["steps"], where)),
        found.get("shows_event") is True,
        _guidance(found["game"], where) if "game" in found else None,
    )


def _guidance(value: object, where: str) -> Guidance:
    found = files.mapping(value, where, ("seed", "tips"))
    if not isinstance(found["seed"], int):
        raise ContentError(where, "expected a number as the seed")
    tips = files.mapping(found["tips"], where, TIPS)
    return Guidance(found["seed"], {tip: files.translated(tips[tip], where) for tip in TIPS})


def _step(value: object, where: str) -> LessonStep:
    found = files.mapping(value, where, ("say",), ("board", "lay", "play", "sheet", "task"))
    return LessonStep(
        files.translated(found["say"], where),
        tuple(_lines(found["board"], where)) if "board" in found else None,
        tuple(_lines(found.get("lay", []), where)),
        tuple(_lines(found.get("play", []), where)),
        tuple(_row(row, where) for row in _items(found["sheet"], where))
        if "sheet" in found
        else (),
        _task(found["task"], where) if "task" in found else None,
    )


def _captioned(value: object, where: str, key: str) -> tuple[str, Translated]:
    found = files.mapping(value, where, (key, *LANGUAGES))
    text = files.translated({language: found[language] for language in LANGUAGES}, where)
    return files.text(found[key], where), text


def _row(value: object, where: str) -> SheetRow:
    if (row := SheetRow(*_captioned(value, where, "draw"))).drawing not in DRAWINGS:
        raise ContentError(where, f"there is no drawing of {row.drawing!r}")
    return row


def _task(value: object, where: str) -> Exercise:
    found = files.mapping(value, where, ("goal", "needs", "hints", "answer", "done"), ("hand",))
    return Exercise(
        files.translated(found["goal"], where),
        files.text(found["hand"], where) if "hand" in found else "",
        tuple(_need(need, where) for need in _items(found["needs"], where)),
        tuple(files.translated(hint, where) for hint in _items(found["hints"], where)),
        files.text(found["answer"], where),
        files.translated(found["done"], where),
    )


def _need(value: object, where: str) -> GoalCondition:
    condition, otherwise = _captioned(value, where, "need")
    if not (parts := _CONDITION.fullmatch(condition)) or parts[1] not in MEASURES:
        raise ContentError(where, f"{condition!r} is no condition")
    return GoalCondition(parts[1], tuple(parts[2].split()), parts[3], int(parts[4]), otherwise)
