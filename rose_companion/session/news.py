"""What the phones are told when the record changes by anything but ordinary play."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.game import Step
from ..engine.state import State
from ..record.patches import count_common_ends
from ..record.taking_back import PlayKind
from ..text.amendments import Amendment, gist, tell_amendment
from ..text.chores import board_changes
from ..text.narration import is_correction
from ..text.taking_back import TAKING_BACK
from ..text.words import Words

_MOST_AMENDMENTS = 4


class TakenBack(NamedTuple):
    seat: str
    kind: PlayKind
    step: Step

    def tell(self, words: Words) -> list[str]:
        player = words.names(self.step.before)[self.seat]
        who = words.say(TAKING_BACK[self.kind].news, player=player)
        return [who, gist([self.step], words)]


class News(NamedTuple):
    # Those made one after another, with no play between them.
    amendments: tuple[Amendment | TakenBack, ...]
    before: State
    after: State
    # By which a phone remembers that its owner has read it.
    id: int

    def tell(self, words: Words) -> list[list[str]]:
        """The sentences of each amendment."""
        return [
            each.tell(words) if isinstance(each, TakenBack) else tell_amendment(each, words)
            for each in self.amendments
        ]

    def changes(self, words: Words) -> list[str]:
        return board_changes(self.before, self.after, words)


def news_after(
    news: News | None, old: Sequence[Step], new: Sequence[Step], taken_back: TakenBack | None
) -> News | None:
    """News ends as soon as play goes on."""
    gone, added = _differing(old, new)
    if not (gone or added):
        return news
    before, after = (steps[-1].after if steps else State() for steps in (old, new))
    if not (before.begun or before.result):
        return None
    is_appended = bool(added) and not gone and added[-1] is new[-1]
    if is_appended and not any(map(is_correction, added)):
        return None
    is_at_the_end = is_appended or gone[-1:] == (old[-1],)
    latest = taken_back or Amendment(gone=gone, added=added, is_at_the_end=is_at_the_end)
    news_id = time.time_ns() // 1000
    if news is None:
        return News((latest,), before, after, news_id)
    return News((*news.amendments, latest)[-_MOST_AMENDMENTS:], news.before, after, news_id)


def _differing(
    old: Sequence[Step], new: Sequence[Step]
) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
    start, end = count_common_ends([step.entry for step in old], [step.entry for step in new])
    return tuple(old[start : len(old) - end]), tuple(new[start : len(new) - end])
