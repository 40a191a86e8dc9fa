"""The whole game by day and turn, the board at any entry, and the way into an edit."""

from collections.abc import Callable
from functools import partial

from ...prompt.position import Position
from ...prompt.preview import dusk_of
from ...prompt.rules_in_play import rules_of
from ...session.editing import Editing
from ...session.game import Game
from ...session.history import Item, items_of
from ...session.past_entry import PastEntry
from ...text.chapters import chapter_of
from ...text.printable import printable
from ..kit.lines import Action, Line, Span, beside, clickable, fit, indent, on, over, paragraph
from ..kit.page import Host, Shortcut, margins, title_bar
from ..kit.sheet import Frame
from ..panels.board import still_board
from ..panels.log import told
from ..panels.scene import Scene
from .editing import follow_change
from .listing import ListPage

_ROOM_FOR_BOTH = 34


class HistoryPage(ListPage):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self.game = game
        self.shows_board = False
        self._first = 0
        self._load()
        self.selected = len(self.items) - 1

    def _load(self) -> None:
        self.document = self.game.document
        self.items = items_of(self.document)

    @property
    def item(self) -> Item | None:
        if self.document is not self.game.document:
            self._load()
        self.selected = max(0, min(self.selected, len(self.items) - 1))
        return self.items[self.selected] if self.items else None

    def shortcuts(self) -> list[Shortcut]:
        say = self.words.say
        label = say("The list") if self.shows_board else say("The board then")
        return [
            *super().shortcuts(),
            Shortcut("tab", label, self._flip),
            Shortcut("f1", say("Its rules"), lambda: self._open_rules(self.item)),
            Shortcut("f3", "", self.close),
        ]

    def _open_rules(self, item: Item | None, *first: str) -> None:
        steps = [item.step] if item and item.step else []
        rules = dict.fromkeys([*first, *rules_of(steps)])
        self.host.open_rule(*rules, house_rules=self.document.state.house_rules)

    def _flip(self) -> None:
        self.shows_board = not self.shows_board

    def actions(self) -> list[tuple[str, Action]]:
        say, item = self.words.say, self.item
        flip = (say("The list") if self.shows_board else say("The board then"), self._flip)
        if item is None or self.game.is_practice:
            return [flip] if item else []
        if item.step is None:
            return [(say("Repair"), partial(self._edit, Editing.restore, item))]
        return [
            (say("Change"), partial(self._edit, Editing.change, item)),
            (say("Insert before"), partial(self._edit, Editing.insert_before, item)),
            (say("Delete"), partial(self._edit, Editing.delete, item)),
            flip,
        ]

    def _edit(self, change: Callable[[Editing, int], PastEntry | None], item: Item) -> None:
        editing = Editing(self.game)
        follow_change(self.host, change(editing, item.line), editing, self)

    def press(self, key: str, at_end: bool) -> bool:
        if key not in ("home", "end"):
            return super().press(key, at_end)
        self.selected = 0 if key == "home" else len(self.items)
        return True

    def draw(self, width: int, height: int) -> Frame:
        margin, inner = margins(width)
        say, item = self.words.say, self.item
        hint = say("Up and Down choose the entry.")
        row = self.action_lines(hint, inner)
        bottom = [*indent([*self.notice_lines(inner), *row], margin), self.footer(width)]
        room = height - 1 - len(bottom)
        body: list[Line] = []
        if item and (self.shows_board or height >= _ROOM_FOR_BOTH):
            body = self._board(item, inner)
        if item and self.shows_board:
            body = [*self._lines(self.selected, inner), *body]
        elif item:
            body += self._list(inner, room - len(body))
        count = [Span(f"{self.selected + 1}/{len(self.items)}")] if item else []
        return Frame([title_bar(say("History"), width, count)], indent(body, margin), bottom)

    def _board(self, item: Item, width: int) -> list[Line]:
        after = Position(self.document.steps[: item.steps_made]).state
        before, after = (item.step.before, dusk_of(item.step)) if item.step else (after, after)
        return still_board(
            Scene(after, before, self.words, self.companion.settings), after.mover, width
        )

    def _list(self, width: int, height: int) -> list[Line]:
        """Only the entries in sight are worded, so a long record costs no more."""
        lowest, used = self.selected, len(self._lines(self.selected, width)) + 1
        while lowest and (used := used + len(self._lines(lowest - 1, width))) <= height:
            lowest -= 1
        self._first = max(lowest, min(self._first, self.selected))
        lines = [] if self._starts_chapter(self._first) else self._heading(self._first, width)
        for index in range(self._first, min(len(self.items), self._first + height)):
            lines += self._lines(index, width)
        return lines[: max(1, height)]

    def _chapter(self, index: int) -> str:
        step = self.items[index].step
        return chapter_of(step, self.words) if step else self.words.say("Lines that were not read")

    def _starts_chapter(self, index: int) -> bool:
        return index == 0 or self._chapter(index) != self._chapter(index - 1)

    def _heading(self, index: int, width: int) -> list[Line]:
        return [on("heading", fit([Span(f" {self._chapter(index)}", "gold")], width))]

    def _lines(self, index: int, width: int) -> list[Line]:
        item, is_selected = self.items[index], index == self.selected
        if item.step:
            scene = Scene(item.step.after, item.step.after, self.words, self.companion.settings)
            opens = partial(self._open_rules, item) if is_selected else None
            lines = told(item.step, scene._replace(open_rule=opens), width - 5)
        else:
            lines = paragraph(printable(self.document.lines[item.line][:200]), width - 5, "error")
        label = [Span(f"{'▸' if is_selected else ' '}{item.turn or '':>3}", "key")]
        rows = [fit(line, width) for line in beside([label], lines, 5)]
        select = partial(setattr, self, "selected", index)
        rows = [over("selected", row) if is_selected else clickable(row, select) for row in rows]
        return [*(self._heading(index, width) if self._starts_chapter(index) else ()), *rows]
