"""Drops the connections that are over the limits, or that never show the table's token."""

import asyncio

from aiohttp import web

from . import limits

# aiohttp makes one of these for each connection, however many requests it carries.
Connection = web.RequestHandler

# A new connection has its transport once this turn of the event loop and the next are over.
_SECONDS_UNTIL_CONNECTED = 0.01


class ConnectionGuard:
    def __init__(self) -> None:
        self._untrusted: set[Connection] = set()

    def accept(self, server: web.Server) -> Connection:
        """Make the protocol object for a new connection, and schedule the checks on it."""
        connection = server()
        self._untrusted.add(connection)
        loop = asyncio.get_running_loop()
        loop.call_later(_SECONDS_UNTIL_CONNECTED, _drop_if_over_the_limit, connection, server)
        loop.call_later(limits.PATIENCE_SECONDS, self._drop_if_untrusted, connection)
        return connection

    def trust(self, connection: Connection) -> None:
        self._untrusted.discard(connection)

    def _drop_if_untrusted(self, connection: Connection) -> None:
        if connection in self._untrusted:
            self._untrusted.remove(connection)
            _drop(connection)


def _drop_if_over_the_limit(connection: Connection, server: web.Server) -> None:
    oldest_first = server.connections
    if connection not in oldest_first:
        return
    # Those that came after it do not count against it, or a burst would drop them all.
    up_to_this_one = oldest_first[: oldest_first.index(connection) + 1]
    addresses = [_peer_address(other) for other in up_to_this_one if other.transport]
    from_same_address = addresses.count(_peer_address(connection))
    if (
        len(addresses) > limits.MOST_CONNECTIONS
        or from_same_address > limits.MOST_CONNECTIONS_AN_ADDRESS
    ):
        _drop(connection)


def _peer_address(connection: Connection) -> str | None:
    if connection.transport is None:
        return None
    peer = connection.transport.get_extra_info("peername")
    return peer[0] if peer else None


def _drop(connection: Connection) -> None:
    if connection.transport:
        connection.transport.abort()
