from hypothesis import given
from hypothesis import strategies as st

from rose_companion.tui.paint.cells import fit, line
from rose_companion.tui.paint.digits import large_digits
from rose_companion.tui.paint.wrapping import wrap


def wrapped(text, width):
    return [row.plain for row in wrap(text, width)]


def test_chinese_breaks_between_characters_but_not_before_closing_punctuation():
    assert wrapped("紅色移到圖書館。拿走「紅色」。", 14) == [
        "紅色移到圖書",
        "館。拿走「紅",
        "色」。",
    ]


def test_a_sum_stays_on_one_line():
    assert wrapped("No tile: 8 + 2 + 2 = 12.", 20) == ["No tile:", "8 + 2 + 2 = 12."]


TEXT = st.text("ab 修道士，。「」8+=😀", max_size=80)


@given(TEXT, st.integers(2, 40))
def test_wrapping_loses_no_character_and_keeps_within_the_width(text, width):
    assert "".join(wrapped(text, width)).replace(" ", "") == text.replace(" ", "")
    assert all(row.cell_length <= width for row in wrap(text, width))


@given(TEXT, st.integers(0, 40))
def test_fitting_gives_exactly_the_width(text, width):
    assert fit(line(text, (text, "bold")), width).cell_length == width


def test_large_digits_are_drawn_in_half_blocks():
    rows = large_digits("47", 7, 3, "", in_ascii=False)
    assert [row.plain for row in rows] == ["▄ ▄ ▄▄▄", " ▄     ", "       "]
    solid = [[(s.start, s.end) for s in row.spans if s.style == "reverse"] for row in rows]
    assert solid == [[], [(0, 1), (2, 3), (6, 7)], [(2, 3), (6, 7)]]


@given(
    st.text("0123456789:?", min_size=1, max_size=5),
    st.integers(1, 60),
    st.integers(1, 30),
    st.booleans(),
)
def test_large_digits_stay_within_their_room(text, width, height, in_ascii):
    rows = large_digits(text, width, height, "", in_ascii)
    assert {row.cell_length for row in rows} == {width} and len(rows) <= height
