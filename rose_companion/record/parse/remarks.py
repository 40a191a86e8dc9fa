"""Tells a remark below a game's end from an entry with a typo in it."""

from collections.abc import Mapping

from ...engine.entries import Move
from ...engine.pieces import MONKS
from ..faults import Fault, Unreadable
from ..versions import needs_version_3
from .lexicon import lexicon
from .reader import read_from, read_line
from .scanner import Scanner
from .titles import MAX_ENTRY_LENGTH, is_the_rest_of_a_move, replace_unknown_word

# Recognising a remark takes several attempts to read it, so their number is limited.
MAX_REMARKS = 100
_BAD_DATES = (Fault.BAD_DATE, Fault.AMBIGUOUS_DATE)


def is_remark(line: str, names: Mapping[str, str]) -> bool:
    """Return whether the line is neither an entry nor one mistake away from one."""
    scanner = Scanner(line[:MAX_ENTRY_LENGTH], lexicon(), names)
    try:
        entry = read_from(scanner).entry
    except Unreadable as problem:
        return not _is_an_entry_with_one_mistake(problem, scanner)
    if isinstance(entry, Move) and entry.figure in MONKS and entry.hours is None:
        return not scanner.tokens  # `gg` and `ok` happen to be the keys of a monk and a building.
    if needs_version_3(entry):
        # "Winner: Ann" is what people have always noted below a game. An entry has no capital.
        return not line.startswith(("winner ", "event ", "set "))
    return entry is None


def _is_an_entry_with_one_mistake(problem: Unreadable, scanner: Scanner) -> bool:
    if problem.fault == Fault.MISSING_WORD:
        # Only whole words show that an entry was meant: `at last` also begins with two keys.
        return len(scanner.tokens) > 1
    if problem.fault != Fault.UNKNOWN_WORD:
        return problem.fault not in _BAD_DATES
    line = scanner.line
    corrected_lines = []
    if suggestion := problem.values["suggestion"]:
        corrected_lines.append(replace_unknown_word(line, problem, suggestion))
    if scanner.tokens:
        corrected_lines.append(replace_unknown_word(line, problem, " "))
    if any(_is_an_entry(corrected, scanner.names) for corrected in corrected_lines):
        return True
    return is_the_rest_of_a_move(line, problem)


def _is_an_entry(line: str, names: Mapping[str, str]) -> bool:
    try:
        entry = read_line(line, names).entry
    except Unreadable:
        return False
    return entry is not None and not needs_version_3(entry)
