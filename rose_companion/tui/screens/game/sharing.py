"""Sharing with phones: the code to scan, who has joined, and answers for those who have not."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content

from ....session.declined import Declined
from ....session.game import Game
from ....session.hosting import Hosting
from ....session.seat import LaptopBallot
from ....text.words import Words, message
from ...paint.cells import ERROR, MUTED, STRONG, Piece, clip
from ...paint.qr import qr_code
from ...widgets.controls import Frame, Push, Remark, Scroller, as_it_is, saying
from ...widgets.drawing import Drawing, Prose
from ...widgets.menu import Menu, MenuItem
from ..page import Keys, Page

_BESIDE_THE_CODE = 32


class Code(Drawing[list[Content]]):
    def lines(self, value: list[Content], width: int, height: int) -> list[Content]:
        return value


class SharingScreen(Page):
    HEADING = message("Phones")

    def __init__(self, game: Game, hosting: Hosting) -> None:
        super().__init__()
        self.game, self.phones = game, hosting

    def body(self) -> ComposeResult:
        yield Prose(id="address")
        with Scroller(), Horizontal(id="sharing"):
            yield Code()
            with Vertical():
                yield Remark(message("Scan this with a phone on the same Wi-Fi."), "served")
                yield Push(message("Back to the game"), "close", classes="main apart")
                yield Frame(
                    message("The players"), Menu(), Prose(id="others"), classes="served apart"
                )
                yield Push(self._other_address, "next_address", id="next-address")
                yield Push(message("Stop sharing"), "stop", classes="served apart")
                trust = message("This is unencrypted HTTP, for a network that you trust.")
                yield Remark(trust, "served muted apart")

    def _other_address(self, words: Words) -> str:
        count = len(self.phones.server.hosts) if self.phones.server else 0
        return words.say("Try another address ({count} in all)", count=count)

    def show(self) -> None:
        say, phones, server = self.words.say, self.phones, self.phones.server
        said: Piece = (server.address, STRONG) if server else (say("Starting ⋯"), MUTED)
        if phones.failure:
            said = (phones.failure.said(self.words), ERROR)
        self.query_one("#address", Prose).show([said])
        self.query(".served").set(visible=bool(server))
        self.query_one("#next-address").display = bool(server and server.hosts[1:])
        if server:
            self._show_code(server.address)
        self.query_one(Menu).show(items := list(self._seats()), self.words)
        self.query_one(Menu).display = bool(items)
        free = (seat for seat in phones.sharing.state.players if seat not in phones.sharing.chairs)
        others = [say("{player}: no phone", player=self._player(seat)) for seat in free]
        others.append(say("Watching: {count}", count=phones.sharing.watchers))
        self.query_one("#others", Prose).show([(text, MUTED) for text in others])

    def _show_code(self, address: str) -> None:
        width, height = self.app.size
        code = qr_code(address, self.companion.settings.ascii, (height - 3) * (width >= 100))
        panel = self.query_one(Code)
        panel.styles.width = code[0].cell_length
        panel.show(code)
        is_beside = width - code[0].cell_length >= _BESIDE_THE_CODE
        self.query_one("#sharing").set_class(not is_beside, "-stacked")

    def _player(self, seat: str) -> str:
        return f"{seat} {clip(self.phones.sharing.state.names[seat], 12)}"

    def _seats(self) -> Iterator[MenuItem]:
        sharing = self.phones.sharing
        for seat in sorted(sharing.chairs):
            label = message("{player}: away. Free the seat")
            if sharing.is_connected(seat):
                label = message("{player}: connected. Free the seat")
            yield MenuItem(saying(label, player=self._player(seat)), partial(sharing.free, seat))

    def action_next_address(self) -> None:
        self.phones.try_next_address()

    def action_stop(self) -> None:
        self.host.ask_first([loss] if (loss := self.phones.sharing.loss()) else [], self._stop)

    def _stop(self) -> None:
        self.game.stop_sharing()
        self.close()


class BallotScreen(Page):
    HEADING = message("Private: others, please look away")
    IS_PRIVATE = True
    BINDINGS: ClassVar[Keys] = [
        Binding("backspace", "take_back", message("Take back"), key_display="bksp")
    ]

    def __init__(self, ballot: LaptopBallot) -> None:
        super().__init__()
        self.ballot = ballot

    def body(self) -> ComposeResult:
        with Scroller(classes="column"), Frame(""):
            yield Prose(id="question")
            yield Menu(classes="apart")

    def show(self) -> None:
        asked = self.ballot.next_pick(self.words)
        self.query_one("#question", Prose).show([(asked.question or asked.notes[0].text, STRONG)])
        items = [
            MenuItem(as_it_is(option.label), partial(self._pick, option.value), key=option.key)
            for option in asked.options
        ]
        self.query_one(Menu).show(items, self.words)

    def on_key(self, event: events.Key) -> None:
        for option in self.ballot.next_pick(self.words).options:
            if option.key == event.key.lower():
                self._pick(option.value)

    def action_take_back(self) -> None:
        self.ballot.take_back()

    def _pick(self, value: str) -> None:
        self.query_one(Menu).point_at(0)
        try:
            if not self.ballot.pick(value, self.words):
                return
        except Declined as error:
            self.companion.notice = error.said(self.words)
        self.close()
