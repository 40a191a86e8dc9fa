"""The tokens of an evening with phones, kept so that a restart needs no new scan."""

import contextlib
import json
import re
import time
from pathlib import Path
from typing import NamedTuple

from .app_folder import home
from .disk import read_optional_file, write_atomically

MAX_HOURS = 12
TOKEN = re.compile("[a-z0-9]{16,64}")
_MAX_BYTES = 256 * 1024
_PORTS = range(1, 2**16)


class Bookmark(NamedTuple):
    """The ids that phones' taps were made against. It holds no answer."""

    # A checksum of the game. The ids hold after a restart only if that is still the same.
    game: str = ""
    timeline: str = ""
    # Each seat's ticket for its secret answer, in the order of the seats.
    tickets: tuple[str, ...] = ()


class Evening(NamedTuple):
    """What the server needs to carry on after a restart. The fields are the keys of its file."""

    token: str
    # In seconds since the epoch.
    began: float
    host: str = ""
    port: int = 0
    # Each person's name, their phone's token if they have one, and the id of its last entry.
    people: tuple[tuple[str, str, str], ...] = ()
    bookmark: Bookmark = Bookmark()

    @property
    def is_over(self) -> bool:
        is_recent = abs(time.time() - self.began) < MAX_HOURS * 3600
        return not is_recent


def evening_file() -> Path:
    return home() / "sharing.json"


def load_evening() -> Evening | None:
    """Return the stored evening, if it is still going on.

    A file that is damaged or out of date is deleted, since a new scan replaces all that it held.
    """
    with contextlib.suppress(OSError, TypeError, ValueError, OverflowError, RecursionError):
        data = read_optional_file(evening_file(), _MAX_BYTES)
        if data is None:
            return None
        evening = _parse_evening(data)
        if _is_valid(evening) and not evening.is_over:
            return evening
    forget_evening()
    return None


def _parse_evening(data: bytes) -> Evening:
    """Read the JSON, and turn its lists back into tuples."""
    stored = Evening(**json.loads(data))
    game, timeline, tickets = stored.bookmark
    return stored._replace(
        people=tuple((name, token, entry_id) for name, token, entry_id in stored.people),
        bookmark=Bookmark(game, timeline, tuple(tickets)),
    )


def _is_valid(evening: Evening) -> bool:
    bookmark = evening.bookmark
    texts = [evening.token, evening.host, bookmark.game, bookmark.timeline, *bookmark.tickets]
    tokens = [evening.token]
    for name, token, entry_id in evening.people:
        texts += [name, token, entry_id]
        if token:
            tokens.append(token)
    if not all(isinstance(text, str) for text in texts):
        return False
    if not all(TOKEN.fullmatch(token) for token in tokens):
        return False
    has_valid_host = evening.host != "" and evening.host.isprintable()
    has_valid_port = type(evening.port) is int and evening.port in _PORTS
    return has_valid_host and has_valid_port


def store_evening(evening: Evening) -> None:
    """Write the file so that only this user can read it, or raise `OSError`."""
    data = json.dumps(evening._asdict()).encode()
    write_atomically(evening_file(), data, durable=False, private=True)


def forget_evening() -> None:
    with contextlib.suppress(OSError):
        evening_file().unlink()
