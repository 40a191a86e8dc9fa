"""A real process on a real pseudo-terminal."""

import contextlib
import os
import re
import select
import struct
import subprocess
import sys
import time

import pyte
from rich.cells import cell_len

ESCAPES = re.compile(rb"\x1b[\]P_].*?(?:\x07|\x1b\\|\Z)|\x1b\[[0-?]*[ -/]*[@-~]", re.DOTALL)
UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<=>][0-9;]*[a-zA-Z]")


UNFINISHED = re.compile(rb"\x1b(\[[<=>]?[0-9;]*)?\Z")
KEYS = {
    "enter": "\r",
    "tab": "\t",
    "escape": "\x1b",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "f5": "\x1b[15~",
    **{f"f{n}": f"\x1bO{c}" for n, c in enumerate("PQRS", 1)},
    **{f"ctrl+{chr(96 + n)}": chr(n) for n in range(1, 27)},
}


def app(*arguments, **options):
    """The command itself, in English."""
    return Terminal([sys.executable, "-m", "rose_companion", "--lang", "en", *arguments], **options)


class Terminal:
    def __init__(self, command, size=(80, 24), cwd=None, env=None, is_controlling=False):
        import fcntl
        import termios

        self.size = size
        self.output = bytearray()  # Adding to bytes would copy it all, and slow a long benchmark.
        self._screen, self._fed = pyte.Screen(*size), 0
        self._stream = pyte.ByteStream(self._screen)
        self._master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        plain = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [str(part) for part in command],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            cwd=cwd,
            env={**plain, "TERM": "xterm-256color", "COLORTERM": "truecolor", **(env or {})},
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if is_controlling else None,
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        self.hang_up()

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            self._master = None

    @property
    def is_raw(self):
        import termios

        return not termios.tcgetattr(self._master)[3] & termios.ECHO

    def status(self, seconds=30):
        """Its output is read meanwhile, or a full terminal would keep it from ending."""
        deadline = time.perf_counter() + seconds
        while self.process.poll() is None and time.perf_counter() < deadline:
            time.sleep(0.02) if self._master is None else self.read(0.02)
        if self._master is not None:
            self.settle(0.02)
        return self.process.poll()

    def press(self, *keys):
        for key in keys:
            self.send(KEYS.get(key, key))
            if key == "escape":  # Or it would begin a sequence with the next key.
                time.sleep(0.25)

    def click_on(self, text):
        """What the terminal would send for a click where the text first shows."""
        y, row = next((y, row) for y, row in enumerate(self.screen.split("\n"), 1) if text in row)
        x = cell_len(row[: row.index(text)]) + 1
        return f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"

    def paste(self, text):
        self.send(f"\x1b[200~{text}\x1b[201~")

    def sees(self, text, seconds=30):
        """Waits until the text is on the screen, whatever lines it is broken over."""
        deadline = time.perf_counter() + seconds
        while "".join(text.split()) not in "".join(self.screen.split()):
            assert time.perf_counter() < deadline, f"{text!r} is not shown:\n{self.screen}"
            self.read(0.05)
            self.settle(0.02)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def send(self, text):
        data = text if isinstance(text, bytes) else text.encode()
        for start in range(0, len(data), 1024):
            os.write(self._master, data[start : start + 1024])
            self.read(0) if len(data) > 1024 else None

    def read(self, seconds):
        """False if nothing came in time."""
        chunk = b""
        if select.select([self._master], [], [], max(0, seconds))[0]:
            with contextlib.suppress(OSError):
                chunk = os.read(self._master, 65536)
        self.output += chunk
        return bool(chunk)

    def settle(self, quiet=0.1):
        while self.read(quiet):
            pass

    def wait_for(self, text, since=0, seconds=30):
        """The clock's reading when the text had been painted."""
        deadline = time.perf_counter() + seconds
        while text.encode() not in ESCAPES.sub(b"", self.output[since:]):
            assert time.perf_counter() < deadline, f"{text!r} never showed:\n{self.screen}"
            self.read(0.05)
        return time.perf_counter()

    @property
    def screen(self):
        screen, fresh = self._screen, UNFINISHED.sub(b"", self.output[self._fed :])
        self._stream.feed(UNKNOWN_TO_PYTE.sub(b"", fresh))
        self._fed += len(fresh)
        rows = (screen.buffer[y] for y in range(screen.lines))
        return "\n".join("".join(row[x].data for x in range(screen.columns)) for row in rows)

    def cell(self, x, y):
        return self._screen.buffer[y][x]

    @property
    def peak_mib(self):
        with open(f"/proc/{self.process.pid}/status") as status:
            return int(re.search(r"VmHWM:\s+(\d+)", status.read())[1]) / 1024
