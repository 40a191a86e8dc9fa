"""Past games, the people in them and their standings: at once from the cache, then all."""

import os
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ..engine.setup import likeness
from ..record.details import MAX_DETAIL_LENGTHS
from ..record.document import Document
from ..record.faults import Unreadable
from ..scorebook.archive import LoadedGames, load_games_in_batches
from ..scorebook.copies import Copies, group_copies
from ..scorebook.people import People, search_key
from ..scorebook.selection import EVERY_GAME, Selection, parse_period
from ..scorebook.standings import Standings, standings_of
from ..scorebook.summaries import Summary
from ..storage import trash
from ..storage.app_folder import home
from ..storage.folders import rescued_records
from ..storage.loading import load
from ..text.file_trouble import explain_save_error
from ..text.printable import excerpt, printable
from ..text.words import message
from .background import Background
from .companion import Companion
from .declined import Declined

T = TypeVar("T")
# So few take less time to read than a process takes to start.
_READ_ON_THE_SPOT = 5


class ListedFile(NamedTuple):
    game: Summary
    # Whether it stands under another copy of its game, which counts in its place.
    is_spare_copy: bool


class Scorebook:
    def __init__(self, companion: Companion) -> None:
        self._companion = companion
        self._rest: Background[LoadedGames] | None = None
        self._deleted: list[Path] = []
        self.selection = EVERY_GAME
        self._worked_out: tuple[object, object, dict[str, Any]] = None, None, {}
        self.refresh()

    def refresh(self) -> None:
        """Many unread records are read in another process, which needs a running event loop."""
        self.close()
        reading = load_games_in_batches()
        self._first = next(reading)
        if self._first.unread > _READ_ON_THE_SPOT:
            self._rest = Background(load_games_in_batches, on_change=self._companion.on_news)
        elif self._first.unread:
            self._first = next(reading)

    def close(self) -> None:
        if self._rest:
            self._rest.stop()
            self._rest = None

    @property
    def shelf(self) -> LoadedGames:
        return (self._rest and self._rest.latest) or self._first

    @property
    def aliases(self) -> Mapping[str, str]:
        return self._companion.settings.aliases

    def _once(self, name: str, work_out: Callable[[], T]) -> T:
        """Until more records are read, two names are merged, or other games are selected."""
        asked = self.aliases, self.selection
        if self._worked_out[0] is not self.shelf or self._worked_out[1] != asked:
            self._worked_out = self.shelf, asked, {}
        known: dict[str, T] = self._worked_out[2]
        if name not in known:
            known[name] = work_out()
        return known[name]

    @property
    def _games(self) -> list[Copies]:
        return self._once("copies", lambda: group_copies(self.shelf.games))

    @property
    def people(self) -> People:
        chosen = (copies.chosen for copies in self._games)
        return self._once("people", lambda: People(self.aliases, chosen))

    @property
    def standings(self) -> Standings:
        return self._once(
            "standings", lambda: standings_of(self.shelf.games, self.aliases, self.selection)
        )

    @property
    def places(self) -> list[str]:
        """The most recent first, each under its latest spelling."""
        found: dict[str, str] = {}
        for game, _ in self._games:
            if game.place:
                found.setdefault(likeness(game.place), game.place)
        return list(found.values())

    def files(self, player: str = "") -> list[ListedFile]:
        """The games that somebody with this in their name has played, the newest first."""
        return self._once(f"files of {player}", lambda: self._files_of(player))

    def _files_of(self, player: str) -> list[ListedFile]:
        people = self.people
        files = []
        for game, others in self._games:
            if self.selection.holds(game) and people.played_in(game, player):
                files.append(ListedFile(game, is_spare_copy=False))
                files += [ListedFile(other, is_spare_copy=True) for other in others]
        return files

    def unseated(self, seated: Collection[str], typed: str) -> list[str]:
        """Who has played before and is not at this table, first those who fit what is typed."""
        taken, start = set(map(likeness, seated)), search_key(typed)
        free = (name for name in self.people.everyone if likeness(name) not in taken)
        return sorted(free, key=lambda name: not search_key(name).startswith(start))

    def is_begun_by(self, name: str, typed: str) -> bool:
        """Whether the text is the start of this name, and nobody's whole name."""
        known = map(likeness, self.people.everyone)
        return search_key(name).startswith(search_key(typed)) and likeness(typed) not in known

    def merge(self, spelling: str, name: str) -> None:
        say = self._companion.words.say
        self._companion.notice = say(
            "“{spelling}” now counts as “{name}”.", spelling=spelling, name=name
        )
        self._companion.change_settings(aliases={**self.aliases, spelling: name})

    def unmerge(self, spelling: str) -> None:
        say = self._companion.words.say
        self._companion.notice = say(
            "“{spelling}” counts as a separate player again.", spelling=spelling
        )
        self._companion.change_settings(
            aliases={k: v for k, v in self.aliases.items() if k != spelling}
        )

    def where(self, game: Summary) -> str:
        return printable(game.path.removeprefix(str(home()) + os.sep))

    def delete(self, game: Summary) -> None:
        """Only this file: deleting the copy that counts is how another is chosen."""
        say = self._companion.words.say
        has_spare_copy = any(chosen == game and others for chosen, others in self._games)
        if not self._move(lambda: self._deleted.append(trash.delete(Path(game.path)))):
            return
        self._companion.notice = say("Taken off the list. Ctrl+Z brings it back.")
        if has_spare_copy:
            self._companion.tell(say("Another copy of that game now takes its place."))

    @property
    def can_undelete(self) -> bool:
        return bool(self._deleted)

    def undelete(self, path: Path | None = None) -> None:
        """One of `deleted`, or else the last that was deleted here."""
        self._move(lambda: trash.restore(path or self._deleted.pop()))

    def deleted(self) -> tuple[Path, list[Path]]:
        """The folder that they are kept in, and the games."""
        return trash.trash_folder(), trash.deleted_games()

    def _move(self, move: Callable[[], object]) -> bool:
        if rescued_records():  # Saving the settings puts them on the list that `move` changes.
            self._companion.change_settings()
        try:
            move()
        except OSError as error:
            self._companion.notice = explain_save_error(error, self._companion.words)
            return False
        last = self._companion.settings.last_game
        if last and not os.path.exists(last):
            self._companion.change_settings(last_game="")
        self.refresh()
        return True


def selection_from(since: str, until: str, players: int, place: str) -> Selection:
    """From dates as they were typed. Raises `Declined`, about the one at fault."""
    if len(place.strip()) > MAX_DETAIL_LENGTHS["place"]:
        too_long = message("A place has at most {longest} characters.")
        raise Declined(too_long, "place", longest=MAX_DETAIL_LENGTHS["place"])
    selection = Selection(_period(since, "since"), _period(until, "until"), players, place.strip())
    if selection.is_backwards:
        raise Declined(message("The first date is after the last one. Swap them."), "since")
    return selection


def _period(typed: str, about: str) -> str:
    try:
        period = parse_period(typed) if typed.strip() else ""
    except Unreadable as problem:
        raise Declined(problem, about) from None
    if period is None:
        sentence = message("“{text}” is not a date. Write 2026-12-25, 2026-12 or 2026.")
        raise Declined(sentence, about, text=excerpt(typed, 30))
    return period


def whole_standings(
    companion: Companion, selection: Selection, on_progress: Callable[[LoadedGames], object]
) -> Standings:
    """For a caller that can wait until every record is read."""
    for shelf in load_games_in_batches():
        on_progress(shelf)
    return standings_of(shelf.games, companion.settings.aliases, selection)


def document_of(game: Summary) -> Document:
    return load(game.path)
