"""Writing a file so that a crash leaves either the old or the new."""

import contextlib
import errno
import os
import re
import stat
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

from .app_folder import home, path_to_store
from .held_files import patiently, read_at_most


def side_file(record: Path, suffix: str) -> Path:
    """A disposable companion of a record, kept out of the record's own folder."""
    return home() / "cache" / f"{name_for(path_to_store(record))}{suffix}"


def name_for(path: str) -> str:
    """A short name for a file that belongs to this path."""
    return f"{zlib.crc32(os.fsencode(path)):08x}"


def write_atomically(
    path: Path,
    data: bytes,
    durable: bool = True,
    last_check: Callable[[], None] = lambda: None,
    private: bool = False,
) -> None:
    """`last_check` runs just before the old file is replaced, and may raise to keep it.

    A `private` file is never, even for a moment, readable by another user.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    mode = path.stat().st_mode if path.exists() and not private else None
    if mode is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    scratch = path.with_name(f"{_scratch_prefix(path)}{os.getpid()}.saving")

    def replace() -> None:
        last_check()
        scratch.replace(path)

    try:
        if private:
            scratch.unlink(missing_ok=True)
            scratch.touch(0o600, exist_ok=False)
        with scratch.open("wb") as stream:
            stream.write(data)
            stream.flush()
            if durable:
                _sync(stream.fileno())
        if mode is not None:
            with contextlib.suppress(OSError):  # Some file systems have no modes.
                scratch.chmod(mode)
        patiently(replace, scratch, os.W_OK)
    except BaseException:
        with contextlib.suppress(OSError):
            scratch.unlink()
        raise
    if durable:
        _sync_folder(path.parent)


def create(path: Path, data: bytes) -> None:
    """Raises `FileExistsError` for a name that is taken, and leaves nothing behind on failure."""
    stream = path.open("xb")
    try:
        with stream:
            stream.write(data)
            stream.flush()
            _sync(stream.fileno())
    except BaseException:
        with contextlib.suppress(OSError):
            path.unlink()
        raise


def keep_copy(path: Path, data: bytes) -> Path:
    """Beside anything else of that name, and only once. Returns where it is."""
    while os.path.lexists(path):
        if path.is_file() and read_at_most(path, len(data)) == data:
            return path
        path = path.with_name(f"{path.name}~")
    create(path, data)
    return path


def read_own_file(path: Path, most_bytes: int) -> bytes | None:
    """None if there is none. Raises `OSError`, which is EFBIG for one that is too big."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # Opening a pipe would wait for ever.
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
        data = read_at_most(path, most_bytes)
    except (FileNotFoundError, NotADirectoryError):
        return None
    if len(data) > most_bytes:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG), str(path))
    return data


def parse_typed_path(text: str) -> Path:
    """A path copied on Windows comes in quotes, and one dragged in on a Mac has escapes."""
    text = text.strip().removeprefix("& ")
    if len(text) > 1 and text[0] in "\"'“‘" and text[-1] in "\"'”’":
        text = text[1:-1]
    elif os.sep == "/":
        text = re.sub(r"\\(.)", r"\1", text)
    return Path(os.path.expanduser(text))


def sweep_scratch_files(path: Path) -> None:
    """Remove what saves of this file left behind when they were killed."""
    with contextlib.suppress(OSError):
        for scratch in path.parent.glob(".*.saving"):
            if scratch.name.startswith(_scratch_prefix(path)):
                scratch.unlink()


def _scratch_prefix(path: Path) -> str:
    return f".{path.name[:50]}."


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl  # Windows has no such module.

        # There fsync leaves the data in the drive's cache. Network drives may refuse to do more.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
