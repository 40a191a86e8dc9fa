"""Hides players who no longer come, and shows them again."""

from functools import partial

from textual.app import ComposeResult

from ....session.library.scorebook import Scorebook
from ....text.words import message
from ...widgets.controls import TranslatedLabel, with_values
from ...widgets.menu import Menu, MenuItem
from ..page import Dialog


class HiddenPlayersDialog(Dialog):
    HEADING = message("Hide or show players")

    def __init__(self, scorebook: Scorebook) -> None:
        super().__init__()
        self.scorebook = scorebook

    def body(self) -> ComposeResult:
        about = message(
            "A hidden player is left out of the standings and New game's suggestions. "
            "Their games still count for the others."
        )
        yield TranslatedLabel(about, classes="muted")
        yield Menu(classes="apart")

    def show(self) -> None:
        # The order is fixed, so that a second Enter takes the first one back.
        names = sorted(self.scorebook.people.everyone, key=str.casefold)
        self.query_one(Menu).show([self._item(name) for name in names], self.words)

    def _item(self, name: str) -> MenuItem:
        if self.scorebook.is_hidden(name):
            label = with_values(message("{player} is hidden: show again"), player=name)
            return MenuItem(label, partial(self.scorebook.show_again, name))
        label = with_values(message("Hide {player}"), player=name)
        return MenuItem(label, partial(self.scorebook.hide, name))
