"""An undo, an edit or a correction, told to those who did not make it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.day_scores import is_a_days_score
from ..engine.entries import Move
from ..engine.game import Step
from .narration import describe_step, narrate
from .words import Words

_MOST_ENTRIES = 3


class RecordChange(NamedTuple):
    removed: tuple[Step, ...]
    added: tuple[Step, ...]
    is_at_the_end: bool


def describe_record_change(amendment: RecordChange, words: Words) -> list[str]:
    say = words.say
    removed, added, is_at_the_end = amendment
    if removed and added:
        return [
            say("An entry was changed on the laptop."),
            say("Before: {entry}", entry=_in_full(removed, words)),
            say("Now: {entry}", entry=_in_full(added, words)),
        ]
    if is_at_the_end:
        return [
            say("Undone: {entry}", entry=summarise_steps(removed, words))
            if removed
            else summarise_steps(added, words)
        ]
    if removed:
        return [say("An earlier entry was deleted: {entry}", entry=summarise_steps(removed, words))]
    return [say("An earlier entry was added: {entry}", entry=summarise_steps(added, words))]


def summarise_steps(steps: Sequence[Step], words: Words) -> str:
    """One sentence for each entry, or else only who won."""
    if steps[-1].after.result and not steps[-1].before.result:
        return narrate(steps[-1], words)[-1].text
    told = (narrate(step, words)[:1] for step in _telling(steps))
    return words.sentences(sentence.text for sentences in told for sentence in sentences)


def _in_full(steps: Sequence[Step], words: Words) -> str:
    """Two versions of a move may differ only in its hours or its tile."""
    return words.sentences(
        describe_step(step, words, False)
        if isinstance(step.entry, Move)
        else summarise_steps([step], words)
        for step in _telling(steps)
    )


def _telling(steps: Sequence[Step]) -> Sequence[Step]:
    return ([step for step in steps if not is_a_days_score(step)] or steps)[:_MOST_ENTRIES]
