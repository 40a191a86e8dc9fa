"""The walker that typing, tapping and the card search feed with answers."""

import pytest

from rose_companion.engine import questions as q
from rose_companion.engine.choices import move_flow
from rose_companion.engine.entries import Move
from rose_companion.engine.refusals import Refusal
from rose_companion.engine.walker import STOP, Walker
from tests.support.games import position

RED_TO_LIBRARY = {q.WhoMoves: "red", q.WhereTo: "library", q.HowManyHours: 3}


def walker_of_a_move():
    return Walker(move_flow(position("tiles library red4 blue2")))


def test_none_skips_each_optional_question():
    walker = walker_of_a_move()
    walker.feed(lambda question: RED_TO_LIBRARY.get(type(question)))
    assert walker.question is None
    assert walker.result == (Move("red", "library", 3),)


def test_stop_leaves_even_an_optional_question_open():
    walker = walker_of_a_move()
    walker.feed(lambda question: RED_TO_LIBRARY.get(type(question), STOP))
    assert isinstance(walker.question, q.WhichTile) and walker.question.optional
    assert walker.result is None
    walker.feed(lambda question: None)
    assert walker.result == (Move("red", "library", 3),)


def test_an_illegal_answer_is_refused():
    walker = walker_of_a_move()
    walker.answer("red")
    with pytest.raises(Refusal):
        walker.answer("stable")  # Red stands there already.
