"""How long each screen takes to open for the first time, from a key or click to its paint."""

import os
import subprocess
import time
from pathlib import Path
from statistics import median

from tools.driving.games import random_game, record_of
from tools.driving.terminal import KEYS, Terminal

from .setting import day_six, in_home, installed

RUNS = 3
GAMES = 20
# Each way is keys, or words to click, each with words that show once it has been taken.
FROM_HOME = {
    "new game": [("New game", "Carry time")],
    "practice": [("Practice against", "Deal and start")],
    "quick sum": [("Quick sum", "Nothing is saved"), ("enter", "each monk's suspicion")],
    "tutorial, a lesson": [("Tutorial", "Stop or skip"), ("enter", "Six monks")],
    "quiz": [("Quiz", "use the arrows")],
    "rulebook": [("Rulebook", "Player aid to print")],
    "keys": [("Keys", "rl3s2")],
    "past games": [("Past games", "Rematch")],
    "standings, filter": [("Standings", "Head to head"), ("ctrl+f", "This year")],
    "settings, buildings": [("Settings", "ASCII"), ("Match the", "Pigsty")],
}
FROM_A_GAME = {
    "menu": [("escape", "record:")],
    "history, an edit": [("f3", "Insert before"), ("Change", "EDITING")],
    "rule": [("f1", "Player aid to print")],
    "palette": [("ctrl+p", "Undo")],
    "ledger": [("≡", "Enter shows")],
    "menu, pack away": [("escape", "record:"), ("Pack away", "identity")],
    "table view": [("f5", "Clues")],
    "assistant, secret": [("f4", "Who is who"), ("enter", "Its hours")],
    "assistant, plays": [("f4", "Who is who"), ("What can I do", "Each cell")],
    "assistant, beliefs": [("f4", "Who is who"), ("Who is who", "bluff")],
    "menu, export": [("escape", "record:"), ("More for", "Redo"), ("Export", "BG Stats")],
}
FROM_THE_WINNER = {"review": [("Review the game", "Nobody's")]}


def times(command, ready, way):
    with Terminal(command) as terminal:
        terminal.sees(ready)
        for step, shown in way:
            terminal.settle(0.6)
            keys = KEYS.get(step) or terminal.click_on(step)
            since, start = len(terminal.output), time.perf_counter()
            terminal.send(keys)
            yield (terminal.wait_for(shown, since) - start) * 1000


def main():
    games = Path(os.environ["ROSE_COMPANION_HOME"], "games")
    games.mkdir()
    for seed in range(GAMES):
        (games / f"{seed}.rose").write_text(record_of(random_game(seed)), "utf-8")
    app = [installed() / "rose-companion", "--lang", "en"]
    subprocess.run([*app, "stats"], check=True, capture_output=True)
    for ways, ready, command in (
        (FROM_HOME, "Standings", app),
        (FROM_A_GAME, "Which figure", [*app, "play", in_home("live.rose", record_of(day_six()))]),
        (FROM_THE_WINNER, "Rematch", [*app, "play", games / "2.rose"]),
    ):
        for name, way in ways.items():
            runs = zip(*(list(times(command, ready, way)) for _ in range(RUNS)), strict=True)
            print(f"{name}: " + ", ".join(f"{median(run):.0f} ms" for run in runs), flush=True)
