"""The app's stack of screens: opening and closing them, and asking before anything is lost."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from ..engine.state import State
from ..prompt.routes import AnyRoute, Route
from ..session.companion import Companion
from ..session.declined import Declined
from ..session.game.game import Game
from ..session.game.table_game import TableGame
from .ordered_input import OrderedApp
from .routes import home_screen, rulebook_screen, screen_for
from .screens.ask_first import UnsavedChangesDialog
from .screens.game.playing import GameScreen
from .screens.game.prompting import PromptScreen
from .screens.page import Page
from .widgets.menu import MenuItem


class NavigatingApp(OrderedApp):
    """The part of the app that pages reach as their `host`."""

    companion: Companion

    @property
    def pages(self) -> list[Page]:
        """The open pages, from the bottom of the stack to its top."""
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    @property
    def game_screen(self) -> GameScreen | None:
        for page in self.pages:
            if isinstance(page, GameScreen):
                return page
        return None

    @property
    def game_in_play(self) -> Game | None:
        return self.game_screen.session if self.game_screen else None

    def is_playing(self, path: str) -> bool:
        """Return whether the open game is the one that is saved at `path`."""
        game = self.game_in_play
        return game is not None and str(game.autosave.path) == os.path.realpath(path)

    def open(self, page: Page) -> None:
        self.push_screen(page)

    def open_for_result(self, page: Page, handle_result: Callable[[Any], object]) -> None:
        """Open a page, and call `handle_result` with the value that it passes to `dismiss`.

        A page that is cancelled calls `close` instead, and `handle_result` is never called.
        """
        # Textual delivers the result through the queue of whoever pushed the screen. The app's
        # queue outlives every screen, and is always waited for before the next input.
        self.call_later(self.push_screen, page, handle_result)

    def close(self, page: Page) -> None:
        """Close a page and all that covers it. Closing the bottom page leads home."""
        pages = self.pages
        if page not in pages:
            return
        if page is pages[0]:
            self._replace_all_pages(home_screen())
        else:
            self.return_to(pages[pages.index(page) - 1])

    def return_to(self, page: Page) -> None:
        while self.screen is not page:
            self.pop_screen()

    def return_to_game(self) -> None:
        assert self.game_screen
        self.return_to(self.game_screen)

    def _replace_all_pages(self, page: Page) -> None:
        self.return_to(self.pages[0])
        self.switch_screen(page)

    def go(self, route: AnyRoute, game: Game | None = None) -> None:
        """Open the screen that a route leads to, or show a notice of why it cannot open."""
        if route == Route.HOME:
            self.go_home()
            return
        try:
            page = screen_for(route, game, self.pages[-1])
        except Declined as error:
            self.companion.notice = error.message(self.companion.words)
        else:
            self.open(page)

    def go_home(self) -> None:
        self.leave_all_pages(lambda: self._replace_all_pages(home_screen()))

    def open_rule(self, *topics: str, query: str = "") -> None:
        """Open the rulebook at the first topic, with links to the others, or at its contents."""
        self.open(rulebook_screen(topics, self._state_for_rulebook(), query))

    def _state_for_rulebook(self) -> State:
        """Return the topmost prompt's state, with the house rules of the topmost page with any."""
        state = State()
        house_rules: frozenset[str] = frozenset()
        for page in self.pages:
            if isinstance(page, PromptScreen):
                state = page.prompt.position.state
            house_rules = page.house_rules() or house_rules
        return state._replace(house_rules=house_rules)

    def open_game(self, game: Game, then: Route | None = None) -> None:
        """Open a game over the list that it was chosen from, or in the place of another game."""

        def show_game() -> None:
            if self.game_screen:
                self._replace_all_pages(GameScreen(game))
            else:
                self.open(GameScreen(game))
            if then:
                self.go(then, game)

        if self.game_screen:
            self.leave_all_pages(show_game)
        else:
            show_game()

    def resume_game(self, game: Game) -> None:
        """Open a saved game. If it is under way, first show how to lay the board out again."""
        needs_unpacking = isinstance(game, TableGame) and game.is_under_way
        self.open_game(game, Route.UNPACK if needs_unpacking else None)

    def begin_game(self, begin: Callable[[], Game]) -> None:
        """Open the game that `begin` creates. It is called only once the open pages may be left."""
        self.leave_all_pages(lambda: self._replace_all_pages(GameScreen(begin())))

    def game_actions(self) -> list[MenuItem]:
        """Return the open game's actions, each of which first closes the pages that cover it."""
        if not self.game_screen:
            return []
        covering_pages = self.pages[self.pages.index(self.game_screen) + 1 :]
        losses = _losses_of(covering_pages)

        def run_in_the_game(item: MenuItem) -> None:
            self.return_to_game()
            item.run()

        return [
            item._replace(run=partial(self.ask_first, losses, partial(run_in_the_game, item)))
            for item in self.game_screen.actions()
        ]

    def ask_first(self, losses: Iterable[str], go_on: Callable[[], object]) -> None:
        """Call `go_on`, once the player has agreed to drop what is not saved.

        Each loss is an untranslated sentence. If all of them are empty, nothing is asked.
        """
        sentences = [loss for loss in dict.fromkeys(losses) if loss]
        if sentences:
            self.open_for_result(UnsavedChangesDialog(sentences), lambda _: go_on())
        else:
            go_on()

    def leave_all_pages(self, leave: Callable[[], object]) -> None:
        """Call `leave`, once all that the pages hold is saved or the player has given it up."""
        if isinstance(self.screen, UnsavedChangesDialog):
            self.pop_screen()
        self.ask_first(_losses_of(self.pages), partial(self._leave_once_saved, leave))

    def _leave_once_saved(self, leave: Callable[[], object]) -> None:
        for page in reversed(self.pages):
            if dialog := page.dialog_before_leaving():
                self.return_to(page)
                self.open_for_result(dialog, lambda _: leave())
                return
        leave()


def _losses_of(pages: Iterable[Page]) -> list[str]:
    return [page.loss() for page in pages if page.is_mounted]
