"""Every reason to refuse an entry, and which entries each phase takes."""

import pytest

from rose_companion.engine.refusals import Reason
from rose_companion.engine.state import State
from rose_companion.text.problems import explain_problem
from rose_companion.text.words import Words
from tests.support.games import RULE_IDS, after, by_days, opening, refusal, step

ANN = ["player A Ann"]
DAY = [*opening(), "tiles gate red3 red6", "tiles pigsty blue2"]
TWICE = [*DAY, "set event card-twice", "red pigsty 1"]
GIVING = [*DAY, "set event william-allocates"]
REVEAL = [*DAY, "end day"]
VERDICT = [*DAY, "set day 7"]

# The last line of each record is the one refused.
REFUSED = [
    (Reason.NOT_NOW, [*DAY, "skip"]),
    (Reason.GAME_OVER, [*VERDICT, "identity A red, B blue, C grey", "skip"]),
    (Reason.NAMED_TWICE, ["place red gate, red church"]),
    (Reason.NAMED_TWICE, [*DAY, "adso gate black+ black+"]),
    (Reason.NAMED_TWICE, [*REVEAL, "reveal A red, A blue, B red, C red"]),
    (Reason.NAMED_TWICE, [*VERDICT, "guess A: B red, B blue"]),
    (Reason.NAMED_TWICE, [*VERDICT, "identity A red, A grey, B blue, C white"]),
    (Reason.NAMED_TWICE, [*DAY, "set revealed A red red"]),
    (Reason.NAMED_TWICE, ["set played moved-monk moved-monk"]),
    (Reason.NO_SUCH_SEAT, ["set turn A"]),
    (Reason.NO_SUCH_SEAT, [*DAY, "set held D 1"]),
    (Reason.NO_SUCH_SEAT, [*REVEAL, "reveal A red, B red, C red, D red"]),
    (Reason.NO_SUCH_SEAT, [*VERDICT, "guess D: A red"]),
    (Reason.NO_SUCH_SEAT, [*VERDICT, "guess A: D red"]),
    (Reason.OUT_OF_RANGE, ["set hour 24"]),
    (Reason.SEAT_ORDER, ["player B Ben"]),
    (Reason.SEAT_ORDER, [*ANN, "player A Ben"]),
    (Reason.TABLE_FULL, [*opening(None, 5), "player E Fay"]),
    (Reason.TOO_LATE_TO_JOIN, [*DAY, "player D Dee"]),
    (Reason.TOO_LATE_TO_JOIN, [*REVEAL, "skip", "player D Dee"]),
    (Reason.NAME_LENGTH, ["player A"]),
    (Reason.NAME_LENGTH, ["player A " + "x" * 41]),
    (Reason.NAME_CHARACTERS, ["player A \x1b[31mAnn"]),
    (Reason.NAME_TAKEN, [*ANN, "player B Ann"]),
    (Reason.TOO_FEW_PLAYERS, [*opening(None, 1), "event moved-monk"]),
    (Reason.TOO_FEW_PLAYERS, [*ANN, "set day 7"]),
    (Reason.FIGURES_UNPLACED, [*ANN, "player B Ben", "event moved-monk"]),
    (Reason.TOO_MANY_TILES, ["tiles gate red2 red3 red4"]),
    (Reason.TILE_VALUE, ["tiles gate red1"]),
    (Reason.TILE_VALUE, ["tiles gate red2 blue7"]),
    (Reason.EVENT_PLAYED, [*REVEAL, "skip", "event church-discard"]),
    (Reason.STAYING_PUT, [*DAY, "black gate 1"]),
    (Reason.STAYING_PUT, [*DAY, "william kitchen"]),
    (Reason.HOURS_MISSING, [*DAY, "red pigsty"]),
    (Reason.HOURS_RANGE, [*DAY, "red pigsty 6"]),
    (Reason.HOURS_RANGE, [*DAY, "rule any-figure", "adso pigsty 6"]),
    (Reason.HOURS_ON_OWN_CARD, [*DAY, "william pigsty 5"]),
    (Reason.HOURS_ON_OWN_CARD, [*DAY, "adso pigsty 0"]),
    (Reason.HOURS_ON_SECOND_USE, [*TWICE, "again blue pigsty 0"]),
    (Reason.SECOND_USE_OF_OWN_CARD, [*TWICE, "skip", "adso chapter", "again blue pigsty"]),
    (Reason.SECOND_USE_FIGURE, [*TWICE, "again adso pigsty +"]),
    (Reason.SECOND_USE_BUILDING, [*TWICE, "again blue gate"]),
    (Reason.SPENDING_FORBIDDEN, [*DAY, "set event no-time-tiles", "william pigsty spend 1"]),
    (Reason.SPEND_MORE_THAN_HELD, [*DAY, "set held B 1", "red pigsty 3 spend 1"]),
    (Reason.SPEND_MORE_THAN_HOURS, [*DAY, "set held A 3", "red pigsty 2 spend 3"]),
    (Reason.SPEND_MORE_THAN_HOURS, [*DAY, "set held A 3", "adso pigsty spend 1"]),
    (Reason.TILES_UNKNOWN, [*DAY, "red chapter 1"]),
    (Reason.TAKE_MISSING, [*DAY, "red gate 1"]),
    (Reason.TAKE_ABSENT, [*DAY, "red gate 1 take 4"]),
    (Reason.TAKE_ABSENT, [*DAY, "blue pigsty 1 take 0"]),
    (Reason.NOTHING_TO_TAKE, [*DAY, "red pigsty 1 take 2"]),
    (Reason.NOTHING_TO_TAKE, [*DAY, "adso pigsty take 2"]),
    (Reason.DIRECTION_ON_MONK, [*DAY, "blue gate 1 black+"]),
    (Reason.DIRECTION_ON_MONK, [*DAY, "blue gate 1 -"]),
    (Reason.DIRECTION_MISSING, [*DAY, "adso gate"]),
    (Reason.DIRECTION_ABSENT, [*DAY, "adso gate black+ red+"]),
    (Reason.DIRECTIONS_MIXED, [*DAY, "rule one-direction", "place red gate", "ag red+ black-"]),
    (Reason.GIVE_MISSING, [*GIVING, "william pigsty"]),
    (Reason.GIVE_TOO_MANY, [*GIVING, "william pigsty give red blue grey"]),
    (Reason.GIVE_TOO_MANY, [*GIVING, "william pigsty give red red red"]),
    (Reason.NOTHING_TO_GIVE, [*GIVING, "adso pigsty give red"]),
    (Reason.NOTHING_TO_GIVE, [*DAY, "william pigsty give red"]),
    (Reason.PLAYERS_MISSING, [*REVEAL, "reveal A red, B red"]),
    (Reason.PLAYERS_MISSING, [*VERDICT, "identity A red, B blue"]),
    (Reason.ALREADY_REVEALED, [*REVEAL, "set revealed C red", "reveal A red, B red, C red"]),
    (Reason.TOO_MANY_REVEALED, [*DAY, "set revealed A red blue grey white"]),
    (Reason.GUESS_SELF, [*VERDICT, "guess A: A red"]),
    (Reason.GUESS_COLOUR_TWICE, [*VERDICT, "guess A: B red, C red"]),
    (Reason.MONK_SHARED, [*VERDICT, "identity A red, B blue, C red"]),
    (Reason.IDENTITY_REVEALED, [*VERDICT, "set revealed A red", "identity A red, B blue, C grey"]),
    (Reason.NO_CLOCK_AT_VERDICT, [*VERDICT, "set hour 3"]),
    (Reason.TOO_FEW_PLAYERS, [*ANN, "track days"]),
    (Reason.TOO_FEW_PLAYERS, [*ANN, "result A 3"]),
    (Reason.TOO_LATE_TO_JOIN, [*by_days(), "end day A", "player D Dee"]),
    (Reason.EVENT_UP_ALREADY, [*by_days(), "event moved-monk", "event card-twice"]),
    (Reason.DAY_HAS_NO_EVENT, [*by_days(), "event none", "convert now"]),
    (Reason.CARD_TAKER_MISSING, [*by_days(), "end day"]),
    (Reason.NO_SUCH_SEAT, [*by_days(), "end day D"]),
    (Reason.MEETING_IS_A_MOVE, [*DAY, "convert now"]),
    (Reason.NO_MEETING_TODAY, [*by_days(), "event moved-monk", "convert now"]),
    (Reason.SCORES_MISSING, [*DAY, "result A 3, C 4"]),
    (Reason.OUT_OF_RANGE, [*DAY, "result A 3, B 1000, C 4"]),
    (Reason.NAMED_TWICE, [*DAY, "result A 3, A 3, B 4, C 4"]),
    (Reason.NO_SUCH_SEAT, [*DAY, "result A 3, B 4, C 4, D 5"]),
    (Reason.MONK_SHARED, [*DAY, "result A 3 red, B 4 red, C 4"]),
    (Reason.NOT_NOW, [*DAY, "track days", "track moves", "adso pigsty"]),
]


def test_every_reason_has_an_example():
    assert {reason for reason, _ in REFUSED} == {
        r for r in Reason if r.value < Reason.MEETING_IS_THE_EVENT.value
    }


@pytest.mark.parametrize(
    ("reason", "lines"), REFUSED, ids=[f"{reason.name}: {lines[-1]}" for reason, lines in REFUSED]
)
def test_a_refusal_has_its_reason_cites_a_rule_and_can_be_put_into_words(reason, lines):
    state = after(State(), *lines[:-1])
    refused = refusal(state, lines[-1])
    assert refused.reason == reason
    assert refused.rule in RULE_IDS
    assert explain_problem(refused, state, Words("en")).endswith(".")


PHASES = {
    "event": opening(None),
    "move": DAY,
    "again": TWICE,
    "reveal": REVEAL,
    "verdict": VERDICT,
}
TAKEN_WHILE_AWAITING = {
    "event moved-monk": {"event"},
    "blue pigsty 1": {"move"},
    "end day": {"move"},
    "set event moved-monk": {"move"},
    "again blue pigsty": {"again"},
    "skip": {"again", "reveal"},
    "reveal A red, B red, C red": {"reveal"},
    "guess A: B red": {"verdict"},
    "identity A red, B blue, C grey": {"verdict"},
}


@pytest.mark.parametrize("line", TAKEN_WHILE_AWAITING)
def test_an_entry_is_taken_only_while_it_is_awaited(line):
    for phase, lines in PHASES.items():
        state = after(State(), *lines)
        if phase in TAKEN_WHILE_AWAITING[line]:
            assert step(state, line).after != state
        else:
            assert refusal(state, line).reason == Reason.NOT_NOW
