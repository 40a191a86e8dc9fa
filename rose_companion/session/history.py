"""A record as a list to browse: its entries by day and turn, and any lines that were not read."""

from typing import NamedTuple

from ..engine.entries import Move, TurnUp, Version
from ..engine.game import Step
from ..record.bookkeeping import UNREAD
from ..record.document import Document


class Item(NamedTuple):
    line: int
    # How many steps have been made once this item has.
    steps_made: int
    # None for lines that were not read.
    step: Step | None
    # A move's place in its day; 0 for other entries.
    turn: int = 0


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
        elif text.startswith(UNREAD) and not document.lines[line - 1].startswith(UNREAD):
            items.append(Item(line, made, None))
    if document.unread:
        items.append(Item(document.lines_read, made, None))
    return items
