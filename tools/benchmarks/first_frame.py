"""Process start to the first painted frame, against a one-label Textual app."""

from statistics import median

from tools.driving.terminal import Terminal

from .setting import bare_app, day_six, play

RUNS = 20


def measure(command, text):
    with Terminal(command) as terminal:
        seconds = terminal.wait_for(text) - terminal.started
        terminal.settle(0.5)
        return seconds * 1000, terminal.peak_mib


def compare(cases, runs=RUNS):
    """The cases take turns, after a round to warm up. Ratios are to the first, pair by pair."""
    rounds = [[measure(*case) for case in cases.values()] for _ in range(runs + 1)][1:]
    for index, name in enumerate(cases):
        ms, mib = (median(r[index][part] for r in rounds) for part in (0, 1))
        ratio = median(r[index][0] / r[0][0] for r in rounds)
        print(f"{name}: {ms:.0f} ms, {ratio:.2f}x, {mib:.1f} MiB")


def main():
    compare(
        {
            "one label": (bare_app("Label", 'Label("Ready")'), "Ready"),
            "day 6 in zh-TW": (play(day_six()), "要移動哪個棋子"),
        }
    )
