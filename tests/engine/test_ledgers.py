"""A ledger accounts for its number after every entry."""

from itertools import groupby

import pytest

from rose_companion.engine.corrections import current_number
from rose_companion.engine.ledgers import ledger_of
from rose_companion.engine.pieces import MONKS
from rose_companion.record.document import replay_lines
from rose_companion.text.ledger_text import ledger_rows, ledger_sum
from rose_companion.text.words import Words
from tests.support.games import opening, random_game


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
