"""Where files live, and writing one so that a crash leaves either the old or the new."""

import contextlib
import errno
import os
from collections.abc import Callable
from pathlib import Path


def home() -> Path:
    if chosen := os.environ.get("ROSE_COMPANION_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("rose-companion", appauthor=False)


def side_file(record: Path, suffix: str) -> Path:
    """A disposable companion of a record, kept out of the record's own folder."""
    import zlib

    return home() / "cache" / f"{zlib.crc32(os.fsencode(record)):08x}{suffix}"


def write_atomically(
    path: Path, data: bytes, durable: bool = True, last_check: Callable[[], None] = lambda: None
) -> None:
    """`last_check` runs just before the old file is replaced, and may raise to keep it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    mode = path.stat().st_mode if path.exists() else None
    if mode is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    scratch = path.with_name(f"{_scratch_prefix(path)}{os.getpid()}.saving")
    try:
        with scratch.open("wb") as stream:
            stream.write(data)
            stream.flush()
            if durable:
                os.fsync(stream.fileno())
        if mode is not None:
            with contextlib.suppress(OSError):  # Some file systems have no modes.
                scratch.chmod(mode)
        last_check()
        scratch.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            scratch.unlink()
        raise
    if durable:
        _sync_folder(path.parent)


def sweep_scratch_files(path: Path) -> None:
    """Remove what saves of this file left behind when they were killed."""
    with contextlib.suppress(OSError):
        for scratch in path.parent.glob(".*.saving"):
            if scratch.name.startswith(_scratch_prefix(path)):
                scratch.unlink()


def _scratch_prefix(path: Path) -> str:
    return f".{path.name[:50]}."


def _sync_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
