from hypothesis import given
from hypothesis import strategies as st

from rose_companion.engine.game import apply_all
from rose_companion.prompt.position import Position
from rose_companion.prompt.preview import preview
from rose_companion.prompt.prompt import Prompt, Submission
from rose_companion.text.words import Words
from tools.driving.games import random_game

GAME = tuple(random_game(2, house_rules=("any-figure",)))
PIECES = [
    *"wgkbromalcstx0123456+-,= #紅藍ㄅ",
    *("set ", "again ", "give ", "spend ", "take ", "tiles ", "guess ", "place ", "rule "),
    *("none ", "event ", "held ", "revealed ", "turn ", "hour ", "day ", "Ann ", "B ", "E "),
]
POINTS = st.integers(0, len(GAME))


@given(POINTS, st.lists(st.sampled_from(PIECES), max_size=8), st.sampled_from(["en", "zh-TW"]))
def test_any_text_is_an_entry_a_question_or_an_explained_problem(point, pieces, language):
    prompt = Prompt(Position(GAME[:point]), Words(language))
    for piece in pieces:
        prompt.edit(prompt.text + piece)
        reading, notes = prompt.parsed, preview(prompt).notes
        if reading.steps:
            assert apply_all(prompt.position.state, reading.entries) == reading.steps
        elif reading.problem:
            assert notes or prompt.completions
    entries = prompt.parsed.entries
    prompt.switch_language(prompt.words.other)
    assert prompt.parsed.entries == entries


@given(
    POINTS,
    st.sampled_from(["", "set ", "place ", "tiles ", "rule "]),
    st.lists(st.integers(0, 99), min_size=30, max_size=30),
    st.sampled_from(["en", "zh-TW"]),
)
def test_picking_what_is_offered_never_leads_to_a_problem(point, start, picks, language):
    prompt = Prompt(Position(GAME[: min(point, len(GAME) - 1)]), Words(language))
    prompt.start(start)
    for pick in picks:
        assert prompt.parsed.problem is None, prompt.text
        options = prompt.menu.options
        if not options or isinstance(prompt.pick(options[pick % len(options)]), Submission):
            break
