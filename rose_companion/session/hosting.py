"""The phones' server for one spell of sharing. The command hands in a way to start one."""

import asyncio
import errno
from collections.abc import Awaitable, Callable, Coroutine
from typing import NamedTuple, Protocol

from ..text.printable import printable
from ..text.words import message
from .declined import Declined
from .sharing import Sharing

# The loop keeps only weak references to its tasks.
_RUNNING: set[asyncio.Task[None]] = set()


class NoNetwork(OSError):
    """This machine has no address that a phone could reach."""


class Server(Protocol):
    # The addresses of this machine that the code can show.
    hosts: list[str]

    @property
    def address(self) -> str: ...
    async def show_next_address(self) -> None: ...
    async def stop(self) -> None: ...


class Venue(NamedTuple):
    # Raises `OSError`. A host or a port that is None is left to it.
    start: Callable[[Sharing, str | None, int | None], Awaitable[Server]]
    host: str | None = None
    port: int | None = None


class Hosting:
    """It runs until the game stops sharing, in the event loop that it was made in."""

    def __init__(self, sharing: Sharing, venue: Venue, on_failure: Callable[[], None]) -> None:
        self.sharing, self._venue, self._on_failure = sharing, venue, on_failure
        self.server: Server | None = None
        self.failure: Declined | None = None
        self._in_background(self._run())

    def try_next_address(self) -> None:
        if self.server:
            self._in_background(self.server.show_next_address())

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        _RUNNING.add(task := asyncio.create_task(work))
        task.add_done_callback(_RUNNING.discard)
        task.add_done_callback(lambda _: self.sharing.publish())

    async def _run(self) -> None:
        start, host, port = self._venue
        try:
            self.server = await start(self.sharing, host, port)
        except OSError as error:
            self.failure = _failure(error, self._venue)
            self._on_failure()
            return
        self.sharing.publish()
        news = asyncio.Event()
        self.sharing.subscribers.append(news.set)
        try:
            while not self.sharing.is_closed:
                await news.wait()
                news.clear()
        finally:
            await self.server.stop()


def _failure(error: OSError, venue: Venue) -> Declined:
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
