"""A key to its painted preview in a pty, against the echo of a bare Textual Input."""

import itertools
from statistics import median
from typing import NamedTuple

from rose_companion.engine.pieces import BUILDINGS, MONKS
from rose_companion.engine.state import State
from tools.driving.terminal import Terminal
from tools.driving.typists import KEYS

from .common import (
    WHICH_FIGURE_IN_CHINESE,
    bare_app_command,
    day_six,
    percentile_95,
    play_command,
    write_record,
)

SAMPLES = 200


class Keystroke(NamedTuple):
    typed_before: str
    key: str
    # The text that the key brings to the screen.
    shows: str


ECHO = Keystroke("rl", "3", shows="rl3")


def keystroke_ms(terminal: Terminal, keystroke: Keystroke) -> float:
    """Time the key until its text is painted, and then clear the line."""
    terminal.send(keystroke.typed_before)
    terminal.settle(0.06)
    ms = terminal.ms_until(keystroke.shows, after=keystroke.key)
    terminal.settle(0.04)
    terminal.press("ctrl+u")
    return ms


def hours_keystrokes(state: State, count: int) -> list[Keystroke]:
    """Return the hours keys of some moves. That key changes the most on the screen."""
    arithmetic = f"{state.hour} + 3 = {state.hour + 3}"
    keystrokes = []
    for building, monk in itertools.product(BUILDINGS, MONKS):
        own_tiles = [tile for tile in state.tiles[building] or () if tile.colour == monk]
        if state.figures[monk] != building and len(own_tiles) < 2:
            keystrokes.append(Keystroke(KEYS[monk] + KEYS[building], "3", arithmetic))
    return list(itertools.islice(itertools.cycle(keystrokes), count))


def report(name: str, samples: list[float], baseline: list[float]) -> None:
    slow = percentile_95(samples)
    ratio = slow / percentile_95(baseline)
    print(f"{name}: median {median(samples):.1f} ms, 95th percentile {slow:.1f} ms, {ratio:.2f}x")


def main() -> None:
    steps = day_six()
    echoes = []
    previews = []
    with Terminal(bare_app_command("Input", 'placeholder="Ready"')) as bare:
        bare.wait_for("Ready")
        with Terminal(play_command(write_record(steps))) as app:
            app.wait_for(WHICH_FIGURE_IN_CHINESE)
            for keystroke in hours_keystrokes(steps[-1].after, SAMPLES):
                echoes.append(keystroke_ms(bare, ECHO))
                previews.append(keystroke_ms(app, keystroke))
    report("bare Input", echoes, echoes)
    report("preview on day 6", previews, echoes)
