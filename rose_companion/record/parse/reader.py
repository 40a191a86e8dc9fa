"""Reads one line, in any of its lenient spellings, as an entry. The engine judges its legality."""

import contextlib
from collections.abc import Mapping
from typing import NamedTuple

from ...engine.entries import Entry
from ..faults import Unreadable
from .entry_readers import READERS_BY_KEYWORD, read_date_if_any
from .lexicon import Lexicon, lexicon
from .line_prefixes import LinePrefix, read_line_prefixes
from .moves import is_mover_in_brackets, read_move, reads_as_a_move
from .scanner import Scanner


class Parsed(NamedTuple):
    # None for a line that is blank, a comment or a heading.
    entry: Entry | None
    comment: str
    prefix: LinePrefix = LinePrefix()


class _FailedAttempt(NamedTuple):
    scanner: Scanner
    problem: Unreadable


def read_line(line: str, names: Mapping[str, str], words: Lexicon | None = None) -> Parsed:
    """Parse a line, or raise `Unreadable`. `names` lets a player's name stand for their seat."""
    return read_from(Scanner(line, words or lexicon(), names))


def read_from(scanner: Scanner) -> Parsed:
    """Parse the scanner's line, or raise `Unreadable`.

    Either way, the scanner is left as far along as the line could be understood.
    """
    failures = []
    for prefix in read_line_prefixes(scanner):
        # Seat letters win wherever the line reads with them alone, as a canonical line always does.
        if scanner.has_name_like_a_seat:
            with contextlib.suppress(Unreadable):
                attempt = scanner.copy_at(prefix.end, with_names=False)
                parsed = _read_after_prefix(attempt, prefix)
                scanner.catch_up_with(attempt)
                return parsed
        attempt = scanner.copy_at(prefix.end)
        try:
            parsed = _read_after_prefix(attempt, prefix)
        except Unreadable as problem:
            failures.append(_FailedAttempt(attempt, problem))
        else:
            scanner.catch_up_with(attempt)
            return parsed

    if date := read_date_if_any(scanner):
        return Parsed(date, scanner.comment)
    # Report the attempt that got furthest, and the later one of two that got equally far.
    furthest = max(reversed(failures), key=lambda failure: failure.scanner.position)
    scanner.catch_up_with(furthest.scanner)
    _refuse_unknown_mover(scanner.copy_at(prefix.end))
    raise furthest.problem


def _read_after_prefix(scanner: Scanner, prefix: LinePrefix) -> Parsed:
    if scanner.at_end and not prefix.mover:
        return Parsed(None, scanner.comment, prefix)
    keyword = scanner.keyword(*READERS_BY_KEYWORD)
    entry = READERS_BY_KEYWORD[keyword](scanner) if keyword else read_move(scanner)
    if is_mover_in_brackets(scanner):
        prefix = prefix._replace(mover=scanner.seat())
    if not scanner.at_end:
        raise scanner.unexpected("end")
    return Parsed(entry, scanner.comment, prefix)


def _refuse_unknown_mover(scanner: Scanner) -> None:
    """Raise `Unreadable` for a line such as `Zed: red library 3`, where nobody is called Zed."""
    colon = scanner.text.find(":", scanner.start)
    if scanner.names and colon > 0 and reads_as_a_move(scanner.copy_at(colon)):
        raise scanner.unexpected("seat", "seat")
