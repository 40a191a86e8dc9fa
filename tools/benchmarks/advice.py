"""How soon advice comes, in the app and from the command."""

import subprocess
import time
from statistics import median

from rose_companion.engine.day import unrevealed
from tools.driving.terminal import Terminal

from .setting import day_six, installed, play

RUNS = 7
HAND = "library 3, blue 2, william"


def in_the_app(terminal, monk):
    terminal.send(f"\x1bOS\r{monk} {HAND}")
    terminal.settle(0.3)
    since, start = len(terminal.output), time.perf_counter()
    terminal.send("\r")
    seconds = terminal.wait_for("%", since) - start
    terminal.send("\x1b")
    terminal.settle(0.3)
    return seconds


def main():
    steps = day_six()
    monk = unrevealed(steps[-1].after, steps[-1].after.turn)[0]
    for name, extra in (("day 6", ""), ("day 6 under card-twice", "set event card-twice\n")):
        command = play(steps, extra)
        with Terminal(command) as terminal:
            terminal.wait_for("要移動哪個棋子")
            runs = [in_the_app(terminal, monk) for _ in range(RUNS)]
        times = []
        for _ in range(RUNS):
            start = time.perf_counter()
            advise = [installed() / "rose-companion", "advise", command[-1], "--monk", monk]
            subprocess.run([*advise, "--hand", HAND], check=True, capture_output=True)
            times.append(time.perf_counter() - start)
        print(
            f"{name}: advice on screen {median(runs):.2f} s; "
            f"the command {median(times):.2f} s, at worst {max(times):.2f} s"
        )
