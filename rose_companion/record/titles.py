"""Tells a title above a record from an entry with a slip in it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..engine.entries import Date, Move, Version
from ..engine.pieces import BUILDINGS, MONKS
from ..engine.setup import is_control
from .faults import Fault, Unreadable
from .lexicon import lexicon
from .reader import Parsed, read_from, read_line
from .scanner import Scanner

# More lines than this above the first entry are somebody's text, not a title.
MAX_TITLE_LINES = 100
LONGEST_ENTRY = 300
_MOST_SLIPS = 3


def find_title_lines(lines: Sequence[str]) -> list[int]:
    """The indices of the lines above the first entry that are no entry, nor nearly one."""
    titles: list[int] = []
    dates: list[int] = []
    for index, line in enumerate(lines):
        parsed = _parsed(line)
        if parsed and parsed.entry is None:
            continue
        if len(titles) + len(dates) == MAX_TITLE_LINES:
            break
        if _is_a_bare_date(line):
            dates.append(index)
        elif parsed is None and not _is_nearly_an_entry(line):
            titles.append(index)
        else:
            # Nothing comes before the version, so a date up there belongs to the title.
            is_version = parsed and isinstance(parsed.entry, Version)
            return sorted(titles + dates) if is_version else titles
    return titles


def _parsed(line: str) -> Parsed | None:
    try:
        return read_line(line, {})
    except Unreadable:
        return None


def _is_a_bare_date(line: str) -> bool:
    scanner = Scanner(line, lexicon(), {})
    try:
        return isinstance(read_from(scanner).entry, Date) and not scanner.tokens
    except Unreadable as problem:
        return problem.fault == Fault.AMBIGUOUS_DATE and not scanner.copy_at(0).keyword("date")


def _is_nearly_an_entry(line: str, slips: int = 0) -> bool:
    if any(is_control(character) and character < "\u2000" for character in line.expandtabs()):
        return True
    scanner = Scanner(line[:LONGEST_ENTRY], lexicon(), {})
    try:
        read_from(scanner)
    except Unreadable as problem:
        fault, values = problem.fault, problem.values
    else:
        return True
    if fault == Fault.BAD_DATE:
        return re.search(r"\d", scanner.text) is not None
    if fault not in (Fault.UNKNOWN_WORD, Fault.MISSING_WORD) or len(scanner.tokens) > 1:
        return True
    if not slips and _would_change_the_game(scanner):
        return True
    if not slips and fault == Fault.UNKNOWN_WORD and is_the_rest_of_a_move(line, values):
        return True
    if slips == _MOST_SLIPS or not (suggestion := values.get("suggestion")):
        return False
    return _is_nearly_an_entry(mended(line, values, suggestion), slips + 1)


def _would_change_the_game(scanner: Scanner) -> bool:
    """Passing over a player or a house rule would. `玩家：小明、小美` only lists who came."""
    names_a_rule = any(scanner.copy_at(start).word("rule") for start in range(len(scanner.text)))
    ahead = scanner.copy_at(0)
    is_a_list = ahead.keyword("player") and ahead.char(ahead.position) == ":"
    is_begun = any(token.item in ("player", "rule") for token in scanner.tokens.values())
    runs_on = re.match(r"\W*player[a-e]\b", scanner.text)
    return bool(names_a_rule or runs_on or (is_begun and not (is_a_list or scanner.at_end)))


def is_the_rest_of_a_move(line: str, unknown: Mapping[str, Any]) -> bool:
    """Whether all but its figure or its building is there."""
    tried = (_parsed(mended(line, unknown, f" {word} ")) for word in (MONKS[0], BUILDINGS[0]))
    return any(p and isinstance(p.entry, Move) and p.entry.hours is not None for p in tried)


def mended(line: str, unknown: Mapping[str, Any], word: str) -> str:
    start = int(unknown["start"])
    return line[:start] + word + line[start + len(unknown["word"]) :]
