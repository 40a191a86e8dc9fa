"""Random edits of random games: keeping what the table did always ends in a record that replays."""

import random
from dataclasses import replace

import pytest

from rose_companion.engine import questions as q
from rose_companion.engine.choices import move_flow
from rose_companion.engine.entries import Move
from rose_companion.engine.walker import walk
from rose_companion.record.document import replay_lines
from rose_companion.record.edit.edits import Edit
from rose_companion.record.edit.repairs import keep_as_played, move_to_ask_again
from tools.driving.games import random_game, record_of


def plays(document):
    return [(s.entry.figure, s.entry.building) for s in document.steps if isinstance(s.entry, Move)]


def answered_again(move, state):
    """The entries for this move, with the first answer to each question that it leaves open."""
    known = {q.WhoMoves: move.figure, q.WhereTo: move.building, q.HowManyHours: move.hours}
    answers = []
    while not isinstance(asked := walk(move_flow(state), answers), tuple):
        first = None if asked.optional else asked.answers[0]
        answers.append(known.get(type(asked), first))
    return asked


@pytest.mark.parametrize("seed", range(40))
def test_keeping_what_was_played_loses_no_later_entry(seed):
    rng = random.Random(seed)
    base = replay_lines(record_of(random_game(seed)).splitlines())
    moves = [
        (line, step.entry)
        for step, line in zip(base.steps, base.step_lines, strict=True)
        if isinstance(step.entry, Move) and step.entry.hours is not None
        if step.before.event != "card-twice"
    ]
    line, move = rng.choice(moves)
    changed = [replace(move, hours=rng.randrange(6), spend=0)] if seed % 2 else []
    edit = Edit.of(base).replacing(line, changed)
    while edit.document.problem:
        if repair := keep_as_played(edit):
            assert repair.steps
            edit = repair.edit
        else:
            answered = answered_again(move_to_ask_again(edit), edit.document.state)
            edit = edit.replacing(edit.document.lines_read, answered)
    assert edit.document.state.result
    assert len(plays(edit.document)) == len(plays(base)) - (not changed)
