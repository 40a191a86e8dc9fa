"""An undo, an edit or a correction, told to those who did not make it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.day_scores import is_a_days_score
from ..engine.entries import Move
from ..engine.game import Step
from .narration import narrate, tell
from .words import Words

_MOST_ENTRIES = 3


class Amendment(NamedTuple):
    gone: tuple[Step, ...]
    added: tuple[Step, ...]
    is_at_the_end: bool


def tell_amendment(amendment: Amendment, words: Words) -> list[str]:
    say = words.say
    gone, added, is_at_the_end = amendment
    if gone and added:
        return [
            say("An entry was changed on the laptop."),
            say("Before: {entry}", entry=_in_full(gone, words)),
            say("Now: {entry}", entry=_in_full(added, words)),
        ]
    if is_at_the_end:
        return [say("Undone: {entry}", entry=gist(gone, words)) if gone else gist(added, words)]
    if gone:
        return [say("An earlier entry was deleted: {entry}", entry=gist(gone, words))]
    return [say("An earlier entry was added: {entry}", entry=gist(added, words))]


def gist(steps: Sequence[Step], words: Words) -> str:
    """One sentence for each entry, or else only who won."""
    if steps[-1].after.result and not steps[-1].before.result:
        return narrate(steps[-1], words)[-1].text
    told = (narrate(step, words)[:1] for step in _telling(steps))
    return words.sentences(sentence.text for sentences in told for sentence in sentences)


def _in_full(steps: Sequence[Step], words: Words) -> str:
    """Two versions of a move may differ only in its hours or its tile."""
    return words.sentences(
        tell(step, words, False) if isinstance(step.entry, Move) else gist([step], words)
        for step in _telling(steps)
    )


def _telling(steps: Sequence[Step]) -> Sequence[Step]:
    return ([step for step in steps if not is_a_days_score(step)] or steps)[:_MOST_ENTRIES]
