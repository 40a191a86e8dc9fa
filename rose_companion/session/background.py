"""Long work in another process. A thread would hold the interpreter and slow every key."""

import asyncio
import contextlib
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_POLL_SECONDS = 0.04
_STDERR_DESCRIPTOR = 2


def _serve(pipe: Connection) -> None:
    """Receive a job in the other process, and send back each value that it yields."""
    # Nothing may reach the terminal from here, least of all a traceback with a secret in it.
    null_device = os.open(os.devnull, os.O_WRONLY)
    os.dup2(null_device, _STDERR_DESCRIPTOR)
    work, arguments = pipe.recv()
    for value in work(*arguments):
        pipe.send(value)


def once(work: Callable[..., T], *arguments: Any) -> Iterator[T]:
    """Yield the result of a plain function, so that `Background` can run it."""
    yield work(*arguments)


class Background(Generic[T]):
    """Runs a module-level generator function. Its arguments travel by pipe, never by disk."""

    def __init__(
        self,
        work: Callable[..., Iterator[T]],
        *arguments: Any,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self.latest: T | None = None
        self.is_done = False
        self._on_change = on_change
        context = multiprocessing.get_context("spawn")
        self._pipe, child_pipe = context.Pipe()
        self._process = context.Process(target=_serve, args=(child_pipe,), daemon=True)
        # Textual's stand-in for standard error has no descriptor to hand on.
        with contextlib.redirect_stderr(sys.__stderr__):
            self._process.start()
        child_pipe.close()
        # Sending blocks until the process has started up and reads.
        job = (work, arguments)
        self._sender = threading.Thread(target=self._send, args=(job,), daemon=True)
        self._sender.start()
        self._timer = asyncio.get_running_loop().call_later(_POLL_SECONDS, self._poll)

    def _send(self, job: object) -> None:
        with contextlib.suppress(OSError):  # It was stopped first.
            self._pipe.send(job)

    def _poll(self) -> None:
        has_changed = False
        try:
            while self._pipe.poll():
                self.latest = self._pipe.recv()
                has_changed = True
        except (EOFError, OSError):
            self.stop()
        else:
            self._timer = asyncio.get_running_loop().call_later(_POLL_SECONDS, self._poll)
        if has_changed or self.is_done:
            self._on_change()

    def stop(self) -> None:
        if not self.is_done:
            self.is_done = True
            self._timer.cancel()
            self._process.kill()
            self._process.join()
            self._sender.join()
            self._pipe.close()
