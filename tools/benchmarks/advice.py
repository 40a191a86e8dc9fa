"""How soon advice comes, in the app and from the command."""

from statistics import median

from rose_companion.engine.day import unrevealed
from tools.driving.games import record_of
from tools.driving.terminal import KEYS, Terminal

from .common import (
    HAND,
    WHICH_FIGURE_IN_CHINESE,
    app_command,
    day_six,
    play_command,
    seconds_to_run,
    write_in_home,
)

RUNS = 7
# The lines that each case adds to the record.
CASES = {"day 6": "", "day 6 under card-twice": "set event card-twice\n"}


def seconds_in_the_app(terminal: Terminal, monk: str) -> float:
    terminal.press("f4", "enter", f"{monk} {HAND}")
    terminal.settle(0.3)
    seconds = terminal.ms_until("%", after=KEYS["enter"]) / 1000
    terminal.send(KEYS["escape"])
    terminal.settle(0.3)
    return seconds


def main() -> None:
    steps = day_six()
    state = steps[-1].after
    monk = unrevealed(state, state.turn)[0]
    for name, more_lines in CASES.items():
        record = write_in_home("game.rose", record_of(steps) + more_lines)
        with Terminal(play_command(record)) as terminal:
            terminal.wait_for(WHICH_FIGURE_IN_CHINESE)
            in_the_app = [seconds_in_the_app(terminal, monk) for _ in range(RUNS)]
        advise = app_command("advise", record, "--monk", monk, "--hand", HAND)
        by_command = [seconds_to_run(advise) for _ in range(RUNS)]
        print(
            f"{name}: advice on screen {median(in_the_app):.2f} s; "
            f"the command {median(by_command):.2f} s, at worst {max(by_command):.2f} s"
        )
