"""What the panels are drawn from, and the marks that they share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from ...content.components import components
from ...engine.state import State
from ...storage.settings import Settings
from ...text.words import Words
from ..kit.lines import Action, Line, Span, cell, clickable, over


class Pick(NamedTuple):
    """An answer that is picked in a panel."""

    action: Action
    is_highlighted: bool


class Scene(NamedTuple):
    state: State
    # Whatever differs from this state is marked.
    earlier: State
    words: Words
    settings: Settings
    mark: str = "changed"
    picks: Mapping[str, Pick] = {}
    # The building whose tiles are being asked for.
    spotlight: str | None = None
    # Starts a correction from the words of an entry, where values can be clicked.
    correct: Callable[..., object] | None = None

    # Opens a rule, where sentences can be clicked.
    open_rule: Callable[[str], object] | None = None
    shows_event: bool = True

    def correction(self, *entry: str) -> Action | None:
        return partial(self.correct, *entry) if self.correct else None

    def number(self, before: object, after: object, width: int, align: str = "right") -> Line:
        if before == after:
            return cell(str(after), width, "bold", align)
        change = f"{before}›{after}"
        return cell(change if len(change) <= width else f"›{after}", width, self.mark, align)

    def offered(self, item: str, line: Line) -> Line:
        if (pick := self.picks.get(item)) is None:
            return line
        line = clickable(line, pick.action)
        return over("selected", line) if pick.is_highlighted else line

    def figure_button(self, figure: str, width: int) -> Line:
        pick = self.picks.get(figure)
        key = components().figures[figure].key
        pointer = "▸" if pick and pick.is_highlighted else " "
        line = [Span(f"{key}{pointer}", "key"), *robe(figure, self.words, width - 2)]
        return self.offered(figure, line)


def robe(figure: str, words: Words, width: int = 0) -> Line:
    """A figure's name on its own colour. Colour is never the only sign of who he is."""
    name, style = f" {words.figure(figure)} ", f"{figure}-robe"
    if not width:
        return [Span(name, style)]
    return [span._replace(style=style) for span in cell(name.rstrip(), width)]


def bar(value: int, full: int, width: int, style: str) -> Line:
    cells = min(width, -(-value * width // full))
    return [Span("▰" * cells, style), Span(" " * (width - cells))]
