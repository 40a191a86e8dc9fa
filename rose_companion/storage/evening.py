"""The tokens of an evening with phones, kept so that a restart needs no new scan."""

import contextlib
import json
import re
import time
from pathlib import Path
from typing import NamedTuple

from .disk import home, read_own_file, write_atomically

LONGEST_HOURS = 12
TOKEN = re.compile("[a-z0-9]{16,64}")
_MOST_BYTES = 256 * 1024
_PORTS = range(1, 2**16)


class Evening(NamedTuple):
    token: str
    # In seconds since the epoch.
    began: float
    host: str = ""
    port: int = 0
    # Each person's name, their phone's token if they have one, and the id of its last entry.
    people: tuple[tuple[str, str, str], ...] = ()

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
        evening = found._replace(
            people=tuple((name, token, id_) for name, token, id_ in found.people)
        )
        if _is_sound(evening) and not evening.is_over:
            return evening
    except (OSError, TypeError, ValueError, OverflowError, RecursionError):
        pass
    forget_evening()
    return None


def _is_sound(evening: Evening) -> bool:
    texts = (evening.host, *(text for person in evening.people for text in person))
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
