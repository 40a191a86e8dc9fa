"""Sharing with phones: the code to scan, who has joined, and answers for those who have not."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.filter import LineFilter

from ....engine.pieces import MONKS
from ....prompt.menu.options import Option
from ....session.declined import Declined
from ....session.phones.seat import LaptopBallot
from ....session.phones.sharing import Sharing
from ....text.words import Words, message
from ...paint.cells import ERROR, MUTED, STRONG, WARNING, StyledText
from ...paint.names import clip_name
from ...paint.qr import qr_code
from ...paint.robes import figure_badge
from ...widgets.controls import ActionButton, Frame, ScrollArea, TranslatedLabel, with_values
from ...widgets.drawing import Drawing, Paragraphs
from ...widgets.menu import Menu, MenuItem
from ..page import Bindings, Page

_BESIDE_THE_CODE, _WIDEST_BESIDE = 32, 60
_ROWS_AROUND_THE_CODE = 3


class Code(Drawing[list[Content]]):
    def lines(self, value: list[Content], width: int, height: int) -> list[Content]:
        return value

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Black on white even under NO_COLOR, where a light terminal would show its negative."""
        return []


class SharingScreen(Page):
    HEADING = message("Phones")

    def __init__(self) -> None:
        super().__init__()
        self.phones = self.host.hosting

    def body(self) -> ComposeResult:
        with ScrollArea(id="invitation"):
            yield Paragraphs(id="address")
            yield from self._code_and_seats()

    def _code_and_seats(self) -> ComposeResult:
        with Horizontal(id="sharing"):
            yield Code()
            with Vertical():
                yield TranslatedLabel(
                    message("Scan this with a phone on the same Wi-Fi."), "served"
                )
                yield ActionButton(message("Done"), "close", classes="main apart")
                yield Frame(
                    message("The players"), Menu(), Paragraphs(id="others"), classes="served apart"
                )
                yield ActionButton(self._other_address, "next_address", id="next-address")
                yield ActionButton(message("Stop sharing"), "stop", classes="served apart")
                trust = message("The connection is not encrypted, so use a network that you trust.")
                yield TranslatedLabel(trust, "served muted apart")

    def _other_address(self, words: Words) -> str:
        count = len(self.phones.server.hosts) if self.phones.server else 0
        return words.say("Try another address ({count} in all)", count=count)

    def show(self) -> None:
        say, phones, server = self.words.say, self.phones, self.phones.server
        waiting = say("Starting ⋯") if phones.sharing else say("Sharing has ended.")
        said: StyledText = (server.address, STRONG) if server else (waiting, MUTED)
        if phones.failure:
            said = (phones.failure.message(self.words), ERROR)
        self.query_one("#address", Paragraphs).show([said])
        self.query(".served").set(visible=bool(server))
        self.query_one("#next-address").display = bool(server and server.hosts[1:])
        if server and phones.sharing:
            self._show_code(server.address_to_scan)
            self._show_seats(phones.sharing)

    def _show_code(self, address: str) -> None:
        width, height = self.app.size
        rows = height - _ROWS_AROUND_THE_CODE
        code = qr_code(address, self.companion.settings.ascii, rows * (width >= 110))
        panel = self.query_one(Code)
        panel.styles.width = code[0].cell_length
        panel.show(code)
        self.query_one("#invitation").styles.max_width = code[0].cell_length + _WIDEST_BESIDE
        is_beside = width - code[0].cell_length >= _BESIDE_THE_CODE
        self.query_one("#sharing").set_class(not is_beside, "-stacked")
        if len(code) > rows or code[0].cell_length > width:
            cut = self.words.say("To scan the code, enlarge the window. Or type the address.")
            self.query_one("#address", Paragraphs).show(
                [(address.split("?")[0], STRONG), (cut, WARNING)]
            )

    def _show_seats(self, sharing: Sharing) -> None:
        say, items, others = self.words.say, [], []
        for seat, name in sharing.state.names.items():
            player = f"{seat} {clip_name(name, sharing.state.names.values(), 12)}"
            label = message("{player}: away. Free the seat")
            if sharing.is_connected(seat):
                label = message("{player}: connected. Free the seat")
            if seat in sharing.roster.with_phones:
                items.append(
                    MenuItem(with_values(label, player=player), partial(sharing.free, seat))
                )
            else:
                others.append(say("{player}: no phone", player=player))
        others.append(say("Watching: {count}", count=sharing.watchers))
        self.query_one(Menu).show(items, self.words)
        self.query_one(Menu).display = bool(items)
        self.query_one("#others", Paragraphs).show([(text, MUTED) for text in others])

    def action_next_address(self) -> None:
        self.phones.try_next_address()

    def action_stop(self) -> None:
        loss = self.phones.sharing.loss() if self.phones.sharing else ""
        self.host.ask_first([loss], self._stop)

    def _stop(self) -> None:
        self.phones.stop()
        self.close()


def _answer(option: Option, words: Words) -> StyledText:
    return figure_badge(str(option.answer), words, 12) if option.answer in MONKS else option.label


class BallotScreen(Page):
    HEADING = message("Private: others, please look away")
    IS_PRIVATE = True
    BINDINGS: ClassVar[Bindings] = [
        Binding("backspace", "take_back", message("Take back"), key_display="bksp")
    ]

    def __init__(self, ballot: LaptopBallot) -> None:
        super().__init__()
        self.ballot = ballot

    def body(self) -> ComposeResult:
        with ScrollArea(classes="column"), Frame(""):
            yield Paragraphs(id="question")
            yield Menu(classes="apart")

    def show(self) -> None:
        question, options = self._asked()
        self.query_one("#question", Paragraphs).show([(question, STRONG)])
        items = [
            MenuItem(partial(_answer, option), partial(self._pick, option.value), key=option.key)
            for option in options
        ]
        self.query_one(Menu).set_class(self.has_class("-tall"), "explained").show(items, self.words)

    def _asked(self) -> tuple[str, Sequence[Option]]:
        progress = self.ballot.progress(self.words)
        if progress.confirmation:
            return progress.notes[0].text, [progress.confirmation]
        return progress.asked[0].text, progress.asked[0].options

    def heading(self) -> tuple[str, str]:
        return self.words.say(self.HEADING), self.ballot.player(self.words)

    def on_key(self, event: events.Key) -> None:
        for option in self._asked()[1]:
            if option.key == event.key.lower():
                self._pick(option.value)

    def action_take_back(self) -> None:
        self.ballot.take_back()

    def _pick(self, value: str) -> None:
        self.query_one(Menu).highlight_index(0)
        try:
            if not self.ballot.pick(value, self.words):
                return
        except Declined as error:
            self.companion.notice = error.message(self.words)
        self.close()
