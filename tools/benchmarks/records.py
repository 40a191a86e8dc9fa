"""Editing a finished game, a record ten times as long, and a file far too big."""

import itertools
import subprocess
import time
from statistics import median

from rose_companion.engine.entries import Correct, Move, Tiles
from rose_companion.engine.game import Step, apply
from rose_companion.engine.pieces import UP
from rose_companion.storage.saved_game import SavedGame
from tools.driving.games import index_of_first, random_game
from tools.driving.terminal import KEYS, Terminal
from tools.driving.typists import short_form

from .common import (
    WHICH_FIGURE_IN_CHINESE,
    app_command,
    day_six,
    home,
    ms_since,
    percentile_95,
    play_command,
    write_record,
)
from .latency import hours_keystrokes, keystroke_ms

RUNS = 21
KEYSTROKES = 60
REPLAYS = 5
FAR_TOO_BIG = 100 * 1024 * 1024


def lengthened(steps: list[Step], times: int) -> list[Step]:
    """Return the same day, made long by moves that cost no time and by tiles stated again."""
    longer = list(steps)
    buildings = itertools.cycle(("gate", "baths", "pigsty"))
    while len(longer) < times * len(steps):
        state = longer[-1].after
        building = next(buildings)
        if state.figures["adso"] == building:
            longer.append(apply(state, Tiles(building, state.tiles[building])))
        else:
            longer.append(apply(state, Move("adso", building, direction_for_all=UP)))
    same_hour = Correct("hour", steps[-1].after.hour)
    return [*longer, apply(longer[-1].after, same_hour)]


def opening_ms(steps: list[Step]) -> float:
    path = write_record(steps)
    samples = []
    for _ in range(RUNS):
        start = time.perf_counter()
        SavedGame.open(path)
        samples.append(ms_since(start))
    return median(samples)


def key_ms(steps: list[Step]) -> float:
    with Terminal(play_command(write_record(steps))) as app:
        app.wait_for(WHICH_FIGURE_IN_CHINESE)
        keystrokes = hours_keystrokes(steps[-1].after, KEYSTROKES)
        return median(keystroke_ms(app, keystroke) for keystroke in keystrokes)


def report_editing() -> None:
    """Retype a finished game's first move, and time Enter until the consequences show."""
    steps = random_game(2)
    first_move = index_of_first(Move, steps)
    samples = []
    with Terminal(play_command(write_record(steps))) as app:
        app.wait_for("獲勝")
        app.send(KEYS["f3"] + KEYS["home"] + first_move * KEYS["down"])
        for _ in range(RUNS):
            app.press("enter", "enter", short_form(steps[first_move].entry))
            app.settle(0.2)
            samples.append(app.ms_until("取消", after=KEYS["enter"]))
            app.send(KEYS["escape"])
            app.settle(0.3)
    print(
        f"edit of the first move: median {median(samples):.0f} ms, "
        f"95th {percentile_95(samples):.0f} ms"
    )


def report_long_record() -> None:
    usual = day_six()
    long = lengthened(usual, 10)
    for name, measure in (("open", opening_ms), ("key", key_ms)):
        usual_ms = measure(usual)
        long_ms = measure(long)
        print(
            f"{name}: {usual_ms:.1f} ms for {len(usual)} entries, "
            f"{long_ms:.1f} ms for {len(long)}, {long_ms / usual_ms:.2f}x"
        )


def report_replay(size: int) -> None:
    path = home() / "big.rose"
    with path.open("wb") as stream:
        stream.truncate(size)
    command = app_command("replay", path)
    samples = []
    for _ in range(REPLAYS):
        start = time.perf_counter()
        done = subprocess.run(command, capture_output=True)
        samples.append(ms_since(start))
    print(f"replay of {size} bytes: {min(samples):.0f} ms, status {done.returncode}")


def main() -> None:
    report_editing()
    report_long_record()
    report_replay(0)
    report_replay(FAR_TOO_BIG)
