"""The limit on a name's length, wherever a name comes in."""

import pytest

import rose_companion
from rose_companion.session.companion import Companion
from rose_companion.session.declined import Declined
from tests.support.sessions import game_of, new_game, said

# Marks of two classes in turn are the slowest to normalise.
ENDLESS = "a" + "\u0301\u0316" * 20_000
LIMIT = "A name needs 1 to 40 characters."


def test_a_file_the_prompt_and_a_form_state_the_limit(path):
    error = rose_companion.replay(f"player A {ENDLESS}".encode())["error"]
    assert error == {"line": 1, "message": LIMIT}
    game = game_of(path, ["player A Ann"])
    game.enter(f"player B {ENDLESS}")
    assert LIMIT in said(game)
    with pytest.raises(Declined) as caught:
        new_game(Companion(), ["Ann", ENDLESS])
    assert caught.value.message(game.words) == LIMIT


@pytest.mark.parametrize(
    "name", ["e\u0301" * 20, "Nguye\u0302\u0303n", "👨\u200d👩\u200d👧", "美" * 40]
)
def test_a_name_within_the_limit_opens_whatever_pads_it(name):
    record = f"player A \u200e{name}\u200b{' ' * 3000}"
    assert rose_companion.replay(record.encode())["players"]["A"]["name"] == name
