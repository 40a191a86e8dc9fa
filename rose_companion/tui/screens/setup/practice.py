"""A new practice game: the player's name, how many bots, how strong, and by which rules."""

import random
from functools import partial

from textual.app import ComposeResult

from ....engine.pieces import SEATS
from ....session.names import check_names
from ....session.practice.starting import LEVEL_NAMES, new_practice
from ....text.words import message
from ...widgets.controls import ActionButton, Frame, Row, ScrollArea, TextInput, TranslatedLabel
from ..form import Form, house_rules_frame
from ..picker import Picker

_ABOUT = message(
    "You need no board: the app deals the cards, tiles and events. "
    "A bot sees only what a player would."
)


class PracticeScreen(Form):
    HEADING = message("Practice against bots")
    RULES = ("overview",)

    def __init__(self) -> None:
        super().__init__()
        self.seed = random.getrandbits(48)

    def body(self) -> ComposeResult:
        bots, level, levels = message("Bots"), message("Level"), list(LEVEL_NAMES)
        counts = [str(count) for count in range(1, len(SEATS))]
        with ScrollArea(classes="column"):
            with Frame(message("The players"), classes="spaced"):
                yield TranslatedLabel(_ABOUT, "muted")
                with Row(classes="apart"):
                    yield TranslatedLabel(message("Your name"), "label")
                    yield TextInput(message("Novice"), id="name")
                with Row():
                    yield TranslatedLabel(bots, "label")
                    yield Picker(bots, counts, value="3", keys={n: n for n in counts}, id="bots")
                with Row():
                    yield TranslatedLabel(level, "label")
                    yield Picker(
                        level, levels, lambda v, w: w.say(LEVEL_NAMES[v]), levels[1], id="level"
                    )
            yield house_rules_frame()
            with Row(classes="buttons"):
                yield ActionButton(message("Deal and start"), "start", classes="main")
                yield ActionButton(message("Back"), "back")

    def submitted(self, box: str) -> None:
        self.action_start()

    def action_start(self) -> None:
        name = self.texts.get("name") or self.words.say("Novice")
        bots, level = (self.query_one(f"#{part}", Picker).value for part in ("bots", "level"))
        with self.showing_errors():
            check_names({"name": name}, fewest=1)
            table = name, int(bots), level, self.ticked(), self.seed
            self.host.begin_game(partial(new_practice, self.companion, *table))
