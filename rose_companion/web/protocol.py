"""The plain values that pass between a host and the routes."""

import json
from collections.abc import Mapping
from typing import Literal, NamedTuple

from ..session.declined import Declined, NotAllowed, Overtaken
from ..text.words import Words

_STATUS_BY_ERROR: dict[type[Declined], int] = {NotAllowed: 403, Overtaken: 409}


class Request(NamedTuple):
    # "GET" reads and "POST" acts.
    method: str
    # Relative to the page, as in "step" or "rules/turn".
    path: str
    query: Mapping[str, str] = {}
    # The JSON text of a POST.
    body: str | bytes = ""
    # The token that the page made for its seat. A table display has none.
    seat_token: str = ""
    # Language tags in order of preference, with commas between them.
    languages: str = ""


class Response(NamedTuple):
    # One of HTTP's numbers, whatever the host.
    status: int
    # JSON text.
    body: str


class Event(NamedTuple):
    """Something pushed to a page that has a stream open.

    A view's data is JSON text. A farewell ends the stream: its data is "gone" if sharing is over,
    and "closed" if the page should wait for the app to come back.
    """

    name: Literal["view", "farewell"]
    data: str


class RequestError(Declined):
    """A request that is turned away before it reaches a session, with a status of its own."""

    def __init__(self, status: int, sentence: str) -> None:
        super().__init__(sentence)
        self.status = status


def error_response(error: Declined, words: Words) -> Response:
    body = json.dumps({"message": error.message(words)})
    if isinstance(error, RequestError):
        return Response(error.status, body)
    return Response(_STATUS_BY_ERROR.get(type(error), 400), body)
