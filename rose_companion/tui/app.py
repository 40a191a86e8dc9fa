"""The Textual app: a stack of pages shown by one sheet, with one input for every key."""

import contextlib
import gc
import os
import sys
import traceback
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver

from ..content.files import LANGUAGES, ContentError
from ..storage.saved_game import SavedGame
from ..storage.settings import Damage, Settings, SettingsFile
from ..text.problems import explain_save_error, explain_settings
from ..text.words import Words, message
from .kit.field import Field
from .kit.lines import Action, clip
from .kit.page import Page
from .kit.palette import FADED, GOLD, INKWELL, NIGHT, VELLUM
from .kit.sheet import Sheet
from .pages.ask_first import AskFirstPage
from .terminal import is_closed, on_ending_signals

if TYPE_CHECKING:
    from ..session.sharing import Server, Sharing, StartServer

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
        language: str,
        table: SavedGame | None = None,
        start_server: "StartServer | None" = None,
        share_at: tuple[str | None, int | None] = (None, None),
        shares_at_once: bool = False,
        driver: type[Driver] | None = None,
    ) -> None:
        in_colour = not os.environ.get("NO_COLOR")
        super().__init__(driver, ansi_color=None if in_colour else True)
        self.stored = SettingsFile()
        self.words = self._words(language)
        self.notice = ""
        self.pages: list[Page] = []
        self.sheet = Sheet(in_colour)
        self.field = Field(self.press_key, self.paste_lines)
        self._first_table = table
        self.share_at = share_at
        self._start_server = start_server
        self._shares_at_once = shares_at_once

    def _words(self, language: str) -> Words:
        return Words(language, self.settings.buildings, partial(clip, width=_NAME_IN_A_SENTENCE))

    @property
    def settings(self) -> Settings:
        return self.stored.now

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def compose(self) -> ComposeResult:
        yield self.sheet
        yield self.field

    def on_mount(self) -> None:
        if not self.is_headless:
            on_ending_signals(self._end)
        if self._first_table:
            from .pages.opening import page_for

            self.open(game := page_for(self, self._first_table))
            if self._shares_at_once:
                game.open_sharing()
        else:
            self._show_home()
        self._say_settings_trouble()
        self.screen.set_focus(self.field, scroll_visible=False)
        self.redraw()
        self.call_after_refresh(self._settle_in)

    def _settle_in(self) -> None:
        gc.freeze()
        gc.enable()
        self.set_interval(1, self._tick)

    def _say_settings_trouble(self) -> None:
        if isinstance(self.stored.trouble, Damage):
            with contextlib.suppress(OSError):  # Then it is said again at the next start.
                self.stored.change()
        if trouble := self.stored.trouble:
            said = explain_settings(trouble, self.stored.path, self.words)
            self.notice = self.words.sentences([self.notice, said])

    def _tick(self) -> None:
        if not self.is_headless and is_closed():
            self._end(1)  # As if by SIGHUP.
            return
        if self.stored.retry():
            self.notice = ""
            self._speak(self.settings.language or self.words.language)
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

    def go_home(self, then: Action | None = None) -> None:
        def leave() -> None:
            self._show_home()
            if then:
                then()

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
        self.notice = " ".join(Words(language).say(hint) for language in LANGUAGES)
        self.redraw()

    def _show_home(self) -> None:
        from .pages.home import HomePage

        while self.pages:
            self.pages.pop().closed()
        self.open(HomePage(self))

    def open_rule(
        self, *topics: str, house_rules: frozenset[str] = frozenset(), query: str = ""
    ) -> None:
        """The first topic with the others as its links; with none, the contents and search."""
        if topics:
            from .pages.topic import TopicPage

            self.open(TopicPage(self, topics, house_rules))
            return
        from .pages.rulebook import RulebookPage

        if isinstance(self.page, RulebookPage):
            self.page.edit(query)
        else:
            self.open(RulebookPage(self, house_rules, query))

    async def start_sharing(self, sharing: "Sharing") -> "Server":
        assert self._start_server
        return await self._start_server(sharing, *self.share_at)

    def switch_language(self) -> None:
        self.change_settings(language=self.words.other.language)

    def change_settings(self, **changes: Any) -> None:
        try:
            self.stored.change(**changes)
        except OSError as error:
            failure: OSError | None = error
        else:
            failure = None
        if changes.keys() & {"language", "buildings"}:
            self._speak(changes.get("language", self.words.language))
        if failure and failure is self.stored.trouble:
            self.notice = explain_settings(failure, self.stored.path, self.words)
        elif failure:
            cause = explain_save_error(failure, self.words)
            self.notice = self.words.say(
                "The settings last only until you quit. {cause}", cause=cause
            )

    def _speak(self, language: str) -> None:
        self.words = self._words(language)
        for page in self.pages:
            page.settings_changed()

    def redraw(self) -> None:
        width, height = self.size
        if self.pages and width and height and self.is_running:
            self.sheet.ascii = self.settings.ascii
            self.sheet.show(self.page.draw(width, height), width, height)
            region = self.sheet.region_of("field")
            beneath = self.sheet.span_at(*region.offset) if region else None
            self.field.password = self.page.is_masked
            self.field.hold(self.page.text or "", beneath.text.strip() if beneath else "")
            self.field.lie_over(region)

    def press_key(self, key: str, character: str | None) -> None:
        if not self.pages:  # Keys typed ahead of quitting.
            return
        self.notice = ""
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
            self.notice = ""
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
        error = sys.exc_info()[1]
        frame = traceback.extract_tb(error.__traceback__)[-1] if error else None
        where = f" ({os.path.basename(frame.filename)}:{frame.lineno})" if frame else ""
        detail = error.where if isinstance(error, ContentError) else type(error).__name__ + where
        said = self.words.say(
            "The app stopped on a fault of its own: {detail}. Every entry shown as saved is safe. "
            "Start it again to go on.",
            detail=detail,
        )
        self.panic(Text(said))

    def on_resize(self) -> None:
        self.call_later(self.redraw)
