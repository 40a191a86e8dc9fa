"""Entering a move: what is offered, previewed and asked for."""

import pytest

import rose_companion
from tests.support.games import opening
from tests.support.sessions import enter, entries, game_of, paste, pick, replayed, said
from tools.driving.games import random_game, record_of

LIBRARY = [*opening(), "tiles library red4 blue2"]


def last_lines(path, count=1):
    return entries(path)[-count:]


@pytest.mark.parametrize(
    ("event", "before", "typed", "written"),
    [
        ("moved-monk", [], "rl3r4b2", ["tiles library red4 blue2", "red library 3"]),
        ("moved-monk", [], "rl3x", ["tiles library none", "red library 3"]),
        ("moved-monk", [], "rl3r4r6t6", ["red library 3 take 6"]),
        ("moved-monk", ["set held A 2"], "rl3s2r4b2", ["red library 3 spend 2"]),
        ("moved-monk", ["place red library"], "ml+-", ["william library grey+ red-"]),
        ("moved-monk", ["place red library"], "al=", ["adso library grey+ red+"]),
        ("moved-monk", ["tiles library none"], "black l 0", ["black library 0"]),
        ("moved-monk", ["tiles library none"], "bl0", ["blue library 0"]),
        ("moved-monk", ["tiles library none"], "紅色圖書館３ # 好棋", ["red library 3  # 好棋"]),
        ("beside-william", ["tiles kitchen none"], "rk1wg", ["red kitchen 1 give white grey"]),
        ("william-allocates", [], "mg-o", ["william gate black- give orange"]),
        ("moved-monk", ["rule any-figure"], "mg2+", ["william gate 2 black+"]),
        ("card-twice", ["tiles library none", "rl3"], "bl", ["again blue library"]),
        ("card-twice", ["tiles library none", "rl3"], "", ["skip"]),
        ("card-twice", ["tiles library none", "rl3"], "bl2", ["skip", "blue library 2"]),
        ("card-twice", ["adso pigsty"], "mg+", ["again william gate black+"]),
        ("card-twice", ["adso pigsty"], "william gate +", ["skip", "william gate black+"]),
        ("moved-monk", ["end day"], "bro", ["reveal A blue, B red, C orange"]),
        ("moved-monk", ["end day"], "event card-twice", ["skip", "event card-twice"]),
        ("moved-monk", ["set day 2", "end day"], "l", ["event library-clues"]),
        ("moved-monk", ["tiles gate red4", "rg1"], "b3w2", ["tiles gate blue3 white2"]),
        ("moved-monk", ["tiles gate red4", "rg1"], "bg2k3k3", ["blue gate 2"]),
    ],
)
def test_short_forms_are_written_as_whole_entries(path, event, before, typed, written):
    game = game_of(path, [*opening(event), *before])
    enter(game, typed)
    assert last_lines(path, len(written)) == written


@pytest.mark.parametrize(
    ("event", "before", "typed", "question"),
    [
        ("moved-monk", [], "red gate 3", "Which tiles lay in the Gate before this move?"),
        ("moved-monk", [], "william gate", "Black: up or down?"),
        ("moved-monk", ["tiles gate red3 red6"], "rg1", "Which tile does Ann take?"),
        ("beside-william", ["tiles kitchen none"], "rk1", "Who gets the 2 clues?"),
        ("moved-monk", [], "red gate", "How many hours are on the card?"),
    ],
)
def test_what_is_missing_is_asked_for(path, event, before, typed, question):
    game = game_of(path, [*opening(event), *before])
    enter(game, typed)
    assert question in said(game)
    assert "✗" not in said(game)


@pytest.mark.parametrize("answer", ["r4b2", "red4 blue2", "tiles gate red4 blue2"])
def test_the_move_is_made_once_its_tiles_are_given(path, answer):
    game = game_of(path, opening())
    enter(game, "red gate 3", answer)
    assert last_lines(path, 2) == ["tiles gate red4 blue2", "red gate 3"]


def test_a_whole_entry_is_made_in_the_middle_of_a_question(path):
    game = game_of(path, opening())
    enter(game, "red gate 3", "set hour 4")
    assert last_lines(path) == ["set hour 4"]
    assert "Which tiles lay in the Gate" in said(game)
    enter(game, "adso pigsty")
    assert (last_lines(path), game.prompt.text) == (["adso pigsty"], "")


def test_a_refused_line_says_why_and_can_be_mended_or_typed_over(path):
    game = game_of(path, LIBRARY)
    enter(game, "rt3")
    assert "Red is in the Stable already." in said(game)
    enter(game, "red libary 3")
    assert "Did you mean “library”?" in said(game)
    enter(game, "rl9")
    game.prompt.take_back()
    enter(game, "3")
    assert last_lines(path) == ["red library 3"]


def test_half_a_word_is_completed_and_is_no_error(path):
    game = game_of(path, LIBRARY)
    game.type("red lib")
    assert "✗" not in said(game)
    enter(game, "", "3")
    assert last_lines(path) == ["red library 3"]


def test_the_preview_warns_of_the_days_end_and_names_the_tiles_that_avoid_it(path):
    game = game_of(path, [*LIBRARY, "set hour 22", "set held A 3"])
    game.type("rl3")
    assert "This ends the day. Spending 2 time tiles (s2) would avoid it." in said(game)
    game.type("s2")
    assert "ends the day" not in said(game)


def test_taking_a_last_tile_asks_for_the_refill_which_can_wait(path):
    game = game_of(path, [*opening(), "tiles gate red4"])
    enter(game, "rg1")
    assert "Refill the Gate from the supply." in said(game)
    pick(game, "Later")
    assert "Which figure does Ben move?" in said(game)


def test_zhuyin_gets_a_hint(path):
    game = game_of(path, LIBRARY, lang="zh-TW")
    game.type("ㄐㄠ")
    assert "注音" in said(game)


def test_a_paste_stops_at_a_line_that_needs_more_and_then_goes_on(path):
    game = game_of(path, opening())
    paste(game, "adso pigsty\nred gate 3\nwilliam workshop\n")
    assert "1 pasted line is waiting." in said(game)
    enter(game, " r4b2")
    assert last_lines(path, 2) == ["red gate 3", "william workshop"]


def test_guesses_entered_earlier_count_and_are_not_asked_again(path):
    record = [*opening(), "set day 7", "guess B: A white, C grey"]
    game = game_of(path, record)
    game.type("wro")
    assert [option.label for option in game.prompt.menu.options] == ["Nobody else", "C 小美"]
    enter(game, "c", "", "", "")
    assert replayed(game)["result"] == {"scores": {"A": 17, "B": 5, "C": 5}, "winners": ["B", "C"]}


def test_at_the_verdict_enter_after_a_monk_still_asks_who_guessed_him(path):
    game = game_of(path, [*opening(players=2), "set day 7"])
    enter(game, "red", "white")
    assert "Who guessed that Ann is Red?" in said(game)
    enter(game, "Ben", "")
    assert game.view().shown.result is None
    game.undo()
    assert replayed(game)["day"] == 7 and "Who guessed that Ben is White?" in said(game)
    enter(game, "", "")
    assert replayed(game)["result"]["scores"] == {"A": 17, "B": 5}


def test_a_move_typed_over_an_unfinished_one_says_so(path):
    game = game_of(path, LIBRARY)
    enter(game, "rs3", "rs3")
    assert game.prompt.text.strip() == "rs3"
    enter(game, "bl2")
    assert "“rs3” was not finished" in said(game)


@pytest.mark.parametrize(
    ("record", "typed", "shown"),
    [
        (opening(event=None)[:-1], "place white gate, red gate", "a different building"),
        ([*opening("card-twice"), "mp"], "william workshop", "use the card again, start with"),
        ([*opening(), "set day 2", "end day"], "o", "An event comes here"),
        (opening(), "威廉 大門 減", "Black's clues: 5 − 3 = 2."),
        (LIBRARY, "藍 圖書館 三", "Time: 0 + 3 = 3."),
    ],
)
def test_the_preview_speaks_of_the_matter_in_hand(path, record, typed, shown):
    game = game_of(path, record)
    game.type(typed)
    assert shown in said(game)


def test_a_refill_outlasts_the_reveal(path):
    game = game_of(path, [*opening(), "tiles gate red4", "set hour 23"])
    enter(game, "rg1", "bro", "r4b2")
    assert last_lines(path) == ["tiles gate red4 blue2"]


def test_a_whole_record_can_be_pasted(path):
    record = "# from the club\r\ndate 2026-01-02\r\n" + record_of(random_game(7))[7:]
    game = game_of(path)
    paste(game, record)
    assert replayed(game) == rose_companion.replay(record.encode())
    text = path.read_text("utf-8")
    assert "# from the club\n" in text
    assert [line for line in text.splitlines() if line.startswith("date")] == ["date 2026-01-02"]


def test_a_long_paste_is_saved_once_and_undone_a_line_at_a_time(path):
    game, saves = game_of(path, opening()), []
    game.saved.subscribers.append(lambda change: saves.append(replayed(game)["clues"]["red"]))
    paste(game, "".join(f"set clues red {count}\n" for count in range(200)))
    assert saves == [0, 199]
    game.undo()
    assert replayed(game)["clues"]["red"] == 198


def test_a_completion_is_a_word_that_fits(path):
    game = game_of(path, LIBRARY)
    game.type("red m")
    assert game.view().menu.options == () and "A building comes here" in said(game)


def test_undo_in_a_verdict_takes_back_one_answer(path):
    game = game_of(path, [*opening(), "set day 7"])
    enter(game, "w", "k")
    game.undo()
    assert [score.monk for score in game.view().scores] == ["white"]


@pytest.mark.parametrize("typed", ["guess", "guess A", "set event", "red library 3"])
def test_an_entry_begun_after_the_verdict_is_told_that_the_game_is_over(path, typed):
    game = game_of(path, record_of(random_game(1)).splitlines())
    game.type(typed)
    assert "The game is over." in said(game)


@pytest.mark.parametrize("typed", ["E: rl3", "E: red library 3", "e紅"])
def test_a_move_for_a_seat_that_nobody_has_is_explained(path, typed):
    game = game_of(path, LIBRARY)
    game.type(typed)
    assert "This line says that E moves, but it is Ann's turn." in said(game)
