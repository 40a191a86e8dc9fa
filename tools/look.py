"""Prints the real app's screen after some keys."""

import argparse
import shutil
import sys
import tempfile

from tools.driving.terminal import KEYS, Terminal

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", help=f"text, or one of: {' '.join(KEYS)}")
    parser.add_argument("--record", help="a copy of it is opened")
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--lang", default="en")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        play = ["play", shutil.copy(given.record, home)] if given.record else []
        command = [sys.executable, "-m", "rose_companion", "--lang", given.lang, *play]
        size = tuple(map(int, given.size.split("x")))
        with Terminal(command, size, env={"ROSE_COMPANION_HOME": home}) as terminal:
            terminal.wait_for("f2")
            terminal.press(*given.keys)
            terminal.settle(1)
            print(terminal.screen)
