"""The phones' server, for a whole evening. The command hands in a way to start one."""

import asyncio
import contextlib
import errno
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import NamedTuple, Protocol

from ..storage.evening import Evening, forget_evening, load_evening, store_evening
from ..text.file_trouble import explain_save_error
from ..text.printable import printable
from ..text.words import message
from .companion import Companion
from .declined import Declined
from .game import Game
from .roster import new_token
from .sharing import Sharing, key_of


class NoNetwork(OSError):
    """This machine has no address that a phone could reach."""


class OnlyIPv6(NoNetwork):
    """This machine is on a network, but one that gives it no IPv4 address of its own."""


class Server(Protocol):
    # The addresses of this machine that the code can show, the one that it does show first.
    hosts: list[str]
    port: int

    @property
    def address(self) -> str: ...
    @property
    def address_to_scan(self) -> str: ...
    async def show_next_address(self) -> None: ...
    async def stop(self) -> None: ...


class Venue(NamedTuple):
    # Raises `OSError`. A host or a port that is None is left to it.
    start: Callable[[Sharing, str | None, int | None], Awaitable[Server]]
    host: str | None = None
    port: int | None = None


class Hosting:
    """Its methods need a running event loop."""

    def __init__(self, companion: Companion, venue: Venue) -> None:
        self._companion, self.venue = companion, venue
        self.sharing: Sharing | None = None
        self.server: Server | None = None
        self.failure: Declined | None = None
        self._evening: Evening | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        # One spell of sharing lets go of its port before the next asks for it.
        self._port_in_use = asyncio.Lock()

    def share(self, game: Game) -> None:
        """Raises `Declined`."""
        if game.is_practice:
            raise Declined(message("A practice game cannot be shared."))
        evening = None if self.sharing else load_evening()
        game.share_with(self.sharing or self._begin(evening, is_asked_for=True))

    def resume(self) -> None:
        """Go on with an evening that a restart broke off, if there is one."""
        if not self.sharing and (evening := load_evening()):
            self._begin(evening, is_asked_for=False)

    def follow(self, game: Game) -> None:
        """The phones come along to any real game, but not to a look at an old result."""
        if self.sharing and not (game.is_practice or game.saved.is_in_memory):
            is_tonights = self.sharing.game_key in ("", key_of(game.saved))
            if is_tonights or not game.state.result:
                game.share_with(self.sharing)

    def tick(self) -> None:
        if self.sharing:
            self.sharing.follow_settings()
        if self._evening and self._evening.is_over:
            self.stop()
            self._tell(message("Sharing with phones has stopped, because it lasts only 12 hours."))

    def try_next_address(self) -> None:
        if self.server:
            self._in_background(self.server.show_next_address())

    def stop(self) -> None:
        """For good: the address and every seat's token end here."""
        forget_evening()
        self._end()

    async def close(self) -> None:
        """The app is quitting. The phones are told to wait for it."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._end()

    def _end(self) -> None:
        sharing, self.sharing, self.server, self._evening = self.sharing, None, None, None
        if sharing:
            sharing.close()

    def _begin(self, earlier: Evening | None, is_asked_for: bool) -> Sharing:
        evening = self._evening = earlier or Evening(new_token(), time.time())
        self.sharing = Sharing(self._companion, evening.token, evening.people, evening.bookmark)
        self.failure = None
        self.sharing.subscribers += [self._remember, self._companion.on_news]
        self._in_background(self._run(self.sharing, earlier, is_asked_for))
        return self.sharing

    def _tell(self, sentence: str, **values: object) -> None:
        self._companion.tell(self._companion.words.say(sentence, **values))

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        # The work must not begin before our caller has finished. From Python 3.12, Textual has
        # `create_task` begin it at once; a task that is made directly still waits for its turn.
        task = asyncio.Task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: self._companion.on_news())
        task.add_done_callback(lambda _: self._remember())

    async def _run(self, sharing: Sharing, earlier: Evening | None, is_asked_for: bool) -> None:
        async with self._port_in_use:
            if (server := await self._start(sharing, earlier, is_asked_for)) is None:
                if sharing is self.sharing:
                    self._end()
                return
            news = asyncio.Event()
            sharing.subscribers.append(news.set)
            try:
                if not sharing.is_closed:
                    self.server = server
                    sharing.publish()
                while not sharing.is_closed:
                    await news.wait()
                    news.clear()
            finally:
                await server.stop()

    async def _start(
        self, sharing: Sharing, earlier: Evening | None, is_asked_for: bool
    ) -> Server | None:
        start, host, port = self.venue
        if earlier and host in (None, earlier.host) and port in (None, 0, earlier.port):
            with contextlib.suppress(OSError):
                return await start(sharing, earlier.host, earlier.port)
        if not is_asked_for:
            # The laptop may be on another network now, and nobody has said that it is trusted.
            self._tell(
                message("The phones' old address no longer works. Share again to get a new code.")
            )
            return None
        try:
            return await start(sharing, host, port)
        except OSError as error:
            self.failure = _failure(error, self.venue)
            return None

    def _remember(self) -> None:
        if not (self.sharing and self.server and self._evening):
            return
        host, people = self.venue.host or self.server.hosts[0], self.sharing.roster.as_stored
        evening = self._evening._replace(
            host=host, port=self.server.port, people=people, bookmark=self.sharing.bookmark
        )
        if evening != self._evening:
            self._evening = evening
            try:
                store_evening(evening)
            except OSError as error:
                self._tell(
                    message("After a restart, the phones will have to scan again. {cause}"),
                    cause=explain_save_error(error, self._companion.words),
                )


def _failure(error: OSError, venue: Venue) -> Declined:
    if isinstance(error, OnlyIPv6):
        return Declined(
            message(
                "This hotspot or network uses only IPv6, so phones cannot reach the laptop. "
                "Join another phone's hotspot or another Wi-Fi network, then try again."
            )
        )
    if isinstance(error, NoNetwork):
        return Declined(
            message(
                "This laptop is on no local network. "
                "Join a Wi-Fi network or a phone's hotspot, then try again."
            )
        )
    if error.errno in (errno.EADDRINUSE, errno.EACCES):
        busy = message(
            "Port {port} is busy or reserved. Choose another with --port, or leave that out."
        )
        return Declined(busy, port=venue.port)
    if venue.host:
        foreign = message(
            "“{host}” is not an address of this laptop. Check --host, or leave it out."
        )
        return Declined(foreign, host=printable(venue.host))
    return Declined(error)
