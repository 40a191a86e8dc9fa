"""A quick sum leaves nothing behind, and an earlier version's calculator file still opens."""

from rose_companion.session.companion import Companion
from rose_companion.session.library.opening import open_game
from rose_companion.session.library.scorebook import Scorebook
from rose_companion.session.setup.quick_sum import old_calculator_record, start_quick_sum
from tests.support.sessions import new_game

OLD_CALCULATOR = """rose 2
player A Player 1
player B Player 2
track days
set day 7
set clues red 20
"""


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_quick_sum_works_out_a_day_and_writes_nothing(home):
    companion = Companion("en")
    companion.change_settings(coach=False)
    new_game(companion, ["Ann", "Ben"]).close()
    before = files_in(home)

    game = start_quick_sum(companion, 3)
    game.resume_draft()
    game.enter("20 15 15 13 12 11 b")
    assert (game.state.clues["white"], game.state.players["B"].cards) == (10, 1)
    game.undo()
    game.prompt.edit("20 15")
    game.tick()
    assert game.rescue() == "" and game.alarms() == []
    assert files_in(home) == before


def test_a_quick_sums_verdict_is_not_among_the_past_games():
    companion = Companion("en")
    game = start_quick_sum(companion, 2, at_verdict=True)
    game.enter("identity A red, B blue")
    game.close()
    assert game.state.result.winners == ("A", "B")
    assert not Scorebook(companion).files() and not companion.settings.last_game


def test_an_old_calculator_file_opens_and_counts_only_once_it_is_saved_among_the_games(home):
    assert old_calculator_record() is None
    (home / "calculator.rose").write_text(OLD_CALCULATOR, "utf-8")
    companion = Companion("en")
    game = open_game(companion, old_calculator_record())
    game.enter("identity A red, B blue")
    assert game.state.result.winners == ("B",)
    assert "identity" in (home / "calculator.rose").read_text("utf-8")
    assert Scorebook(companion).standings.games == 0

    game.autosave.save_as(str(home / "games" / "kept.rose"))
    assert Scorebook(companion).standings.games == 1
