import json
import subprocess
import sys

import pytest

import rose_companion
from rose_companion.engine.cards import Card
from rose_companion.record.parse.hands import read_hand
from tests.support.games import opening

GAME = [*opening("moved-monk"), "tiles library red4 blue2"]
HAND = ("--monk", "red", "--hand", "library 3, william")


def advise(lines, *arguments):
    command = [sys.executable, "-m", "rose_companion", "advise", "-", *arguments]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done


def test_advice_is_legal_ranked_and_the_same_for_a_seed():
    first, second = (advise(GAME, *HAND, "--seed", "7", "--json").stdout for _ in range(2))
    found = json.loads(first)
    assert first == second
    chances = [play["win_chance"] for play in found["plays"]]
    assert chances == sorted(chances, reverse=True) and 0 < chances[0] < 1
    for play in found["plays"]:
        assert rose_companion.replay("\n".join([*GAME, play["entry"]]).encode())["error"] is None
        assert play["why"]
    assert found["hand"] == ["library 3", "william"]
    assert [play["points_behind"] > 0 for play in found["plays"]] == [False, True, True]
    assert sum(found["public_chances"].values()) == pytest.approx(1, abs=0.001)
    assert set(found["beliefs"]) == {"B", "C"} and found["beliefs"]["B"]["red"] == 0


def test_advice_covers_the_reveal_and_the_second_use():
    found = json.loads(advise([*GAME, "end day"], "--monk", "紅", "--seat", "b", "--json").stdout)
    entries = {play["entry"] for play in found["plays"]}
    assert "reveal B blue" in entries and "reveal B red" not in entries
    found = json.loads(advise([*GAME, "set event card-twice", "rl3"], *HAND, "--json").stdout)
    assert {play["entry"].split()[0] for play in found["plays"]} <= {"again", "skip"}


@pytest.mark.parametrize(
    ("hand", "card"),
    [("red 1, library 3", "library 3"), ("blue 2, red 3", "red 3"), ("red 1", "red 3")],
)
def test_a_second_use_is_for_the_card_that_made_the_first(hand, card):
    game = [*GAME, "set event card-twice", "rl3"]
    found = json.loads(advise(game, "--monk", "red", "--hand", hand, "--json").stdout)
    assert found["hand"] == [card] and {p["card"] for p in found["plays"]} <= {card, None}


@pytest.mark.parametrize("hand", ["red 3, library 3", "red 1, library 2", "blue 2"])
def test_a_second_use_asks_which_card_when_the_hand_does_not_tell(hand):
    done = advise([*GAME, "set event card-twice", "rl3"], "--monk", "red", "--hand", hand)
    assert done.returncode == 1 and "Which card was just played" in done.stderr


def test_the_monk_is_read_back():
    assert advise(GAME, "--monk", "紅", "--hand", "m").stdout.startswith("This advice is for Red.")
    assert json.loads(advise(GAME, "--monk", "紅", "--hand", "m", "--json").stdout)["monk"] == "red"


def test_tiles_that_could_change_the_choice_are_asked_for_in_place_of_percentages():
    hand = ("--monk", "red", "--hand", "kitchen 4, pigsty 4")
    said = advise(GAME, *hand).stdout
    assert "cannot tell" in said and "Kitchen" in said and "Pigsty" in said
    assert "%" not in said
    found = json.loads(advise(GAME, *hand, "--json").stdout)
    assert (found["is_ranked"], set(found["unknown_tiles"])) == (False, {"kitchen", "pigsty"})
    assert {play["points_behind"] for play in found["plays"]} == {0}

    game = [*GAME, "tiles kitchen red6 grey2", "tiles pigsty white3 blue5"]
    assert "The best" in advise(game, *hand).stdout
    found = json.loads(advise(game, *hand, "--json").stdout)
    assert (found["is_ranked"], found["unknown_tiles"]) == (True, [])


def test_a_monk_card_does_not_ask_for_the_whole_board():
    said = advise(opening(), "--monk", "red", "--hand", "red 2").stdout
    assert "can reach 13 unknown buildings" in said and "%" not in said


@pytest.mark.parametrize(
    ("more", "arguments", "said"),
    [
        ([], ("--monk", "pink", "--hand", "m"), "“pink” is not understood"),
        ([], ("--monk", "red", "--hand", "libary 3"), "Did you mean “library”?"),
        ([], ("--monk", "red", "--hand", "library 9"), "0 to 5"),
        ([], ("--monk", "red", "--hand", "m, m, m, m"), "at most 3"),
        ([], ("--monk", "red"), "--hand"),
        (["set revealed A red"], HAND, "revealed Red, and so cannot"),
        (["set day 7"], HAND, "only advise on a move"),
        (["#: assist off"], HAND, "assistant is turned off"),
        (["red stable 3"], HAND, "-:7:"),
    ],
)
def test_bad_input_is_explained(more, arguments, said):
    done = advise([*GAME, *more], *arguments)
    assert done.returncode == 1 and said in done.stderr


def test_an_owners_damaged_mix_is_named(home):
    (home / "assumed-mix.yaml").write_text("tiles: {}")
    assert "assumed-mix.yaml" in advise(GAME, *HAND).stderr


@pytest.mark.parametrize(
    "text", ["baths 3, blue 2, william/adso", "b3 bb2 a", "澡堂３、藍色２、威廉"]
)
def test_a_hand_is_read_in_words_or_keys(text):
    assert read_hand(text) == (Card("baths", 3), Card("blue", 2), Card())
