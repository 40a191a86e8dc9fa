"""Remarks below a game's end: passed over, and kept whatever happens to the result."""

import pytest

import rose_companion
from rose_companion.record.edit.edits import Edit
from rose_companion.session.editing.editing import Editing
from tests.support.sessions import game_of, replayed

GAME = ["rose 2", "date 2026-11-14", "player A Ann", "player B Ben", "result A 31, B 27"]


def error_with(*lines):
    return rose_companion.replay("\n".join([*GAME, *lines]).encode())["error"]


@pytest.mark.parametrize(
    "line",
    [
        "Great game!",
        "gg",
        "At last!",
        "Ann: what a finish",
        "Red was in the library all night",
        "Next time with ties-skip",
        "Day 2 was the turning point",
        "Day 2",
        "Result: Ben won again",
        "Date of the next game: 5 Jan",
        "好玩！下次再來",
        "紅色差一點就贏了",
        "🎉",
    ],
)
def test_a_remark_is_passed_over(line):
    assert error_with(line) is None


@pytest.mark.parametrize(
    "line",
    [
        "red library 3",
        "red librery 3",
        "red library",
        "red library 3 oops",
        "Ann: red librery 3",
        "reslt A 30, B 27",
        "result A 30, Bne 27",
        "result A 30, B 2x",
        "set clues red",
        "紅色圖書館3",
        "player A Ann",
    ],
)
def test_an_entry_or_a_slip_of_one_is_refused(line):
    assert error_with("Great game!", line)["line"] == 7


def test_a_hundred_remarks_are_the_most():
    remarks = [f"Thought number {number}" for number in range(101)]
    assert error_with(*remarks[:100]) is None
    assert error_with(*remarks)["line"] == len(GAME) + 101


def test_undoing_the_result_keeps_the_remark_as_a_comment(path):
    game = game_of(path, [*GAME, "Great game!"])
    game.undo()
    assert (replayed(game)["error"], replayed(game)["result"]) == (None, None)
    assert path.read_text("utf-8").endswith("\n# Great game!\n")
    game.redo()
    assert path.read_text("utf-8").endswith("B 27\nGreat game!\n")


def test_a_remark_written_while_the_game_is_open_outlasts_undo(path):
    game = game_of(path, GAME[:-1])
    game.enter(GAME[-1])
    with path.open("a") as file:
        file.write("Great game!\n")
    game.tick()
    game.undo()
    assert (replayed(game)["error"], replayed(game)["result"]) == (None, None)
    game.enter("result A 20, B 27")
    assert replayed(game)["result"]["winners"] == ["A"]
    assert "Great game!" in path.read_text("utf-8")


def test_an_edit_leaves_the_remark_as_it_was(path):
    game = game_of(path, [*GAME, "Great game!"])
    editing = Editing(game)
    editing.change(game.document.lines.index(GAME[-1])).enter("result A 20, B 27")
    editing.apply()
    game.change(Edit.of(game.document).renaming({"A": "Anne", "B": "Ben"}).finished)
    assert replayed(game)["result"]["winners"] == ["A"]
    assert "\nGreat game!\n" in path.read_text("utf-8")


def test_a_remark_is_no_broken_entry_when_an_edit_drops_the_result(path):
    document = game_of(path, [*GAME, "Great game!"]).document
    edit = Edit.of(document).replacing(document.lines.index("player B Ben"), [])
    assert edit.document.unread[0] == GAME[-1]
    edit = edit.replacing(edit.document.lines_read, [])
    assert edit.document.problem is None and edit.document.lines[-1] == "# Great game!"
