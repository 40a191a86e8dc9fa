"""Starting and stopping the server, inside the app's own event loop."""

import asyncio
import errno
import ipaddress
import logging
from collections import Counter

import ifaddr
from aiohttp import web

from ..learn.search import warm_up
from ..view.sharing import NoNetwork, Sharing
from . import limits
from .routes import Routes

USUAL_PORT = 8642
_NOT_FOR_PHONES = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale")

# A logged request or error could hold a token or a secret, and would tear the screen.
_SILENT = logging.Logger("rose_companion.web", logging.CRITICAL + 1)


def local_address() -> str:
    """This machine's likeliest address on a home network or hotspot. Nothing is sent to find it."""
    found = [
        ipaddress.IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not adapter.nice_name.lower().startswith(_NOT_FOR_PHONES)
    ]
    usable = [ip for ip in found if ip.is_private and not (ip.is_loopback or ip.is_link_local)]
    if not usable:
        raise NoNetwork
    return str(max(usable, key=lambda ip: str(ip).startswith("192.168.")))


class PhoneServer:
    def __init__(self, sharing: Sharing) -> None:
        self.address = ""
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
        self._listener: asyncio.Server | None = None

    async def start(self, host: str | None, port: int | None) -> None:
        shown = local_address() if host in (None, "", "0.0.0.0") else host
        await self._runner.setup()
        try:
            self._listener = await self._listen(host or shown, USUAL_PORT if port is None else port)
        except OSError as error:
            if port is not None or error.errno != errno.EADDRINUSE:
                raise
            self._listener = await self._listen(host or shown, 0)
        shown = f"[{shown}]" if shown and ":" in shown else shown
        port = self._listener.sockets[0].getsockname()[1]
        self.address = f"http://{shown}:{port}/{self._sharing.token}/"
        asyncio.get_running_loop().run_in_executor(None, warm_up)

    async def _listen(self, host: str | None, port: int) -> asyncio.Server:
        try:
            return await asyncio.get_running_loop().create_server(self._connection, host, port)
        except UnicodeError:  # A host name that cannot even be looked up.
            raise OSError(errno.EADDRNOTAVAIL, host) from None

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
        if self._listener:
            self._listener.close()
            self._listener = None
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
