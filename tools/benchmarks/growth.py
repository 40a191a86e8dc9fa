"""Ten times the record must take at most twelve times as long."""

import itertools
from statistics import median

from rose_companion.engine.entries import Correct, Identity, Move
from rose_companion.engine.game import Step, apply
from rose_companion.engine.pieces import DOWN, UP
from rose_companion.engine.state import State
from rose_companion.record.parse.reader import read_line
from rose_companion.record.writer import write_entry
from tools.driving.kills import OPENING
from tools.driving.terminal import KEYS, Terminal, pasted

from .common import HAND, WHICH_FIGURE, app_command, play_command, seconds_to_run, write_record

# For each number of moves, how many runs are timed.
RUNS_BY_SIZE = {100: 3, 1000: 3, 10_000: 1}
PATIENCE_SECONDS = 600
SET_UP = OPENING.replace("church-discard", "moved-monk").splitlines()


def long_day(moves: int) -> list[Step]:
    """Return a game in which Adso walks to and fro. He takes no time, so it lasts one day."""
    steps = []
    state = State()
    for line in SET_UP:
        entry = read_line(line, state.names).entry
        assert entry is not None
        steps.append(apply(state, entry))
        state = steps[-1].after
    walk = itertools.cycle([("gate", UP), ("baths", UP), ("gate", DOWN), ("baths", DOWN)])
    for building, direction in itertools.islice(walk, moves):
        move = Move("adso", building, direction_for_all=direction)
        steps.append(apply(steps[-1].after, move))
    return steps


def finished(steps: list[Step]) -> list[Step]:
    verdict = apply(steps[-1].after, Correct("day", 7))
    identities = Identity((("A", "red"), ("B", "blue"), ("C", "grey")))
    return [*steps, verdict, apply(verdict.after, identities)]


def seconds_in_the_app(steps: list[Step], ready: str, keys: str, shown: str) -> float:
    """Wait for the text `ready`, send the keys, and time them until the text `shown`."""
    with Terminal(play_command(write_record(steps), "en")) as app:
        app.wait_for(ready, seconds=PATIENCE_SECONDS)
        app.settle()
        return app.ms_until(shown, after=keys, seconds=PATIENCE_SECONDS) / 1000


def advise(steps: list[Step]) -> float:
    record = write_record(steps)
    return seconds_to_run(app_command("advise", record, "--monk", "red", "--hand", HAND))


def replay(steps: list[Step]) -> float:
    return seconds_to_run(app_command("replay", write_record(steps)))


def export(steps: list[Step]) -> float:
    return seconds_to_run(app_command("export", write_record(steps), "--as", "html"))


def review(steps: list[Step]) -> float:
    to_turning_points = 2 * KEYS["enter"] + 2 * KEYS["tab"]
    return seconds_in_the_app(
        finished(steps), "Review the game", to_turning_points, "Chance of winning"
    )


def paste(steps: list[Step]) -> float:
    set_up = steps[: len(SET_UP)]
    moves = steps[len(SET_UP) :]
    lines = "".join(f"{write_entry(step.entry)}\n" for step in moves)
    # The new hour shows that the last line has been entered.
    return seconds_in_the_app(set_up, WHICH_FIGURE, pasted(f"{lines}set hour 9\n"), "9:00")


def main() -> None:
    games = {size: long_day(size) for size in RUNS_BY_SIZE}
    for measure in (advise, replay, export, review, paste):
        medians = []
        for size, runs in RUNS_BY_SIZE.items():
            medians.append(median(measure(games[size]) for _ in range(runs)))
        times = ", ".join(f"{seconds:.2f} s" for seconds in medians)
        ratios = ", ".join(f"{long / short:.1f}x" for short, long in itertools.pairwise(medians))
        print(f"{measure.__name__}: {times} for {tuple(RUNS_BY_SIZE)} moves; {ratios}")
