"""Which files are copies of one game, and which of them counts. A file's name never decides."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..engine.setup import likeness
from .summaries import Summary


class Copies(NamedTuple):
    """The files of one game."""

    chosen: Summary
    others: tuple[Summary, ...]


def group_copies(files: Iterable[Summary]) -> list[Copies]:
    """Each game once, the newest first."""
    games = []
    for relatives in _by_origin(files):
        for copies in _apart_from_templates(relatives):
            chosen, *others = sorted(copies, key=_precedence, reverse=True)
            games.append(Copies(chosen, tuple(others)))
    games.sort(key=lambda game: (game.chosen.date, game.chosen.path), reverse=True)
    return games


def _by_origin(files: Iterable[Summary]) -> Iterable[list[Summary]]:
    """The files that began as one record, the one changed first at the head of each list."""
    oldest_first = sorted(files, key=lambda file: (file.modified, file.fingerprint))
    id_of_entries = _ids_by_fingerprint(oldest_first)
    relatives = defaultdict(list)
    for file in oldest_first:
        if file.id:
            origin = file.id
        elif file.is_damaged:
            origin = file.path
        else:
            origin = id_of_entries.get(file.fingerprint, file.fingerprint)
        relatives[origin].append(file)
    return relatives.values()


def _ids_by_fingerprint(files: list[Summary]) -> dict[str, str]:
    """The first save gives a record its id, so a copy made before that has only its entries."""
    ids = {file.id for file in files if file.id}
    found = {}
    for file in files:
        if file.id:
            found[file.fingerprint] = file.id
        elif file.id_to_come in ids:
            found.setdefault(file.fingerprint, file.id_to_come)
    return found


def _apart_from_templates(relatives: list[Summary]) -> list[list[Summary]]:
    games: list[list[Summary]] = []
    for file in relatives:
        for copies in games:
            if not _is_another_game(file, copies[0]):
                copies.append(file)
                break
        else:
            games.append([file])
    return games


def _is_another_game(one: Summary, other: Summary) -> bool:
    """One of the two may have been mended, but a change of both shows a template."""
    return _own_date(one) != _own_date(other) and _table(one) != _table(other)


def _own_date(file: Summary) -> str:
    return file.date if file.is_dated else ""


def _table(file: Summary) -> set[str]:
    return {likeness(name) for name in file.names}


def _precedence(file: Summary) -> tuple[bool, float, int, str]:
    """Unpacking or copying a folder can give every file one time. The longer record then wins."""
    return file.is_finished, file.modified, file.entries, file.fingerprint
