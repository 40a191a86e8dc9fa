"""Names that are cut stay distinct, and keep the part that tells them apart."""

from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from rose_companion.text.printable import excerpt
from rose_companion.text.words import Words
from rose_companion.tui.paint.names import clip_names, name_list
from tools.driving.games import random_game


@pytest.mark.parametrize(
    ("width", "expected"),
    [
        (6, {"Kevin": "Kevin", "Kelvin": "Kelvin"}),
        (9, {"Christopher": "Christop⋯", "Christine": "Christine"}),
        (8, {"Christina": "Christ⋯a", "Christine": "Christ⋯e"}),
        (12, {"Alexandria Smith": "Alexan⋯Smith", "Alexandria Jones": "Alexan⋯Jones"}),
        (9, {"Alexander Anderson": "Alex⋯And⋯", "Alexander Robinson": "Alex⋯Rob⋯"}),
        (9, {"Alexander": "Alexander", "Alexander Lee": "Alexa⋯Lee"}),
        (9, {"台北來的陳小明": "台北來⋯明", "台北來的陳小美": "台北來⋯美"}),
    ],
)
def test_the_part_that_differs_is_kept(width, expected):
    assert clip_names(expected, width) == expected


PARTS = st.sampled_from(["Alexandria", "Smith", "Smyth", " ", "-", "a", "1", "2", "小明", "小美"])
NAME = st.lists(PARTS, min_size=1, max_size=6).map(lambda parts: "".join(parts).strip())
TABLE = st.lists(NAME.filter(bool), min_size=2, max_size=5, unique=True)


@given(TABLE, st.integers(5, 24))
def test_any_names_stay_distinct_and_fit(names, width):
    shown = clip_names(names, width)
    assert len(set(shown.values())) == len(names)
    for name, text in shown.items():
        assert cell_len(text) <= width
        assert text[0] == name[0]
        assert text == name or cell_len(name) > width


def test_a_sentence_names_players_without_seat_letters():
    names = ["Alexandria Montgomery-Smith", "Alexandria Montgomery-Jones"]
    state = random_game(1, 2, names=names)[-1].after
    words = Words("en", shorten=partial(excerpt, length=16))
    assert words.names(state) == {"A": "Alexandria⋯Smith", "B": "Alexandria⋯Jones"}


def test_a_list_of_names_never_ends_in_a_stump():
    names = ["Christopher Robin", "Maria", "Kevin"]
    assert name_list(names, 24, Words("en")) == "Christoph⋯, Maria, Kevin"
    assert name_list(names, 18, Words("en")) == "Chris⋯, Maria, ⋯"
