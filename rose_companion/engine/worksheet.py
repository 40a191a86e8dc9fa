"""The working sheet of one entry: the state so far and the effects that led to it."""

from typing import Any

from .effects import Effect, Noted, TrackChanged
from .state import State


class Worksheet:
    def __init__(self, state: State) -> None:
        self.state = state
        self.effects: list[Effect] = []

    def update(self, **changes: Any) -> None:
        self.state = self.state._replace(**changes)

    def add(self, effect: Effect) -> None:
        self.effects.append(effect)

    def shift(self, track: str, monk: str, *terms: int, rule: str) -> None:
        """Move a marker on the suspicion or clue track. Each change stops at 0 on its own."""
        before = getattr(self.state, track)[monk]
        after = max(0, before + sum(terms))
        self.state = self.state.with_item(track, monk, after)
        self.add(TrackChanged(track, monk, before, terms, after, rule))

    def note_item(self, field: str, key: str, value: object, rule: str) -> None:
        self.add(Noted(field, key, getattr(self.state, field).get(key), value, rule))
        self.state = self.state.with_item(field, key, value)

    def note_player(self, seat: str, field: str, value: object, rule: str) -> None:
        self.add(Noted(field, seat, getattr(self.state.players[seat], field), value, rule))
        self.state = self.state.with_player(seat, **{field: value})

    def note(self, field: str, value: object, rule: str) -> None:
        self.add(Noted(field, None, getattr(self.state, field), value, rule))
        self.update(**{field: value})
