"""The edits that the app makes to a record's lines besides the entries themselves."""

import uuid
from collections.abc import Sequence
from pathlib import Path

from ...engine.catching_up import catch_up_around
from ...engine.day_scores import is_scoring, start_of_scoring
from ...engine.entries import Date, Entry, Guess, Identity, Join, ResultByHand, Version
from ...engine.state import Phase
from .. import times
from ..document import Document, is_fact, replay_bytes, replay_lines
from ..faults import Fault, Unreadable
from ..ids import uuid_of_game
from ..parse.reader import read_line
from ..versions import FIRST_VERSION
from ..writer import write_entry, write_line

# Marks a line that was set aside because it could not be read.
UNREAD_PREFIX = "#: unread "
_ENDED_PREFIX = "#: ended "
# How far to look for a version or a player in a file whose first line cannot be read.
_MAX_LINES_SEARCHED = 200


def read_record(data: bytes, path: Path) -> Document:
    """Read a record to play on, even one with bad lines.

    Raise `Unreadable` if the file is not a record, or needs a later release.
    """
    document = replay_bytes(data)
    problem = document.problem
    if isinstance(problem, Unreadable) and problem.fault == Fault.TOO_NEW:
        raise problem
    if problem and not document.steps:
        first_lines = document.unread[:_MAX_LINES_SEARCHED]
        if not any(_opens_a_record(line) for line in first_lines):
            raise Unreadable(Fault.NOT_A_RECORD)
    claims_to_be_a_record = path.suffix.lower() == ".rose" or _has_version(document)
    reads_as_a_game = not problem and len(document.state.players) >= 2
    if data.strip() and not claims_to_be_a_record and not reads_as_a_game:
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
    header = []
    if not _has_version(document):
        header.append(write_entry(Version(FIRST_VERSION)))
    has_no_entries = all(isinstance(step.entry, Version) for step in document.steps)
    if has_no_entries and not document.unread:
        now = times.now()
        header.append(write_entry(Date(f"{now:%Y-%m-%d}", f"{now:%H:%M}")))
        header.append(f"#: began {times.stamp(now)}")
    if document.fact("id") is None:
        # A finished game may have been exported already, under the id that its entries give.
        game_id = uuid_of_game(document) if document.state.result else uuid.uuid4()
        header.append(f"#: id {game_id}")
    return _with_inserted(document, _end_of_header(document), header)


def _end_of_header(document: Document) -> int:
    """Return the index of the line after the version, or after the title if there is none."""
    if _has_version(document):
        return document.step_lines[0] + 1
    if document.titles:
        return max(document.titles) + 1
    return 0


def _with_inserted(document: Document, index: int, lines: Sequence[str]) -> Document:
    if not lines:
        return document
    return document.spliced(index, index, lines)


def lines_for(entries: Sequence[Entry], comment: str = "") -> list[str]:
    """Write a line for each entry. The comment goes on the last, or alone if there is none."""
    if not entries:
        return [comment] if comment else []
    lines = [write_entry(entry) for entry in entries[:-1]]
    lines.append(write_line(entries[-1], comment))
    return lines


def with_entries(document: Document, entries: Sequence[Entry], comment: str = "") -> Document:
    """Add entries after the last line read. Unread lines that still do not fit are set aside."""
    match entries:
        case [Version()]:
            return document
        case [Date() as date]:
            return with_date(document, date, comment)
    new_lines = lines_for(entries, comment)
    start = document.lines_read
    extended = document.spliced(start, start, new_lines)
    is_still_stuck = extended.unread and extended.lines_read <= start + len(new_lines)
    if is_still_stuck:
        replacement = set_aside(document.unread) + new_lines
        extended = document.spliced(start, len(document.lines), replacement)
    return with_end_time(extended)


def with_date(document: Document, date: Date, comment: str = "") -> Document:
    """Replace the record's last date, or add one at the top if it has none."""
    document = _with_start_time_for(document, date)
    new_lines = lines_for([date], comment)
    date_lines = [line for line, step in document.lines_and_steps() if isinstance(step.entry, Date)]
    if not date_lines:
        return _with_inserted(document, _end_of_header(document), new_lines)
    return document.spliced(date_lines[-1], date_lines[-1] + 1, new_lines)


def _with_start_time_for(document: Document, date: Date) -> Document:
    """Update the `began` fact, so that the game's length stays true when it gets this date."""
    began = times.began_at(document)
    if not document.state.begun and not document.state.result:
        # A game of another day is being copied in, and the time spent typing is not its length.
        if began and began.date().isoformat() != date.day:
            return with_fact(document, "began", "")
        return document
    old_start = times.stated_start(document)
    if began is None and old_start and times.length_of(document):
        return with_fact(document, "began", times.stamp(old_start))
    return document


def can_be_appended(document: Document, entries: Sequence[Entry]) -> bool:
    """Return whether `with_entries` would do nothing but put their lines at the end."""
    if document.unread:
        return False
    return not any(isinstance(entry, Version | Date | Identity | ResultByHand) for entry in entries)


def with_lines(document: Document, lines: Sequence[str]) -> Document:
    """Add these lines at the very end."""
    return _with_inserted(document, len(document.lines), lines)


def set_aside(lines: Sequence[str]) -> list[str]:
    """Turn lines into comments that can be restored later. Blank ones are dropped."""
    return [UNREAD_PREFIX + line for line in lines if line.strip()]


def with_end_time(document: Document) -> Document:
    """Add the `ended` fact if the game is over, and remove it if the game no longer is."""
    is_over = document.state.phase == Phase.OVER
    has_end_time = document.fact("ended") is not None
    if is_over and not has_end_time:
        end_line = _ENDED_PREFIX + times.stamp(times.now())
        return _with_inserted(document, document.lines_read, [end_line])
    if has_end_time and not is_over and not document.unread:
        return replay_lines(line for line in document.lines if not line.startswith(_ENDED_PREFIX))
    return document


def without_last_entry(document: Document) -> Document:
    """Remove the last entry, with the guesses, day's scores or catch-up that it is a part of."""
    steps = document.steps
    if not steps or isinstance(steps[-1].entry, Version | Date):
        return document
    first = len(steps) - 1
    if isinstance(steps[first].entry, Identity):
        while isinstance(steps[first - 1].entry, Guess):
            first -= 1
    elif steps[first].is_catch_up:
        first = catch_up_around(steps, first).start
    elif is_scoring(steps[first]):
        first = start_of_scoring(steps, first)
    return with_end_time(without_lines(document, set(document.step_lines[first:])))


def without_lines(document: Document, indexes: set[int]) -> Document:
    """Remove the lines with these indexes, of which there is at least one."""
    start = min(indexes)
    end = len(document.lines)
    kept = [document.lines[index] for index in range(start, end) if index not in indexes]
    return comment_out_stale_headings(document.spliced(start, end, kept), document)


def comment_out_stale_headings(changed: Document, before: Document) -> Document:
    """Comment out each day's heading that a change has made wrong, so that reading goes on."""
    while len(changed.unread) > len(before.unread):
        problem = changed.problem
        if not isinstance(problem, Unreadable) or problem.fault != Fault.WRONG_DAY:
            break
        line = changed.lines_read
        changed = changed.spliced(line, line + 1, [f"# {changed.lines[line]}"])
    return changed


def allows_assistance(document: Document) -> bool:
    return document.fact("assist") != "off"


def with_fact(document: Document, key: str, value: str) -> Document:
    """Set the `#: key value` comment, just below the header. An empty value removes it."""
    if document.fact(key) == (value or None):
        return document
    header_end = _end_of_header(document)
    lines = [line for line in document.lines[:header_end] if not is_fact(line, key)]
    if value:
        lines.append(f"#: {key} {value}")
    lines += [line for line in document.lines[header_end:] if not is_fact(line, key)]
    return replay_lines(lines)
