"""A record as a list to browse: its entries by day and turn, and any lines that were not read."""

from collections.abc import Iterable
from typing import NamedTuple

from ..engine.entries import Move, Skip, TurnUp, Version
from ..engine.game import Step
from ..engine.pieces import SEATS
from ..record.accents import without_accents
from ..record.bookkeeping import UNREAD_PREFIX
from ..record.document import Document
from ..record.lexicon import fold
from ..text.chapters import day_of
from ..text.doubts import conflict_in
from ..text.narration import tell
from ..text.words import Words


class Item(NamedTuple):
    line: int
    # How many steps have been made once this item has.
    steps_made: int
    # None for lines that were not read.
    step: Step | None
    # A move's place in its day; 0 for other entries.
    turn: int = 0
    # The first of the lines that were not read.
    unread: str = ""

    def conflict(self, words: Words) -> str:
        """What this entry contradicts; empty if nothing."""
        return conflict_in(self.step, words) if self.step else ""


def items_of(document: Document) -> list[Item]:
    steps = dict(zip(document.step_lines, document.steps, strict=True))
    items = []
    made = turn = 0
    for line, text in enumerate(document.lines[: document.lines_read]):
        if step := steps.get(line):
            made += 1
            is_turn = isinstance(step.entry, Move) and not step.entry.again
            turn = 0 if isinstance(step.entry, TurnUp) else turn + is_turn
            if not isinstance(step.entry, Version):
                items.append(Item(line, made, step, turn if is_turn else 0))
        elif text.startswith(UNREAD_PREFIX) and not document.lines[line - 1].startswith(
            UNREAD_PREFIX
        ):
            items.append(Item(line, made, None, unread=text))
    if document.unread:
        items.append(Item(document.lines_read, made, None, unread=document.unread[0]))
    return items


def day_starts(items: Iterable[Item]) -> dict[int, int]:
    """The line of each day's first item. A reveal belongs to the day that it follows."""
    starts: dict[int, int] = {}
    for item in items:
        if (step := item.step) and (day := day_of(step)):
            starts.setdefault(day, item.line)
    return starts


def concerns(item: Item, who: str) -> bool:
    """Whether this figure, or the player at this seat, has a part in the entry."""
    if (step := item.step) is None:
        return False
    if who in SEATS:
        is_theirs = isinstance(step.entry, Move | Skip) and step.before.mover == who
        was, now = (state.players.get(who) for state in (step.before, step.after))
        return is_theirs or was != now or getattr(step.entry, "seat", None) == who
    fields = ("figure", "monk", "subject")
    return any(getattr(effect, field, None) == who for effect in step.effects for field in fields)


def _searchable(text: str) -> str:
    return without_accents(fold(text).casefold())


def filtered(document: Document, who: str, text: str, words: Words) -> list[Item]:
    """The items that concern `who`, if anyone, and whose sentences hold every word of `text`."""
    wanted = _searchable(text).split()

    def says_it(item: Item) -> bool:
        said = _searchable(tell(item.step, words) if item.step else item.unread)
        return all(word in said for word in wanted)

    items = [item for item in items_of(document) if not who or concerns(item, who)]
    return list(filter(says_it, items)) if wanted else items
