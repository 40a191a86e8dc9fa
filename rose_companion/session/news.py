"""What the phones are told when the record changes by anything but ordinary play."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.game import Step
from ..engine.state import State
from ..record.patches import shared_ends
from ..text.amendments import Amendment
from ..text.chores import chores
from ..text.narration import is_correction
from ..text.words import Words

_MOST_AMENDMENTS = 4


class News(NamedTuple):
    # Those made one after another, with no play between them.
    amendments: tuple[Amendment, ...]
    before: State
    after: State
    # How many entries of ordinary play have been made since.
    age: int = 0
    # By which a phone remembers that its owner has read it.
    id: int = 0

    def changes(self, words: Words) -> list[str]:
        """Once play has gone on, these numbers would mislead."""
        return [] if self.age else chores(self.before, self.after, words)


def news_after(
    news: News | None, old: Sequence[Step], new: Sequence[Step], taken_back_by: str = ""
) -> News | None:
    """News stays for one round of play."""
    gone, added = _differing(old, new)
    if not (gone or added):
        return news
    before, after = (steps[-1].after if steps else State() for steps in (old, new))
    if not (before.begun or before.result):
        return None
    is_at_the_end = bool(added) and not gone and added[-1] is new[-1]
    if is_at_the_end and not any(map(is_correction, added)):
        is_fresh = news and news.age < len(after.players) and not after.result
        return news._replace(age=news.age + 1) if news and is_fresh else None
    amendment = Amendment(gone, added, taken_back_by, is_at_the_end or gone[-1:] == (old[-1],))
    earlier, before = (news.amendments, news.before) if news and not news.age else ((), before)
    return News((*earlier, amendment)[-_MOST_AMENDMENTS:], before, after, id=time.time_ns() // 1000)


def _differing(
    old: Sequence[Step], new: Sequence[Step]
) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
    start, end = shared_ends([step.entry for step in old], [step.entry for step in new])
    return tuple(old[start : len(old) - end]), tuple(new[start : len(new) - end])
