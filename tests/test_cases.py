"""Replays tests/cases/*.rose. `#= a.b VALUE` says what `replay --json` holds under that path.

`#+ --encoding NAME` names a case's encoding.
"""

import functools
import json
import operator
from pathlib import Path

import pytest

import rose_companion

CASES = sorted((Path(__file__).parent / "cases").rglob("*.rose"))


def test_the_cases_are_found():
    assert CASES


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_case_replays_to_what_its_comments_say(case):
    lines = case.read_text("utf-8", "replace").splitlines()
    claims = [line.split(maxsplit=2)[1:] for line in lines if line.startswith("#=")]
    expected = {path: json.loads(value) for path, value in claims}
    assert any(path.startswith("error") for path in expected), "say whether a line is refused"

    named = (line.split()[-1] for line in lines if line.startswith("#+ --encoding "))
    standing = rose_companion.replay(case, encoding=next(named, None))
    found = {p: functools.reduce(operator.getitem, p.split("."), standing) for p in expected}
    assert found == expected
