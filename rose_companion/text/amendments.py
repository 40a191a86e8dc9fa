"""An undo, an edit or a correction, told to those who did not make it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.catching_up import merged_steps
from ..engine.day_scores import is_a_days_score
from ..engine.entries import Move
from ..engine.game import Step
from .narration import describe_step, narrate
from .words import Words

_MOST_ENTRIES = 3


class RecordChange(NamedTuple):
    removed: tuple[Step, ...]
    added: tuple[Step, ...]
    # Whether it changed the record's last entries, as an undo or a correction does.
    is_at_the_end: bool


def describe_record_change(change: RecordChange, words: Words) -> list[str]:
    if change.removed and change.added:
        return [
            words.say("An entry was changed on the laptop."),
            words.say("Before: {entry}", entry=_describe_with_whole_moves(change.removed, words)),
            words.say("Now: {entry}", entry=_describe_with_whole_moves(change.added, words)),
        ]
    if change.removed:
        entry = summarise_steps(change.removed, words)
        if change.is_at_the_end:
            return [words.say("Undone: {entry}", entry=entry)]
        return [words.say("An earlier entry was deleted: {entry}", entry=entry)]
    entry = summarise_steps(change.added, words)
    if change.is_at_the_end:
        return [entry]
    return [words.say("An earlier entry was added: {entry}", entry=entry)]


def summarise_steps(steps: Sequence[Step], words: Words) -> str:
    """Return the first sentence of each entry, or only who won if they end the game."""
    last_step = steps[-1]
    if last_step.after.result and not last_step.before.result:
        return narrate(last_step, words)[-1].text
    first_sentences = []
    for step in _steps_worth_telling(steps):
        if sentences := narrate(step, words):
            first_sentences.append(sentences[0].text)
    return words.sentences(first_sentences)


def _describe_with_whole_moves(steps: Sequence[Step], words: Words) -> str:
    """Tell each move in full, since two versions may differ only in their hours or their tile."""
    descriptions = []
    for step in _steps_worth_telling(steps):
        if isinstance(step.entry, Move):
            descriptions.append(describe_step(step, words, with_day_end=False))
        else:
            descriptions.append(summarise_steps([step], words))
    return words.sentences(descriptions)


def _steps_worth_telling(steps: Sequence[Step]) -> Sequence[Step]:
    """Return the first few steps, and pass over a day's scores unless there is nothing else."""
    steps = list(merged_steps(steps).values())
    without_scores = [step for step in steps if not is_a_days_score(step)]
    if without_scores:
        return without_scores[:_MOST_ENTRIES]
    return steps[:_MOST_ENTRIES]
