"""Prints the real app's screen after some keys."""

import argparse
import shutil
import sys
import tempfile

from tools.driving.terminal import KEYS, Terminal


def size(text: str) -> tuple[int, int]:
    columns, rows = text.split("x")
    return int(columns), int(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", help=f"text, or one of: {' '.join(KEYS)}")
    parser.add_argument("--record", help="a copy of it is opened")
    parser.add_argument("--size", type=size, default="80x24")
    parser.add_argument("--lang", default="en")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "rose_companion", "--lang", arguments.lang]
        if arguments.record:
            command += ["play", shutil.copy(arguments.record, home)]
        with Terminal(command, arguments.size, env={"ROSE_COMPANION_HOME": home}) as terminal:
            terminal.wait_for("f2")
            terminal.press(*arguments.keys)
            terminal.settle(1)
            print(terminal.screen)


if __name__ == "__main__":
    main()
