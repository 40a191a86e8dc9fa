"""What the timed benchmarks share: an installed wheel and a game on its sixth day."""

import functools
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.driving.games import random_game, record_of

CHECKOUT = Path(__file__).parent.parent.parent
_SCRATCH = tempfile.TemporaryDirectory()


@functools.cache
def installed():
    """The bin folder of a new environment with the project installed from its wheel."""
    environment = Path(_SCRATCH.name, "venv")
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    install = [environment / "bin" / "pip", "install", "-q", CHECKOUT]
    subprocess.run(install, check=True, capture_output=True)
    return environment / "bin"


def in_home(name, text):
    path = Path(os.environ["ROSE_COMPANION_HOME"], name)
    path.write_text(text, encoding="utf-8")
    return path


def day_six():
    """The steps of a four-player game up to noon on its last day."""
    steps = random_game(2)
    noon = next(i for i, s in enumerate(steps) if s.before.day == 6 and s.before.hour >= 12)
    while not hasattr(steps[noon].entry, "figure"):
        noon += 1
    return steps[:noon]


def play(steps, extra=""):
    record = in_home("game.rose", record_of(steps) + extra)
    return [installed() / "rose-companion", "--lang", "zh-TW", "play", record]


def bare_app(widget, call):
    source = (
        f"from textual.app import App\nfrom textual.widgets import {widget}\n"
        f"class Bare(App):\n    def compose(self):\n        yield {call}\nBare().run()\n"
    )
    return [installed() / "python", in_home("bare.py", source)]


def percentile_95(samples):
    return statistics.quantiles(samples, n=20)[-1]
