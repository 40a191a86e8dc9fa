"""Every record that the app knows of. The records are the only store; the cache is disposable."""

import contextlib
import json
import os
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.state import BareScore, Score
from ..record.document import Document
from ..record.faults import Fault, Unreadable
from ..storage.app_folder import home
from ..storage.disk import write_atomically
from ..storage.folders import external_records, games_folders, is_hidden, records_in
from ..storage.loading import load
from ..version import __version__
from .summaries import Summary, summarise

# A file's time and size, which change when its content does.
Stamp = tuple[int, int]

_BATCH = 25


class LoadedGames(NamedTuple):
    # The newest first.
    games: tuple[Summary, ...]
    # How many records have yet to be read.
    unread: int


def _cache_file() -> Path:
    return home() / "cache" / "summaries.json"


def _stamps() -> dict[str, Stamp]:
    """Each file once, under its own name before that of a link to it."""
    paths = []
    for folder in games_folders():
        paths += records_in(folder)
    with contextlib.suppress(OSError):
        paths += [path for path in external_records() if not is_hidden(path)]
    stamps, files = {}, set()
    for path in sorted(filter(os.path.isfile, paths), key=os.path.islink):
        with contextlib.suppress(OSError):
            status = os.stat(path)
            if (file := os.path.realpath(path) if os.path.islink(path) else path) not in files:
                files.add(file)
                stamps[path] = status.st_mtime_ns, status.st_size
    return stamps


def _check(body: str) -> str:
    # Another release may read the same records differently.
    return f"{__version__} {len(Summary._fields)} {zlib.crc32(body.encode())}"


def _summary(row: list[Any]) -> Summary:
    summary = Summary._make(tuple(value) if isinstance(value, list) else value for value in row)
    return summary._replace(scores=tuple(map(_score, summary.scores)))


def _score(row: Sequence[Any]) -> Score | BareScore:
    kind = BareScore if len(row) == len(BareScore._fields) else Score
    return kind._make(tuple(value) if isinstance(value, list) else value for value in row)


def _cached(stamps: dict[str, Stamp]) -> dict[str, Summary]:
    with contextlib.suppress(OSError, ValueError):
        check, _, body = _cache_file().read_text("utf-8").partition("\n")
        if check == _check(body):
            rows = json.loads(body)
            return {
                row[0]: _summary(row) for stamp, row in rows if stamps.get(row[0]) == tuple(stamp)
            }
    return {}


def _store(summaries: dict[str, Summary], stamps: dict[str, Stamp]) -> None:
    body = json.dumps([[stamps[path], summary] for path, summary in summaries.items()])
    with contextlib.suppress(OSError):
        write_atomically(_cache_file(), f"{_check(body)}\n{body}".encode(), durable=False)


def _shelf(summaries: Iterable[Summary], unread: int) -> LoadedGames:
    return LoadedGames(
        tuple(sorted(summaries, key=lambda s: (s.date, s.path), reverse=True)), unread
    )


def load_games_in_batches() -> Iterator[LoadedGames]:
    """First what the cache knows, at once; then more with each batch of records read."""
    stamps = _stamps()
    summaries = _cached(stamps)
    waiting = sorted(stamps.keys() - summaries.keys(), reverse=True)
    yield _shelf(summaries.values(), len(waiting))
    for batch, start in enumerate(range(0, len(waiting), _BATCH), 1):
        for path in waiting[start : start + _BATCH]:
            document = load(path)
            summary = summarise(path, document, max(0, stamps[path][0] / 1e9))
            summaries[path] = _marked_if_not_utf8(summary, document)
            if getattr(document.problem, "fault", None) == Fault.CANNOT_OPEN:
                stamps[path] = 0, 0  # That may pass, so the cache must not vouch for it.
        unread = len(stamps) - len(summaries)
        if not unread or batch % 4 == 0:
            _store(summaries, stamps)
        yield _shelf(summaries.values(), unread)


def _marked_if_not_utf8(summary: Summary, document: Document) -> Summary:
    """Only what is ASCII can be trusted in such a file, so its texts are left out."""
    problem = document.problem
    if not isinstance(problem, Unreadable) or problem.fault != Fault.NOT_UTF8:
        return summary
    is_a_record = any(load(summary.path, old).steps for old in problem.values["spellings"])
    return summary._replace(names=(), scores=(), place="", note="", needs_encoding=is_a_record)
