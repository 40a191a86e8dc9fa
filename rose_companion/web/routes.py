"""The server's routes, and the checks that every request passes first."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from pathlib import Path

from aiohttp import web

from ..export.drawings import STYLESHEET, drawing
from ..learn import book
from ..learn.answers import Circumstances
from ..learn.search import search
from ..session.declined import Declined, NotAllowed, Overtaken
from ..session.ledgers import subjects_of
from ..session.roster import is_token
from ..session.seat import Seat
from ..session.sharing import NOT_UNDERSTOOD, Sharing
from ..text.words import Words, first_language, message
from . import actions, limits
from .notice_pages import STYLE_SOURCE, old_address_page, old_browser_page
from .public_view import Json, ledgers_view
from .streams import Streams

# LINE's own browser forgets the seat. It hands an address with this on to the phone's browser.
OUT_OF_LINE = "openExternalBrowser"
_PAGES = {"": "index.html", "table": "table.html"}

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; "
    f"style-src 'self' {STYLE_SOURCE}; connect-src 'self'; img-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


_STATUSES: dict[type[Declined], int] = {NotAllowed: 403, Overtaken: 409}


class Refused(Declined):
    """By the server itself, with a status of its own."""

    def __init__(self, status: int, sentence: str) -> None:
        super().__init__(sentence)
        self.status = status


class Routes:
    def __init__(self, sharing: Sharing, on_trusted: Callable[[object], None]) -> None:
        """`on_trusted` is told of each connection that has shown the table's token."""
        self.sharing = sharing
        self.streams = Streams(sharing)
        self._on_trusted = on_trusted
        self._rate = limits.RateLimit()
        folder = Path(__file__).parent / "static"
        self._files = {p.name: p for p in (*folder.glob("*"), STYLESHEET) if p.suffix in _TYPES}

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=limits.MOST_BODY_BYTES)
        app.router.add_get("/{token}", self._add_slash)
        app.router.add_get("/{token}/", self._file)
        app.router.add_get("/{token}/events", self._events, allow_head=False)
        app.router.add_get("/{token}/view", self._view)
        app.router.add_get("/{token}/old-browser", self._old_browser)
        app.router.add_get("/{token}/rules", self._rules)
        app.router.add_get("/{token}/rules/{topic}", self._topic)
        app.router.add_get("/{token}/ledger/{subject}", self._ledger)
        app.router.add_get("/{token}/{name}", self._file)
        app.router.add_post("/{token}/{name}", self._act)
        app.on_response_prepare.append(self._add_headers)
        return app

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    def _words(self, request: web.Request) -> Words:
        tag = request.query.get("lang") or request.headers.get("Accept-Language", "")
        return Words.of(first_language(tag.split(",")), self.sharing.settings)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        words = self._words(request)
        try:
            if not self._rate.allows(request.remote or ""):
                raise Refused(429, message("Too many taps at once. Wait a moment."))
            token = request.match_info.get("token", "")
            if self.sharing.is_closed or not is_token(token, self.sharing.token):
                page = old_address_page(words)
                return web.Response(status=404, text=page, content_type="text/html")
            if _is_from_another_site(request):
                raise NotAllowed(message("Only the game's own page may do that."))
            self._on_trusted(request.protocol)
            return await handler(request)
        except Declined as error:
            status = error.status if isinstance(error, Refused) else _STATUSES.get(type(error), 400)
            return web.json_response({"message": error.message(words)}, status=status)

    async def _add_slash(self, request: web.Request) -> web.StreamResponse:
        raise web.HTTPFound(f"/{self.sharing.token}/")

    async def _file(self, request: web.Request) -> web.StreamResponse:
        name = request.match_info.get("name", "")
        is_in_line = " Line/" in request.headers.get("User-Agent", "")
        if not name and is_in_line and OUT_OF_LINE not in request.query:
            raise web.HTTPFound(f"/{self.sharing.token}/?{OUT_OF_LINE}=1")
        if (path := self._files.get(_PAGES.get(name, name))) is None:
            raise Refused(404, NOT_UNDERSTOOD)
        return web.Response(
            body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8"
        )

    async def _events(self, request: web.Request) -> web.StreamResponse:
        if self.streams.is_full:
            raise Refused(503, message("Too many pages are open on this game. Close one."))
        return await self.streams.serve(request, self._words(request))

    async def _view(self, request: web.Request) -> web.StreamResponse:
        return self.streams.serve_once(request, self._words(request))

    async def _old_browser(self, request: web.Request) -> web.StreamResponse:
        return web.Response(text=old_browser_page(self._words(request)), content_type="text/html")

    async def _rules(self, request: web.Request) -> web.StreamResponse:
        words = self._words(request)
        if query := request.query.get("q", "").strip():
            found, is_sure = search(query, words, Circumstances.of(self.sharing.state))
            return web.json_response({"found": [f._asdict() for f in found], "is_sure": is_sure})
        sections = [{"title": s.title, "topics": _titled(s.topics)} for s in book.contents(words)]
        return web.json_response({"sections": sections})

    async def _topic(self, request: web.Request) -> web.StreamResponse:
        rules = self.sharing.state.house_rules
        try:
            article = book.article(request.match_info["topic"], self._words(request), rules)
        except KeyError:
            raise Refused(404, NOT_UNDERSTOOD) from None
        passages = [
            {**passage._asdict(), "pictures": [drawing(picture) for picture in passage.pictures]}
            for passage in article.passages
        ]
        return web.json_response(
            {**article._asdict(), "passages": passages, "links": _titled(article.links)}
        )

    async def _ledger(self, request: web.Request) -> web.StreamResponse:
        if (subject := request.match_info["subject"]) not in subjects_of(self.sharing.state):
            raise Refused(404, NOT_UNDERSTOOD)
        return web.json_response(ledgers_view(self.sharing, subject, self._words(request)))

    async def _act(self, request: web.Request) -> web.StreamResponse:
        name, body = request.match_info["name"], await _body(request)
        token = request.headers.get("X-Seat", "")
        self.sharing.catch_up()
        if name == "sit":
            self.sharing.sit(actions.given(body, "seat", str), token)
            return web.json_response({})
        if name not in actions.FOR_A_SEAT:
            raise Refused(404, NOT_UNDERSTOOD)
        if (seat := self.sharing.roster.seat_of(token)) is None:
            raise NotAllowed(message("This phone has no seat. Take one first."))
        action = actions.FOR_A_SEAT[name]
        return web.json_response(action(Seat(self.sharing, seat), body, self._words(request)))


def _titled(topics: tuple[tuple[str, str], ...]) -> list[Json]:
    return [{"id": topic, "title": title} for topic, title in topics]


def _is_from_another_site(request: web.Request) -> bool:
    """Opening the page from a link is fine; a fetch or a form from elsewhere is not."""
    own = f"http://{request.host}"
    if request.headers.get("Origin", own) != own:
        return True
    if request.method == "GET" and request.path.strip("/").partition("/")[2] in _PAGES:
        return False
    is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    return is_foreign or not request.headers.get("Referer", f"{own}/").startswith(f"{own}/")


async def _body(request: web.Request) -> Json:
    # Another site's form cannot send this type, nor its script without asking first.
    if request.content_type != "application/json":
        raise Declined(NOT_UNDERSTOOD)
    try:
        async with asyncio.timeout(limits.PATIENCE_SECONDS):
            body = json.loads(await request.read())
    except web.HTTPRequestEntityTooLarge:
        raise Refused(413, message("That is too much to send at once.")) from None
    except (TimeoutError, ValueError, RecursionError):
        raise Declined(NOT_UNDERSTOOD) from None
    if not isinstance(body, dict):
        raise Declined(NOT_UNDERSTOOD)
    return body
