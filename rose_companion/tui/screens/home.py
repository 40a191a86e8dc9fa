"""The first screen: the game to continue or a new one, and then all else in three groups."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content

from ...content.files import LANGUAGES
from ...engine.state import State
from ...prompt.routes import Route
from ...session.declined import Declined
from ...session.old_encoding import encoding_choices
from ...session.opening import last_game
from ...text.chapters import awaited
from ...text.printable import printable
from ...text.words import OWN_NAMES, Words, message
from ..paint.cells import GOOD, MUTED, STRONG, WARNING, StyledText, fit, in_the_middle, line
from ..paint.names import name_list
from ..paint.rose import rose
from ..widgets.controls import ActionButton, Frame, Row, ScrollArea, TranslatedLabel, untranslated
from ..widgets.drawing import Drawing
from ..widgets.menu import Menu, MenuItem
from .menus import PLAY, other_language, route_items, rulebook
from .old_encoding import open_saved_game
from .page import Bindings, Page

_GROUPS = {
    "play": message("Play a game"),
    "learn": message("Learn"),
    "scorebook": message("Scorebook"),
}


class Emblem(Drawing[bool]):
    def lines(self, value: bool, width: int, height: int) -> list[Content]:
        rows = [fit(row, width, "right") for row in rose(min(height, width // 2))]
        return in_the_middle(rows, height)


class HomeScreen(Page):
    AUTO_FOCUS = "#lead"
    BINDINGS: ClassVar[Bindings] = [
        Binding("ctrl+q", "quit", message("Quit")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.last: State | Declined | None = None
        self._needs_encoding = False
        self._was_covered = False
        self._find_last_game()

    def _find_last_game(self) -> None:
        self._needs_encoding = False
        try:
            self.last = last_game(self.companion)
        except Declined as error:
            self.last = error
            self._needs_encoding = bool(encoding_choices(self.companion.settings.last_game, error))

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self._was_covered:
            self._find_last_game()

    @property
    def unfinished(self) -> State | None:
        return self.last if isinstance(self.last, State) and not self.last.result else None

    @property
    def can_continue(self) -> bool:
        return self._needs_encoding or self.unfinished is not None

    def heading(self) -> tuple[str, str]:
        return "Rose Companion", ""

    def body(self) -> ComposeResult:
        with ScrollArea(classes="column"):
            with Horizontal(id="hero"):
                yield Emblem()
                with Vertical():
                    yield TranslatedLabel(lambda w: (w.say("The Name of the Rose"), STRONG))
                    yield TranslatedLabel(
                        lambda w: (w.say("An unofficial companion for the table"), MUTED)
                    )
                    yield ActionButton(self._lead, "lead", id="lead", classes="main")
            with Horizontal(id="groups"):
                for name, title in _GROUPS.items():
                    yield Frame(title, Menu(id=name))
            with Row(classes="buttons"):
                yield ActionButton(message("Phones"), "phones", id="phones")
                yield ActionButton(message("Settings"), "settings")
                yield ActionButton(other_language, "language")
                yield ActionButton(message("Quit"), "quit")
            for language in LANGUAGES:
                with Row(classes="welcome apart" if language == LANGUAGES[0] else "welcome"):
                    yield ActionButton(untranslated(OWN_NAMES[language]), f"speak('{language}')")
                    greeting = Words(language).say("New here? Start with the tutorial.")
                    yield TranslatedLabel(untranslated((greeting, GOOD)))

    def _lead(self, words: Words) -> StyledText:
        if self._needs_encoding:
            needs = words.say("Needs its encoding")
            return line(words.say("Continue the last game"), (f"\n{needs}", "not bold"))
        if (state := self.unfinished) is None:
            return words.say("New game")
        names = name_list(state.names.values(), 46, words)
        return line(
            words.say("Continue the last game"), (f"\n{names}\n{awaited(state, words)}", "not bold")
        )

    def show(self) -> None:
        host, settings = self.host, self.companion.settings
        finished = isinstance(self.last, State) and self.last.result
        last = [MenuItem(message("See the last game"), self._continue)] if finished else []
        tutorial, *rest = route_items(host, Route.TUTORIAL, Route.QUIZ, Route.KEYS)
        groups = {
            "play": route_items(host, *PLAY[not self.can_continue :]),
            "learn": [tutorial, rulebook(host), *rest],
            "scorebook": [*route_items(host, Route.PAST_GAMES, Route.STANDINGS), *last],
        }
        for name, items in groups.items():
            menu = self.query_one(f"#{name}", Menu)
            menu.set_class(self.has_class("-tall", "-wide"), "explained").show(items, self.words)
        self.query_one("#groups").set_class(self.can_continue, "-longer")
        self.query_one("#phones").display = host.hosting.sharing is not None
        emblem = self.query_one(Emblem)
        emblem.display = not self.is_plain
        emblem.show(True)
        is_first_start = not (settings.language or settings.last_game or settings.lessons_done)
        self.query(".welcome").set(display=is_first_start)

    def notices(self) -> list[StyledText]:
        if self._needs_encoding or not isinstance(self.last, Declined):
            return super().notices()
        trouble = self.words.say(
            "The last game, {path}, cannot be opened. {cause}",
            path=printable(self.companion.settings.last_game),
            cause=self.last.message(self.words),
        )
        return [(trouble, WARNING), *super().notices()]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"

    def action_lead(self) -> None:
        if self.can_continue:
            self._continue()
        else:
            self.host.go(Route.NEW_GAME)

    def _continue(self) -> None:
        self._find_last_game()
        if self._needs_encoding or isinstance(self.last, State):
            open_saved_game(self, self.companion.settings.last_game, self.host.resume_game)

    def action_speak(self, language: str) -> None:
        self.companion.change_settings(language=language)
        self.go_to_control("lead")

    def action_phones(self) -> None:
        self.host.go(Route.PHONES)

    def action_settings(self) -> None:
        self.host.go(Route.SETTINGS)

    def action_quit(self) -> None:
        self.host.ask_to_quit()
