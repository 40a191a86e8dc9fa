"""Narrows the past games or the standings by dates, player count and place."""

import datetime

from textual.app import ComposeResult
from textual.containers import Vertical

from ....engine.pieces import FEWEST_PLAYERS, SEATS
from ....scorebook.selection import EVERY_GAME
from ....session.scorebook import Scorebook, selection_from
from ....text.standings_text import describe_selection
from ....text.words import Words, message
from ...paint.cells import clip
from ...paint.names import clip_name
from ...widgets.controls import ActionButton, Row, TextInput, TranslatedLabel
from ..form import InputsPage
from ..page import Dialog
from ..picker import Picker


def filter_label(scorebook: Scorebook, words: Words) -> str:
    games = describe_selection(scorebook.selection, words) or words.say("all games")
    return clip(words.say("Filter: {games}", games=games), 72)


class FilterDialog(Dialog, InputsPage):
    """Dismissed with the new `Selection`."""

    HEADING = message("Filter")

    def __init__(self, scorebook: Scorebook) -> None:
        super().__init__()
        self.scorebook = scorebook

    def body(self) -> ComposeResult:
        def any_or(value: str, words: Words) -> str:
            return clip_name(value, self.scorebook.places, 18) or words.say("Any")

        now, counts = (
            self.scorebook.selection,
            [str(n) for n in range(FEWEST_PLAYERS, len(SEATS) + 1)],
        )
        players, place, hint = (
            message("Players"),
            message("Place"),
            message("A day, a month or a year: 2026-12"),
        )
        places = ["", *dict.fromkeys([*self.scorebook.places, *filter(None, [now.place])])]
        controls = {
            message("From"): TextInput(hint, now.since, "since"),
            message("Until"): TextInput(hint, now.until, "until"),
            players: Picker(
                players,
                ["", *counts],
                any_or,
                str(now.players or ""),
                {n: n for n in counts},
                "players",
            ),
            place: Picker(place, places, any_or, now.place, id="place"),
        }
        yield Vertical(
            *(Row(TranslatedLabel(label, "label"), box) for label, box in controls.items()),
            classes="spaced",
        )
        today = datetime.date.today()
        with Row(classes="buttons"):
            yield ActionButton(message("Show these games"), "apply", id="apply", classes="main")
            yield ActionButton(message("This month"), f"apply('{today:%Y-%m}')")
            yield ActionButton(message("This year"), f"apply('{today:%Y}')")
            yield ActionButton(message("All games"), "clear")

    def submitted(self, box: str) -> None:
        self.focus_next() if box == "since" else self.go_to_control("apply")

    def action_apply(self, period: str = "") -> None:
        players, place = (self.query_one(f"#{part}", Picker).value for part in ("players", "place"))
        since, until = (period or self.texts.get(end, "") for end in ("since", "until"))
        with self.showing_errors():
            self.dismiss(selection_from(since, until, int(players or 0), place))

    def action_clear(self) -> None:
        self.dismiss(EVERY_GAME)
