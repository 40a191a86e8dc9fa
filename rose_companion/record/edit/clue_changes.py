"""Clues that a day's scores gave as a change, as in `r+3`.

The record holds the sum. A comment on the day's last line keeps the change, so that the sum can
follow an edit of an earlier day.
"""

import re
from collections.abc import Mapping

from ...engine.pieces import MONKS

_CHANGE = rf" ({'|'.join(MONKS)})([+-][0-9]{{1,3}})"
_CHANGES = re.compile(f"#:(?:{_CHANGE})+")


def comment_with_changes(changes: Mapping[str, int], comment: str) -> str:
    """Put each monk's change before the comment, as in `#: red+3 blue-1`."""
    if not changes:
        return comment
    listed = " ".join(f"{monk}{change:+}" for monk, change in changes.items())
    return f"#: {listed} {comment}".rstrip()


def parse_clue_changes(line: str) -> dict[str, int]:
    """Return each monk's change, as `comment_with_changes` wrote it on this line."""
    match = _CHANGES.search(line)
    if match is None:
        return {}
    return {monk: int(change) for monk, change in re.findall(_CHANGE, match[0])}
