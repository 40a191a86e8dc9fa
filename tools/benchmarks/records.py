"""Editing a finished game, a record ten times as long, and a file far too big."""

import itertools
import subprocess
import time
from statistics import median

from rose_companion.engine.entries import Correct, Move, Tiles
from rose_companion.engine.game import apply
from rose_companion.storage.saved_game import SavedGame
from tools.driving.games import random_game, record_of
from tools.driving.terminal import Terminal
from tools.driving.typists import short_form

from . import latency
from .setting import day_six, in_home, installed, percentile_95, play


def lengthened(steps, times):
    """The same day, made long by moves that cost no time and tiles stated again."""
    steps, length = list(steps), times * len(steps)
    hour = steps[-1].after.hour
    for building in itertools.cycle(("gate", "baths", "pigsty")):
        state = steps[-1].after
        entry = Move("adso", building, direction_for_all=1)
        if len(steps) >= length:
            return [*steps, apply(state, Correct("hour", hour))]
        if state.figures["adso"] == building:
            entry = Tiles(building, state.tiles[building])
        steps.append(apply(state, entry))
    return steps


def opening_ms(steps):
    path = in_home("opened.rose", record_of(steps))
    samples = []
    for _ in range(21):
        start = time.perf_counter()
        SavedGame.open(path)
        samples.append((time.perf_counter() - start) * 1000)
    return median(samples)


def key_ms(steps):
    with Terminal(play(steps)) as app:
        app.wait_for("要移動哪個棋子")
        moves = itertools.islice(latency.moves(steps[-1].after), 60)
        return median(latency.time_key(app, *move) for move in moves)


def edit_ms():
    steps = random_game(2)
    index, first = next((i, s.entry) for i, s in enumerate(steps) if isinstance(s.entry, Move))
    samples = []
    with Terminal(play(steps)) as app:
        app.wait_for("獲勝")
        app.send("\x1bOR\x1b[H" + "\x1b[B" * index)
        for _ in range(21):
            app.send("\r\r" + short_form(first))
            app.settle(0.2)
            since, start = len(app.output), time.perf_counter()
            app.send("\r")
            samples.append((app.wait_for("取消", since) - start) * 1000)
            app.send("\x1b")
            app.settle(0.3)
    return samples


def refusal_ms(size):
    path = in_home("big.rose", "")
    with path.open("wb") as stream:
        stream.truncate(size)
    start = time.perf_counter()
    done = subprocess.run([installed() / "rose-companion", "replay", path], capture_output=True)
    return (time.perf_counter() - start) * 1000, done.returncode


def main():
    edits = edit_ms()
    print(
        f"edit of the first move: median {median(edits):.0f} ms, 95th {percentile_95(edits):.0f} ms"
    )
    usual = day_six()
    long = lengthened(usual, 10)
    for name, measure in (("open", opening_ms), ("key", key_ms)):
        a, b = measure(usual), measure(long)
        print(
            f"{name}: {a:.1f} ms for {len(usual)} entries, {b:.1f} ms for {len(long)}, {b / a:.2f}x"
        )
    for size in (0, 100 * 1024 * 1024):
        ms, status = min(refusal_ms(size) for _ in range(5))
        print(f"replay of {size} bytes: {ms:.0f} ms, status {status}")
