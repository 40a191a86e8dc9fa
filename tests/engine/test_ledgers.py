"""A ledger accounts for its number after every entry."""

import re
from itertools import groupby

import pytest

from rose_companion.engine.corrections import current_number
from rose_companion.engine.ledgers import ledger_of
from rose_companion.engine.pieces import MONKS
from rose_companion.record.document import replay_lines
from rose_companion.text.ledger_text import ledger_rows, ledger_sum
from rose_companion.text.words import Words
from tests.support.games import opening, suspicions
from tools.driving.games import random_game


@pytest.mark.parametrize("seed", range(12))
def test_every_ledger_follows_its_number_through_a_game(seed):
    steps = random_game(seed, 2 + seed % 4)
    last = steps[-1].after
    numbers = [(field, monk) for field in ("suspicion", "clues") for monk in MONKS]
    numbers += [(field, seat) for field in ("held", "cards") for seat in last.players]
    for field, subject in numbers:
        ledger = ledger_of(steps, field, subject)
        assert ledger.total == current_number(last, field, subject)
        for made, postings in groupby(ledger.postings, lambda posting: posting.step):
            first, *rest = postings
            assert first.before == current_number(made.before, field, subject)
            assert [first, *rest][-1].after == current_number(made.after, field, subject)
        for posting in ledger.postings:
            assert not posting.terms or posting.after == max(0, posting.before + sum(posting.terms))
    for line in last.result.scores:
        assert ledger_of(steps, "score", line.seat).total == line.total


def test_each_row_has_its_change_its_arithmetic_its_move_and_its_rule():
    lines = ["tiles pigsty blue2 grey3", "tiles chapter red6 red6", "set suspicion red 1"]
    steps = replay_lines([*opening(), *lines, "red chapter 2", "red pigsty 1"]).steps
    ledger, words = ledger_of(steps, "suspicion", "red"), Words("en")
    assert [row[1:] for row in ledger_rows(ledger, words)] == [
        ("10", "", "The game starts with 10.", "setup"),
        ("−9", "10 › 1", "A correction, to match the board.", ""),
        (
            "−1",
            "1 − 6 stops at 0",
            "0:00 Ann: Red to the Chapter. The red 6 was taken.",
            "monk-move",
        ),
        ("+5", "0 + 2 + 3 = 5", "2:00 Ben: Red to the Pigsty. No red tile lay there.", "monk-move"),
    ]
    assert ledger_sum(ledger, words) == "10 + 5 − 10 = 5"


TIED = ["rule ties-skip", *suspicions(20, 20, 15, 14, 13, 12)]
BARE = "tiles pigsty none"


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize(
    ("event", "lines", "number", "named"),
    [
        ("double-investigators", ["william stable red+"], "clues red", ["double-investigators"]),
        ("double-investigators", ["adso stable red-"], "suspicion red", ["double-investigators"]),
        ("double-conversion", ["end day"], "clues red", ["double-conversion"]),
        ("double-conversion", [*TIED, "end day"], "clues red", ["double-conversion", "ties-skip"]),
        ("double-conversion", [*TIED, "end day"], "clues grey", ["double-conversion"]),
        ("double-conversion", [*TIED, "end day"], "suspicion red", []),
        ("double-conversion", [*suspicions(6, 5, 4, 3, 2, 1), "end day"], "clues orange", []),
        ("moved-monk", [*TIED, "end day"], "clues black", ["ties-skip"]),
        ("moved-monk", [*TIED, "end day"], "clues white", []),
        ("moved-monk", [BARE, "red pigsty 1"], "clues red", ["moved-monk"]),
        ("moved-monk", ["william stable red+"], "clues red", []),
        ("hours-as-suspicion", [BARE, "red pigsty 1"], "suspicion red", ["hours-as-suspicion"]),
        ("most-suspicious", ["adso pigsty"], "clues red", ["most-suspicious"]),
        ("william-allocates", ["william pigsty give red"], "clues red", ["william-allocates"]),
        ("card-twice", ["adso pigsty", "again adso stable red+"], "suspicion red", ["card-twice"]),
        (
            "church-discard",
            ["set held B 1", "tiles church none", "red church 1"],
            "held B",
            ["church-discard"],
        ),
        ("william-meets-adso", [*TIED, "adso kitchen"], "suspicion red", ["william-meets-adso"]),
        (
            "william-meets-adso",
            [*TIED, "adso kitchen"],
            "clues red",
            ["william-meets-adso", "ties-skip"],
        ),
    ],
)
def test_a_row_names_each_event_and_house_rule_that_changed_it_and_no_other(
    event, lines, number, named, language
):
    document = replay_lines([*opening(event), *lines])
    assert document.problem is None
    words = Words(language)
    cause = ledger_rows(ledger_of(document.steps, *number.split()), words)[-1].cause
    assert re.findall("[“「](.*?)[”」]", cause) == [words.title(variant) for variant in named]
