"""Starts and stops the phones' server, inside the app's own event loop."""

import asyncio
import contextlib
import errno
import logging

from aiohttp import web

from ...learn.search.search import warm_up
from ...session.hosting import NoNetwork, OnlyIPv6
from ...session.phones.sharing import Sharing
from . import limits
from .addresses import is_on_ipv6_only_network, local_addresses
from .connections import ConnectionGuard
from .gateway import OPEN_OUTSIDE_LINE, Gateway

USUAL_PORT = 8642
_ANY_FREE_PORT = 0
_ALL_ADDRESSES = "0.0.0.0"
_SECONDS_BETWEEN_LISTENER_CHECKS = 1
# A logged request or error could hold a token or a secret, and would tear the screen.
_SILENT_LOGGER = logging.Logger("rose_companion.web", logging.CRITICAL + 1)


class PhoneServer:
    def __init__(self, sharing: Sharing) -> None:
        # The addresses that the QR code can show. It shows the first.
        self.hosts: list[str] = []
        self.port = 0
        self._sharing = sharing
        self._connections = ConnectionGuard()
        self._gateway = Gateway(sharing, on_trusted=self._connections.trust)
        self._runner = web.AppRunner(
            self._gateway.make_application(),
            access_log=None,
            logger=_SILENT_LOGGER,
            handler_cancellation=True,
            auto_decompress=False,
            keepalive_timeout=limits.PATIENCE_SECONDS,
            lingering_time=limits.PATIENCE_SECONDS,
            shutdown_timeout=0.5,
        )
        # By the address listened on. One that the QR code has shown stays open for its phones.
        self._listeners: dict[str, asyncio.Server] = {}
        self._listens_on_all_addresses = False
        self._reopening_task: asyncio.Task[None] | None = None

    @property
    def address(self) -> str:
        host = self.hosts[0]
        is_ipv6 = ":" in host
        if is_ipv6:
            host = f"[{host}]"
        return f"http://{host}:{self.port}/{self._sharing.token}/"

    @property
    def address_to_scan(self) -> str:
        return f"{self.address}?{OPEN_OUTSIDE_LINE}=1"

    async def start(self, host: str | None, port: int | None) -> None:
        self._listens_on_all_addresses = host == _ALL_ADDRESSES
        self.hosts = _hosts_to_show(host)
        await self._runner.setup()
        host = host or self.hosts[0]
        if port is None:
            await self._listen_on_usual_or_free_port(host)
        else:
            await self._listen(host, port)
        self._reopening_task = asyncio.create_task(self._keep_reopening_listeners())
        asyncio.get_running_loop().run_in_executor(None, warm_up)

    async def show_next_address(self) -> None:
        """Move on to the next address that can be listened on."""
        for _ in range(len(self.hosts)):
            self.hosts = [*self.hosts[1:], self.hosts[0]]
            host = self.hosts[0]
            if self._listens_on_all_addresses or host in self._listeners:
                return
            try:
                await self._listen(host, self.port)
            except OSError:
                continue  # That adapter has gone.
            return

    async def stop(self) -> None:
        try:
            # A page forgets its secrets when it is told that the address has gone.
            if self._sharing.is_closed and self._gateway.presence.has_hidden_pages:
                await asyncio.sleep(limits.FAREWELL_SECONDS)
        finally:
            await self._close()

    async def _listen_on_usual_or_free_port(self, host: str) -> None:
        try:
            await self._listen(host, USUAL_PORT)
        except OSError as error:
            # Windows reserves ranges of ports for its virtual machines, and denies them to others.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            await self._listen(host, _ANY_FREE_PORT)

    async def _listen(self, host: str, port: int) -> None:
        loop = asyncio.get_running_loop()
        try:
            listener = await loop.create_server(self._accept_connection, host, port)
        except UnicodeError:  # A host name that cannot even be looked up.
            raise OSError(errno.EADDRNOTAVAIL, host) from None
        self._listeners[host] = listener
        self.port = listener.sockets[0].getsockname()[1]

    def _accept_connection(self) -> asyncio.Protocol:
        assert self._runner.server
        return self._connections.accept(self._runner.server)

    async def _keep_reopening_listeners(self) -> None:
        """Reopen closed listeners. On Windows, asyncio closes one for good if an accept fails."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LISTENER_CHECKS)
            for host, listener in list(self._listeners.items()):
                if _has_closed(listener):
                    with contextlib.suppress(OSError, ValueError):
                        listener.close()
                    with contextlib.suppress(OSError):
                        await self._listen(host, self.port)

    async def _close(self) -> None:
        if self._reopening_task:
            self._reopening_task.cancel()
        for listener in self._listeners.values():
            listener.close()
        self._listeners.clear()
        self._gateway.close()
        await self._runner.cleanup()


def _hosts_to_show(chosen_host: str | None) -> list[str]:
    """Return the addresses that a phone could use. Raise `NoNetwork` if there is none."""
    if chosen_host and chosen_host != _ALL_ADDRESSES:
        return [chosen_host]
    hosts = local_addresses()
    if hosts:
        return hosts
    if is_on_ipv6_only_network():
        raise OnlyIPv6
    raise NoNetwork


def _has_closed(listener: asyncio.Server) -> bool:
    return not listener.sockets or any(socket.fileno() == -1 for socket in listener.sockets)


async def start_server(sharing: Sharing, host: str | None, port: int | None) -> PhoneServer:
    """Start a server, or raise `OSError`. With no port given, take the usual or any free one."""
    server = PhoneServer(sharing)
    try:
        await server.start(host, port)
    except OSError:
        await server.stop()
        raise
    return server
