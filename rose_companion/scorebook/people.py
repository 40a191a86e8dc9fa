"""Which names are one person."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from ..engine.setup import likeness
from ..record.accents import without_accents
from .summaries import Summary


@lru_cache(maxsize=1024)
def search_key(name: str) -> str:
    """Return the form of a name that filters compare.

    Zoe and Zoë are two people, but `zoe` finds either.
    """
    return without_accents(likeness(name))


class People:
    """Names alike but for case or width are one person, and so are those that `aliases` merges."""

    def __init__(self, aliases: Mapping[str, str], games: Iterable[Summary]) -> None:
        """Pass the newest games first, so that a person is shown under their latest spelling."""
        self._aliases = {likeness(spelling): name for spelling, name in aliases.items()}
        self._name_by_likeness: dict[str, str] = {}
        self._name_by_spelling: dict[str, str] = {}
        for game in games:
            if game.is_practice:
                continue
            for spelling in game.names:
                self.name_of(spelling)

    @property
    def everyone(self) -> list[str]:
        """Each person's name, the most recently seen first."""
        return list(self._name_by_likeness.values())

    def name_of(self, spelling: str) -> str:
        """Return the name that this person is shown under. Somebody new is remembered."""
        if spelling not in self._name_by_spelling:
            name = self._follow_aliases(spelling)
            shown_name = self._name_by_likeness.setdefault(likeness(name), name)
            self._name_by_spelling[spelling] = shown_name
        return self._name_by_spelling[spelling]

    def _follow_aliases(self, name: str) -> str:
        followed = set()  # Aliases may run in a circle.
        key = likeness(name)
        while key in self._aliases and key not in followed:
            followed.add(key)
            name = self._aliases[key]
            key = likeness(name)
        return name

    def played_in(self, game: Summary, query: str) -> bool:
        """Return whether a player of this game matches the query.

        Somebody's whole name finds only them, under any spelling. Other text finds every name
        that contains it.
        """
        wanted = likeness(query)
        if not wanted:
            return True
        shown_names = [self.name_of(spelling) for spelling in game.names]
        if wanted in self._name_by_likeness:
            return any(likeness(name) == wanted for name in shown_names)
        part = search_key(query)
        return any(part in search_key(name) for name in (*shown_names, *game.names))
