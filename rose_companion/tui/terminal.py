"""What Textual leaves to the app: signals, a closed terminal, and keys that it misreads."""

import asyncio
import contextlib
import io
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from textual import events
from textual.driver import Driver
from textual.message import Message

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGINT", "SIGBREAK")
# Windows' CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT and CTRL_SHUTDOWN_EVENT, and how long it waits.
_CONSOLE_ENDINGS = (2, 5, 6)
_CONSOLE_GRACE_SECONDS = 5
# Windows holds only their addresses, so they must be kept alive here.
_console_handlers: list[object] = []
# Textual's name for a key of the keypad, then the name and character of its twin on the keyboard.
_KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "equal": ("equals_sign", "="),
}


class KeysNotUtf8(Message):
    """The terminal sent bytes that are not UTF-8, and they were dropped."""


def normalize_keypad_key(event: events.Key) -> events.Key:
    """Turn a sign of the keypad into its twin on the keyboard, and leave other keys as they are.

    Under the kitty protocol the keypad's signs have no character, and would type nothing.
    """
    if event.key not in _KEYPAD or event.character:
        return event
    return events.Key(*_KEYPAD[event.key])


def is_terminal_closed() -> bool:
    # Not every closed terminal sends a signal, and Textual would go on reading it for ever.
    return sys.platform != "win32" and not os.isatty(0)


def handle_ending_signals(end: Callable[[int], None]) -> None:
    """Have `end` called in the running loop, with the number of any signal to end the process."""
    loop = asyncio.get_running_loop()

    def handle(number: int, _: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(end, number)

    for name in _ENDING_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), handle)
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        handler_type = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)
        handler = handler_type(closing_console_handler(end))
        _console_handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)


def closing_console_handler(end: Callable[[int], None]) -> Callable[[int], bool]:
    """Return a handler that calls `end` in the running loop when a Windows console closes.

    Windows calls it on a thread of its own, and kills the process as soon as it returns.
    A closing console raises SIGBREAK too, but Python's handler for that would run too late.
    """
    loop = asyncio.get_running_loop()
    has_ended = threading.Event()

    def end_and_tell() -> None:
        end(signal.SIGTERM)
        has_ended.set()

    def handle(event: int) -> bool:
        if event not in _CONSOLE_ENDINGS or loop.is_closed():
            return False
        loop.call_soon_threadsafe(end_and_tell)
        has_ended.wait(_CONSOLE_GRACE_SECONDS)
        return True

    return handle


class _ErrorIgnoringFile(io.FileIO):
    """Textual's writer would die at its first error, and the app would wait for it for ever."""

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError:
            return memoryview(data).nbytes


@contextlib.contextmanager
def sturdy_driver() -> Iterator[type[Driver] | None]:
    """Yield a driver that survives a hang-up and bytes that are not UTF-8.

    Windows has neither fault, so there this yields None, which leaves the choice to Textual.
    """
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

    # The driver draws on this stream. It is set through `vars`, since mypy holds it to be final.
    original_stderr = sys.__stderr__
    raw = _ErrorIgnoringFile(2, "w", closefd=False)
    vars(sys)["__stderr__"] = io.TextIOWrapper(io.BufferedWriter(raw), "utf-8", "replace")
    try:
        yield SturdyDriver
    finally:
        vars(sys)["__stderr__"] = original_stderr
