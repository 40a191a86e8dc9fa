"""Clues that a day's scores gave as a change, as in `r+3`.

The record holds the sum. A comment on the day's last line keeps the change, so that the sum can
follow an edit of an earlier day.
"""

import re
from collections.abc import Mapping

from ..engine.pieces import MONKS

_CHANGE = rf" ({'|'.join(MONKS)})([+-][0-9]{{1,3}})"
_CHANGES = re.compile(f"#:(?:{_CHANGE})+")


def comment_with_changes(changes: Mapping[str, int], comment: str) -> str:
    if not changes:
        return comment
    listed = " ".join(f"{monk}{change:+}" for monk, change in changes.items())
    return f"#: {listed} {comment}".rstrip()


def parse_clue_changes(line: str) -> dict[str, int]:
    found = _CHANGES.search(line)
    if found is None:
        return {}
    return {monk: int(change) for monk, change in re.findall(_CHANGE, found[0])}
