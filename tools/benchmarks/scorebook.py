"""The home screen, the list and the standings with 1,000 saved games."""

import os
import time
from pathlib import Path
from statistics import median

from tools.driving.games import random_game, record_of
from tools.driving.terminal import Terminal

from .first_frame import compare
from .setting import installed

GAMES = 1000
PEOPLE = [f"Player {number}" for number in range(12)]
DOWN = "\x1b[B"


def app_in(home):
    return ["env", f"ROSE_COMPANION_HOME={home}", installed() / "rose-companion", "--lang", "en"]


def ms_until(terminal, keys, text, seconds=30):
    since, start = len(terminal.output), time.perf_counter()
    terminal.send(keys)
    return (terminal.wait_for(text, since, seconds) - start) * 1000


def opened(home, label, text):
    with Terminal(app_in(home)) as terminal:
        terminal.sees("New game")
        terminal.settle(0.3)
        return ms_until(terminal, terminal.click_on(label), text)


def main():
    empty = Path(os.environ["ROSE_COMPANION_HOME"], "empty")
    full = Path(os.environ["ROSE_COMPANION_HOME"], "full")
    (full / "games").mkdir(parents=True)
    for seed in range(GAMES):
        steps = random_game(seed, 2 + seed % 4, names=PEOPLE[seed % 7 :])
        (full / "games" / f"{seed}.rose").write_text(record_of(steps), "utf-8")

    with Terminal(app_in(full)) as terminal:
        terminal.sees("New game")
        terminal.settle(0.3)
        start = time.perf_counter()
        progress = ms_until(terminal, terminal.click_on("Past games"), "Reading the records")
        terminal.wait_for("1/50")
        keys = [ms_until(terminal, DOWN, f"{row}/") for row in range(2, 10)]
        terminal.wait_for(f"/{GAMES}", seconds=300)
        built = time.perf_counter() - start
    print(f"cold: progress at {progress:.0f} ms, a key {median(keys):.0f} ms, all in {built:.0f} s")
    for name, text in (("Past games", f"1/{GAMES}"), ("Standings", PEOPLE[3])):
        print(f"{name}, cached: {median(opened(full, name, text) for _ in range(5)):.0f} ms")
    compare({"no games": (app_in(empty), "New game"), f"{GAMES} games": (app_in(full), "New game")})
