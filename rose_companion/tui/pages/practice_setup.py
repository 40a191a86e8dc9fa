"""A new practice game: the player's name, how many bots, how strong, and by which rules."""

import random
from functools import partial

from ...advisor.bots import LEVELS
from ...engine.pieces import SEATS
from ...engine.refusals import Refusal
from ...engine.setup import check_name
from ...engine.state import State
from ...engine.variants import HOUSE_RULES
from ...session.practice.starting import seating, start_practice
from ...storage.folders import games_folder, unused_path
from ...text.problems import explain
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Line, Span, beside, cell, paragraph
from ..kit.page import Host
from .mix import usable_mix
from .practice import PracticePage

_LEVEL_NAMES = dict(zip(LEVELS, (message("Easy"), message("Normal"), message("Hard")), strict=True))
_MOST_BOTS = len(SEATS) - 1
_LABEL = 12


class PracticeSetupPage(Form):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.bots, self.level = 3, LEVELS[1]
        self.rules: set[str] = set()
        self.seed = random.getrandbits(48)

    def title(self) -> str:
        return self.words.say("Practice against bots")

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        about = say(
            "You need no board: the app deals the cards, tiles and events. "
            "A bot sees only what a player would."
        )
        box = min(30, width - _LABEL - 2)
        name = self.textbox("name", box, say("Novice"))
        count = self.choice("bots", [Span(str(self.bots))], self._change_count, box)
        level = self.choice("level", [Span(say(_LEVEL_NAMES[self.level]))], self._change_level, box)
        lines: list[Line] = [
            [],
            *paragraph(about, width, "dim"),
            [],
            [*cell(say("Your name"), _LABEL, "gold"), *name],
            [*cell(say("Bots"), _LABEL + 1, "gold"), *count],
            [*cell(say("Level"), _LABEL + 1, "gold"), *level],
            [],
            [Span(say("House rules"), "gold")],
        ]
        for rule in HOUSE_RULES:
            toggle = partial(self.rules.symmetric_difference_update, {rule})
            box_line = self.checkbox(rule, self.words.title(rule), rule in self.rules, toggle)
            lines += beside([box_line], paragraph(self.words.text(rule), width - 23, "dim"), 23)
        start = self.button("start", say("Deal and start"), self._start)
        tip = "" if self.focused in HOUSE_RULES else say("Enter starts the game.")
        return [*lines, [], [*start, Span(f"  {tip}", "dim")]]

    def press(self, key: str, at_end: bool) -> bool:
        if key == "enter" and self.focused not in HOUSE_RULES:
            self._start()
            return True
        return super().press(key, at_end)

    def _change_count(self, step: int) -> None:
        self.bots = (self.bots - 1 + step) % _MOST_BOTS + 1

    def _change_level(self, step: int) -> None:
        self.level = LEVELS[(LEVELS.index(self.level) + step) % len(LEVELS)]

    def _start(self) -> None:
        host, name = self.host, self.texts.get("name", "").strip() or self.words.say("Novice")
        try:
            check_name(name, ())
        except Refusal as error:
            refusal, self.focused = error, "name"
            self.complaint = lambda: explain(refusal, State(), self.words)
            return
        names = seating(name, self.bots, self.words, self.seed)
        rules = [rule for rule in HOUSE_RULES if rule in self.rules]
        path = unused_path(games_folder())
        dealt = start_practice(path, names, name, self.level, rules, usable_mix(host), self.seed)
        game = PracticePage(host, *dealt)
        host.go_home()
        host.open(game)
        game.tick()
