"""Tells a title above a record from an entry with a typo in it."""

import re
from collections.abc import Sequence

from ...engine.entries import Date, Move, Version
from ...engine.pieces import BUILDINGS, MONKS
from ...engine.setup import is_control
from ..faults import Fault, Unreadable
from ..versions import needs_version_3
from .lexicon import lexicon
from .reader import Parsed, read_from, read_line
from .scanner import Scanner

# More lines than this above the first entry are somebody's text, not a title.
MAX_TITLE_LINES = 100
MAX_ENTRY_LENGTH = 300
_MAX_TYPOS = 3


def find_title_lines(lines: Sequence[str]) -> list[int]:
    """Return the indexes of the lines above the first entry that are not even nearly entries."""
    titles: list[int] = []
    dates: list[int] = []
    for index, line in enumerate(lines):
        parsed = _try_to_read(line)
        if parsed and parsed.entry is None:
            continue
        if len(titles) + len(dates) == MAX_TITLE_LINES:
            break
        if _is_a_bare_date(line):
            dates.append(index)
        elif not _is_nearly_an_entry(line):
            titles.append(index)
        elif parsed and isinstance(parsed.entry, Version):
            # No entry comes before the version, so a date up there belongs to the title.
            return sorted(titles + dates)
        else:
            break
    return titles


def _try_to_read(line: str) -> Parsed | None:
    try:
        return read_line(line, {})
    except Unreadable:
        return None


def _is_a_bare_date(line: str) -> bool:
    """Return whether the line is a date without the keyword `date`."""
    scanner = Scanner(line, lexicon(), {})
    try:
        return isinstance(read_from(scanner).entry, Date) and not scanner.tokens
    except Unreadable as problem:
        return problem.fault == Fault.AMBIGUOUS_DATE and not scanner.copy_at(0).keyword("date")


def _is_nearly_an_entry(line: str, typos_fixed: int = 0) -> bool:
    """Return whether the line should be refused as a bad entry, not skipped as a title."""
    if _has_control_character(line):
        return True
    scanner = Scanner(line[:MAX_ENTRY_LENGTH], lexicon(), {})
    try:
        entry = read_from(scanner).entry
    except Unreadable as error:
        problem = error
    else:
        # Earlier versions took "Winner: B" for a title, and it can never be the first entry.
        return not needs_version_3(entry)

    if problem.fault == Fault.BAD_DATE:
        return re.search(r"\d", scanner.text) is not None
    if problem.fault not in (Fault.UNKNOWN_WORD, Fault.MISSING_WORD) or len(scanner.tokens) > 1:
        return True
    if typos_fixed == 0:
        if _is_about_a_player_or_rule(scanner):
            return True
        if problem.fault == Fault.UNKNOWN_WORD and is_the_rest_of_a_move(line, problem):
            return True
    suggestion = problem.values.get("suggestion")
    if not suggestion or typos_fixed == _MAX_TYPOS:
        return False
    return _is_nearly_an_entry(replace_unknown_word(line, problem, suggestion), typos_fixed + 1)


def _has_control_character(line: str) -> bool:
    """Look for control codes other than tabs. Unicode's marks of direction do not count."""
    return any(is_control(character) and character < "\u2000" for character in line.expandtabs())


def _is_about_a_player_or_rule(scanner: Scanner) -> bool:
    """Return whether skipping the line could lose a player or a house rule."""
    if any(scanner.copy_at(start).word("rule") for start in range(len(scanner.text))):
        return True
    if re.match(r"\W*player[a-e]\b", scanner.text):  # The space before the seat is missing.
        return True
    has_keyword = any(token.item in ("player", "rule") for token in scanner.tokens.values())
    if not has_keyword or scanner.at_end:
        return False
    # `玩家：小明、小美`, "Players: Ming, Mei", only lists who came.
    ahead = scanner.copy_at(0)
    is_a_list_of_players = ahead.keyword("player") and ahead.char(ahead.position) == ":"
    return not is_a_list_of_players


def is_the_rest_of_a_move(line: str, problem: Unreadable) -> bool:
    """Return whether a figure or a building in place of the unknown word would make a move."""
    for word in (MONKS[0], BUILDINGS[0]):
        parsed = _try_to_read(replace_unknown_word(line, problem, f" {word} "))
        if parsed and isinstance(parsed.entry, Move) and parsed.entry.hours is not None:
            return True
    return False


def replace_unknown_word(line: str, problem: Unreadable, replacement: str) -> str:
    """Replace the word that an `UNKNOWN_WORD` problem names."""
    start: int = problem.values["start"]
    end = start + len(problem.values["word"])
    return line[:start] + replacement + line[end:]
