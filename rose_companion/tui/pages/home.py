"""The first screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...engine.state import State
from ...record.faults import Fault, Unreadable
from ...storage.saved_game import SavedGame
from ...text.chapters import awaited
from ...text.problems import explain, printable
from ...text.words import OWN_NAMES
from ..kit.form import Form
from ..kit.lines import Action, Line, Span, beside, clip, indent, paragraph, width_of
from ..kit.page import Host, Page, Shortcut
from .calculators import DayEndCalculator, VerdictCalculator
from .join import JoinPage
from .new_game import NewGamePage
from .opening import page_for
from .settings import SettingsPage
from .tutorial import TutorialPage

_BLOOM = r"""
      _.--._
   .-'/ .-. \'-.
  /  | ( @ ) |  \
  \ \ '.___.' / /
   '.'-.___.-'.'
     '-.___.-'
""".strip("\n").split("\n")
_STEM = r"""
   .-.   |
   \_ '. |  .-.
     '-.\| /_.'
         |/
         |
""".strip("\n").split("\n")
_ROSE_WIDTH = 24


class HomePage(Form):
    widest = 78

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.last: SavedGame | None = None
        self.unreadable: Unreadable | None = None
        self._open_last()

    def uncovered(self) -> None:
        self._open_last()

    def _open_last(self) -> None:
        self.last = self.unreadable = None
        if not self.host.settings.last_game:
            return
        try:
            table = SavedGame.open(Path(self.host.settings.last_game))
        except Unreadable as problem:
            self.last, self.unreadable = None, problem
        else:
            self.last = table if table.file and table.file.seen else None
            self.unreadable = None if self.last else Unreadable(Fault.NO_SUCH_FILE)

    def title(self) -> str:
        return "Rose Companion"

    def shortcuts(self) -> list[Shortcut]:
        quit_ = Shortcut("ctrl+q", self.words.say("Quit"), self.host.ask_to_quit)
        rules = Shortcut("f1", self.words.say("Rules"), self.host.open_rule)
        return [rules, self.language_shortcut(), quit_]

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        has_rose = width >= 64
        room = width - _ROSE_WIDTH if has_rose else width
        lines: list[Line] = [
            [Span("  " + say("The Name of the Rose"), "gold")],
            [Span("  " + say("An unofficial companion for the table"), "dim")],
            [],
            *self._last_game(room),
            *self.menu(self._items(), min(room, 40)),
            *self._welcome(room),
        ]
        if has_rose:
            rose = [[Span(row, "petal")] for row in _BLOOM] + [[Span(row, "leaf")] for row in _STEM]
            lines = beside(rose, lines, _ROSE_WIDTH)
        margin = max(0, (width - max(map(width_of, lines))) // 2) if not has_rose else 0
        return [[]] * max(0, (height - len(lines)) // 2) + indent(lines, margin)

    def _welcome(self, width: int) -> list[Line]:
        """Under the menu, so that a first start never stands in the way of a game."""
        settings = self.host.settings
        if settings.language or settings.last_game or settings.lessons_done:
            return []
        lines: list[Line] = [[]]
        for words in (self.words, self.words.other):
            greeting = words.say("New here? Start with the tutorial.")
            choose = partial(self.host.change_settings, language=words.language)
            button = self.button(words.language, OWN_NAMES[words.language], choose, 11)
            lines.append([*button, Span(clip(greeting, width - 11), "coach")])
        return lines

    def _last_game(self, width: int) -> list[Line]:
        say = self.words.say
        if self.unreadable:
            text = say(
                "The last game, {path}, cannot be opened. {cause}",
                path=printable(self.host.settings.last_game),
                cause=explain(self.unreadable, State(), self.words),
            )
            return [*indent(paragraph(text, width - 2, "warning"), 2), []]
        if self.last is None:
            return []
        state = self.last.document.state
        label = say("See the last game") if state.result else say("Continue the last game")
        about = (self.words.series(state.names.values()), awaited(state, self.words))
        return [
            self.button("continue", label, self._continue, min(width, 40)),
            *([Span("    " + clip(text, width - 4), "dim")] for text in about),
        ]

    def _items(self) -> list[tuple[str, str, Action]]:
        say, host = self.words.say, self.host
        return [
            ("new", say("New game"), partial(self._open, NewGamePage)),
            ("tutorial", say("Tutorial: learn in ten minutes"), partial(self._open, TutorialPage)),
            ("rules", say("Rulebook"), host.open_rule),
            ("quiz", say("Quiz"), self._quiz),
            ("practice", say("Practice against bots"), self._practice),
            ("past", say("Past games"), self._past_games),
            ("standings", say("Standings"), self._standings),
            ("join", say("Join a game in progress"), partial(self._open, JoinPage)),
            (
                "day",
                say("Work out a day's end"),
                partial(self._open, DayEndCalculator),
            ),
            (
                "score",
                say("Work out the verdict"),
                partial(self._open, VerdictCalculator),
            ),
            ("language", OWN_NAMES[self.words.other.language], host.switch_language),
            ("settings", say("Settings"), partial(self._open, SettingsPage)),
            ("quit", say("Quit"), host.ask_to_quit),
        ]

    def _continue(self) -> None:
        self._open_last()
        if self.last:
            self.host.open(page_for(self.host, self.last))

    def _practice(self) -> None:
        from .practice_setup import PracticeSetupPage

        self._open(PracticeSetupPage)

    def _past_games(self) -> None:
        from .past_games import PastGamesPage

        self._open(PastGamesPage)

    def _standings(self) -> None:
        from .standings import StandingsPage

        self._open(StandingsPage)

    def _quiz(self) -> None:
        from .quiz import QuizPage

        self._open(QuizPage)

    def _open(self, page: Callable[[Host], Page]) -> None:
        self.host.open(page(self.host))
