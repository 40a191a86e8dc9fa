"""Tells a remark below a game's end from an entry with a slip in it."""

from collections.abc import Mapping

from ..engine.entries import Move
from ..engine.pieces import MONKS
from .faults import Fault, Unreadable
from .lexicon import lexicon
from .reader import read_from, read_line
from .scanner import Scanner
from .titles import LONGEST_ENTRY, is_the_rest_of_a_move, mended

# Passing over a line takes several attempts to read it, so their number is limited.
MOST_REMARKS = 100
_BAD_DATES = (Fault.BAD_DATE, Fault.AMBIGUOUS_DATE)


def is_remark(line: str, names: Mapping[str, str]) -> bool:
    """Whether the line is no entry, nor one slip away from one. It may well name monks."""
    line = line[:LONGEST_ENTRY]
    scanner = Scanner(line, lexicon(), names)
    try:
        parsed = read_from(scanner)
    except Unreadable as problem:
        return not _is_one_slip(problem, scanner)
    entry = parsed.entry
    if isinstance(entry, Move) and entry.figure in MONKS and entry.hours is None:
        return not scanner.tokens  # `gg` and `ok` happen to be the keys of a monk and a building.
    return entry is None


def _is_one_slip(problem: Unreadable, scanner: Scanner) -> bool:
    """Only whole words show that an entry was meant: `at last` also begins with two keys."""
    if problem.fault == Fault.MISSING_WORD:
        return len(scanner.tokens) > 1
    if problem.fault != Fault.UNKNOWN_WORD:
        return problem.fault not in _BAD_DATES
    line, unknown = scanner.line, problem.values
    attempts = []
    if unknown["suggestion"]:
        attempts.append(mended(line, unknown, unknown["suggestion"]))
    if scanner.tokens:
        attempts.append(mended(line, unknown, " "))
    if any(_is_an_entry(attempt, scanner.names) for attempt in attempts):
        return True
    return is_the_rest_of_a_move(line, unknown)


def _is_an_entry(line: str, names: Mapping[str, str]) -> bool:
    try:
        return read_line(line, names).entry is not None
    except Unreadable:
        return False
