"""Sharing with phones: the code to scan, who has joined, and answers for those who have not."""

from functools import partial

from ...session.declined import Declined
from ...session.game import Game
from ...session.hosting import Hosting
from ...session.seat import LaptopBallot
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Line, Span, beside, clip, paragraph, width_of
from ..kit.page import Host, Shortcut
from ..panels.qr import qr_code


class SharingPage(Form):
    TITLE = message("Phones")
    widest = 110

    def __init__(self, host: Host, game: Game, hosting: Hosting) -> None:
        super().__init__(host)
        self.game, self.phones = game, hosting

    def body(self, width: int, height: int) -> list[Line]:
        say, phones = self.words.say, self.phones
        back = self.button("back", say("Back to the game"), self.close)
        if phones.failure:
            return [[], *paragraph(phones.failure.said(self.words), width, "error"), [], back]
        if phones.server is None:
            return [[], [Span(say("Starting ⋯"), "dim")], [], back]
        code = qr_code(
            phones.server.address, self.companion.settings.ascii, (height - 1) * (width >= 98)
        )
        left = width_of(code[0]) + 2
        is_beside = width - left >= 30
        room = width - left if is_beside else width
        trust = say("This is unencrypted HTTP, for a network that you trust.")
        side = [
            *paragraph(say("Scan this with a phone on the same Wi-Fi."), room, "bold"),
            [],
            back,
            [],
            *self._seats(room),
            [],
            *self._other_address(),
            self.button("stop", say("Stop sharing"), self._stop),
            [],
            *paragraph(trust, room, "dim"),
        ]
        address = paragraph(phones.server.address, width, "gold")
        address += [[]] * (len(code) + 1 < height)
        return [*address, *(beside(code, side, left) if is_beside else [*side, [], *code])]

    def _other_address(self) -> list[Line]:
        server, say = self.phones.server, self.words.say
        if server is None or len(server.hosts) < 2:
            return []
        label = say("Try another address ({count} in all)", count=len(server.hosts))
        return [self.button("address", label, self.phones.try_next_address)]

    def _seats(self, width: int) -> list[Line]:
        say, sharing = self.words.say, self.phones.sharing
        lines = []
        for seat, name in sharing.state.names.items():
            player = f"{seat} {clip(name, max(4, width - 30))}"
            if seat not in sharing.chairs:
                lines.append([Span("  " + say("{player}: no phone", player=player), "dim")])
                continue
            if sharing.is_connected(seat):
                label = say("{player}: connected. Free the seat", player=player)
            else:
                label = say("{player}: away. Free the seat", player=player)
            lines.append(self.button(seat, label, partial(sharing.free, seat)))
        return [*lines, [Span("  " + say("Watching: {count}", count=sharing.watchers), "dim")]]

    def _stop(self) -> None:
        losses = [loss] if (loss := self.phones.sharing.loss()) else []
        self.host.ask_first(losses, self._stop_now)

    def _stop_now(self) -> None:
        self.game.stop_sharing()
        self.close()


class BallotPage(Form):
    TITLE = message("Private: others, please look away")

    def __init__(self, host: Host, ballot: LaptopBallot) -> None:
        super().__init__(host)
        self.ballot = ballot

    def shortcuts(self) -> list[Shortcut]:
        back = Shortcut("backspace", self.words.say("Take back"), self.ballot.take_back)
        return [*super().shortcuts(), back]

    def body(self, width: int, height: int) -> list[Line]:
        asked, depth = self.ballot.next_pick(self.words), len(self.ballot.picks)
        buttons = [
            self.button(f"{depth}.{o.value}", f"{o.key:1} {o.label}", partial(self._pick, o.value))
            for o in asked.options
        ]
        return [[], *paragraph(asked.question or asked.notes[0].text, width, "gold"), [], *buttons]

    def typed(self, character: str) -> None:
        keys = {option.key: option.value for option in self.ballot.next_pick(self.words).options}
        if character.lower() in keys:
            self._pick(keys[character.lower()])

    def _pick(self, value: str) -> None:
        try:
            if not self.ballot.pick(value, self.words):
                return
        except Declined as error:
            self.companion.notice = error.said(self.words)
        self.close()
