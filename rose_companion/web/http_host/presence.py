"""Which phones are there. It keeps `Sharing.connected` up to date for the laptop's screens."""

import asyncio

from ...session.phones.sharing import Sharing
from . import limits


class Presence:
    """A page is there while its stream is open or, if it is hidden, while it keeps polling."""

    def __init__(self, sharing: Sharing) -> None:
        self._sharing = sharing
        # The seat token of each open stream. A table display has an empty one.
        self._streaming: list[str] = []
        # By token, the timer that ends when a hidden page has been silent for too long.
        self._polling: dict[str, asyncio.TimerHandle] = {}

    @property
    def has_hidden_pages(self) -> bool:
        return bool(self._polling)

    @property
    def open_streams(self) -> int:
        return len(self._streaming)

    def stream_opened(self, token: str) -> None:
        self._streaming.append(token)
        self._update()

    def stream_closed(self, token: str) -> None:
        self._streaming.remove(token)
        self._update()

    def polled(self, token: str) -> None:
        # A table display has no token, and nobody is watching one that is hidden.
        if not token:
            return
        if token in self._polling:
            self._polling[token].cancel()
        elif len(self._polling) >= limits.MOST_STREAMS:
            return
        loop = asyncio.get_running_loop()
        self._polling[token] = loop.call_later(limits.POLL_SILENCE_SECONDS, self._forget, token)
        self._update()

    def close(self) -> None:
        for token in list(self._polling):
            self._forget(token)

    def _forget(self, token: str) -> None:
        self._polling.pop(token).cancel()
        self._update()

    def _update(self) -> None:
        # The tabs of one phone share a token, and count once.
        phones = {token for token in (*self._streaming, *self._polling) if token}
        displays = [token for token in self._streaming if not token]
        connected = [*sorted(phones), *displays]
        if connected != self._sharing.connected:
            self._sharing.connected = connected
            self._sharing.publish()
