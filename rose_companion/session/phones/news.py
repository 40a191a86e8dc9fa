"""What the phones are told when the record changes by anything but ordinary play."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.game import Step
from ...engine.state import State
from ...record.edit.patches import count_common_ends
from ...record.edit.taking_back import kind_of_play, last_play_index
from ...storage.changes import Author, Change
from ...text.amendments import RecordChange, describe_record_change, summarise_steps
from ...text.board_changes import board_changes
from ...text.narration import is_correction
from ...text.taking_back import TAKING_BACK
from ...text.words import Words

_MAX_RECORD_CHANGES = 4


class TakenBack(NamedTuple):
    """A play that the player at `seat` took back on their phone."""

    seat: str
    step: Step

    def describe(self, words: Words) -> list[str]:
        kind = kind_of_play(self.step)
        assert kind
        player = words.names(self.step.before)[self.seat]
        return [
            words.say(TAKING_BACK[kind].news, player=player),
            summarise_steps([self.step], words),
        ]


class News(NamedTuple):
    # The changes that were made one after another, with no play between them.
    record_changes: tuple[RecordChange | TakenBack, ...]
    before: State
    after: State
    # A phone stores this to remember that its owner has read the news.
    id: int

    def describe(self, words: Words) -> list[list[str]]:
        """Return the sentences of each change to the record."""
        paragraphs = []
        for record_change in self.record_changes:
            if isinstance(record_change, TakenBack):
                paragraphs.append(record_change.describe(words))
            else:
                paragraphs.append(describe_record_change(record_change, words))
        return paragraphs

    def changes(self, words: Words) -> list[str]:
        """Return what has to be moved on the real board."""
        return board_changes(self.before, self.after, words)


def news_after(news: News | None, change: Change) -> News | None:
    """Return the news with this change added, or None if the change is ordinary play."""
    old_steps = change.before.steps
    new_steps = change.after.steps
    removed, added = _differing_steps(old_steps, new_steps)
    if not (removed or added):
        return news
    before = change.before.state
    if not (before.begun or before.result):
        return None
    is_appended = not removed and added[-1] is new_steps[-1]
    if is_appended and not any(is_correction(step) for step in added):
        return None

    latest: RecordChange | TakenBack
    if change.author == Author.PHONE_UNDO:
        index = last_play_index(old_steps)
        assert index is not None
        latest = TakenBack(change.seat, old_steps[index])
    else:
        is_last_removed = bool(removed) and removed[-1] == old_steps[-1]
        latest = RecordChange(
            removed=removed, added=added, is_at_the_end=is_appended or is_last_removed
        )

    news_id = time.time_ns() // 1000
    if is_appended and any(step.is_catch_up for step in added):
        # The app has followed the board, so nothing is left to move there.
        return News((latest,), change.after.state, change.after.state, news_id)
    if news is None:
        return News((latest,), before, change.after.state, news_id)
    record_changes = (*news.record_changes, latest)[-_MAX_RECORD_CHANGES:]
    return News(record_changes, news.before, change.after.state, news_id)


def _differing_steps(
    old: Sequence[Step], new: Sequence[Step]
) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
    """Return the steps of `old` and of `new` that lie between what both begin and end with."""
    start, end = count_common_ends([step.entry for step in old], [step.entry for step in new])
    return tuple(old[start : len(old) - end]), tuple(new[start : len(new) - end])
