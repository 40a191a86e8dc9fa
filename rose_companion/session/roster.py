"""The people of an evening. They are known by name, so a phone follows its owner to any seat."""

import secrets
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ..engine.setup import likeness
from .advice import Advising

# Sixteen of these make 80 bits, and can still be typed from the screen.
_TOKEN_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_RECEIPTS_KEPT = 8


def new_token() -> str:
    return "".join(secrets.choice(_TOKEN_LETTERS) for _ in range(16))


def is_token(given: str, token: str) -> bool:
    return bool(token) and secrets.compare_digest(given.encode("utf-8", "replace"), token.encode())


@dataclass(repr=False, eq=False)
class Person:
    # What a phone files its notes under, since a name may be corrected.
    number: int
    name: str
    # Empty for someone without a phone.
    token: str = ""
    advising: Advising | None = None
    # The ids of their latest taps that counted, so that one sent again does not count again.
    receipts: deque[str] = field(default_factory=lambda: deque(maxlen=_RECEIPTS_KEPT))

    def stop_advising(self) -> None:
        if self.advising:
            self.advising.stop()
            self.advising = None

    def forget_phone(self) -> None:
        self.stop_advising()
        self.receipts.clear()
        self.token = ""


class Roster:
    def __init__(self, people: Iterable[tuple[str, str, str]] = ()) -> None:
        self.people: list[Person] = []
        for name, token, receipt in people:
            self.people.append(Person(len(self.people), name, token))
            self.people[-1].receipts.extend(filter(None, [receipt]))
        self.seated: dict[str, Person] = {}

    @property
    def as_stored(self) -> tuple[tuple[str, str, str], ...]:
        return tuple((p.name, p.token, p.receipts[-1] if p.receipts else "") for p in self.people)

    @property
    def with_phones(self) -> list[str]:
        return [seat for seat, person in self.seated.items() if person.token]

    def owner_of(self, token: str) -> Person | None:
        return next((person for person in self.people if is_token(token, person.token)), None)

    def seat_of(self, token: str) -> str | None:
        return next((s for s, person in self.seated.items() if is_token(token, person.token)), None)

    def seat(self, names: Mapping[str, str], is_same_game: bool) -> None:
        """Within a game, a new name in the place of one that has gone is the same person."""
        known = {likeness(person.name): person for person in self.people}
        found = {seat: known.get(likeness(name)) for seat, name in names.items()}
        earlier, self.seated = self.seated if is_same_game else {}, {}
        for seat, name in names.items():
            renamed = None if earlier.get(seat) in found.values() else earlier.get(seat)
            if (person := found[seat] or renamed) is None:
                self.people.append(person := Person(len(self.people), name))
            person.name, self.seated[seat] = name, person
