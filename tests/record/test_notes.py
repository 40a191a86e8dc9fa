"""Games as people note them down read like the clean record: in a file, pasted and typed."""

import pytest

import rose_companion
from tests.support.games import opening
from tests.support.sessions import enter, game_of, paste, replayed, said

START = ["player A Ann", "player B 小美", "player C O'Neil", *opening()[3:]]
TILES = "tiles library red4 blue2"
RED, WILLIAM = "red library 3", "william library grey+ red-"
MARKS = (
    *(
        "1. ",
        "1) ",
        "(1) ",
        "1、",
        "1: ",
        "1 ",
        "12.",
        "１．",
        "①",
        "一、",
        "a) ",
        "1-1 ",
        "Turn 1: ",
    ),
    *("第1回合：", "- ", "* ", "• ", "+ ", "・", "> ", "– ", "- [x] ", "[20:15] ", "\t- "),
)
RED_MOVES = (
    *("A red library 3", "Ann's turn: rl3", "Ann (A): rl3", "@Ann rl3", "red library 3 (Ann)"),
    *(
        "Player A: red library 3",
        "玩家A：紅色圖書館3",
        "（A）紅色圖書館3",
        "✅ rl3",
        "1️⃣ rl3",
        "T1: rl3",
    ),
    *(
        "[20/12/2026, 20:15:03] Ann: red library 3",
        "下午08:15 Ann 紅色圖書館3",
        "紅色移動到圖書館，花3小時",
    ),
    "red from the stable to the library, three hours",
    "Ann moves the red monk to the library for 3 hours",
    *(mark + RED for mark in MARKS),
    *("Ann: red library 3", "ann：rl3", "A: red library 3", "1. Ann - red library 3"),
    *("Ann red library 3", "Ann moves red to the library for 3 hours", "**Ann:** red library 3"),
    *("Day 1: red library 3", "Red to library 3", "Red goes into the library (3 h)."),
    *("red -> library 3h", "red→library 3 hrs!", "red => library, 3 hours", "red - library - 3"),
    *(
        "紅色到圖書館3小時。",
        "把紅色移到圖書館，三小時",
        "紅色去圖書館 3 個小時",
        "“red library 3”",
    ),
    *("「紅色」→「圖書館」3", "\u200ered\u200b library\u200f 3\ufeff", "red lib\xadrary 3"),
    *("red\u200blibrary\xa03", "\u202aAnn\u202c: red library 3", "red ➡️ library 3"),
)
WILLIAM_MOVES = (
    *("william library → grey+ red-", "william library - grey + red -"),
    *(
        "小美：威廉→圖書館 灰＋ 紅－",
        "B: william library grey+ red–",
        "小美 把威廉移到圖書館 灰加、紅減",
    ),
    *("William to the library: grey+ and red−.", "william library (grey+, red—)"),
)
NO_ENTRY = (
    *("First day", "Day 1 begins", "第一天開始"),
    *("---", "===", "***", "___", "- - -", "————", "```", "```text", "~~~", "-", "3."),
    *("Day 1", "DAY ONE:", "day1", "== Day 1 ==", "**Day 1**", "第一天", "【第1天】", "第 1 日"),
)
NOTES = [
    *([line, WILLIAM] for line in RED_MOVES),
    *([RED, line] for line in WILLIAM_MOVES),
    *([RED, line, WILLIAM] for line in NO_ENTRY),
]


def replay(*lines):
    return rose_companion.replay("\n".join(lines).encode())


CLEAN = replay(*START, TILES, RED, WILLIAM)


@pytest.mark.parametrize("lines", NOTES, ids=ascii)
def test_in_a_file(lines):
    assert replay(*START, TILES, *lines) == CLEAN


@pytest.mark.parametrize(
    ("noted", "clean"),
    [
        ("reveal Ann is not red, 小美不是藍 and O’Neil not grey.", "reveal A red, B blue, C grey"),
        ("Ann: tiles in the gate: red 4 and blue 2.", "tiles gate red4 blue2"),
        ("tiles gate red-4, blue-2", "tiles gate red4 blue2"),
        ("reveal A=red, B=blue, C=grey", "reveal A red, B blue, C grey"),
        ("House rule: ties-skip", "rule ties-skip"),
        ("第一天結束", "# nothing"),
        ("- set clues red to 9", "set clues red 9"),
        ("place red in the gate, adso at the church", "place red gate, adso church"),
    ],
)
def test_other_entries_have_small_words_too(noted, clean):
    assert replay(*START, "end day", noted) == replay(*START, "end day", clean)
    assert replay(*START, "end day", noted)["error"] is None


def test_a_key_before_a_colon_is_still_a_figure():
    assert replay(*START, TILES, "b: library 3")["figures"]["blue"] == "library"


TITLES = (
    "玩家：小明、小美",
    *("Friday", "Friday at the club", "Black Friday", "Red Lion pub night", "Rose night", "Rose"),
    *("The Name of the Rose, game 3", "Date night", "Place: Ann's flat", "Players: Ann, Ben"),
    *(
        "Played at home",
        "A night in",
        "週五桌遊夜",
        "薔薇的記號 第三場",
        "12/20 桌遊",
        "大家好",
        "🌹",
    ),
)


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("first", ["rose 1", "", "date 2026-12-20"])
def test_a_title_is_passed_over(title, first):
    assert replay(title, "=====", "2026-12-20", first, *START, TILES, RED, WILLIAM) == CLEAN


@pytest.mark.parametrize(
    "slip",
    [
        *("rul ties-skip", "rule tie-skp", "rule ties", "playr A Ann", "player Ann", "完家A小美"),
        *("House rules: ties-skip, carry-time", "We use ties skip", "playerA Ann"),
        *("ros 1", "dat 2026-12-20", "date 2026-13-01", "plase whte chruch", "pink gate 3"),
    ],
)
def test_a_slip_is_no_title(slip):
    assert replay("Friday", slip, *START)["error"]["line"] == 2


@pytest.mark.parametrize("lines", [["Friday"], ["# Notes", "Buy milk", "and eggs"], ["---"]])
def test_text_with_no_entry_is_refused(lines):
    assert "Nothing in this file" in replay(*lines)["error"]["message"]


@pytest.mark.parametrize(
    ("word", "near"),
    [("Friday", None), ("Supper", None), ("大家休息", None), ("rde", "red"), ("Wiliam", "william")],
)
def test_only_a_word_that_is_really_near_is_suggested(word, near):
    message = replay(*START, f"{word} gate 3")["error"]["message"]
    assert message.partition("Did you mean ")[2] == (f"“{near}”?" if near else "")


@pytest.mark.parametrize("order", [1, -1])
def test_a_heading_stands_before_or_after_the_reveal(order):
    assert replay(*START, "end day", *["Day 2", "skip"][::order])["error"] is None


def test_names_lose_invisible_marks_but_keep_what_joins_an_emoji():
    family = "👨\u200d👩\u200d👧"
    players = replay("player A \u202aAnn\u202c\u200e", f"player B {family}", "“player C Cy”")[
        "players"
    ]
    assert [player["name"] for player in players.values()] == ["Ann", family, "Cy"]
    for twin in ("A\u200bnn", "An\u200dn", "Ann\ufe0f"):
        assert "Another player" in replay("player A Ann", f"player B {twin}")["error"]["message"]


@pytest.mark.slow
@pytest.mark.parametrize("way", ["pasted", "typed"])
def test_at_the_prompt(tmp_path, way):
    game = game_of(tmp_path / "game.rose", [*START, TILES])
    for lines in NOTES:
        if way == "pasted":
            paste(game, "\n".join([*lines, ""]))
        else:
            for line in lines:
                game.enter(line)
        assert replayed(game) == CLEAN, lines
        game.undo(), game.undo()


def test_a_noted_move_may_be_a_short_form_or_find_its_tiles_unknown(tmp_path):
    game = game_of(tmp_path / "game.rose", START)
    enter(game, "1. Ann: Red to the library, 3h.", "r4b2", "2. B: ml+-")
    assert replayed(game) == CLEAN


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("第三天", ("day 3", "day 1")),
        ("Day two: red library 3", ("day 2", "day 1")),
        ("小美: red library 3", ("小美 moves", "Ann's turn")),
        ("B) rl3", ("小美 moves", "Ann's turn")),
        ("red library 3 (小美)", ("小美 moves", "Ann's turn")),
        ("End of day 1", ("day 2", "day 1")),
        ("2. C: rl3", ("O'Neil moves", "Ann's turn")),
        ("Zoe: red library 3", ("“Zoe”", "seat letter or name")),
    ],
)
def test_a_heading_and_a_mover_are_checked(tmp_path, line, named):
    error = replay(*START, TILES, line)["error"]
    assert error["line"] == len(START) + 2 and all(part in error["message"] for part in named)
    game = game_of(tmp_path / "game.rose", [*START, TILES])
    enter(game, line)
    assert all(part in said(game) for part in named) and replayed(game)["hour"] == 0


def test_the_next_movers_name_passes_up_a_second_use(tmp_path):
    game = game_of(tmp_path / "game.rose", [*opening("card-twice"), TILES, RED])
    enter(game, "Ben: blue library 2")
    assert (replayed(game)["turn"], replayed(game)["hour"]) == ("B", 5)


def test_the_app_writes_canonical_lines_and_keeps_the_rest(tmp_path):
    path = tmp_path / "game.rose"
    noted = ["Friday at the club", "```", *START, TILES, "1. Ann: rl3.", "end day", "Day 2", "```"]
    game = game_of(path, noted)
    enter(game, "skip")
    lines = path.read_text("utf-8").splitlines()
    assert lines[:2] == ["Friday at the club", "rose 1"]
    assert lines[-5:] == [RED, "end day", "Day 2", "```", "skip"]
    game.undo(), game.undo()
    assert (replayed(game)["error"], replayed(game)["day"]) == (None, 1)
    assert "# Day 2" in path.read_text("utf-8")


def test_a_pasted_title_is_no_players_name(tmp_path):
    path = tmp_path / "new.rose"
    game = game_of(path)
    paste(game, "\n".join(["Friday at the club", "", *START, TILES, ""]))
    assert "taken as a title" in said(game)
    paste(game, "End of day\nrl3\n")
    assert replayed(game)["hour"] == 0 and "1 pasted line is waiting." in said(game)
    game.clear()
    paste(game, "- Ann: rl3\n- ml+-\n")
    assert replayed(game) == CLEAN and "# Friday at the club\n" in path.read_text("utf-8")


def test_pasted_names_are_still_names(tmp_path):
    game = game_of(tmp_path / "new.rose")
    paste(game, "Ann\nBen\n")
    assert [player["name"] for player in replayed(game)["players"].values()] == ["Ann", "Ben"]


@pytest.mark.parametrize(
    ("line", "name"),
    [("Player A - Ann", "Ann"), ("玩家A：小美。", "小美"), ("player A - Ann B.", "- Ann B.")],
)
def test_a_noted_name_loses_its_separators_and_a_saved_one_nothing(line, name):
    assert replay(line)["players"]["A"]["name"] == name
