"""Ten times the record must take at most twelve times as long."""

import itertools
import subprocess
import time
from statistics import median

from rose_companion.engine.entries import Correct, Identity, Move
from rose_companion.engine.game import apply
from rose_companion.engine.state import State
from rose_companion.record.parse.reader import read_line
from rose_companion.record.writer import write_entry
from tools.driving.games import record_of
from tools.driving.kills import OPENING
from tools.driving.terminal import Terminal

from .setting import in_home, installed

SIZES = (100, 1000, 10_000)
RUNS = 3


def long_day(moves):
    """Adso walks to and fro in no time, so one day holds them all."""
    steps, state = [], State()
    for line in OPENING.replace("church-discard", "moved-monk").splitlines():
        steps.append(apply(state, read_line(line, state.names).entry))
        state = steps[-1].after
    ways = itertools.cycle([("gate", 1), ("baths", 1), ("gate", -1), ("baths", -1)])
    for building, sign in itertools.islice(ways, moves):
        steps.append(apply(steps[-1].after, Move("adso", building, direction_for_all=sign)))
    return steps


def finished(steps):
    verdict = apply(steps[-1].after, Correct("day", 7))
    monks = (("A", "red"), ("B", "blue"), ("C", "grey"))
    return [*steps, verdict, apply(verdict.after, Identity(monks))]


def command(*arguments):
    def seconds(steps):
        line = [
            installed() / "rose-companion",
            arguments[0],
            in_home("game.rose", record_of(steps)),
        ]
        start = time.perf_counter()
        subprocess.run([*line, *arguments[1:]], check=True, capture_output=True)
        return time.perf_counter() - start

    return seconds


def in_the_app(steps, ready, keys, shown):
    line = [installed() / "rose-companion", "--lang", "en", "play"]
    with Terminal([*line, in_home("game.rose", record_of(steps))]) as app:
        app.wait_for(ready, seconds=600)
        app.settle()
        since, start = len(app.output), time.perf_counter()
        app.send(keys)
        return app.wait_for(shown, since, seconds=600) - start


def review(steps):
    return in_the_app(finished(steps), "Review the game", "\r\r\t\t\t", "estimated chance")


def paste(steps):
    lines = "".join(f"{write_entry(made.entry)}\n" for made in steps[5:])
    return in_the_app(steps[:5], "Which figure", f"\x1b[200~{lines}set hour 9\n\x1b[201~", "9:00")


MEASURES = {
    "advise": command("advise", "--monk", "red", "--hand", "library 3, blue 2, william"),
    "replay": command("replay"),
    "export": command("export", "--as", "html"),
    "review": review,
    "paste": paste,
}


def main():
    games = [long_day(size) for size in SIZES]
    for name, measure in MEASURES.items():
        times = [
            median(measure(steps) for _ in range(RUNS if len(steps) < 5000 else 1))
            for steps in games
        ]
        ratios = ", ".join(f"{b / a:.1f}x" for a, b in itertools.pairwise(times))
        print(f"{name}: {', '.join(f'{t:.2f} s' for t in times)} for {SIZES} moves; {ratios}")
