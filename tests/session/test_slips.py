"""However a slip is put right, the game equals the one in which it was never made.

A seeded game is the real board. A table enters it with one slip, plays on, and then mends it.
"""

import random
from dataclasses import replace

import pytest

from rose_companion.engine import questions as q
from rose_companion.engine.choices import event_flow
from rose_companion.engine.entries import Move, Reveal, Skip, Tiles, TurnUp
from rose_companion.engine.pieces import BUILDINGS, MONKS, UP
from rose_companion.engine.state import Phase
from rose_companion.prompt.menu.options import value_of
from rose_companion.prompt.pending_entries import EntryKind
from rose_companion.record.writer import write_entry
from rose_companion.session.editing.editing import Editing
from rose_companion.session.phones.roster import new_token
from rose_companion.session.phones.seat import Seat
from tests.support.phones import sharing_of
from tests.support.seeds import mostly_slow
from tests.support.sessions import game_of
from tools.driving.games import random_game

SEEDS = mostly_slow(16, quick=2)
HOUSE_RULES = ((), ("one-direction",), ("any-figure", "ties-skip"), ("carry-time",))


class Table:
    """Players who look at the real board for every answer, and give tiles only when asked."""

    def __init__(self, path, seed):
        self.rng = random.Random(seed)
        steps = random_game(seed, 2 + seed % 4, HOUSE_RULES[seed // 4])
        begin = next(at for at, step in enumerate(steps) if isinstance(step.entry, TurnUp))
        self.plays = [s for s in steps if isinstance(s.entry, Move | Skip | TurnUp | Reveal)]
        self.slip_at = self.rng.choice(
            [at for at, step in enumerate(self.plays[:45]) if is_plain_move(step)]
        )
        set_up = [step.entry for step in steps[:begin] if not isinstance(step.entry, Tiles)]
        self.path = path
        self.game = game_of(path, [write_entry(entry) for entry in set_up])
        # For each move that was entered, the index of the play that it was meant to be.
        self.meant = []
        self.next = 0

    def board(self, at):
        """The real board before this play."""
        return self.plays[at].before

    def play(self, until):
        """Stops early where the app's game has drifted so far that the table would notice."""
        while self.next < until and self.is_in_step() and self.enter(self.plays[self.next].entry):
            self.next += 1

    def is_in_step(self):
        board = self.board(self.next)
        return (self.game.state.day, self.game.state.phase) == (board.day, board.phase)

    def enter(self, entry):
        game = self.game
        if not self.answer(game, entry, self.next):
            return False
        if isinstance(entry, Move):
            self.meant.append(self.next)
        if game.prompt.parsed.kind == EntryKind.REFILL:
            building = game.prompt.parsed.question.building
            game.enter(write_entry(Tiles(building, self.board(self.next + 1).tiles[building])))
        return True

    def answer(self, session, entry, at):
        session.clear()
        if isinstance(entry, Move):
            entry = replace(entry, directions=(), take=None, give=())
        session.start_from(entry)
        return self.finish(session, at)

    def finish(self, session, at):
        while question := session.prompt.parsed.question:
            session.pick_by_value(self.pick_for(question, at))
        if len(getattr(self.plays[at].entry, "give", ())) == 2:
            session.pick_by_value(value_of(q.WhoShares, self.plays[at].entry.give[1]))
        is_legal = session.prompt.parsed.steps is not None
        session.pick_by_value("confirm")
        session.clear()
        return is_legal

    def pick_for(self, question, at):
        move = self.plays[at].entry
        tiles = self.board(at).tiles[move.building]
        match question:
            case q.TileColour(is_second=is_second):
                self.tile = tiles[is_second] if len(tiles) > is_second else None
                answer = self.tile.colour if self.tile else q.NONE
            case q.TileValue():
                answer = self.tile.value
            case q.UpOrDown(monks):
                answer = dict(move.directions).get(monks[0], UP)
            case q.WhichTile():
                answer = move.take
            case q.WhoGetsClues():
                answer = move.give[0] if move.give else None
        return value_of(
            type(question), answer if answer in question.answers else question.answers[0]
        )

    def wrong_move(self):
        move = self.plays[self.slip_at].entry
        board = self.board(self.slip_at)
        others = [b for b in BUILDINGS if b not in (move.building, board.figures[move.figure])]
        monks = [m for m in MONKS if m != move.figure and board.figures[m] != move.building]
        return self.rng.choice(
            [
                replace(move, building=self.rng.choice(others)),
                replace(move, building=self.rng.choice(others)),
                replace(move, figure=self.rng.choice(monks)),
                replace(move, hours=(move.hours + 1) % 6, spend=0),
            ]
        )

    def line_of_move(self, document, number):
        steps = zip(document.step_lines, document.steps, strict=True)
        return [line for line, step in steps if isinstance(step.entry, Move)][number]

    def take_each_first_offer(self, editing):
        while broken_entry := editing.broken_entry():
            made = sum(isinstance(step.entry, Move) for step in editing.edit.document.steps)
            assert broken_entry.can_be_asked_again, broken_entry
            assert self.finish(editing.ask_again(), self.meant[made])
        assert editing.apply()

    def assert_equal_to_the_board(self):
        board = self.board(self.next)
        for state in (self.game.state, game_of(self.path).state):
            assert state._replace(tiles={}) == board._replace(tiles={})
            for building, tiles in state.tiles.items():
                assert tiles is None or sorted(tiles) == sorted(board.tiles[building])


def is_plain_move(step):
    is_a_monk = isinstance(step.entry, Move) and step.entry.figure in MONKS
    return is_a_monk and step.before.event != "card-twice" and step.before.time < 18


@pytest.fixture(params=SEEDS)
def table(request, path):
    table = Table(path, request.param)
    table.play(until=table.slip_at)
    assert table.next == table.slip_at
    return table


def slip(table):
    assert table.enter(table.wrong_move())
    table.next += 1


def test_a_wrong_move_is_changed_later(table):
    number = len(table.meant)
    slip(table)
    table.play(until=table.slip_at + 12)

    editing = Editing(table.game)
    entry = editing.change(table.line_of_move(editing.base, number))
    assert table.answer(entry, table.plays[table.slip_at].entry, table.slip_at)
    table.take_each_first_offer(editing)
    table.assert_equal_to_the_board()


def test_a_move_that_never_happened_is_deleted(table):
    number = len(table.meant)
    assert table.enter(replace(table.wrong_move(), hours=0, spend=0))
    table.play(until=table.slip_at + 12)

    editing = Editing(table.game)
    editing.delete(table.line_of_move(editing.base, number))
    del table.meant[number]
    table.take_each_first_offer(editing)
    table.assert_equal_to_the_board()


def test_a_missed_move_is_inserted(table):
    lines_before = len(table.game.document.lines)
    number = len(table.meant)
    table.next += 1
    table.play(until=table.slip_at + 4)

    editing = Editing(table.game)
    if len(table.meant) == number:
        assert table.answer(table.game, table.plays[table.slip_at].entry, table.slip_at)
    else:
        line = next(line for line in editing.base.step_lines if line >= lines_before)
        assert table.answer(
            editing.insert_before(line), table.plays[table.slip_at].entry, table.slip_at
        )
        table.meant.insert(number, table.slip_at)
        table.take_each_first_offer(editing)
    table.assert_equal_to_the_board()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wrong_event_is_corrected_in_the_middle_of_the_day(path, seed):
    table = Table(path, seed)
    dawns = [at for at, step in enumerate(table.plays) if isinstance(step.entry, TurnUp)]
    dawn = next(at for at in dawns[seed % 3 :] if table.plays[at].entry.event != "card-twice")
    table.play(until=dawn)
    right = table.plays[dawn].entry.event
    others = set(next(event_flow(table.game.state)).answers) - {right, "card-twice"}
    table.enter(TurnUp(table.rng.choice(sorted(others))))
    table.next += 1
    table.play(until=dawn + 5)

    asked = table.game.enter(f"set event {right}")
    if table.next > dawn + 1:
        editing = Editing(table.game)
        editing.backdate(asked.correction)
        table.take_each_first_offer(editing)
    table.assert_equal_to_the_board()


def test_a_wrong_move_is_undone_after_a_restart(table):
    before = table.game.document.lines
    slip(table)
    table.play(until=table.slip_at + 3)

    table.game = game_of(table.path)
    while len(table.game.document.lines) > len(before):
        table.game.undo()
    table.next = table.slip_at
    table.play(until=table.slip_at + 12)
    table.assert_equal_to_the_board()


def test_a_wrong_move_is_taken_back_on_a_phone(table):
    sharing = sharing_of(table.game)
    letter = table.game.state.turn
    sharing.sit(letter, new_token())
    move = replace(table.wrong_move(), spend=0)
    picks = [
        value_of(q.WhoMoves, move.figure),
        value_of(q.WhereTo, move.building),
        value_of(q.HowManyHours, move.hours),
    ]
    tap_until_entered(table, Seat(sharing, letter), picks)
    assert table.game.state.turn != letter and table.game.state.phase == Phase.MOVE

    seat = Seat(sharing, letter)
    seat.take_back(seat.take_back_offer.id, "tap 2")
    table.assert_equal_to_the_board()
    table.play(until=table.slip_at + 12)
    table.assert_equal_to_the_board()


def tap_until_entered(table, seat, picks):
    task = next(task for task in seat.tasks if task.kind == "move")
    words = table.game.words
    while progress := seat.pick(task.id, picks, "tap 1", None, words):
        if progress.confirmation:
            picks.append(progress.confirmation.value)
        else:
            picks.append(table.rng.choice(progress.asked[-1].options).value)
