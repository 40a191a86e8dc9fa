"""A line that is no entry is refused with the reason, and never read as something else."""

import pytest

import rose_companion
from rose_companion.engine.state import State
from rose_companion.record.faults import Fault, Unreadable
from rose_companion.record.parse.reader import read_line
from rose_companion.text.problems import explain_problem
from rose_companion.text.words import Words

NAMES = {"A": "小紅", "B": "小红", "C": "Cynthia"}
FAULTY = {
    Fault.UNKNOWN_WORD: [
        *("hello", "redd gate 1", "red gates 1", "red gate 1 2", "red gate -1", "red gate 1.5"),
        *("skip it", "player F Fay", "player Ann", "rule moved-monk", "event ties-skip"),
        *("tiles gate adso4", "tiles gate none red4", "mg give adso", "mg give red+"),
        *("reveal Bob red", "reveal A william", "set mood red 1", "set clues adso 1"),
        *("set clues red -1", "set clues red 1,000", "red gate " + "9" * 5000),
    ],
    Fault.MISSING_WORD: [
        *("red", "rose", "place", "place red", "tiles gate", "tiles gate red", "event", "again"),
        *("rg3 take", "rg3 spend # 1", "rg3 give", "adso gate red", "reveal", "guess A: B"),
        *("identity A", "set", "set hour", "set revealed A", "set played"),
    ],
    Fault.PART_TWICE: ["rg3 take 4 take 4", "rg3 spend 0 spend 1", "rg3 give red give blue"],
    Fault.SIGNS_MIXED: ["adso gate + +", "adso gate + red-", "adso gate red+ -"],
    Fault.AMBIGUOUS_NAME: ["set turn 小紅"],
    Fault.BAD_DATE: ["date", "date tomorrow", "date 2026-02-30", "date 2026-12-25 24:00"],
    Fault.NOT_WHOLE: ["result A 3.5, B 2"],
    Fault.VERSION_UNKNOWN: ["rose 0"],
    Fault.TOO_NEW: ["rose 4", "rose 4 with more to come"],
}


def unreadable(line):
    with pytest.raises(Unreadable) as caught:
        read_line(line, NAMES)
    return caught.value


@pytest.mark.parametrize(
    ("fault", "line"),
    [pytest.param(fault, line, id=line[:30]) for fault in FAULTY for line in FAULTY[fault]],
)
def test_a_faulty_line_has_its_fault_and_a_short_explanation(fault, line):
    problem = unreadable(line)
    assert problem.fault == fault
    assert 0 < len(explain_problem(problem, State(), Words("en"))) < 200


@pytest.mark.parametrize(
    ("line", "word", "suggestion"),
    [
        ("red Libary 3", "Libary", "library"),
        ("evnet moved-monk", "evnet", "event"),
        ("event moved-munk", "moved-munk", "moved-monk"),
        ("set turn Cinthia", "Cinthia", "Cynthia"),
        ("紅圖書官3", "圖書官", "圖書館"),
        ("red xyzzy 3", "xyzzy", None),
    ],
)
def test_a_slip_is_quoted_as_typed_with_the_nearest_word(line, word, suggestion):
    values = unreadable(line).values
    assert (values["word"], values["suggestion"]) == (word, suggestion)


@pytest.mark.parametrize(("line", "said"), [("Fiérce gate 3", "“Fiérce”"), ("red \0", "control")])
def test_the_message_names_the_whole_cause(line, said):
    assert said in rose_companion.replay(line.encode())["error"]["message"]
