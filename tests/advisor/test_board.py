"""The quick simulator agrees with the engine."""

import random

import pytest

from rose_companion.advisor.simulator.board import Board
from rose_companion.advisor.simulator.fast_moves import all_fast_moves, to_engine_move, to_fast_move
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.cards import Card, plays_of
from rose_companion.engine.entries import Move, Skip
from rose_companion.engine.events import EVENTS, NO_EVENT
from rose_companion.engine.game import apply
from rose_companion.engine.pieces import BUILDINGS
from rose_companion.engine.variants import HOUSE_RULES
from tools.driving.games import random_game

RULE_SETS = [(), *((rule,) for rule in HOUSE_RULES), tuple(HOUSE_RULES)]


def turns(rules, games):
    for seed in range(games):
        for step in random_game(seed, 2 + seed % 4, rules):
            if isinstance(step.entry, Move | Skip):
                yield step


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_turn_leaves_the_board_that_the_engine_leaves(rules):
    events = set()
    for step in turns(rules, 24):
        board, is_move = Board(step.before), isinstance(step.entry, Move)
        if is_move:
            board.use(to_fast_move(step.before, step.entry))
        if not (is_move and board.hooks.second_use and not step.entry.again):
            board.finish_turn()
        assert vars(board) == vars(Board(step.after)), step.entry
        events.add(step.before.event)
    assert events == set(EVENTS)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_card_has_the_plays_that_the_engine_gives_it(rules):
    rng = random.Random(1)
    by_occasion = {(s.before.event, s.before.first_use): s.before for s in turns(rules, 12)}
    for state in by_occasion.values():
        first = state.first_use
        cards = [Card(), rng.choice(assumed_mix().cards)]
        if first:
            cards.append(Card(first.building, 2))
            if first.figure not in ("william", "adso"):
                cards.append(Card(first.figure, 2))
        state = state.with_item("tiles", rng.choice(BUILDINGS), None)
        for card in cards:
            fast_moves = all_fast_moves(Board(state), card, first)
            ours = [to_engine_move(fast_move, card, again=bool(first)) for fast_move in fast_moves]
            assert len(ours) == len(set(ours))
            assert {canonical(state, m) for m in ours} == {
                canonical(state, m) for m in plays_of(state, card)
            }


def test_a_day_with_no_event_is_simulated_as_the_engine_plays_it():
    for step in turns((), 2):
        if not isinstance(step.entry, Move) or step.entry.again or step.entry.give:
            continue
        before = step.before._replace(event=NO_EVENT)
        board = Board(before)
        board.use(to_fast_move(before, step.entry))
        board.finish_turn()
        assert vars(board) == vars(Board(apply(before, step.entry).after)), step.entry


def canonical(state, move):
    return apply(state, move).entry if move.take else move


def test_a_copy_leaves_its_original_alone():
    step = next(turns((), 1))
    board = Board(step.before)
    twin = board.copy()
    twin.use(to_fast_move(step.before, step.entry))
    twin.finish_turn()
    assert vars(board) == vars(Board(step.before)) != vars(twin)
