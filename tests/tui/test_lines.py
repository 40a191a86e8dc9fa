from hypothesis import given
from hypothesis import strategies as st
from rose_companion.tui.kit.lines import Span, fit, paragraph, width_of


def wrapped(text, width):
    return ["".join(span.text for span in line) for line in paragraph(text, width)]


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
    lines = paragraph(text, width)
    assert "".join(wrapped(text, width)).replace(" ", "") == text.replace(" ", "")
    assert all(width_of(line) <= width for line in lines)


@given(TEXT, st.integers(0, 40))
def test_fitting_gives_exactly_the_width(text, width):
    assert width_of(fit([Span(text), Span(text)], width)) == width
