"""The hard bots of the first release, run from git."""

import importlib
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from io import BytesIO
from pathlib import Path

from rose_companion.advisor.counsel import Play
from rose_companion.engine.cards import Card
from rose_companion.engine.state import Phase
from rose_companion.record.parse.reader import read_line
from rose_companion.record.writer import write_entry

COMMIT = "ce3679e"


@cache
def _folder():
    """Its package, under another name. It goes when the process ends."""
    folder, root = tempfile.TemporaryDirectory(), Path(__file__).parents[2]
    archive = subprocess.check_output(
        ["git", "archive", COMMIT, "rose_companion", "data"], cwd=root
    )
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder.name, filter="data")
    Path(folder.name, "rose_companion").rename(Path(folder.name, "first_release"))
    sys.path.append(folder.name)
    return folder


@cache
def old(module):
    _folder()
    return importlib.import_module(f"first_release.{module}")


class OldHardBot:
    """It is told the game as lines of a record, which its own engine replays."""

    def __init__(self):
        self._game, self._steps = None, []

    def _told(self, steps, secret):
        if steps is not self._game:
            self._game, self._steps = steps, []
        for step in steps[len(self._steps) :]:
            state = self._steps[-1].after if self._steps else old("engine.state").State()
            entry = old("record.reader").read_line(write_entry(step.entry), {}).entry
            self._steps.append(old("engine.game").apply(state, entry))
        hand = tuple(old("engine.cards").Card(*card) for card in secret.hand)
        own = old("advisor.counsel").Secret(secret.seat, secret.monk, hand)
        return self._steps, own, old("content.mix").assumed_mix()

    def play(self, steps, secret, rng):
        bots, told = old("advisor.bots"), (*self._told(steps, secret), rng.randrange(1 << 30))
        if steps[-1].after.phase == Phase.VERDICT:
            return Play(guesses=tuple(bots.bot_guesses("hard", *told).items()))
        found = bots.bot_play("hard", *told)
        move = found.move and read_line(old("record.writer").write_entry(found.move), {}).entry
        return Play(
            card=None if found.card is None else Card(*found.card), move=move, reveal=found.reveal
        )
