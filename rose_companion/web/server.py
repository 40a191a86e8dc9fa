"""Starting and stopping the server, inside the app's own event loop."""

import asyncio
import contextlib
import errno
import logging
from collections import Counter

from aiohttp import web

from ..learn.search import warm_up
from ..session.hosting import NoNetwork, OnlyIPv6
from ..session.sharing import Sharing
from . import limits
from .addresses import is_on_ipv6_only_network, local_addresses
from .routes import OUT_OF_LINE, Routes

USUAL_PORT = 8642
_WATCH_SECONDS = 1
# A logged request or error could hold a token or a secret, and would tear the screen.
_SILENT = logging.Logger("rose_companion.web", logging.CRITICAL + 1)


class PhoneServer:
    def __init__(self, sharing: Sharing) -> None:
        self.hosts: list[str] = []
        self._sharing = sharing
        self._strangers: set[object] = set()
        self._routes = Routes(sharing, self._strangers.discard)
        self._runner = web.AppRunner(
            self._routes.application(),
            access_log=None,
            logger=_SILENT,
            handler_cancellation=True,
            auto_decompress=False,
            keepalive_timeout=limits.PATIENCE_SECONDS,
            lingering_time=limits.PATIENCE_SECONDS,
            shutdown_timeout=0.5,
        )
        # By the address listened on. One that the code has shown stays open for its phones.
        self._listeners: dict[str, asyncio.Server] = {}
        self._is_on_all = False
        self.port = 0
        self._watcher: asyncio.Task[None] | None = None

    @property
    def address(self) -> str:
        host = f"[{self.hosts[0]}]" if ":" in self.hosts[0] else self.hosts[0]
        return f"http://{host}:{self.port}/{self._sharing.token}/"

    @property
    def address_to_scan(self) -> str:
        return f"{self.address}?{OUT_OF_LINE}=1"

    async def start(self, host: str | None, port: int | None) -> None:
        self._is_on_all = host == "0.0.0.0"
        self.hosts = [host] if host and not self._is_on_all else local_addresses()
        if not self.hosts:
            raise OnlyIPv6 if is_on_ipv6_only_network() else NoNetwork
        await self._runner.setup()
        try:
            await self._listen(host or self.hosts[0], USUAL_PORT if port is None else port)
        except OSError as error:
            # Windows reserves ranges of ports for its virtual machines, and denies them to others.
            if port is not None or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            await self._listen(host or self.hosts[0], 0)
        self._watcher = asyncio.create_task(self._keep_listening())
        asyncio.get_running_loop().run_in_executor(None, warm_up)

    async def show_next_address(self) -> None:
        for _ in range(len(self.hosts)):
            self.hosts = [*self.hosts[1:], self.hosts[0]]
            with contextlib.suppress(OSError):  # That adapter has gone.
                if not (self._is_on_all or self.hosts[0] in self._listeners):
                    await self._listen(self.hosts[0], self.port)
                return

    async def _listen(self, host: str, port: int) -> None:
        try:
            listener = await asyncio.get_running_loop().create_server(self._connection, host, port)
        except UnicodeError:  # A host name that cannot even be looked up.
            raise OSError(errno.EADDRNOTAVAIL, host) from None
        self._listeners[host], self.port = listener, listener.sockets[0].getsockname()[1]

    async def _keep_listening(self) -> None:
        """On Windows, asyncio closes a listener for good when one accept fails."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            for host, listener in list(self._listeners.items()):
                if not listener.sockets or any(s.fileno() == -1 for s in listener.sockets):
                    with contextlib.suppress(OSError, ValueError):
                        listener.close()
                    with contextlib.suppress(OSError):
                        await self._listen(host, self.port)

    def _connection(self) -> asyncio.Protocol:
        assert self._runner.server
        handler, loop = self._runner.server(), asyncio.get_running_loop()
        self._strangers.add(handler)
        # Its transport is there once this turn of the loop and the next are over.
        loop.call_later(0.01, self._drop_if_one_too_many, handler)
        loop.call_later(limits.PATIENCE_SECONDS, self._drop_if_a_stranger, handler)
        return handler

    def _drop_if_one_too_many(self, handler: web.RequestHandler) -> None:
        opened = self._runner.server.connections if self._runner.server else []
        if handler not in opened:
            return
        # Those that came after it do not count against it, or a burst would drop them all.
        others = [other for other in opened[: opened.index(handler) + 1] if other.transport]
        crowd = Counter(map(_address_of, others))[_address_of(handler)]
        is_over = (
            len(others) > limits.MOST_CONNECTIONS or crowd > limits.MOST_CONNECTIONS_AN_ADDRESS
        )
        if is_over and handler.transport:
            handler.transport.abort()

    def _drop_if_a_stranger(self, handler: web.RequestHandler) -> None:
        if handler in self._strangers and handler.transport:
            handler.transport.abort()
        self._strangers.discard(handler)

    async def stop(self) -> None:
        try:
            # A page forgets its secrets when it is told that the address has gone.
            if self._sharing.is_closed and self._routes.streams.presence.has_hidden_pages:
                await asyncio.sleep(limits.FAREWELL_SECONDS)
        finally:
            await self._close()

    async def _close(self) -> None:
        if self._watcher:
            self._watcher.cancel()
        while self._listeners:
            self._listeners.popitem()[1].close()
        self._routes.streams.close()
        await self._runner.cleanup()


def _address_of(handler: web.RequestHandler) -> object:
    peer = handler.transport.get_extra_info("peername") if handler.transport else None
    return peer and peer[0]


async def start_server(sharing: Sharing, host: str | None, port: int | None) -> PhoneServer:
    """Raises `OSError`. With no port given, a busy usual one gives way to any that is free."""
    server = PhoneServer(sharing)
    try:
        await server.start(host, port)
    except OSError:
        await server.stop()
        raise
    return server
