"""The Textual app: how it starts and ends, and how it keeps the screens up to date."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from rich.console import Console
from textual import on
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import LineFilter

from ..content.files import LANGUAGES
from ..prompt.routes import Route
from ..session.companion import Companion
from ..session.game.game import Game
from ..session.hosting import Hosting, ServerOptions
from ..text.words import Words, message
from .ascii_look import AsciiLook
from .crash import crash_report
from .navigation import NavigatingApp
from .paint.cells import clip
from .routes import home_screen, palette_screen
from .screens.game.playing import GameScreen
from .screens.page import Page
from .terminal import KeysNotUtf8, handle_ending_signals, is_terminal_closed
from .themes import THEMES

_NAME_WIDTH_IN_SENTENCES = 18
# Windows' `signal` module has no such name.
_SIGHUP = 1


class RoseApp(NavigatingApp, inherit_bindings=False):
    TITLE = "Rose Companion"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q,ctrl+c", "quit", message("Quit"), show=False, priority=True),
        Binding("ctrl+p", "command_palette", message("Find"), show=False, priority=True),
    ]

    def __init__(
        self,
        companion: Companion,
        server_options: ServerOptions,
        game: Game | None = None,
        shares_at_once: bool = False,
        driver: type[Driver] | None = None,
    ) -> None:
        super().__init__(driver, ansi_color=True if "NO_COLOR" in os.environ else None)
        self.companion = companion
        self.hosting = Hosting(companion, server_options)
        self._first_game = game
        self._shares_at_once = shares_at_once
        self._ascii_look = AsciiLook(companion.settings.ascii)
        self._is_refresh_scheduled = False
        self._has_ended = False
        self._crash_cause: BaseException | None = None
        self._rescue_report = ""

        companion.shorten_names(partial(clip, width=_NAME_WIDTH_IN_SENTENCES))
        companion.on_news = self._refresh_views_soon
        # Textual would print a traceback here, with a player's secret among its values.
        self.error_console = Console(file=io.StringIO())
        self.animation_level = "none"
        for theme in THEMES.values():
            self.register_theme(theme)
        # To assign the theme would have the stylesheet parsed twice before the first frame.
        self.set_reactive(RoseApp.theme, companion.settings.theme)
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        if not self.is_headless:
            handle_ending_signals(self._quit_on_signal)
        game = self._first_game
        self.companion.tell(self.companion.report_settings_problem_once())
        self.open(GameScreen(game) if game else home_screen())
        if game and self._shares_at_once:
            self.go(Route.PHONES, game)
        self.call_after_refresh(self.start_ticking)

    def start_ticking(self) -> None:
        """Start the work that would have held up the first frame."""
        gc.freeze()
        gc.enable()
        self.set_interval(1, self.tick)
        self.hosting.resume()
        if self.game_in_play:
            self.hosting.follow(self.game_in_play)

    async def on_unmount(self) -> None:
        await self.hosting.close()

    def tick(self) -> None:
        if not self.is_headless and is_terminal_closed():
            self._quit_on_signal(_SIGHUP)
            return
        self.companion.tick()
        self.hosting.tick()
        for page in self.pages:
            if page.is_mounted:
                page.tick()
        self.refresh_views()

    def before_input(self) -> None:
        self.companion.notice = ""

    def after_input(self) -> None:
        self.refresh_views()

    def _refresh_views_soon(self) -> None:
        """Refresh once for any number of changes, and only after the phones have been answered."""
        if not self._is_refresh_scheduled:
            self._is_refresh_scheduled = True
            self.set_timer(0.01, self.refresh_views)

    def refresh_views(self) -> None:
        """Bring the visible pages in line with the settings and their sessions."""
        self._is_refresh_scheduled = False
        if self._has_ended or not self.is_running:
            return
        settings = self.companion.settings
        self.theme = settings.theme
        if self._ascii_look.enabled != settings.ascii:
            self._ascii_look.enabled = settings.ascii
            for screen in self.screen_stack:
                screen.query("*").refresh()
        for screen in self.visible_screens:
            if isinstance(screen, Page):
                screen.refresh_view()

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = list(super().get_line_filters())
        if self._ascii_look.enabled:
            filters.append(self._ascii_look)
        return filters

    def action_command_palette(self) -> None:
        if isinstance(self.screen, Page) and not self.screen.IS_PRIVATE:
            hint = self.companion.words.say("Find any action, setting or rule")
            self.push_screen(palette_screen(hint))

    @on(KeysNotUtf8)
    def explain_dropped_keys(self) -> None:
        # Such a terminal shows Chinese as garbage too, so the hint comes in both languages.
        hint = message(
            "This terminal is not set to UTF-8, so those keys were dropped. "
            "Choose UTF-8 in its settings, or play by letters and arrows."
        )
        self.companion.notice = " ".join(Words(language).say(hint) for language in LANGUAGES)
        self.refresh_views()

    async def action_quit(self) -> None:
        self.ask_to_quit()

    def ask_to_quit(self) -> None:
        self.leave_all_pages(self._quit)

    def _quit(self, status: int = 0) -> None:
        self._has_ended = True
        self.exit(return_code=status)

    def _quit_on_signal(self, signal_number: int) -> None:
        """Quit without asking. What cannot be saved in its place is saved elsewhere."""
        if self._has_ended:
            return
        reports = [page.rescue() for page in self.pages]
        self._rescue_report = self.companion.words.sentences(reports)
        self._quit(128 + signal_number)

    def bell(self) -> None:
        """Keep the exception that is being handled, for the crash report.

        Textual rings the bell as it handles a crash, and gives the cause in no other public way.
        """
        if self._crash_cause is None:
            self._crash_cause = sys.exc_info()[1]

    def farewell(self) -> str:
        """Return what to print once the terminal is restored."""
        if self.return_code == 1:
            return crash_report(self._crash_cause, self.companion.words)
        return self._rescue_report
