"""Kills the real app while entries pour in, and compares its last screen with its file."""

import random
import re
import time
from typing import NamedTuple

import rose_companion
from tools.driving.terminal import Terminal

OPENING = """\
player A Ann
player B Ben
player C 小美
place white church, grey library, black gate, blue baths, red stable, orange garden, \
william kitchen, adso dormitory
event church-discard
"""


class Outcome(NamedTuple):
    shown: int
    kept: int
    mid_save: bool


def _count(report):
    assert report["error"] is None, report["error"]
    return report["players"]["A"]["held"]


def kill_repeatedly(command, path, kills, seed):
    """Each entry counts up by one. Each run starts on whatever the last kill left behind."""
    rng = random.Random(seed)
    outcomes = []
    kept = 999
    for _ in range(kills):
        if kept > 900:
            path.write_text(OPENING, "utf-8")
            kept = 0
        with Terminal([*command, "--lang", "en", "play", path]) as terminal:
            terminal.wait_for("Which figure")
            since = len(terminal.output)
            terminal.send(f"\x1b[200~set held A {kept + 1}\n\x1b[201~")
            terminal.wait_for(f"{kept} to {kept + 1}.", since)
            deadline = time.perf_counter() + rng.uniform(0, 0.15)
            for count in range(kept + 2, kept + 60):
                terminal.send(f"\x1b[200~set held A {count}\n\x1b[201~")
                time.sleep(rng.uniform(0, 0.012))
                terminal.read(0)
                if time.perf_counter() > deadline:
                    break
            terminal.kill()
            terminal.settle(0)
            # The log marks an entry with ▪ only once it is made and saved.
            shown = max(map(int, re.findall(r"▪ Correction.* to (\d+)\.", terminal.screen)))
        kept = _count(rose_companion.replay(path))
        outcomes.append(Outcome(shown, kept, any(path.parent.glob(".*.saving"))))
    return outcomes
