"""The edits that the app makes to a record's lines besides the entries themselves."""

import uuid
from collections.abc import Sequence
from pathlib import Path

from ..engine.day_scores import is_scoring, start_of_scoring
from ..engine.entries import Date, Entry, FinalScores, Guess, Identity, Join, Version
from ..engine.state import Phase
from . import times
from .document import Document, replay_bytes, replay_lines
from .faults import Fault, Unreadable
from .ids import uuid_of_game
from .reader import read_line
from .versions import FIRST_VERSION
from .writer import write_entry, write_line

UNREAD_PREFIX = "#: unread "
_ENDED = "#: ended "


def read_record(data: bytes, path: Path) -> Document:
    """A record to play on, bad lines and all. Raises `Unreadable` if it is no record of ours."""
    document = replay_bytes(data)
    problem = document.problem
    if isinstance(problem, Unreadable) and problem.fault == Fault.TOO_NEW:
        raise problem
    if problem and not document.steps and not any(map(_opens_a_record, document.unread[:200])):
        raise Unreadable(Fault.NOT_A_RECORD)
    is_declared = path.suffix.lower() == ".rose" or _has_version(document)
    if data.strip() and not is_declared and (problem or len(document.state.players) < 2):
        raise Unreadable(Fault.NOT_A_RECORD)  # Someone's notes may happen to read as a line or two.
    return document


def _has_version(document: Document) -> bool:
    return bool(document.steps) and isinstance(document.steps[0].entry, Version)


def _opens_a_record(line: str) -> bool:
    try:
        return isinstance(read_line(line, {}).entry, Version | Join)
    except Unreadable:
        return False


def with_header(document: Document) -> Document:
    """Add the version and an id where they are missing, and the date to a game not yet begun."""
    has_version = _has_version(document)
    header = [] if has_version else [write_entry(Version(FIRST_VERSION))]
    if len(document.steps) <= has_version and not document.unread:
        now = times.now()
        header.append(write_entry(Date(f"{now:%Y-%m-%d}", f"{now:%H:%M}")))
        header.append(f"#: began {times.stamp(now)}")
    if document.fact("id") is None:
        # A finished game may have been exported already, under the id that its entries give.
        game_id = uuid_of_game(document) if document.state.result else uuid.uuid4()
        header.append(f"#: id {game_id}")
    at = _end_of_header(document)
    return document.spliced(at, at, header) if header else document


def lines_for(entries: Sequence[Entry], comment: str = "") -> list[str]:
    if not entries:
        return [comment] if comment else []
    return [*map(write_entry, entries[:-1]), write_line(entries[-1], comment)]


def with_entries(document: Document, entries: Sequence[Entry], comment: str = "") -> Document:
    """Add entries after the last line read. Unread lines that still do not fit are set aside."""
    match entries:
        case [Version()]:
            return document
        case [Date() as date]:
            return with_date(document, date, comment)
    lines, at = lines_for(entries, comment), document.lines_read
    extended = document.spliced(at, at, lines)
    if extended.unread and extended.lines_read <= at + len(lines):
        extended = document.spliced(at, len(document.lines), [*set_aside(document.unread), *lines])
    return with_end_time(extended)


def with_date(document: Document, date: Date, comment: str = "") -> Document:
    """In the place of the date that counts, or else at the top."""
    document = _with_start_for(document, date)
    steps = zip(document.steps, document.step_lines, strict=True)
    old = [line for step, line in steps if isinstance(step.entry, Date)]
    at = old[-1] if old else _end_of_header(document)
    return document.spliced(at, at + bool(old), lines_for([date], comment))


def _with_start_for(document: Document, date: Date) -> Document:
    """Keeps what a game's length is measured from, before its date is replaced."""
    began = times.began_at(document)
    if not (document.state.begun or document.state.result):
        # A game of another day is being copied in, and the time spent typing is not its length.
        if began and began.date().isoformat() != date.day:
            return with_fact(document, "began", "")
        return document
    old_start = times.stated_start(document)
    if began is None and old_start and times.length_of(document):
        return with_fact(document, "began", times.stamp(old_start))
    return document


def _end_of_header(document: Document) -> int:
    if _has_version(document):
        return document.step_lines[0] + 1
    return max(document.titles, default=-1) + 1


def can_be_appended(document: Document, entries: Sequence[Entry]) -> bool:
    """Whether `with_entries` would do nothing but put their lines at the end."""
    special = Version | Date | Identity | FinalScores
    return not (document.unread or any(isinstance(entry, special) for entry in entries))


def with_lines(document: Document, lines: Sequence[str]) -> Document:
    end = len(document.lines)
    return document.spliced(end, end, lines) if lines else document


def set_aside(lines: Sequence[str]) -> list[str]:
    return [UNREAD_PREFIX + line for line in lines if line.strip()]


def with_end_time(document: Document) -> Document:
    """A record says when it ended exactly while its game is over."""
    is_over = document.state.phase == Phase.OVER
    if is_over and document.fact("ended") is None:
        at = document.lines_read
        return document.spliced(at, at, [_ENDED + times.stamp(times.now())])
    if not is_over and not document.unread and document.fact("ended") is not None:
        return replay_lines(line for line in document.lines if not line.startswith(_ENDED))
    return document


def without_last_entry(document: Document) -> Document:
    if not document.steps or isinstance(document.steps[-1].entry, Version | Date):
        return document
    first = len(document.steps) - 1
    if isinstance(document.steps[first].entry, Identity):  # The guesses are entered with it.
        while isinstance(document.steps[first - 1].entry, Guess):
            first -= 1
    elif is_scoring(document.steps[first]):
        first = start_of_scoring(document.steps, first)
    gone, start = set(document.step_lines[first:]), document.step_lines[first]
    kept = [line for at, line in enumerate(document.lines[start:], start) if at not in gone]
    earlier = document.spliced(start, len(document.lines), kept)
    return with_end_time(comment_out_stale_headings(earlier, document))


def comment_out_stale_headings(changed: Document, before: Document) -> Document:
    """A day's heading that was right until this change becomes a comment, and stops nothing."""
    while len(changed.unread) > len(before.unread):
        problem, at = changed.problem, changed.lines_read
        if not (isinstance(problem, Unreadable) and problem.fault == Fault.WRONG_DAY):
            break
        changed = changed.spliced(at, at + 1, [f"# {changed.lines[at]}"])
    return changed


def allows_assistance(document: Document) -> bool:
    return document.fact("assist") != "off"


def with_fact(document: Document, key: str, value: str) -> Document:
    """An empty value takes the fact away."""
    if document.fact(key) == (value or None):
        return document
    prefix, at = f"#: {key} ", _end_of_header(document)
    above, below = (
        [line for line in part if not f"{line} ".startswith(prefix)]
        for part in (document.lines[:at], document.lines[at:])
    )
    return replay_lines([*above, *[prefix + value] * bool(value), *below])
