"""The steps of New game, taken with no screen."""

import datetime
import subprocess
import sys

import pytest

from rose_companion.engine.pieces import BUILDINGS, FIGURES
from rose_companion.prompt.routes import Route
from rose_companion.record.details import details_of
from rose_companion.session.companion import Companion
from rose_companion.session.declined import Declined
from rose_companion.session.setup.levels import FormStep, Level
from rose_companion.session.setup.new_game import NewGame
from rose_companion.session.setup.own_box import OwnBox
from rose_companion.session.setup.setting_up import SetUpStep, may_step_back, step_back, step_of
from tests.support.sessions import new_game


@pytest.fixture
def companion():
    return Companion("en")


def fill_in(form, texts):
    for name, text in texts.items():
        form.fill_in(name, text)


def form_with(companion, *names):
    form = NewGame(companion)
    form.seating.fill_rows_from("A", names)
    return form


def finish(form):
    while not form.is_complete:
        form.go_on()
    return form.start()


def field_refused(action, *arguments):
    with pytest.raises(Declined) as refusal:
        action(*arguments)
    return refusal.value.about


def finished_game(companion, names, rules=()):
    game = new_game(companion, names, rules)
    game.enter("result " + ", ".join(f"{seat} 20" for seat in game.state.players))
    assert game.state.result
    return game


def test_the_steps_need_no_textual():
    script = "import sys, rose_companion.session.setup.new_game; print('textual' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_the_starter_takes_seat_a_and_nothing_is_saved_before_the_start(companion, home):
    form = NewGame(companion)
    fill_in(form, {"A": " Ann ", "C": "Ben", "E": "小美", "starter": "C"})
    form.tick("ties-skip")
    form.tick("carry-time")
    form.tick("carry-time", False)
    form.choose_level(Level.MOVES)
    assert (form.step, form.is_complete) == (FormStep.CHECKLIST, False)
    assert "Ben (A), 小美 (B), Ann (C)" in form.task_text("markers", companion.words)

    form.fill_in("place", "Club")
    form.go_on()
    assert form.is_complete and not list(home.rglob("*.rose"))
    game = form.start()
    assert game.state.names == {"A": "Ben", "B": "小美", "C": "Ann"}
    assert game.state.house_rules == {"ties-skip"}
    assert details_of(game.document).place == "Club"
    assert step_of(game) == SetUpStep.FIGURES
    assert companion.settings.last_game == str(game.autosave.path)


@pytest.mark.parametrize(("names", "row"), [((), "A"), (("Ann",), "B"), (("Ann", "B", "ANN"), "C")])
@pytest.mark.parametrize("level", Level)
def test_a_missing_or_repeated_name_is_pointed_at(companion, names, row, level):
    form = form_with(companion, *names)
    assert field_refused(form.choose_level, level) == row
    assert (form.step, form.is_complete) == (FormStep.PLAYERS, False)


def test_what_the_form_does_not_offer_is_refused(companion):
    form = NewGame(companion)
    assert field_refused(form.fill_in, "colour", "red") == "colour"
    assert field_refused(form.fill_in, "starter", "Z") == "starter"
    assert field_refused(form.tick, "no-rule") == "no-rule"


def test_going_back_keeps_every_answer_and_leaving_is_warned_of(companion):
    form = NewGame(companion)
    assert not form.loss() and not form.can_go_back
    fill_in(form, {"A": "Ann", "B": "Ben"})
    form.choose_level(Level.RESULT)
    fill_in(form, {"score-A": "31", "place": "Club", "note": "Close."})
    form.go_back()
    assert form.step == FormStep.PLAYERS and form.loss()
    assert form.fields["score-A"].text == "31"

    form.choose_level(Level.DAYS)
    game = finish(form)
    assert game.state.is_by_days and not game.state.result and not form.loss()
    assert details_of(game.document)[1:] == ("Club", "")


def test_a_result_names_its_faults_and_questions_a_future_date_once(companion):
    next_year = f"{datetime.date.today().year + 1}-12-31"
    form = form_with(companion, "Ann", "Ben")
    form.fill_in("starter", "B")
    form.choose_level(Level.RESULT)
    fill_in(form, {"score-A": "３１", "monk-A": "red", "date": "soon"})
    assert field_refused(form.go_on) == "score-B"
    form.fill_in("score-B", "27")
    assert field_refused(form.go_on) == "date"
    form.fill_in("date", next_year)
    assert field_refused(form.go_on) == "date"

    game = finish(form)
    assert game.state.result.scores == (("A", 27, None), ("B", 31, "red"))
    assert details_of(game.document).date == next_year


def test_joining_midway_copies_the_board_and_returns_to_the_step_of_a_fault(companion):
    form = form_with(companion, "Ann", "Ben")
    form.fill_in("starter", "B")
    form.choose_level(Level.JOIN)
    fill_in(form, {"held-A": "x", "not-1-A": "blue", "not-3-A": "blue", "cards-B": "2"})
    assert field_refused(form.go_on) == "held-A"
    form.fill_in("held-A", "3")
    form.go_on()
    fill_in(form, {"day": "4", "hour": "13", "turn": "A", "event": "moved-monk"})
    form.tick("moved-monk")
    form.go_on()
    assert field_refused(form.go_on) == FIGURES[0]
    fill_in(form, {"clues-red": "25", **dict(zip(FIGURES, BUILDINGS, strict=False))})
    assert field_refused(form.go_on) == "event"
    assert form.step == FormStep.DAY
    form.tick("moved-monk", False)

    state = finish(form).state
    assert (state.day, state.hour, state.event, state.mover) == (4, 13, "moved-monk", "B")
    assert state.players["B"] == ("Ann", 3, 0, ("blue",))
    assert (state.players["A"].cards, state.clues["red"]) == (2, 25)


def test_the_tables_own_buildings_are_offered_for_moves_and_used_by_the_game(companion):
    form = form_with(companion, "Ann", "Ben")
    form.choose_level(Level.DAYS)
    assert not form.offers_own_buildings
    form.choose_level(Level.MOVES)
    assert form.offers_own_buildings
    box = OwnBox(companion)
    box.names["pigsty"] = "Sty"
    box.save()

    game = finish(form)
    game.enter("place white sty")
    assert game.state.figures["white"] == "pigsty"


def test_a_rematch_keeps_the_table_and_can_reseat_it(companion):
    earlier = finished_game(companion, ["Ann", "Ben", "Cy"], ["ties-skip"])
    form = NewGame(companion, rematch_of=earlier.document)
    assert form.level == Level.RESULT and not form.loss()
    form.fill_in("starter", "C")
    assert form.seating.move("C", -1) == "B"
    form.seating.remove("A")
    form.fill_in("C", "Dee")
    form.choose_level(Level.MOVES)

    game = finish(form)
    assert list(game.state.names.values()) == ["Cy", "Ben", "Dee"]
    assert game.state.house_rules == {"ties-skip"} and game.autosave.path != earlier.autosave.path


def test_a_known_player_completes_a_typed_name_or_takes_the_next_seat(companion):
    finished_game(companion, ["Ann", "Ben", "Cy"])
    form = form_with(companion, "Zed", "b")
    assert form.known_players.suggestions("b") == ["Ben", "Ann", "Cy"]
    form.known_players.seat("Ben")
    form.known_players.seat("Cy")
    assert form.seating.names_in_turn_order == ["Zed", "Ben", "Cy"]


@pytest.mark.parametrize(
    ("names", "is_skipped"),
    [
        (("ben", "Ann"), True),
        (("Annie", "Ben"), True),
        (("Ann", "Ben", "Zed"), False),
        (("An", "Ben"), False),
        (("Cy", "Dee"), False),
    ],
)
def test_the_checklist_is_skipped_only_if_everyone_has_finished_a_game(
    companion, names, is_skipped
):
    finished_game(companion, ["Ann", "Ben"])
    new_game(companion, ["Cy", "Dee"])
    companion.change_settings(aliases={"Annie": "Ann"})
    form = form_with(companion, *names)
    form.choose_level(Level.MOVES)
    assert form.is_complete == is_skipped
    assert (form.step == FormStep.CHECKLIST) != is_skipped


@pytest.mark.parametrize("level", [Level.MOVES, Level.DAYS])
def test_a_step_back_from_the_start_shows_a_skipped_checklist(companion, level):
    finished_game(companion, ["Ann", "Ben"])
    form = form_with(companion, "Ann", "Ben")
    form.choose_level(level)
    game = form.start()
    before = game.document.lines

    assert may_step_back(game) and step_back(game) == Route.SEATING
    form = NewGame.revising(game)
    assert (form.step, form.level) == (FormStep.CHECKLIST, level)
    assert finish(form) is game and game.document.lines == before


def test_a_game_by_days_can_step_back_to_another_level_only_until_its_first_entry(companion):
    form = form_with(companion, "Ann", "Ben")
    form.choose_level(Level.DAYS)
    game = finish(form)
    game.enter("event moved-monk")
    assert not may_step_back(game)
    game.undo()

    form = NewGame.revising(game)
    form.choose_level(Level.MOVES)
    finish(form)
    assert step_of(game) == SetUpStep.FIGURES


def test_a_revised_set_up_keeps_its_figures_and_its_file(companion, home):
    game = new_game(companion, ["Ann", "Ben"])
    game.enter("clgbtvkd")
    figures = game.state.figures
    form = NewGame.revising(game)
    form.go_back()
    form.fill_in("C", "Cy")
    form.choose_level(Level.MOVES)
    finish(form)
    assert list(game.state.names.values()) == ["Ann", "Ben", "Cy"]
    assert game.state.figures == figures and len(list(home.rglob("*.rose"))) == 1
