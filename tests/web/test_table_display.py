"""Nothing on the table display is ever cut off, by the geometry that Chromium reports."""

from playwright.sync_api import expect

from rose_companion.engine.entries import Move, TurnUp
from rose_companion.engine.pieces import LONGEST_NAME
from rose_companion.engine.state import Phase
from rose_companion.text.narration import narrate
from rose_companion.text.words import Words
from tests.support.geometry import layout_faults, resize
from tools.driving.games import random_game, record_of

# Of the first 40 random games, this has the wordiest move.
SEED = 23
SIZES = [(1280, 720), (1920, 1080), (1024, 768), (768, 1024), (800, 1280), (640, 360), (320, 568)]
LONG_NAMES = [letter * LONGEST_NAME for letter in "WM薔薇"] + ["Maria de la Cruz Fernandez"]
_SMALLEST_SCALE = """Math.min(...[...document.querySelectorAll(".frame > *")].map(
  (panel) => Number(getComputedStyle(panel).getPropertyValue("--scale"))))"""


def up_to(steps, last):
    return record_of(steps[: steps.index(last) + 1])


def wordiest_move(steps):
    """From day 4 on, when each player has revealed two colours."""

    def length(step):
        return sum(len(sentence.text) for sentence in narrate(step, Words("en")))

    moves = [step for step in steps if isinstance(step.entry, Move)]
    return max((step for step in moves if step.after.day == step.before.day > 3), key=length)


def scenes(names):
    """One game of five as it goes on: each record, and what shows once it has arrived."""
    steps = random_game(SEED, players=5, names=names)
    first_event = next(step for step in steps if isinstance(step.entry, TurnUp))
    first_night = next(step for step in steps if step.after.phase == Phase.REVEAL)
    last_night = next(step for step in steps if step.after.phase == Phase.VERDICT)
    wordy = up_to(steps, wordiest_move(steps))
    return [
        (up_to(steps, first_event), ".event"),
        (up_to(steps, first_night), ".conversion"),
        (wordy, ".latest:not(.amended)"),
        (wordy + "set suspicion orange 120\nset clues orange 120\n", ".amended"),
        (up_to(steps, last_night), ".conversion"),
        (record_of(steps), ".result"),
    ]


def assert_whole_at_every_size(display):
    for size in SIZES:
        resize(display.page, *size)
        assert layout_faults(display.page) == [], size


def test_nothing_is_cut_in_any_phase_language_or_size(table):
    records = scenes(LONG_NAMES)
    laptop = table.share(records[0][0])
    # With a phone at the table, the display also says whose answers are awaited.
    table.seat("A")
    displays = [table.join(locale, page="table") for locale in ("en", "zh-TW")]
    for record, sign in records:
        table.path.write_text(record, "utf-8")
        for display in displays:
            expect(display(sign)).to_be_visible()
            expect(display("main .name")).to_have_count(5)
            assert_whole_at_every_size(display)

    laptop.quit()
    for display in displays:
        expect(display("#connection")).to_be_visible()
        assert_whole_at_every_size(display)


def test_a_wordy_move_is_still_large_enough_to_read_on_a_television(table):
    steps = random_game(SEED, players=5)
    table.share(up_to(steps, wordiest_move(steps)))
    display = table.join(page="table", size=(1280, 720))
    expect(display(".latest")).to_be_visible()
    assert display.page.evaluate(_SMALLEST_SCALE) > 0.7
    assert_whole_at_every_size(display)
