"""What Textual leaves to the app: signals, a closed terminal, and keys that are not UTF-8."""

import asyncio
import contextlib
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from textual.driver import Driver
from textual.message import Message

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_ENDINGS = ("SIGTERM", "SIGHUP", "SIGINT", "SIGBREAK")


class KeysNotUtf8(Message):
    """The terminal sent bytes that are not UTF-8, and they were dropped."""


def is_closed() -> bool:
    """Not every closed terminal sends a signal, and Textual would go on reading it for ever."""
    return sys.platform != "win32" and not os.isatty(0)


def on_ending_signals(end: Callable[[int], None]) -> None:
    """`end` is called in the running loop, with the signal's number."""
    loop = asyncio.get_running_loop()

    def handle(number: int, _: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(end, number)

    for name in _ENDINGS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), handle)


class _Output(io.FileIO):
    """Textual's writer dies at its first error, and the app then waits for it for ever."""

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError:
            return memoryview(data).nbytes


@contextlib.contextmanager
def sturdy_driver() -> Iterator[type[Driver] | None]:
    """None leaves the choice to Textual: Windows has none of these faults."""
    if sys.platform == "win32":
        yield None
        return
    import termios

    from textual.drivers.linux_driver import LinuxDriver

    class SturdyDriver(LinuxDriver):
        is_suspended = False

        def suspend_application_mode(self) -> None:
            self.is_suspended = True
            super().suspend_application_mode()

        def resume_application_mode(self) -> None:
            # Hanging up sends SIGCONT too. It would start a second input thread that never ends.
            if self.is_suspended:
                self.is_suspended = False
                super().resume_application_mode()

        def run_input_thread(self) -> None:
            while not self.exit_event.is_set():
                try:
                    super().run_input_thread()
                except UnicodeDecodeError:
                    termios.tcflush(self.fileno, termios.TCIFLUSH)  # The rest of a paste.
                    self.send_message(KeysNotUtf8())
                except OSError:
                    return

    # The driver draws on this stream.
    plain, raw = sys.__stderr__, _Output(2, "w", closefd=False)
    vars(sys)["__stderr__"] = io.TextIOWrapper(io.BufferedWriter(raw), "utf-8", "replace")
    try:
        yield SturdyDriver
    finally:
        vars(sys)["__stderr__"] = plain
