"""Server-sent views. A phone gets only the latest, so a slow one holds nobody up."""

import asyncio
import contextlib
import json
from functools import partial

from aiohttp import web

from ..session.seat import Seat
from ..session.sharing import Sharing
from ..text.printable import excerpt
from ..text.words import Words
from . import limits
from .presence import Presence
from .private_view import private_view
from .public_view import Json, public_view

_NAME_IN_A_SENTENCE = 16


class Streams:
    def __init__(self, sharing: Sharing) -> None:
        self.sharing = sharing
        self.is_closing = False
        self.presence = Presence(sharing)
        self._wakers: set[asyncio.Event] = set()
        self._public: dict[str, Json] = {}
        sharing.subscribers.append(self._changed)

    @property
    def is_full(self) -> bool:
        return len(self._wakers) >= limits.MOST_STREAMS

    def close(self) -> None:
        if not self.is_closing:
            self.is_closing = True
            self.presence.close()
            self.sharing.subscribers.remove(self._changed)
            self._changed()

    def _changed(self) -> None:
        self._public = {}
        for waker in self._wakers:
            waker.set()

    def _view(self, token: str, words: Words) -> str:
        shorten = partial(excerpt, length=_NAME_IN_A_SENTENCE)
        words = Words.of(words.language, self.sharing.settings, shorten)
        if words.language not in self._public:
            self._public[words.language] = public_view(self.sharing, words)
        seat = self.sharing.roster.seat_of(token)
        me = private_view(Seat(self.sharing, seat), words) if seat else None
        return json.dumps({**self._public[words.language], "me": me})

    def serve_once(self, request: web.Request, words: Words) -> web.Response:
        """The view for a hidden page, which keeps no stream open."""
        token = request.query.get("seat", "")
        self.presence.polled(token)
        return web.json_response(text=self._view(token, words))

    async def serve(self, request: web.Request, words: Words) -> web.StreamResponse:
        token, waker = request.query.get("seat", ""), asyncio.Event()
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        self._wakers.add(waker)
        self.presence.stream_opened(token)
        try:
            await response.prepare(request)
            await self._keep_sending(response, waker, token, words)
        except (TimeoutError, ConnectionError):
            if request.transport:
                request.transport.abort()
        finally:
            self._wakers.discard(waker)
            self.presence.stream_closed(token)
        return response

    async def _keep_sending(
        self, response: web.StreamResponse, waker: asyncio.Event, token: str, words: Words
    ) -> None:
        clock = asyncio.get_running_loop().time
        sent, next_ping = "", clock() + limits.PING_SECONDS
        await response.write(b"retry: 1000\n\n")
        while not (self.is_closing or self.sharing.is_closed):
            waker.clear()
            view = self._view(token, words)
            async with asyncio.timeout(limits.PATIENCE_SECONDS):
                # An unchanged view is not sent, or its timing would tell of another's private taps.
                if view != sent:
                    await response.write(f"data: {view}\n\n".encode())
                    sent = view
                if clock() >= next_ping:
                    await response.write(b"event: ping\ndata: 1\n\n")
                    next_ping = clock() + limits.PING_SECONDS
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout_at(next_ping):
                    await waker.wait()
        farewell = "gone" if self.sharing.is_closed else "closed"
        await response.write(f"event: farewell\ndata: {farewell}\n\n".encode())
