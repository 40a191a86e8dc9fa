"""What every screen shares: a heading, a line of notice, the footer, and the arrows."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar, Protocol, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.containers import Vertical
from textual.geometry import Size
from textual.screen import ModalScreen, Screen
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Footer

from ...prompt.routes import AnyRoute, Route
from ...session.companion import Companion
from ...session.declined import Declined
from ...session.game import Game
from ...session.hosting import Hosting
from ...text.words import Words, message
from ..paint.cells import ERROR, WARNING, StyledText
from ..widgets.controls import ActionButton, ScrollArea, Translatable
from ..widgets.drawing import Heading, Paragraphs, set_border_titles
from ..widgets.listing import ValueList
from ..widgets.menu import MenuItem
from .focus import nearest
from .footer_keys import footer_keys

Bindings = list[BindingType]
_WIDTHS = [(0, "-narrow"), (76, "-plain"), (110, "-wide")]
_HEIGHTS = [(0, "-short"), (33, "-tall")]
# From this size a screen is -vast as well as -wide and -tall.
_VAST = Size(140, 45)
_PAUSE_SECONDS = 0.3


class Host(Protocol):
    companion: Companion
    hosting: Hosting

    @property
    def game_in_play(self) -> Game | None: ...
    def open(self, page: "Page") -> None: ...
    def close(self, page: "Page") -> None: ...
    def return_to(self, page: "Page") -> None: ...
    def go(self, route: AnyRoute, game: Game | None = None) -> None: ...
    def open_game(self, game: Game, then: Route | None = None) -> None: ...
    def resume_game(self, game: Game) -> None: ...
    def begin_game(self, begin: Callable[[], Game]) -> None: ...
    def return_to_game(self) -> None: ...
    def game_actions(self) -> list[MenuItem]: ...
    def is_playing(self, path: str) -> bool: ...
    def go_home(self) -> None: ...
    def ask_to_quit(self) -> None: ...
    def ask_first(self, losses: Sequence[str], go_on: Callable[[], object]) -> None: ...
    def open_rule(self, *topics: str, query: str = "") -> None: ...


class Page(Screen[None]):
    """The app calls `refresh_view` after every input, so a handler only has to tell its session."""

    HEADING = ""
    # What F1 opens; with no topic, the contents.
    RULES: Sequence[str] = ()
    IS_PRIVATE = False
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    BINDINGS: ClassVar[Bindings] = [
        Binding("escape", "back", message("Back")),
        Binding("f1", "rules", message("Rules")),
        Binding("f2", "language", message("Language")),
        Binding("up", "move(0, -1)", show=False),
        Binding("down", "move(0, 1)", show=False),
        Binding("left", "move(-1, 0)", show=False),
        Binding("right", "move(1, 0)", show=False),
        Binding("pageup", "turn_page(-1)", show=False),
        Binding("pagedown", "turn_page(1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.host = cast(Host, self.app)
        self.companion = self.host.companion
        # Why the last thing asked for was not done.
        self.error: Declined | None = None
        self._footer: tuple[object, list[Binding]] = None, []
        self._footer_timer: Timer | None = None
        self._is_composed = False
        # Textual adds these only after the first layout.
        for size, steps in zip(self.app.size, (_WIDTHS, _HEIGHTS), strict=True):
            self.add_class(max(step for step in steps if step[0] <= size)[1])
        self._mark_if_vast()

    def _mark_if_vast(self) -> None:
        width, height = self.app.size
        self.set_class(width >= _VAST.width and height >= _VAST.height, "-vast")

    @property
    def words(self) -> Words:
        return self.companion.words

    @property
    def is_plain(self) -> bool:
        """Whether pictures must do without colour or blocks."""
        return self.companion.settings.ascii or self.app.no_color

    def compose(self) -> ComposeResult:
        yield Heading()
        yield from self.body()
        yield Paragraphs(id="notice")
        yield Footer(compact=True, show_command_palette=not self.IS_PRIVATE)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def heading(self) -> tuple[str, str]:
        return self.words.say(self.HEADING), ""

    def show(self) -> None:
        """Bring the widgets in line with the session."""

    def tick(self) -> None:
        """Called about once a second, on covered screens too."""

    def loss(self) -> str:
        """A sentence, still to be translated, if leaving would drop what was entered here."""
        return ""

    def rescue(self) -> str:
        """The app must end at once. Save what can be saved, and say where if it is elsewhere."""
        return ""

    def may_leave(self, leave: Callable[[], object]) -> bool:
        """False to stop the app from quitting or going home, and ask the player first."""
        return True

    def house_rules(self) -> frozenset[str]:
        return frozenset()

    def actions(self) -> list[MenuItem]:
        """What the palette offers here: the keys of the footer, and the buttons in sight."""
        items = [
            MenuItem(binding.description, partial(self.app.run_action, binding.action, node))
            for node, binding, *_ in super().active_bindings.values()
            if binding.show
        ]
        pushes = (
            push for push in self.focus_chain if isinstance(push, ActionButton) and push.action
        )
        return items + [MenuItem(push.wording, push.press) for push in pushes]

    def on_mount(self) -> None:
        self._is_composed = True
        self.refresh_view()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # Each widget was styled as it was mounted.
        self.refresh_view()

    def on_resize(self) -> None:
        """After Textual's own layout, which would keep the heights of a half-restyled screen."""
        self.call_later(self._mark_if_vast)
        self.call_later(self.refresh_view)

    @property
    def _is_half_mounted(self) -> bool:
        """The footer does not count: nothing here looks into it, and it is often built anew."""
        parts = (part for part in self.children if not isinstance(part, Footer))
        widgets = (each for part in parts for each in part.walk_children(Widget, with_self=True))
        return not (self._is_composed and all(widget.is_mounted for widget in widgets))

    def refresh_view(self) -> None:
        """Does nothing while a widget is being mounted, so whoever mounts one calls it after."""
        if self._is_half_mounted or not (self.app.is_running and self in self.app.screen_stack):
            return
        self.show()
        for widget in self.walk_children():
            if isinstance(widget, Translatable):
                widget.translate(self.words)
        self.show_heading()
        if self._footer_timer:
            self._footer_timer.stop()
            self._footer_timer = None
        if self._footer[0] != (self.words, self.app.size.width):
            self.show_footer()
        elif self._footer != self._footer_now():
            # Building a footer takes longer than a key, so it waits for a pause in the typing.
            self._footer_timer = self.set_timer(_PAUSE_SECONDS, self.show_footer)

    def _footer_now(self) -> tuple[object, list[Binding]]:
        return (self.words, self.app.size.width), [
            each.binding for each in super().active_bindings.values()
        ]

    def show_footer(self) -> None:
        self._footer, self._footer_timer = self._footer_now(), None
        super().refresh_bindings()

    def refresh_bindings(self) -> None:
        """Textual would build the footer anew at every move of the focus."""

    def show_heading(self) -> None:
        for heading in self.query_children(Heading):
            heading.show(self.heading())
        self.query_one("#notice", Paragraphs).show(self.notices())

    def notices(self) -> list[StyledText]:
        notices: list[StyledText] = (
            [(self.companion.notice, WARNING)] if self.companion.notice else []
        )
        if self.error:
            notices.append((f"✗ {self.error.message(self.words)}", ERROR))
        return notices if self.is_active else []

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        app = self.app
        return footer_keys(super().active_bindings, self.words, app.size.width, app.get_key_display)

    @contextlib.contextmanager
    def showing_errors(self, otherwise_at: str = "") -> Iterator[None]:
        """Shows what a session declines in here, and goes to the control that it is about."""
        self.error = None
        try:
            yield
        except Declined as error:
            self.error = error
            if control := error.about or otherwise_at:
                self.go_to_control(control)

    def go_to_control(self, name: str) -> None:
        for control in self.query(f"#{name}"):
            self.set_focus(control)

    def on_input_changed(self) -> None:
        self.error = None

    def close(self) -> None:
        self.host.close(self)

    def action_back(self) -> None:
        self.host.ask_first([loss] if (loss := self.loss()) else [], self.close)

    def action_close(self) -> None:
        self.close()

    def action_rules(self) -> None:
        self.host.open_rule(*self.RULES)

    def action_rule(self, topic: str) -> None:
        self.host.open_rule(topic)

    def action_language(self) -> None:
        self.companion.switch_language()

    def action_move(self, across: int, down: int) -> None:
        """The nearest control that way. Where there is none, scroll, or else take the next."""
        if control := nearest(self.focused, self.focus_chain, across, down):
            self.set_focus(control)
        elif down and not self.scroll_by(down) and self.focus_chain:
            control = self.focus_next() if down > 0 else self.focus_previous()
            if isinstance(control, ValueList):
                control.highlight_index(0 if down > 0 else control.option_count)

    def action_turn_page(self, way: int) -> None:
        self.scroll_by(way * max(1, self.size.height // 2))

    def scroll_by(self, rows: int) -> bool:
        """False if nothing in sight can scroll that way."""
        for scroller in self.query(ScrollArea):
            room = scroller.max_scroll_y - scroller.scroll_y if rows > 0 else scroller.scroll_y
            if scroller.size and room > 0:
                scroller.scroll_relative(y=rows, animate=False, immediate=True)
                return True
        return False


class Dialog(Page, ModalScreen[None]):
    """A framed question over the screen that raised it."""

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            with ScrollArea():
                yield from self.body()
            yield Paragraphs(id="notice")
        yield Footer(compact=True, show_command_palette=False)

    def show_heading(self) -> None:
        set_border_titles(self.query_one("#dialog"), *self.heading())
        super().show_heading()
