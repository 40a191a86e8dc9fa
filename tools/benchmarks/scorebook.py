"""The home screen, the list and the standings with 1,000 saved games."""

import time
from pathlib import Path
from statistics import median

from tools.driving.games import random_game, record_of
from tools.driving.terminal import KEYS, Command, Terminal

from .common import app_command, home
from .first_frame import Program, compare

GAMES = 1000
RUNS = 5
PEOPLE = [f"Player {number}" for number in range(12)]


def write_games(app_folder: Path) -> None:
    games = app_folder / "games"
    games.mkdir(parents=True)
    for seed in range(GAMES):
        steps = random_game(seed, players=2 + seed % 4, names=PEOPLE[seed % 7 :])
        (games / f"{seed}.rose").write_text(record_of(steps), "utf-8")


def app_in(app_folder: Path) -> Command:
    return ["env", f"ROSE_COMPANION_HOME={app_folder}", *app_command("--lang", "en")]


def report_first_opening(app_folder: Path) -> None:
    """Open the list while nothing is cached, and press keys while the cache is built."""
    with Terminal(app_in(app_folder)) as terminal:
        terminal.sees("New game")
        terminal.settle(0.3)
        start = time.perf_counter()
        click = terminal.click_on("Past games")
        progress_ms = terminal.ms_until("Reading the records", after=click)
        terminal.wait_for("1/50")
        keys_ms = [terminal.ms_until(f"{row}/", after=KEYS["down"]) for row in range(2, 10)]
        seconds = terminal.wait_for(f"/{GAMES}", seconds=300) - start
    print(
        f"cold: progress at {progress_ms:.0f} ms, a key {median(keys_ms):.0f} ms, "
        f"all in {seconds:.0f} s"
    )


def opening_ms(app_folder: Path, label: str, shown: str) -> float:
    with Terminal(app_in(app_folder)) as terminal:
        terminal.sees("New game")
        terminal.settle(0.3)
        return terminal.ms_until(shown, after=terminal.click_on(label))


def main() -> None:
    empty = home() / "empty"
    full = home() / "full"
    write_games(full)
    report_first_opening(full)
    for label, shown in (("Past games", f"1/{GAMES}"), ("Standings", PEOPLE[3])):
        ms = median(opening_ms(full, label, shown) for _ in range(RUNS))
        print(f"{label}, cached: {ms:.0f} ms")
    compare(
        Program("no games", app_in(empty), "New game"),
        Program(f"{GAMES} games", app_in(full), "New game"),
    )
