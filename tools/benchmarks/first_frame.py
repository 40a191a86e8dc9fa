"""Process start to the first painted frame, against a one-label Textual app."""

from statistics import median
from typing import NamedTuple

from tools.driving.terminal import Command, Terminal

from .common import WHICH_FIGURE_IN_CHINESE, bare_app_command, day_six, play_command, write_record

RUNS = 20


class Program(NamedTuple):
    name: str
    command: Command
    first_frame_text: str


class Start(NamedTuple):
    ms: float
    peak_mib: float


def measure(program: Program) -> Start:
    with Terminal(program.command) as terminal:
        seconds = terminal.wait_for(program.first_frame_text) - terminal.started
        terminal.settle(0.5)
        return Start(seconds * 1000, terminal.peak_mib)


def report(name: str, starts: list[Start], baselines: list[Start]) -> None:
    ms = median(start.ms for start in starts)
    mib = median(start.peak_mib for start in starts)
    pairs = zip(starts, baselines, strict=True)
    ratio = median(start.ms / baseline.ms for start, baseline in pairs)
    print(f"{name}: {ms:.0f} ms, {ratio:.2f}x, {mib:.1f} MiB")


def compare(baseline: Program, program: Program) -> None:
    """Start the two in turns, after a round to warm up. The ratio is taken pair by pair."""
    measure(baseline)
    measure(program)
    baselines = []
    starts = []
    for _ in range(RUNS):
        baselines.append(measure(baseline))
        starts.append(measure(program))
    report(baseline.name, baselines, baselines)
    report(program.name, starts, baselines)


def main() -> None:
    record = write_record(day_six())
    compare(
        Program("one label", bare_app_command("Label", '"Ready"'), "Ready"),
        Program("day 6 in zh-TW", play_command(record), WHICH_FIGURE_IN_CHINESE),
    )
