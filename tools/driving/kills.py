"""Kills the real app while entries pour in, and compares its last screen with its file."""

import random
import re
import time
from pathlib import Path
from typing import NamedTuple

import rose_companion
from tools.driving.terminal import Command, Terminal

OPENING = """\
player A Ann
player B Ben
player C 小美
place white church, grey library, black gate, blue baths, red stable, orange garden, \
william kitchen, adso dormitory
event church-discard
"""
# Past this count the record starts afresh, so that it stays short.
HIGHEST_COUNT = 900


class Outcome(NamedTuple):
    """Each entry counts Ann's time tiles up by one, so a count says how far the game had come."""

    shown: int
    kept: int
    mid_save: bool


def kill_repeatedly(command: Command, path: Path, kills: int, seed: int) -> list[Outcome]:
    """Start each run on whatever the last kill left behind."""
    rng = random.Random(seed)
    outcomes: list[Outcome] = []
    kept = 0
    for _ in range(kills):
        if not outcomes or kept > HIGHEST_COUNT:
            path.write_text(OPENING, "utf-8")
            kept = 0
        with Terminal([*command, "--lang", "en", "play", path]) as terminal:
            _count_up_for_a_moment(terminal, kept, rng)
            terminal.kill()
            terminal.settle(0)
            shown = _count_on_screen(terminal)
        kept = _count_in_file(path)
        mid_save = any(path.parent.glob(".*.saving"))
        outcomes.append(Outcome(shown, kept, mid_save))
    return outcomes


def _count_up_for_a_moment(terminal: Terminal, start: int, rng: random.Random) -> None:
    terminal.wait_for("Which figure")
    since = len(terminal.output)
    terminal.paste(f"set held A {start + 1}\n")
    terminal.wait_for(f"{start} to {start + 1}.", since)
    deadline = time.perf_counter() + rng.uniform(0, 0.15)
    for count in range(start + 2, start + 60):
        terminal.paste(f"set held A {count}\n")
        time.sleep(rng.uniform(0, 0.012))
        terminal.read(0)
        if time.perf_counter() > deadline:
            break


def _count_on_screen(terminal: Terminal) -> int:
    # The log marks an entry with ▪ only once it is made and saved.
    counts = re.findall(r"▪ Correction.* to (\d+)\.", terminal.screen)
    return max(int(count) for count in counts)


def _count_in_file(path: Path) -> int:
    report = rose_companion.replay(path)
    assert report["error"] is None, report["error"]
    return report["players"]["A"]["held"]
