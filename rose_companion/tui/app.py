"""The Textual app: a stack of screens over the sessions, each shown afresh after every input."""

import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from rich.console import Console
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import LineFilter

from ..content.files import LANGUAGES
from ..engine.state import State
from ..prompt.routes import AnyRoute, Route
from ..session.companion import Companion
from ..session.declined import Declined
from ..session.game import Game
from ..session.hosting import Hosting, ServerOptions
from ..text.words import Words, message
from .ascii_look import AsciiLook
from .crash import crash_report
from .ordered_input import OrderedApp
from .paint.cells import clip
from .palette import Everything, Palette
from .routes import home_screen, rulebook_screen, screen_for
from .screens.ask_first import UnsavedChangesDialog
from .screens.game.playing import GameScreen
from .screens.game.prompting import PromptScreen
from .screens.page import Page
from .terminal import is_closed, on_ending_signals
from .themes import THEMES
from .widgets.menu import MenuItem

_NAME_IN_A_SENTENCE = 18


class RoseApp(OrderedApp, inherit_bindings=False):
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
        self.companion, self.hosting = companion, Hosting(companion, server_options)
        self._first_game, self._shares_at_once = game, shares_at_once
        self._ascii_look = AsciiLook(companion.settings.ascii)
        self._has_news = self._has_ended = False
        self._fault: BaseException | None = None
        self._last_words = ""
        companion.shorten_names(partial(clip, width=_NAME_IN_A_SENTENCE))
        companion.on_news = self._show_news_soon
        # Textual would print a traceback here, with a player's secret among its values.
        self.error_console = Console(file=io.StringIO())
        self.animation_level = "none"
        for theme in THEMES.values():
            self.register_theme(theme)
        # To assign the theme would have the stylesheet parsed twice before the first frame.
        self.set_reactive(RoseApp.theme, companion.settings.theme)
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    @property
    def playing(self) -> GameScreen | None:
        return next((page for page in self.pages if isinstance(page, GameScreen)), None)

    @property
    def game_in_play(self) -> Game | None:
        return self.playing.session if self.playing else None

    def on_mount(self) -> None:
        if not self.is_headless:
            on_ending_signals(self._end)
        game = self._first_game
        self.companion.tell(self.companion.settings_trouble(mend=True))
        self.open(GameScreen(game) if game else home_screen())
        if game and self._shares_at_once:
            self.go(Route.PHONES, game)
        self.call_after_refresh(self.start_ticking)

    def start_ticking(self) -> None:
        gc.freeze()
        gc.enable()
        self.set_interval(1, self.tick)
        self.hosting.resume()
        if self.game_in_play:
            self.hosting.follow(self.game_in_play)

    async def on_unmount(self) -> None:
        await self.hosting.close()

    def tick(self) -> None:
        if not self.is_headless and is_closed():
            self._end(1)  # As if by SIGHUP.
            return
        self.companion.tick()
        self.hosting.tick()
        for page in self.pages:
            if page.is_mounted:
                page.tick()
        self.show_views()

    def before_input(self) -> None:
        self.companion.notice = ""

    def after_input(self) -> None:
        self.show_views()

    def _show_news_soon(self) -> None:
        """After the phones have been answered, and once for any number of changes."""
        if not self._has_news:
            self._has_news = True
            self.set_timer(0.01, self.show_views)

    def show_views(self) -> None:
        self._has_news, settings = False, self.companion.settings
        if self._has_ended or not self.is_running:
            return
        self.theme = settings.theme
        if self._ascii_look.enabled != settings.ascii:
            self._ascii_look.enabled = settings.ascii
            for screen in self.screen_stack:
                screen.query("*").refresh()
        for page in self.screens_in_sight:
            if isinstance(page, Page):
                page.refresh_view()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *[self._ascii_look] * self._ascii_look.enabled]

    def action_command_palette(self) -> None:
        if isinstance(self.screen, Page) and not self.screen.IS_PRIVATE:
            hint = self.companion.words.say("Find any action, setting or rule")
            self.push_screen(Palette([Everything], placeholder=hint))

    def open(self, page: Page) -> None:
        self.push_screen(page)

    def close(self, page: Page) -> None:
        """With whatever stands on it. Under the last page there is always home."""
        if page in self.pages[1:]:
            self.return_to(self.pages[self.pages.index(page) - 1])
        elif page in self.pages:
            self._start_over(home_screen())

    def return_to(self, page: Page) -> None:
        while self.screen is not page:
            self.pop_screen()

    def _start_over(self, page: Page) -> None:
        self.return_to(self.pages[0])
        self.switch_screen(page)

    def go(self, route: AnyRoute, game: Game | None = None) -> None:
        if route == Route.HOME:
            self.go_home()
            return
        try:
            page = screen_for(route, game, self.pages[-1])
        except Declined as error:
            self.companion.notice = error.message(self.companion.words)
        else:
            self.open(page)

    def open_rule(self, *topics: str, query: str = "") -> None:
        """The first topic, with the others as its links. With none, the contents and search."""
        in_force = (page.house_rules() for page in reversed(self.pages))
        prompts = (page.prompt for page in reversed(self.pages) if isinstance(page, PromptScreen))
        state = next((prompt.position.state for prompt in prompts), State())
        table = state._replace(house_rules=next(filter(None, in_force), frozenset()))
        self.open(rulebook_screen(topics, table, query))

    def open_game(self, game: Game, then: Route | None = None) -> None:
        """Over the list that it was chosen from, but in the place of any other game."""

        def show(open_page: Callable[[Page], None]) -> None:
            open_page(GameScreen(game))
            if then:
                self.go(then, game)

        if self.playing:
            self._leave(partial(show, self._start_over))
        else:
            show(self.open)

    def resume_game(self, game: Game) -> None:
        self.open_game(game, Route.UNPACK if game.is_under_way else None)

    def begin_game(self, begin: Callable[[], Game]) -> None:
        """`begin` is called once whatever is open may be left."""
        self._leave(lambda: self._start_over(GameScreen(begin())))

    def return_to_game(self) -> None:
        assert self.playing
        self.return_to(self.playing)

    def game_actions(self) -> list[MenuItem]:
        """What the open game offers, from whichever screen covers it."""

        def in_the_game(run: Callable[[], object]) -> None:
            self.return_to_game()
            run()

        if not (playing := self.playing):
            return []
        losses = self._losses(self.pages[self.pages.index(playing) + 1 :])
        return [
            item._replace(run=partial(self.ask_first, losses, partial(in_the_game, item.run)))
            for item in playing.actions()
        ]

    def is_playing(self, path: str) -> bool:
        playing = self.playing
        return playing is not None and str(playing.session.autosave.path) == os.path.realpath(path)

    def go_home(self) -> None:
        self._leave(lambda: self._start_over(home_screen()))

    async def action_quit(self) -> None:
        self.ask_to_quit()

    def ask_to_quit(self) -> None:
        self._leave(self._quit)

    def _leave(self, leave: Callable[[], object]) -> None:
        def if_saved() -> None:
            if all(page.may_leave(leave) for page in reversed(self.pages)):
                leave()

        if isinstance(self.screen, UnsavedChangesDialog):
            self.pop_screen()
        self.ask_first(self._losses(self.pages), if_saved)

    def _losses(self, pages: Sequence[Page]) -> list[str]:
        return list(dict.fromkeys(filter(None, (page.loss() for page in pages if page.is_mounted))))

    def ask_first(self, losses: Sequence[str], go_on: Callable[[], object]) -> None:
        if losses:
            self.open(UnsavedChangesDialog(losses, go_on))
        else:
            go_on()

    def _quit(self, status: int = 0) -> None:
        self._has_ended = True
        self.exit(return_code=status)

    def _end(self, signal_number: int) -> None:
        """Nobody can be asked, so what could not be saved in its place is saved elsewhere."""
        if not self._has_ended:
            self._last_words = self.companion.words.sentences(page.rescue() for page in self.pages)
            self._quit(128 + signal_number)

    def on_keys_not_utf8(self) -> None:
        # Such a terminal shows Chinese as garbage too, so the hint comes in both languages.
        hint = message(
            "This terminal is not set to UTF-8, so those keys were dropped. "
            "Choose UTF-8 in its settings, or play by letters and arrows."
        )
        self.companion.notice = " ".join(Words(language).say(hint) for language in LANGUAGES)
        self.show_views()

    def bell(self) -> None:
        """Textual rings as it handles a fault, and tells of the fault in no other public way."""
        self._fault = self._fault or sys.exc_info()[1]

    def farewell(self) -> str:
        """What to print once the terminal is restored."""
        has_failed = self.return_code == 1
        return crash_report(self._fault, self.companion.words) if has_failed else self._last_words
