"""What every screen with the prompt shares: the stage above it, and its keys."""

from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from textual import on
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget
from textual.widgets import ContentSwitcher, Footer, Input

from ....engine.conflicts import possible_events
from ....engine.questions import WhatNumber
from ....prompt.position import Position
from ....prompt.preview import dusk_of
from ....prompt.prompt import Prompt
from ....prompt.routes import AnyRoute
from ....prompt.view import PromptView, Stage
from ....session.game.turn_clock import TurnClock
from ....session.prompt_session import PromptSession
from ....session.setup.setting_up import SetUpStep
from ....text.board_changes import marker_changes
from ....text.words import Words, message
from ...paint.cells import BLANK, StyledText, line
from ...paint.robes import colour_figure_names
from ...widgets.answers import Offered
from ...widgets.controls import ScrollArea, TextInput
from ...widgets.drawing import Drawing, Paragraphs
from ...widgets.game.abbey import Abbey
from ...widgets.game.board import LiveBoard
from ...widgets.game.conversion import Conversion
from ...widgets.game.event_cards import EventCards
from ...widgets.game.monks import MonkCards
from ...widgets.game.scene import Scene
from ...widgets.game.status_bar import Status, StatusBar
from ...widgets.game.verdict import Verdict
from ...widgets.prompt_box import PromptBox, PromptLine
from ..page import Bindings, Page

S = TypeVar("S", bound=PromptSession)
# The monks, the abbey, the prompt's title and line, and the footer, on a small terminal.
_ROWS_WITHOUT_NOTES = 18

# Each is mounted when it is first needed, to keep the first frame quick.
_STAGES: dict[str, Callable[..., Widget]] = {
    "board": LiveBoard,
    "table": MonkCards,
    "events": lambda id: ScrollArea(EventCards(classes="framed"), id=id),
    "conversion": Conversion,
    "verdict": Verdict,
}


class PromptScreen(Page, Generic[S]):
    AUTO_FOCUS = "PromptLine"
    HAS_LEDGERS = False
    # A subclass that binds Esc must list this first, or it would replace it.
    CLEAR = Binding("escape", "clear", message("Clear"))
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter,ctrl+j", "enter", show=False, priority=True),
        Binding("up", "point(-1)", show=False),
        Binding("down", "point(1)", show=False),
        Binding("left", "point_across(-1)", show=False, priority=True),
        Binding("right", "point_across(1)", show=False, priority=True),
        Binding("backspace", "take_back", message("Take back"), key_display="bksp", priority=True),
        Binding("tab", "peek", message("The board")),
        Binding("tab", "hide_board", message("Hide the board")),
    ]

    def __init__(self, session: S) -> None:
        super().__init__()
        self.session = session
        self.is_table_view = False
        # The position at which Tab was pressed to see the board.
        self._peeked: Position | None = None
        self._stage = Stage.BOARD
        self._pointed_at: str | None = None
        # For each stage that was asked for, whether it is mounted yet.
        self._stages: dict[str, bool] = {}

    @property
    def prompt(self) -> Prompt:
        return self.session.prompt

    @property
    def words(self) -> Words:
        return self.session.words

    def compose(self) -> ComposeResult:
        yield StatusBar()
        yield Paragraphs(id="alarm")
        yield Paragraphs(id="speech")
        stage = self._stage_of(self.session.view())
        self._stages[stage] = True
        yield ContentSwitcher(_STAGES[stage](id=stage), initial=stage)
        yield PromptBox()
        yield Footer(compact=True, show_command_palette=not self.IS_PRIVATE)

    def badge(self) -> Content:
        return BLANK

    def speech(self) -> list[StyledText]:
        """What stands in a band above the board."""
        return []

    def remarks(self) -> list[StyledText]:
        """What stands in the prompt's frame, above the preview."""
        return self.notices()

    def set_up_step(self) -> SetUpStep | None:
        return None

    def shows_event(self) -> bool:
        return True

    def turn_clock(self) -> TurnClock | None:
        return None

    def has_a_board(self) -> bool:
        """Whether there are real markers to push."""
        return False

    def follow(self, route: AnyRoute | None) -> None:
        """Go wherever the session's last act leads."""

    def house_rules(self) -> frozenset[str]:
        return self.prompt.position.state.house_rules

    def loss(self) -> str:
        return self.session.loss()

    def show_heading(self) -> None:
        """The status bar is this screen's heading."""

    def _stage_of(self, view: PromptView) -> str:
        self._stage = Stage.BOARD if self._peeked is view.position else view.stage
        is_table = self._stage == Stage.BOARD and self.is_table_view
        return "table" if is_table else self._stage.name.lower()

    async def _add_stage(self, stage: str) -> None:
        if not self.is_attached:  # The very next key closed the screen, or quit.
            return
        await self.query_one(ContentSwitcher).add_content(_STAGES[stage](id=stage))
        self._stages[stage] = True
        self.refresh_view()

    def show(self) -> None:
        view = self.session.view()
        scene, stage = self._scene(view), self._stage_of(view)
        if stage not in self._stages:
            self._stages[stage] = False
            self.call_later(self._add_stage, stage)
        if self._stages[stage]:
            self.query_one(ContentSwitcher).current = stage
            self._show_stage(view, scene)
        self.query_one("#speech", Paragraphs).show(self.speech())
        self._show_status(view, scene, is_large=stage == "table")
        box = self.query_one(PromptBox).set_class(stage == "table", "-for-the-table")
        above = sum(
            len(each.drawn) for each in self.children if isinstance(each, Drawing) and each.display
        )
        rows = self.app.size.height - _ROWS_WITHOUT_NOTES - above
        in_panels = ("event",) if stage == "table" else ("event", "building")
        remarks = [line(remark) for remark in self.remarks()]
        box.show(Offered(view, self.words, in_panels), remarks, self._markers(view), rows)

    def _scene(self, view: PromptView) -> Scene:
        options = view.menu.options
        pointed = None if view.highlight is None else options[view.highlight]
        is_a_place = pointed and pointed.kind and not view.building
        return Scene(
            view.shown,
            view.earlier,
            self.words,
            self.companion.settings,
            view.seat or view.mover,
            view.is_foreseen,
            {str(option.answer): option.value for option in options if option.kind},
            str(pointed.answer) if pointed and is_a_place else view.building or view.monk,
            may_explain=self.HAS_LEDGERS,
            unstated=view.unstated,
            may_correct=not (view.text or view.position.state.result),
        )

    def _show_status(self, view: PromptView, scene: Scene, is_large: bool) -> None:
        position = view.position
        if self._stage == Stage.CONVERSION and (ended := position.open_day_end) is not None:
            dusk = dusk_of(position.steps[ended])
            scene = scene._replace(state=dusk, earlier=dusk)
        mover = self.words.names(position.state).get(view.mover or "", "")
        clock_rows = max(3, self.app.size.height // 7) * is_large
        status = Status(
            scene,
            mover,
            self.badge(),
            self.shows_event(),
            self.set_up_step(),
            clock_rows,
            self.turn_clock(),
        )
        self.query_one(StatusBar).show(status)

    def _show_stage(self, view: PromptView, scene: Scene) -> None:
        position = view.position
        panel: Abbey | EventCards | None = None
        if self._stage == Stage.EVENTS:
            scene = scene._replace(
                pointed_at=scene.pointed_at if scene.picks else scene.state.event
            )
            (panel := self.query_one(EventCards)).show((scene, possible_events(position.state)))
        elif self._stage == Stage.VERDICT:
            self.query_one(Verdict).show(view.scores, scene, self.has_a_board())
        elif self._stage == Stage.CONVERSION and (at := position.open_conversion) is not None:
            self.query_one(Conversion).show(position.steps[at], scene, self.has_a_board())
        elif self.is_table_view:
            self.query_one("#table", MonkCards).show(scene, with_tonight=False)
        else:
            board = self.query_one(LiveBoard)
            board.set_class(self.set_up_step() is not None, "-setting-up").follow(position, scene)
            panel = self.query_one(Abbey)
        if panel and scene.pointed_at != self._pointed_at:
            panel.scroll_to_mark("▸")
        self._pointed_at = scene.pointed_at

    def _markers(self, view: PromptView) -> Content:
        """What to push after the last move. On a small board the marks and the log say it."""
        has_room = (self.has_class("-tall") or self.is_table_view) and not view.shown.is_by_days
        is_a_move = not view.is_foreseen and view.position.open_conversion is None
        if not (self.has_a_board() and self._stage == Stage.BOARD and is_a_move and has_room):
            return BLANK
        markers = self.words.sentences(marker_changes(view.earlier, view.shown, self.words))
        said = self.words.say("Move the markers. {markers}", markers=markers)
        return (
            colour_figure_names(said, view.shown, self.words).stylize_before("bold $accent")
            if markers
            else BLANK
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_peeking = self._peeked is self.prompt.position
        return {
            "clear": bool(self.prompt.text or self.session.queue),
            "take_back": bool(self.prompt.text),
            "peek": self._stage != Stage.BOARD
            and not (is_peeking or self.prompt.position.state.is_only_a_result),
            "hide_board": is_peeking,
        }.get(action, True)

    @on(Input.Changed)
    def edit_line(self, event: Input.Changed) -> None:
        if self.session.takes_text:
            self.prompt.edit(event.value)

    @on(TextInput.Pasted)
    def paste_lines(self, event: TextInput.Pasted) -> None:
        if self.session.takes_text:
            self.session.paste(event.lines)
            self.follow(None)

    def action_enter(self) -> None:
        self.follow(self.session.enter())

    def action_pick(self, values: tuple[str, ...]) -> None:
        self.follow(self.session.pick_by_value(*values))

    def action_correct(self, entry: tuple[str, ...]) -> None:
        self.follow(self.session.correct(*entry))

    def action_clear(self) -> None:
        loss = self.loss() if self.prompt.has_answers else ""
        self.host.ask_first([loss], self.session.clear)

    def action_take_back(self) -> None:
        if not (self.query_one(PromptLine).cursor_at_end and self.prompt.just_picked):
            raise SkipAction
        self.prompt.take_back()

    def action_peek(self) -> None:
        self._peeked = self.prompt.position

    def action_hide_board(self) -> None:
        self._peeked = None

    def action_rules(self) -> None:
        self.host.open_rule(*self.session.rules())

    def action_point(self, way: int) -> None:
        if not self.prompt.has_choice:
            self.scroll_by(way)
        else:  # Up is the next answer only on a scale of numbers.
            self.prompt.move_highlight(
                -way if isinstance(self.prompt.parsed.question, WhatNumber) else way
            )

    def action_point_across(self, way: int) -> None:
        if not (self.query_one(PromptLine).cursor_at_end and self.prompt.has_choice) or (
            way < 0 and self.prompt.is_typing_numbers
        ):
            raise SkipAction
        option, is_a_list = self.prompt.highlighted, self.is_table_view
        if option and option.kind == "building" and not is_a_list:
            self.prompt.move_highlight_across()
        else:
            self.prompt.move_highlight(way, with_cards=bool(option and option.kind == "building"))
