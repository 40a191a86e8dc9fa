"""The tokens of an evening with phones, kept so that a restart needs no new scan."""

import contextlib
import json
import re
import time
from pathlib import Path
from typing import NamedTuple

from .app_folder import home
from .disk import read_own_file, write_atomically

LONGEST_HOURS = 12
TOKEN = re.compile("[a-z0-9]{16,64}")
_MOST_BYTES = 256 * 1024
_PORTS = range(1, 2**16)


class Bookmark(NamedTuple):
    """The ids that phones' taps were made against. It holds no answer."""

    # A checksum of the game. The ids hold after a restart only if that is still the same.
    game: str = ""
    timeline: str = ""
    # Each seat's ticket for its secret answer, in the order of the seats.
    tickets: tuple[str, ...] = ()


class Evening(NamedTuple):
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
        return not abs(time.time() - self.began) < LONGEST_HOURS * 3600


def evening_file() -> Path:
    return home() / "sharing.json"


def load_evening() -> Evening | None:
    """A file that is damaged or out of date is deleted: a new scan replaces all that it held."""
    try:
        if (data := read_own_file(evening_file(), _MOST_BYTES)) is None:
            return None
        found = Evening(**json.loads(data))
        game, timeline, tickets = found.bookmark
        evening = found._replace(
            people=tuple((name, token, id_) for name, token, id_ in found.people),
            bookmark=Bookmark(game, timeline, tuple(tickets)),
        )
        if _is_sound(evening) and not evening.is_over:
            return evening
    except (OSError, TypeError, ValueError, OverflowError, RecursionError):
        pass
    forget_evening()
    return None


def _is_sound(evening: Evening) -> bool:
    game, timeline, tickets = evening.bookmark
    of_people = (text for person in evening.people for text in person)
    texts = (evening.host, game, timeline, *tickets, *of_people)
    tokens = (evening.token, *(token for _, token, _ in evening.people if token))
    return (
        all(isinstance(text, str) for text in texts)
        and all(map(TOKEN.fullmatch, tokens))
        and evening.host.isprintable()
        and evening.host != ""
        and type(evening.port) is int
        and evening.port in _PORTS
    )


def store_evening(evening: Evening) -> None:
    """Raises `OSError`."""
    data = json.dumps(evening._asdict()).encode()
    write_atomically(evening_file(), data, durable=False, private=True)


def forget_evening() -> None:
    with contextlib.suppress(OSError):
        evening_file().unlink()
