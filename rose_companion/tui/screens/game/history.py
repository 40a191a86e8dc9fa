"""The moves beside the board as it stood, and the way into an edit."""

from collections.abc import Callable
from typing import ClassVar

from textual import on
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Footer

from ....engine.entries import ResultByHand
from ....engine.pieces import FIGURES
from ....prompt.position import Position
from ....prompt.preview import dusk_of
from ....prompt.routes import Route
from ....prompt.rules_in_play import rules_of
from ....session.editing.editing import Editing
from ....session.editing.past_entry import Rewriting
from ....session.game.game import Game
from ....session.game.history import HistoryItem, day_starts, search_history
from ....text.words import Words, message
from ...paint.cells import StyledText, fit, line, link
from ...paint.names import clip_name
from ...paint.robes import figure_badge
from ...widgets.controls import ActionButton, Frame, Row, ScrollArea, TextInput
from ...widgets.drawing import Drawing, Paragraphs
from ...widgets.game.abbey import Abbey
from ...widgets.game.board import show_board
from ...widgets.game.monks import MonkCards, MonkRows
from ...widgets.game.move_list import MoveList, under_headings
from ...widgets.game.players import PlayerRows
from ...widgets.game.scene import Scene
from ...widgets.game.status_bar import Status, StatusBar
from ..browsing import FilteredListPage
from ..page import Bindings
from ..picker import Picker
from .editing import follow_change

_ENDS = 10**6


class DayButtons(Drawing[tuple[list[int], int]]):
    """The days that there are, and the one in hand."""

    def lines(self, value: tuple[list[int], int], width: int, height: int) -> list[Content]:
        days, now = value
        pad = " " * (width >= 4 * (len(days) + 4))

        def button(label: str, action: str, argument: int, is_now: bool = False) -> Content:
            style = "bold reverse $primary" if is_now else "bold on $button"
            return link((f" {label}{pad or ' ' * label.isdigit()}", style), action, argument)

        buttons = [
            *(button("«", "step", -_ENDS), button("‹", "step", -1)),
            *(button(str(day), "day", day, day == now) for day in days),
            *(button("›", "step", 1), button("»", "step", _ENDS)),
        ]
        return [fit(Content(pad).join(buttons), width, "centre")]


class HistoryScreen(FilteredListPage):
    BINDINGS: ClassVar[Bindings] = [
        Binding("left", "walk(-1)", show=False, priority=True),
        Binding("right", "walk(1)", show=False, priority=True),
        Binding("home", f"walk(-{_ENDS})", show=False, priority=True),
        Binding("end", f"walk({_ENDS})", show=False, priority=True),
        Binding("pageup", "turn_day(-1)", message("Day before"), key_display="pgup", priority=True),
        Binding("pagedown", "turn_day(1)", message("Day after"), key_display="pgdn", priority=True),
        Binding("f1", "rules", message("Its rules")),
        Binding("f3", "close", show=False),
    ]

    def __init__(self, game: Game, from_the_start: bool = False) -> None:
        super().__init__()
        self.game, self._opens_at = game, 0 if from_the_start else _ENDS
        self.items: list[HistoryItem] = []
        self._listed: tuple[object, ...] = ()

    def compose(self) -> ComposeResult:
        def someone(who: str, words: Words) -> StyledText:
            if who in FIGURES:
                return figure_badge(who, words)
            names = self.game.state.names
            return clip_name(names.get(who, ""), names.values(), 10) or words.say("Everyone")

        yield StatusBar()
        with Horizontal(id="history"):
            with ScrollArea(id="then"):
                yield MonkCards()
                yield MonkRows()
                yield Abbey(classes="framed")
            with Vertical(id="moves"):
                yield PlayerRows(classes="framed")
                with Frame(message("History")):
                    with Row():
                        yield TextInput(message("Type to filter"), id="filter")
                        who = ("", *self.game.state.players, *FIGURES)
                        yield Picker(message("Whose entries?"), who, someone)
                    yield MoveList(classes="steered repeats")
                    yield Paragraphs(id="nothing")
                    yield DayButtons(classes="repeats")
                    with Row(classes="buttons"):
                        yield ActionButton(
                            self._first_action, "change", id="change", classes="main"
                        )
                        yield ActionButton(
                            message("Insert before"), "insert", classes="of-an-entry"
                        )
                        yield ActionButton(message("Delete"), "delete", classes="of-an-entry")
        yield Paragraphs(id="notice")
        yield Footer(compact=True)

    @property
    def item(self) -> HistoryItem | None:
        return self.query_one(MoveList).chosen

    def _first_action(self, words: Words) -> str:
        return words.say("Repair") if self.item and not self.item.step else words.say("Change")

    def house_rules(self) -> frozenset[str]:
        return self.game.state.house_rules

    def show(self) -> None:
        document, words, moves = self.game.document, self.words, self.query_one(MoveList)
        asked = self.query_one(Picker).value, self.filter_box.value
        if (listed := (id(document), words, *asked)) != self._listed:
            line_before = self.item.line if self.item else self._opens_at
            self._listed, self.items = listed, search_history(document, *asked, words)
            moves.show(list(under_headings(self.items, words)), words)
            moves.highlight_index(_ENDS)
            moves.choose(lambda item: item.line >= line_before)
        item = self.item
        nothing = [] if item else [words.say("No entry fits the filter.")]
        self.query_one("#nothing", Paragraphs).show(nothing)
        self.query_one(".buttons").display = bool(item) and not self.game.is_practice
        self.query(".of-an-entry").set(display=bool(item and item.step))
        starts = day_starts(self.items)
        today = max((day for day in starts if item and starts[day] <= item.line), default=0)
        self.query_one(DayButtons).show((list(starts), today))
        self._show_board(item)

    def _show_board(self, item: HistoryItem | None) -> None:
        after = Position(self.game.document.steps[: item.steps_made if item else None]).state
        before, after = (
            (item.step.before, dusk_of(item.step)) if item and item.step else (after, after)
        )
        scene = Scene(after, before, self.words, self.companion.settings, after.mover)
        count = f"{self.items.index(item) + 1}/{len(self.items)}" if item else ""
        mover = self.words.names(after).get(after.mover or "", "")
        self.query_one(StatusBar).show(Status(scene, mover, line((count, "bold"))))
        show_board(self, scene)
        self.query("#then, PlayerRows, DayButtons").set(
            display=not self.game.state.is_only_a_result
        )

    @on(TextInput.Submitted)
    def focus_first_button(self) -> None:
        if self.query_one(".buttons").display:
            self.go_to_control("change")

    def action_walk(self, count: int) -> None:
        """In a filter that has text, and on the buttons, these keys do their usual work."""
        if self.focused is self.filter_box and not self.filter_box.value:
            self.action_step(count)
        elif self.focused is self.filter_box or isinstance(self.focused, Picker):
            raise SkipAction
        else:
            self.action_move(1 if count > 0 else -1, 0)

    def action_day(self, day: int) -> None:
        start = day_starts(self.items).get(day)
        self.query_one(MoveList).choose(lambda item: item.line == start)
        self.query_one(MoveList).show_from_the_top()

    def action_turn_day(self, way: int) -> None:
        here, starts = self.item.line if self.item else 0, day_starts(self.items)
        days = [day for day, start in starts.items() if (start - here) * way > 0]
        self.action_day(days[0 if way > 0 else -1]) if days else self.action_step(way * _ENDS)

    def action_rules(self) -> None:
        self.host.open_rule(*rules_of([self.item.step] if self.item and self.item.step else []))

    def action_change(self) -> None:
        if self.item and self.item.step and isinstance(self.item.step.entry, ResultByHand):
            self.host.go(Route.FINAL_SCORES, self.game)
            return
        self._edit(Editing.change if self.item and self.item.step else Editing.restore)

    def action_insert(self) -> None:
        self._edit(Editing.insert_before)

    def action_delete(self) -> None:
        self._edit(Editing.delete)

    def _edit(self, change: Callable[[Editing, int], Rewriting | None]) -> None:
        self.set_focus(self.filter_box)
        if item := self.item:
            editing = Editing(self.game)
            follow_change(change(editing, item.line), editing, self)
