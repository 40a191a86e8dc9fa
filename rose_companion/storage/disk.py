"""Writing a file so that a crash leaves either the old or the new."""

import contextlib
import errno
import os
import re
import stat
import sys
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from .app_folder import home, path_to_store
from .held_files import os_error, read_at_most, retry_while_held

# All of `create_with_time`'s scratch files are named after this, so that one sweep finds them.
_NEW_FILE = "new-file"


def side_file(record: Path, suffix: str) -> Path:
    """Return the path of a disposable file about a record. It lies in the app's cache."""
    return home() / "cache" / f"{short_hash(path_to_store(record))}{suffix}"


def short_hash(path: str) -> str:
    """Return eight characters that can name a file which belongs to this path."""
    return f"{zlib.crc32(os.fsencode(path)):08x}"


def write_atomically(
    path: Path,
    data: bytes,
    durable: bool = True,
    last_check: Callable[[], None] = lambda: None,
    private: bool = False,
) -> None:
    """Write a scratch file, and then rename it to `path`.

    A `durable` write waits until the data is on the disk. `last_check` runs just before the old
    file is replaced, and may raise to keep it. A `private` file is never, even for a moment,
    readable by another user.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    old_mode = None
    if path.exists() and not private:
        old_mode = path.stat().st_mode
        if not os.access(path, os.W_OK):  # A rename would replace even a read-only file.
            raise os_error(errno.EACCES, path)
    scratch = path.with_name(f"{_scratch_prefix(path)}{os.getpid()}.saving")

    def check_and_replace() -> None:
        last_check()
        scratch.replace(path)

    with _deleted_on_failure(scratch):
        if private:
            scratch.unlink(missing_ok=True)
            scratch.touch(0o600, exist_ok=False)
        with scratch.open("wb") as stream:
            stream.write(data)
            stream.flush()
            if durable:
                _sync(stream.fileno())
        if old_mode is not None:
            with contextlib.suppress(OSError):  # Some file systems have no modes.
                scratch.chmod(old_mode)
        retry_while_held(check_and_replace, scratch, os.W_OK)
    if durable:
        _sync_folder(path.parent)


def create(path: Path, data: bytes) -> None:
    """Write a new file, or raise `FileExistsError`. A failure leaves nothing behind."""
    stream = path.open("xb")  # If this fails, the file is somebody else's and must stay.
    with _deleted_on_failure(path), stream:
        stream.write(data)
        stream.flush()
        _sync(stream.fileno())


def create_with_time(path: Path, data: bytes, modified_ns: int) -> None:
    """Write a new file that appears whole and with this time, or raise `FileExistsError`.

    It does not wait for the disk, since it is for thousands of files that a backup also holds.
    """
    scratch = path.with_name(f"{_scratch_prefix(Path(_NEW_FILE))}{os.getpid()}.saving")

    def check_and_rename() -> None:
        if os.path.lexists(path):
            raise os_error(errno.EEXIST, path)
        scratch.rename(path)

    with _deleted_on_failure(scratch):
        scratch.write_bytes(data)
        os.utime(scratch, ns=(modified_ns, modified_ns))
        retry_while_held(check_and_rename, scratch, os.W_OK)


def sweep_unfinished_creations(folder: Path) -> None:
    """Remove what `create_with_time` left in the folder when it was killed."""
    sweep_scratch_files(folder / _NEW_FILE)


@contextlib.contextmanager
def _deleted_on_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except BaseException:
        with contextlib.suppress(OSError):
            path.unlink()
        raise


def keep_copy(path: Path, data: bytes) -> Path:
    """Store the data at `path`, unless it is there already, and return where it is.

    Nothing is overwritten: while the name is taken by something else, a `~` is added to it.
    """
    while os.path.lexists(path):
        if path.is_file() and read_at_most(path, len(data)) == data:
            return path
        path = path.with_name(f"{path.name}~")
    create(path, data)
    return path


def read_optional_file(path: Path, max_bytes: int) -> bytes | None:
    """Return the file's content, or None if there is no such file.

    Raise `OSError` if it cannot be read, is not a regular file, or is too big.
    """
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # Opening a pipe would wait for ever.
            raise os_error(errno.EISDIR, path)
        data = read_at_most(path, max_bytes)
    except (FileNotFoundError, NotADirectoryError):
        return None
    if len(data) > max_bytes:
        raise os_error(errno.EFBIG, path)
    return data


def parse_typed_path(text: str) -> Path:
    """Read a path as a user gives it: in quotes if copied on Windows, escaped if dragged in."""
    text = text.strip().removeprefix("& ")  # PowerShell puts this before a dragged file.
    is_quoted = len(text) > 1 and text[0] in "\"'“‘" and text[-1] in "\"'”’"
    if is_quoted:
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
