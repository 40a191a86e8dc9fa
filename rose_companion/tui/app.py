"""The Textual app: a stack of pages shown by one sheet, with one input for every key."""

import asyncio
import gc
import os
import sys
from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver

from ..content.files import LANGUAGES
from ..prompt.commands import Detour, Goto
from ..session.companion import Companion
from ..session.declined import Declined
from ..session.game import Game
from ..session.hosting import Venue
from ..session.practice.practice_game import PracticeGame
from ..text.words import Words, message
from .crash import crash_report
from .kit.doors import Door, GameDoor
from .kit.field import Field
from .kit.lines import Action, clip
from .kit.page import Page
from .kit.palette import FADED, GOLD, INKWELL, NIGHT, VELLUM
from .kit.sheet import Sheet
from .pages.ask_first import AskFirstPage
from .pages.game import GamePage
from .pages.home import HomePage
from .pages.practice import PracticePage
from .routes import page_behind, page_of_game, page_of_rules
from .terminal import is_closed, on_ending_signals

_WHEEL_ROWS = 2
_NAME_IN_A_SENTENCE = 18


class RoseApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    TITLE = "Rose Companion"
    CSS = f"""
    Screen {{ background: {NIGHT}; overflow: hidden hidden; }}
    Sheet {{ width: 100%; height: 100%; }}
    Field, Field:focus {{
        position: absolute; background: {INKWELL}; background-tint: transparent;
        color: {VELLUM}; text-style: bold;
    }}
    Field > .input--placeholder {{ color: {FADED}; text-style: not bold; }}
    Field > .input--cursor {{ color: {GOLD}; background: {NIGHT}; text-style: reverse; }}
    """

    def __init__(
        self,
        companion: Companion,
        venue: Venue,
        game: Game | None = None,
        shares_at_once: bool = False,
        driver: type[Driver] | None = None,
    ) -> None:
        in_colour = not os.environ.get("NO_COLOR")
        super().__init__(driver, ansi_color=None if in_colour else True)
        self.companion, self.venue = companion, venue
        companion.shorten_names(partial(clip, width=_NAME_IN_A_SENTENCE))
        companion.on_news = self._redraw_soon
        self.pages: list[Page] = []
        self.sheet = Sheet(in_colour)
        self.field = Field(self.press_key, self.paste_lines)
        self._first_game, self._shares_at_once = game, shares_at_once
        self._is_redraw_due = False

    @property
    def words(self) -> Words:
        return self.companion.words

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def compose(self) -> ComposeResult:
        yield self.sheet
        yield self.field

    def on_mount(self) -> None:
        if not self.is_headless:
            on_ending_signals(self._end)
        if game := self._first_game:
            self.open_game(game)
            if self._shares_at_once:
                self.go(Goto.PHONES, game)
        else:
            self._show_home()
        self.companion.tell(self.companion.settings_trouble(mend=True))
        self.screen.set_focus(self.field, scroll_visible=False)
        self.redraw()
        self.call_after_refresh(self._settle_in)

    def _settle_in(self) -> None:
        gc.freeze()
        gc.enable()
        self.set_interval(1, self._tick)

    def _tick(self) -> None:
        if not self.is_headless and is_closed():
            self._end(1)  # As if by SIGHUP.
            return
        self.companion.tick()
        for page in list(self.pages):
            page.tick()
        self.redraw()

    def open(self, page: Page) -> None:
        if self.pages:
            self.page.top_row = self.sheet.top_row
        self.pages.append(page)
        self.sheet.turn_to(0)

    def close(self, page: Page) -> None:
        index = self.pages.index(page)
        if index:
            self.return_to(self.pages[index - 1])
        else:
            self._show_home()

    def return_to(self, page: Page) -> None:
        if self.page is page:
            return
        while self.page is not page:
            self.pages.pop().closed()
        page.uncovered()
        self.sheet.turn_to(page.top_row)

    def enter(self, door: Door) -> None:
        self.open(page_behind(door, self))

    def go(self, where: GameDoor | Detour, game: Game) -> None:
        try:
            page = page_of_game(where, game, self)
        except Declined as error:
            self.companion.notice = error.said(self.words)
        else:
            self.open(page) if page else self.go_home()

    def open_game(self, game: Game) -> None:
        self.open(
            PracticePage(self, game) if isinstance(game, PracticeGame) else GamePage(self, game)
        )

    def return_to_game(self) -> None:
        self.return_to(next(page for page in reversed(self.pages) if isinstance(page, GamePage)))

    def go_home(self, then: Game | None = None) -> None:
        def leave() -> None:
            self._show_home()
            if then:
                self.open_game(then)

        self._leave(leave)

    def ask_to_quit(self) -> None:
        self._leave(self._quit)

    def _quit(self, status: int = 0, farewell: str = "") -> None:
        while self.pages:
            self.pages.pop().closed()
        self.exit(return_code=status, message=Text(farewell) if farewell else None)

    def _end(self, signal_number: int) -> None:
        """Nobody can be asked, so what could not be saved in its place is saved elsewhere."""
        if self.pages:
            said = self.words.sentences([page.rescue() for page in self.pages])
            self._quit(128 + signal_number, said)

    def _leave(self, leave: Action) -> None:
        def if_saved() -> None:
            if all(page.may_leave(leave) for page in reversed(self.pages[:])):
                leave()

        if isinstance(self.page, AskFirstPage):
            self.page.close()
        losses = dict.fromkeys(filter(None, (page.loss() for page in self.pages)))
        self.ask_first(list(losses), if_saved)

    def ask_first(self, losses: Sequence[str], go_on: Action) -> None:
        if losses:
            self.open(AskFirstPage(self, losses, go_on))
        else:
            go_on()

    def on_keys_not_utf8(self) -> None:
        # Such a terminal shows Chinese as garbage too, so the hint comes in both languages.
        hint = message(
            "This terminal is not set to UTF-8, so those keys were dropped. "
            "Choose UTF-8 in its settings, or play by letters and arrows."
        )
        self.companion.notice = " ".join(Words(language).say(hint) for language in LANGUAGES)
        self.redraw()

    def _show_home(self) -> None:

        while self.pages:
            self.pages.pop().closed()
        self.open(HomePage(self))

    def open_rule(
        self, *topics: str, house_rules: frozenset[str] = frozenset(), query: str = ""
    ) -> None:
        """The first topic with the others as its links; with none, the contents and search."""
        if topics or not self.page.is_rulebook:
            self.open(page_of_rules(self, topics, house_rules, query))
        else:
            self.page.edit(query)

    def _redraw_soon(self) -> None:
        """After the phones have been answered, and once for any number of changes."""
        if not self._is_redraw_due:
            self._is_redraw_due = True
            asyncio.get_running_loop().call_later(0.01, self.redraw)

    def redraw(self) -> None:
        (width, height), self._is_redraw_due = self.size, False
        if self.pages and width and height and self.is_running:
            self.sheet.ascii = self.companion.settings.ascii
            self.sheet.show(self.page.draw(width, height), width, height)
            region = self.sheet.region_of("field")
            beneath = self.sheet.span_at(*region.offset) if region else None
            self.field.password = self.page.is_masked
            self.field.hold(self.page.text or "", beneath.text.strip() if beneath else "")
            self.field.lie_over(region)

    def press_key(self, key: str, character: str | None) -> None:
        if not self.pages:  # Keys typed ahead of quitting.
            return
        self.companion.notice = ""
        key = "enter" if key == "ctrl+j" else key
        if key in ("ctrl+q", "ctrl+c"):
            self.ask_to_quit()
        elif self.page.press(key, self.field.cursor_at_end):
            pass
        elif key in ("pageup", "pagedown"):
            rows = max(1, self.sheet.body_height - 2)
            self.sheet.scroll_body(rows if key == "pagedown" else -rows)
        elif key in ("up", "down"):
            self.sheet.scroll_body(1 if key == "down" else -1)
        elif self.page.text is not None:
            self.field.edit(key, character)
            if self.field.value != self.page.text:
                self.page.edit(self.field.value)
        elif character:
            self.page.typed(character)
        self.redraw()

    def paste_lines(self, lines: list[str]) -> None:
        if lines and self.pages and self.page.text is not None:
            self.field.edit("", lines[0])
            self.page.paste([self.field.value, *lines[1:]])
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        span = self.sheet.span_at(event.screen_x, event.screen_y)
        if self.pages and span and span.action and event.button == 1:
            self.companion.notice = ""
            span.action()
            self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self._wheel(_WHEEL_ROWS)

    def on_mouse_scroll_up(self) -> None:
        self._wheel(-_WHEEL_ROWS)

    def _wheel(self, rows: int) -> None:
        if self.pages and not self.page.scroll(rows):
            self.sheet.scroll_body(rows)
        self.redraw()

    def _fatal_error(self) -> None:
        """Textual would print a traceback with every local value, a player's secret among them."""
        self.panic(Text(crash_report(sys.exc_info()[1], self.words)))

    def on_resize(self) -> None:
        self.call_later(self.redraw)
