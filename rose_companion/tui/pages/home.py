"""The first screen."""

from functools import partial

from ...engine.state import State
from ...session.declined import Declined
from ...session.opening import last_game, open_game
from ...text.chapters import awaited
from ...text.printable import printable
from ...text.words import OWN_NAMES
from ..kit.doors import Door
from ..kit.form import Form
from ..kit.lines import Action, Line, Span, beside, clip, indent, paragraph, width_of
from ..kit.page import Host, Shortcut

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
        self.uncovered()

    def uncovered(self) -> None:
        try:
            self.last: State | Declined | None = last_game(self.companion)
        except Declined as error:
            self.last = error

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
        settings = self.companion.settings
        if settings.language or settings.last_game or settings.lessons_done:
            return []
        lines: list[Line] = [[]]
        for words in (self.words, self.words.other):
            greeting = words.say("New here? Start with the tutorial.")
            choose = partial(self.companion.change_settings, language=words.language)
            button = self.button(words.language, OWN_NAMES[words.language], choose, 11)
            lines.append([*button, Span(clip(greeting, width - 11), "coach")])
        return lines

    def _last_game(self, width: int) -> list[Line]:
        say = self.words.say
        if isinstance(state := self.last, Declined):
            text = say(
                "The last game, {path}, cannot be opened. {cause}",
                path=printable(self.companion.settings.last_game),
                cause=state.said(self.words),
            )
            return [*indent(paragraph(text, width - 2, "warning"), 2), []]
        if state is None:
            return []
        label = say("See the last game") if state.result else say("Continue the last game")
        about = (self.words.series(state.names.values()), awaited(state, self.words))
        return [
            self.button("continue", label, self._continue, min(width, 40)),
            *([Span("    " + clip(text, width - 4), "dim")] for text in about),
        ]

    def _items(self) -> list[tuple[str, str, Action]]:
        say, host = self.words.say, self.host
        items: list[tuple[str, Door | Action]] = [
            (say("New game"), Door.NEW_GAME),
            (say("Tutorial: learn in ten minutes"), Door.TUTORIAL),
            (say("Rulebook"), host.open_rule),
            (say("Quiz"), Door.QUIZ),
            (say("Practice against bots"), Door.PRACTICE),
            (say("Past games"), Door.PAST_GAMES),
            (say("Standings"), Door.STANDINGS),
            (say("Join a game in progress"), Door.JOIN),
            (say("Work out a day's end"), Door.DAY_END_CALCULATOR),
            (say("Work out the verdict"), Door.VERDICT_CALCULATOR),
            (OWN_NAMES[self.words.other.language], self.companion.switch_language),
            (say("Settings"), Door.SETTINGS),
            (say("Quit"), host.ask_to_quit),
        ]
        return [
            (str(row), label, partial(host.enter, to) if isinstance(to, Door) else to)
            for row, (label, to) in enumerate(items)
        ]

    def _continue(self) -> None:
        self.uncovered()
        if isinstance(self.last, State):
            with self.complaining():
                self.host.open_game(open_game(self.companion, self.companion.settings.last_game))
