"""The people who have played before, as New game suggests and recognises them."""

from collections.abc import Collection

from ...engine.setup import likeness
from ..companion import Companion
from ..library.scorebook import Scorebook
from .seating import Seating

_MOST_SUGGESTIONS = 12


class KnownPlayers:
    def __init__(self, companion: Companion, seating: Seating) -> None:
        self._scorebook = Scorebook(companion)
        self._seating = seating

    def close(self) -> None:
        self._scorebook.close()

    @property
    def is_empty(self) -> bool:
        return not self._scorebook.shown_players

    def suggestions(self, typed: str = "") -> list[str]:
        """Return those who are not seated yet, beginning with any that fit what is typed."""
        names = self._scorebook.suggest_players(self._seating.names.values(), typed)
        return names[:_MOST_SUGGESTIONS]

    def seat(self, name: str) -> None:
        """Put the name in the row where its beginning is typed, or else in the first empty one."""
        for row, typed in self._seating.names.items():
            if self._scorebook.is_partly_typed(name, typed):
                self._seating.name_fields[row].fill_in(name)
                return
        if empty_row := self._seating.first_empty_row:
            self._seating.name_fields[empty_row].fill_in(name)

    def have_all_finished_a_game(self, names: Collection[str]) -> bool:
        """Return whether each has played a real game to its end, under any merged spelling."""
        experienced = set()
        for file in self._scorebook.files():
            if not file.game.is_finished or file.game.is_practice:
                continue
            for spelling in file.game.names:
                experienced.add(likeness(spelling))
                experienced.add(likeness(self._scorebook.people.name_of(spelling)))
        for spelling, name in self._scorebook.aliases.items():
            if likeness(name) in experienced:
                experienced.add(likeness(spelling))
        return all(likeness(name) in experienced for name in names)
