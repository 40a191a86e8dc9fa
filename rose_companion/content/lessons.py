"""The tutorial's lessons and the coach's lines."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from . import files
from .files import ContentError, Translated


class Task(NamedTuple):
    lines: tuple[str, ...]
    keys: str
    why: Translated


class LessonStep(NamedTuple):
    say: Translated
    # None for a step that is only read.
    task: Task | None


class Lesson(NamedTuple):
    id: str
    title: Translated
    players: tuple[Translated, ...]
    setup: tuple[str, ...]
    steps: tuple[LessonStep, ...]
    shows_event: bool


@cache
def lessons() -> tuple[Lesson, ...]:
    name = "lessons.yaml"
    found = files.mapping(files.load(name), name, ("players", "opening", "lessons"))
    players = tuple(files.translated(player, name) for player in _items(found["players"], name))
    opening = files.texts(found["opening"], f"{name}: opening")
    return tuple(
        _lesson(lesson, f"{name}: lesson {number}", players, opening)
        for number, lesson in enumerate(_items(found["lessons"], name), 1)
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


def _lesson(
    value: object, where: str, players: tuple[Translated, ...], opening: tuple[str, ...]
) -> Lesson:
    found = files.mapping(value, where, ("id", "title", "steps"), ("setup", "shows_event"))
    return Lesson(
        files.text(found["id"], where),
        files.translated(found["title"], where),
        players,
        opening + files.texts(found.get("setup", []), where),
        tuple(_step(step, where) for step in _items(found["steps"], where)),
        found.get("shows_event") is True,
    )


def _step(value: object, where: str) -> LessonStep:
    is_task = isinstance(value, dict) and "do" in value
    found = files.mapping(value, where, ("say", "do", "keys", "why") if is_task else ("say",))
    say = files.translated(found["say"], where)
    if not is_task:
        return LessonStep(say, None)
    lines = files.texts(found["do"] if isinstance(found["do"], list) else [found["do"]], where)
    keys = files.text(found["keys"], where)
    return LessonStep(say, Task(lines, keys, files.translated(found["why"], where)))
