"""Sharing with phones: the code to scan, who has joined, and answers for those who have not."""

import asyncio
import errno
from collections.abc import Coroutine
from functools import partial
from typing import TYPE_CHECKING

from ...prompt.options import Option
from ...session.seat import Turn, waiting_for, walk_ballot
from ...session.sharing import SECRET_PHASES, NoNetwork, Server, Sharing
from ...storage.saved_game import Stale
from ...text.problems import BALLOTS_UNSAVED, explain_save_error, printable
from ..kit.form import Form
from ..kit.lines import Line, Span, beside, clip, paragraph, width_of
from ..kit.page import Shortcut
from ..panels.qr import qr_code

if TYPE_CHECKING:
    from .game import GamePage

# The loop keeps only weak references to its tasks.
_RUNNING: set[asyncio.Task[None]] = set()


def _start(work: Coroutine[None, None, None]) -> None:
    task = asyncio.create_task(work)
    _RUNNING.add(task)
    task.add_done_callback(_RUNNING.discard)


class Phones:
    """One spell of sharing, from starting the server until it is stopped."""

    def __init__(self, game: "GamePage") -> None:
        self.game, self.host = game, game.host
        self.sharing = Sharing(game.table, game.host.settings)
        self.server: Server | None = None
        self.error: OSError | None = None
        self._stopped = asyncio.Event()
        self._is_redraw_due = False
        self.sharing.subscribers.append(self._changed)
        _start(self._run())

    def try_next_address(self) -> None:
        async def step(server: Server) -> None:
            await server.show_next_address()
            self.host.redraw()

        if self.server:
            _start(step(self.server))

    async def _run(self) -> None:
        try:
            self.server = await self.host.start_sharing(self.sharing)
        except OSError as error:
            self.error = error
            self.game.stop_sharing()
        self.host.redraw()
        try:
            await self._stopped.wait()
        finally:
            if self.server:
                await self.server.stop()

    def stop(self) -> None:
        self.sharing.subscribers.remove(self._changed)
        self.sharing.close()
        self._stopped.set()

    def _changed(self) -> None:
        """After the phones have been answered, and once for any number of changes."""
        if not self._is_redraw_due:
            self._is_redraw_due = True
            asyncio.get_running_loop().call_later(0.01, self._redraw)

    def _redraw(self) -> None:
        self._is_redraw_due = False
        prompt = self.game.prompt
        if self.sharing.state.phase in SECRET_PHASES:
            prompt.refresh()
        self.host.redraw()

    def follow_settings(self) -> None:
        if self.sharing.settings != self.host.settings:
            self.sharing.settings = self.host.settings
            self.sharing.publish()

    def options(self) -> list[Option]:
        """For the laptop's prompt, while secret answers are awaited."""
        words, sharing = self.host.words, self.sharing
        names = words.names(sharing.state)
        return [
            Option(words.say("Answer for {player}", player=names[seat]), command=f"answer {seat}")
            for seat in sharing.awaited
            if seat not in sharing.chairs
        ]

    def waiting(self) -> str:
        return waiting_for(self.sharing, self.host.words)


class SharingPage(Form):
    widest = 110

    def __init__(self, game: "GamePage", phones: Phones) -> None:
        super().__init__(game.host)
        self.game, self.phones = game, phones

    def title(self) -> str:
        return self.words.say("Phones")

    def body(self, width: int, height: int) -> list[Line]:
        say, phones = self.words.say, self.phones
        back = self.button("back", say("Back to the game"), self.close)
        if phones.error:
            return [[], *paragraph(self._trouble(phones.error), width, "error"), [], back]
        if phones.server is None:
            return [[], [Span(say("Starting ⋯"), "dim")], [], back]
        code = qr_code(
            phones.server.address, self.host.settings.ascii, (height - 1) * (width >= 98)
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

    def _trouble(self, error: OSError) -> str:
        say = self.words.say
        host, port = self.host.share_at
        if isinstance(error, NoNetwork):
            return say(
                "This laptop is on no local network. "
                "Join a Wi-Fi network or a phone's hotspot, then try again."
            )
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            return say(
                "Port {port} is busy or reserved. Choose another with --port, or leave that out.",
                port=port,
            )
        if host:
            return say(
                "“{host}” is not an address of this laptop. Check --host, or leave it out.",
                host=printable(host),
            )
        return explain_save_error(error, self.words)

    def _stop(self) -> None:
        losses = [BALLOTS_UNSAVED] if self.phones.sharing.ballots else []
        self.host.ask_first(losses, self._stop_now)

    def _stop_now(self) -> None:
        self.game.stop_sharing()
        self.close()


class BallotPage(Form):
    """A secret answer, on the laptop, for a player who has no phone."""

    def __init__(self, game: "GamePage", sharing: Sharing, seat: str) -> None:
        super().__init__(game.host)
        self.sharing, self.seat, self.state = sharing, seat, sharing.state
        self.picks: list[str] = []

    def title(self) -> str:
        return self.words.say("Private: others, please look away")

    def shortcuts(self) -> list[Shortcut]:
        back = Shortcut(
            "backspace", self.words.say("Take back"), lambda: self.picks and self.picks.pop()
        )
        return [*super().shortcuts(), back]

    def _stage(self) -> Turn:
        stage = walk_ballot(self.state, self.seat, None, self.picks, self.words)
        assert isinstance(stage, Turn)
        return stage

    def body(self, width: int, height: int) -> list[Line]:
        stage = self._stage()
        text = stage.question or stage.notes[0].text
        buttons = [
            self.button(
                f"{len(self.picks)}.{option.value}",
                f"{option.key:1} {option.label}",
                partial(self._pick, option.value),
            )
            for option in stage.options
        ]
        return [[], *paragraph(text, width, "gold"), [], *buttons]

    def typed(self, character: str) -> None:
        keys = {option.key: option.value for option in self._stage().options}
        if character.lower() in keys:
            self._pick(keys[character.lower()])

    def _pick(self, value: str) -> None:
        reached = walk_ballot(self.state, self.seat, None, [*self.picks, value], self.words)
        if isinstance(reached, Turn):
            self.picks.append(value)
            return
        self.close()
        try:
            if not self.sharing.is_same_poll(self.state) or self.seat in self.sharing.chairs:
                raise Stale
            self.sharing.cast(self.seat, reached)
        except Stale:
            self.host.notice = self.words.say(
                "The game moved on while you were choosing. Look again."
            )
