"""A real process on a real pseudo-terminal."""

import contextlib
import os
import re
import select
import struct
import subprocess
import time

import pyte

ESCAPES = re.compile(rb"\x1b[\]P_].*?(?:\x07|\x1b\\|\Z)|\x1b\[[0-?]*[ -/]*[@-~]", re.DOTALL)
UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<=>][0-9;]*[a-zA-Z]")


class Terminal:
    def __init__(self, command, size=(80, 24), cwd=None, env=None):
        import fcntl
        import termios

        self.size = size
        self.output = b""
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
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        os.close(self._master)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def send(self, text):
        os.write(self._master, text.encode())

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
        screen = pyte.Screen(*self.size)
        pyte.ByteStream(screen).feed(UNKNOWN_TO_PYTE.sub(b"", self.output))
        rows = (screen.buffer[y] for y in range(screen.lines))
        return "\n".join("".join(row[x].data for x in range(screen.columns)) for row in rows)

    @property
    def peak_mib(self):
        with open(f"/proc/{self.process.pid}/status") as status:
            return int(re.search(r"VmHWM:\s+(\d+)", status.read())[1]) / 1024
