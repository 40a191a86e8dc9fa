"""A key to its painted preview in a pty, against the echo of a bare Textual Input."""

import itertools
import time
from statistics import median

from rose_companion.engine.pieces import BUILDINGS, MONKS
from tools.driving.terminal import Terminal
from tools.driving.typists import KEYS

from .setting import bare_app, day_six, percentile_95, play

SAMPLES = 200


def time_key(terminal, before, key, text):
    """Milliseconds from the key until the text is painted. The line is cleared afterwards."""
    terminal.send(before)
    terminal.settle(0.06)
    since, start = len(terminal.output), time.perf_counter()
    terminal.send(key)
    elapsed = terminal.wait_for(text, since) - start
    terminal.settle(0.04)
    terminal.send("\x15")
    return elapsed * 1000


def moves(state):
    """The hour is the key that brings up the arithmetic and changes the most on the screen."""
    for building, monk in itertools.cycle(itertools.product(BUILDINGS, MONKS)):
        tiles = [tile for tile in state.tiles[building] if tile.colour == monk]
        if state.figures[monk] != building and len(tiles) < 2:
            yield KEYS[monk] + KEYS[building], "3", f"{state.hour} + 3 = {state.hour + 3}"


def report(name, samples, baseline):
    p95 = percentile_95(samples)
    ratio = p95 / percentile_95(baseline)
    print(f"{name}: median {median(samples):.1f} ms, 95th percentile {p95:.1f} ms, {ratio:.2f}x")


def main():
    steps = day_six()
    with Terminal(bare_app("Input", 'Input(placeholder="Ready")')) as bare:
        bare.wait_for("Ready")
        with Terminal(play(steps)) as app:
            app.wait_for("要移動哪個棋子")
            pairs = [
                (time_key(bare, "rl", "3", "rl3"), time_key(app, *move))
                for move in itertools.islice(moves(steps[-1].after), SAMPLES)
            ]
    echo, preview = zip(*pairs, strict=True)
    report("bare Input", echo, echo)
    report("preview on day 6", preview, echo)
