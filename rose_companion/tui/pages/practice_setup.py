"""A new practice game: the player's name, how many bots, how strong, and by which rules."""

import random

from ...engine.pieces import SEATS
from ...engine.variants import HOUSE_RULES
from ...session.practice.starting import LEVEL_NAMES, new_practice
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Line, Span, cell, paragraph
from ..kit.page import Host

_LEVELS = list(LEVEL_NAMES)
_MOST_BOTS = len(SEATS) - 1
_LABEL = 12


class PracticeSetupPage(Form):
    TITLE = message("Practice against bots")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.bots, self.level = 3, _LEVELS[1]
        self.rules: set[str] = set()
        self.seed = random.getrandbits(48)

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        about = say(
            "You need no board: the app deals the cards, tiles and events. "
            "A bot sees only what a player would."
        )
        box = min(30, width - _LABEL - 2)
        name = self.textbox("name", box, say("Novice"))
        count = self.choice("bots", [Span(str(self.bots))], self._change_count, box)
        level = self.choice("level", [Span(say(LEVEL_NAMES[self.level]))], self._change_level, box)
        lines: list[Line] = [
            [],
            *paragraph(about, width, "dim"),
            [],
            [*cell(say("Your name"), _LABEL, "gold"), *name],
            [*cell(say("Bots"), _LABEL + 1, "gold"), *count],
            [*cell(say("Level"), _LABEL + 1, "gold"), *level],
            [],
            *self.house_rules(self.rules, width),
        ]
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
        self.level = _LEVELS[(_LEVELS.index(self.level) + step) % len(_LEVELS)]

    def _start(self) -> None:
        name = self.texts.get("name", "").strip() or self.words.say("Novice")
        with self.complaining():
            self.host.go_home(
                new_practice(self.companion, name, self.bots, self.level, self.rules, self.seed)
            )
