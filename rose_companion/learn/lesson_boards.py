"""A lesson's board at each step, worked out by the engine."""

from collections.abc import Collection

from ..content.lessons import Lesson, lessons
from ..engine.differences import differences
from ..engine.entries import Join, Version
from ..engine.game import Step
from ..engine.pieces import SEATS
from ..engine.state import State
from ..record.document import replay_lines
from ..record.versions import FIRST_VERSION
from ..record.writer import write_entry


def steps_before(lesson: Lesson, index: int, language: str) -> tuple[Step, ...]:
    """The tasks done before this step, after one silent step that stands for the set-up."""
    seated = zip(SEATS, lesson.players, strict=False)
    setup = [*(write_entry(Join(seat, name[language])) for seat, name in seated), *lesson.setup]
    done = [line for step in lesson.steps[:index] if step.task for line in step.task.lines]
    document = replay_lines([*setup, *done])
    assert document.problem is None, document.problem
    start = document.steps[len(setup) - 1].after
    return (Step(start, Version(FIRST_VERSION), start, ()), *document.steps[len(setup) :])


def is_what_was_asked(lesson: Lesson, index: int, language: str, outcome: State) -> bool:
    """Any way to the same board will do."""
    wanted = steps_before(lesson, index + 1, language)[-1].after
    return outcome.result == wanted.result and not any(differences(outcome, wanted))


def next_lesson(done: Collection[str]) -> Lesson:
    return next((lesson for lesson in lessons() if lesson.id not in done), lessons()[0])
