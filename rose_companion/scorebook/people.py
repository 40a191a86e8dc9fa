"""Which names are one person."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from ..engine.setup import likeness
from ..record.accents import without_accents
from .summaries import Summary


@lru_cache(maxsize=1024)
def search_key(name: str) -> str:
    """What a filter goes by. Zoe and Zoë are two people, but `zoe` finds either."""
    return without_accents(likeness(name))


class People:
    """Names alike but for case or width are one person, and so are those that `aliases` merges."""

    def __init__(self, aliases: Mapping[str, str], games: Iterable[Summary]) -> None:
        """`games` come the newest first: a person is shown under their latest spelling."""
        self._aliases = {likeness(spelling): name for spelling, name in aliases.items()}
        self._shown: dict[str, str] = {}
        self._known: dict[str, str] = {}
        for game in games:
            for name in game.names[: 0 if game.is_practice else None]:
                self.name_of(name)

    @property
    def everyone(self) -> list[str]:
        """The most recently seen first."""
        return list(self._shown.values())

    def name_of(self, spelling: str) -> str:
        if spelling not in self._known:
            name, seen = spelling, set()
            while (key := likeness(name)) in self._aliases and key not in seen:
                seen.add(key)
                name = self._aliases[key]
            self._known[spelling] = self._shown.setdefault(likeness(name), name)
        return self._known[spelling]

    def played_in(self, game: Summary, part_of_a_name: str) -> bool:
        """A whole name finds that person alone, under any spelling."""
        wanted = likeness(part_of_a_name)
        if not wanted:
            return True
        names = [self.name_of(name) for name in game.names]
        if wanted in self._shown:
            return wanted in map(likeness, names)
        part = search_key(part_of_a_name)
        return any(part in search_key(name) for name in (*names, *game.names))
