"""The base of every screen that has the prompt, with the board or another panel above it."""

from typing import ClassVar, Generic, TypeVar

from textual import on
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Footer, Input

from ....engine.questions import WhatNumber
from ....prompt.position import Position
from ....prompt.prompt import Prompt
from ....prompt.routes import AnyRoute
from ....prompt.view import PromptView, Stage
from ....session.game.turn_clock import TurnClock
from ....session.prompt_session import PromptSession
from ....session.setup.setting_up import SetUpStep
from ....text.words import Words, message
from ...paint.cells import BLANK, StyledText, line
from ...widgets.answers import Offered
from ...widgets.controls import TextInput
from ...widgets.drawing import Drawing, Paragraphs
from ...widgets.game.scene import Scene
from ...widgets.game.stage_switcher import StageSwitcher
from ...widgets.game.status_bar import Status, StatusBar
from ...widgets.prompt_box import PromptBox, PromptLine
from ..page import Bindings, Page
from .prompt_scene import markers_to_move, scene_at_dusk, scene_of

SessionT = TypeVar("SessionT", bound=PromptSession)
# The monks, the abbey, the prompt's title and line, and the footer, on a small terminal.
_ROWS_WITHOUT_NOTES = 18


class PromptScreen(Page, Generic[SessionT]):
    """Passes keys and clicks to its session, and shows that session's view."""

    AUTO_FOCUS = "PromptLine"
    # A subclass that binds Esc must list this first, or it would replace it.
    CLEAR = Binding("escape", "clear", message("Clear"))
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter,ctrl+j", "enter", show=False, priority=True),
        Binding("up", "highlight_vertically(-1)", show=False),
        Binding("down", "highlight_vertically(1)", show=False),
        Binding("left", "highlight_sideways(-1)", show=False, priority=True),
        Binding("right", "highlight_sideways(1)", show=False, priority=True),
        Binding("backspace", "take_back", message("Take back"), key_display="bksp", priority=True),
        Binding("tab", "peek", message("The board")),
        Binding("tab", "stop_peeking", message("Hide the board")),
    ]

    def __init__(self, session: SessionT) -> None:
        super().__init__()
        self.session = session
        self.is_table_view = False
        # Where Tab was pressed to peek at the board. The peek ends when the game moves on.
        self._peeking_at: Position | None = None
        self._stage = Stage.BOARD

    @property
    def prompt(self) -> Prompt:
        return self.session.prompt

    @property
    def words(self) -> Words:
        return self.session.words

    def compose(self) -> ComposeResult:
        self._update_stage(self.session.view())
        yield StatusBar()
        yield Paragraphs(id="alarm")
        yield Paragraphs(id="message-band")
        yield StageSwitcher(self._panel_id)
        yield PromptBox()
        yield Footer(compact=True, show_command_palette=not self.IS_PRIVATE)

    def house_rules(self) -> frozenset[str]:
        return self.prompt.position.state.house_rules

    def loss(self) -> str:
        return self.session.loss()

    # What a subclass overrides.

    def after_answer(self, route: AnyRoute | None) -> None:
        """Called after an Enter, a pick or a paste, with any screen that the session asks for."""

    def badge(self) -> Content:
        """Return the text at the right of the status bar."""
        return BLANK

    def message_band(self) -> list[StyledText]:
        """Return the paragraphs for the coloured band above the board."""
        return []

    def scene(self, view: PromptView) -> Scene:
        return scene_of(view, self.words, self.companion.settings)

    def set_up_step(self) -> SetUpStep | None:
        return None

    def shows_event(self) -> bool:
        return True

    def turn_clock(self) -> TurnClock | None:
        return None

    def has_a_board(self) -> bool:
        """Return whether there is a real board, with markers to move."""
        return False

    # Showing the session.

    def _update_stage(self, view: PromptView) -> None:
        is_peeking = self._peeking_at is view.position
        self._stage = Stage.BOARD if is_peeking else view.stage

    @property
    def _shows_table_view(self) -> bool:
        """The table view takes the place of the board, but of no other stage."""
        return self.is_table_view and self._stage == Stage.BOARD

    @property
    def _panel_id(self) -> str:
        return "table" if self._shows_table_view else self._stage.name.lower()

    def show(self) -> None:
        view = self.session.view()
        scene = self.scene(view)
        self._update_stage(view)
        is_setting_up = self.set_up_step() is not None
        switcher = self.query_one(StageSwitcher)
        switcher.show(self._panel_id, view, scene, self.has_a_board(), is_setting_up)
        self.query_one("#message-band", Paragraphs).show(self.message_band())
        self._show_status(view, scene)
        self._show_prompt(view)

    def show_heading(self) -> None:
        """Do nothing. The status bar is the heading here, and the prompt shows the notices."""

    def _show_status(self, view: PromptView, scene: Scene) -> None:
        if self._stage == Stage.CONVERSION:
            scene = scene_at_dusk(view, scene)
        names = self.words.names(view.position.state)
        status = Status(
            scene,
            mover=names.get(view.mover or "", ""),
            badge=self.badge(),
            shows_event=self.shows_event(),
            set_up_step=self.set_up_step(),
            clock_rows=max(3, self.app.size.height // 7) if self._shows_table_view else 0,
            clock=self.turn_clock(),
        )
        self.query_one(StatusBar).show(status)

    def _show_prompt(self, view: PromptView) -> None:
        # The table view has no abbey to pick a building from.
        kinds_in_panels = ("event",) if self._shows_table_view else ("event", "building")
        offered = Offered(view, self.words, kinds_in_panels)
        notices = [line(notice) for notice in self.notices()]
        box = self.query_one(PromptBox)
        box.set_class(self._shows_table_view, "-for-the-table")
        box.show(offered, notices, self._markers_to_move(view), self._rows_for_notes())

    def _rows_for_notes(self) -> int:
        """Return the rows that are left for the prompt's notes and answers."""
        bars = [child for child in self.children if isinstance(child, Drawing) and child.display]
        bar_rows = sum(len(bar.drawn) for bar in bars)
        return self.app.size.height - _ROWS_WITHOUT_NOTES - bar_rows

    def _markers_to_move(self, view: PromptView) -> Content:
        # On a small terminal, the board's marks and the log have to do.
        has_room = self.has_class("-tall") or self.is_table_view
        if has_room and self.has_a_board() and self._stage == Stage.BOARD:
            return markers_to_move(view, self.words)
        return BLANK

    @on(StageSwitcher.PanelMounted)
    def show_new_panel(self) -> None:
        self.refresh_view()

    # Handling input.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        position = self.prompt.position
        is_peeking = self._peeking_at is position
        if action == "clear":
            return bool(self.prompt.text or self.session.queue)
        if action == "take_back":
            return bool(self.prompt.text)
        if action == "peek":
            is_board_in_sight = is_peeking or self._stage == Stage.BOARD
            return not is_board_in_sight and not position.state.is_only_a_result
        if action == "stop_peeking":
            return is_peeking
        return True

    @on(Input.Changed)
    def edit_line(self, event: Input.Changed) -> None:
        if self.session.takes_text:
            self.prompt.edit(event.value)

    @on(TextInput.Pasted)
    def paste_lines(self, event: TextInput.Pasted) -> None:
        if self.session.takes_text:
            self.session.paste(event.lines)
            self.after_answer(None)

    def action_enter(self) -> None:
        route = self.session.enter()
        self.after_answer(route)

    def action_pick(self, values: tuple[str, ...]) -> None:
        route = self.session.pick_by_value(*values)
        self.after_answer(route)

    def action_correct(self, entry: tuple[str, ...]) -> None:
        route = self.session.correct(*entry)
        self.after_answer(route)

    def action_clear(self) -> None:
        loss = self.loss() if self.prompt.has_answers else ""
        self.host.ask_first([loss], self.session.clear)

    def action_take_back(self) -> None:
        """Take back the last pick. After typing, Backspace deletes a character as usual."""
        if not (self.query_one(PromptLine).cursor_at_end and self.prompt.just_picked):
            raise SkipAction
        self.prompt.take_back()

    def action_peek(self) -> None:
        self._peeking_at = self.prompt.position

    def action_stop_peeking(self) -> None:
        self._peeking_at = None

    def action_rules(self) -> None:
        self.host.open_rule(*self.session.rules())

    def action_highlight_vertically(self, step: int) -> None:
        """Highlight another answer. With none to choose, scroll the board."""
        if not self.prompt.has_choice:
            self.scroll_by(step)
        elif isinstance(self.prompt.parsed.question, WhatNumber):
            self.prompt.move_highlight(-step)  # Up leads to a larger number.
        else:
            self.prompt.move_highlight(step)

    def action_highlight_sideways(self, step: int) -> None:
        """Highlight another answer, unless the key is needed to move the line's cursor."""
        if not (self.query_one(PromptLine).cursor_at_end and self.prompt.has_choice):
            raise SkipAction
        if step < 0 and self.prompt.is_typing_numbers:
            raise SkipAction
        option = self.prompt.highlighted
        is_building = option is not None and option.kind == "building"
        if is_building and not self.is_table_view:
            self.prompt.move_highlight_across()  # The abbey has two columns.
        else:
            self.prompt.move_highlight(step, with_cards=is_building)
