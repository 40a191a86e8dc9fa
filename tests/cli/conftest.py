import os
import subprocess
import sys

import pytest

from tests.support.games import opening
from tools.driving.games import random_game, record_of

STEPS = random_game(1, players=2)
BROKEN = "\n".join([*opening(players=2), "red stable 3", "end day"])


@pytest.fixture
def run(tmp_path):
    """Runs the command in a folder that holds game.rose and broken.rose."""
    (tmp_path / "game.rose").write_text(record_of(STEPS), "utf-8")
    (tmp_path / "broken.rose").write_text(BROKEN, "utf-8")

    def run(*arguments, stdin=b"", before=None, **variables):
        done = subprocess.run(
            [sys.executable, "-m", "rose_companion", *arguments],
            input=stdin,
            capture_output=True,
            cwd=tmp_path,
            env=os.environ | variables,
            timeout=60,
            preexec_fn=before,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr
        return done

    return run
