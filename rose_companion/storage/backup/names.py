"""File names that are safe, and that every system can hold and tell apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import PureWindowsPath

from .contents import BackupFault, BadBackup

_LONGEST_STEM_IN_BYTES = 150
_FORBIDDEN_ON_WINDOWS = r'[<>:"/\\|?*]'
_WINDOWS_DEVICE = r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?"


def require_inside_the_folder(name: str) -> None:
    """Raise `BadBackup` if any system would unpack this name outside the folder that it is in."""
    path = PureWindowsPath(name)  # It understands both separators, and drives.
    if path.anchor or ".." in path.parts:
        raise BadBackup(BackupFault.LEAVES_THE_FOLDER, name)


def portable_stem(stem: str) -> str:
    """Return the nearest name, less its extension, that is allowed and not hidden anywhere."""
    stem = unicodedata.normalize("NFC", stem)
    stem = "".join("_" if _is_unwritable(character) else character for character in stem)
    stem = re.sub(_FORBIDDEN_ON_WINDOWS, "_", stem)
    stem = stem.encode()[:_LONGEST_STEM_IN_BYTES].decode("utf-8", "ignore")
    stem = stem.strip(". ")
    if re.fullmatch(_WINDOWS_DEVICE, stem, re.IGNORECASE):
        return f"_{stem}"
    return stem or "game"


def _is_unwritable(character: str) -> bool:
    """Recognise controls, bytes that were not UTF-8, and unassigned codes, which a Mac refuses."""
    return unicodedata.category(character) in ("Cc", "Cs", "Cn")


class FreeNames:
    """Hands out the names for records in one folder, each with room for its deal."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {_as_compared(name) for name in taken}
        # So that thousands of records with one name need not each count up from 2.
        self._last_numbers: Counter[str] = Counter()

    def take(self, stem: str) -> str:
        """Return a portable name that ends in .rose, with -2, -3 and so on if it is taken."""
        stem = portable_stem(stem)
        key = _as_compared(stem)
        while True:
            self._last_numbers[key] += 1
            number = self._last_numbers[key]
            candidate = stem if number == 1 else f"{stem}-{number}"
            names = {_as_compared(candidate + suffix) for suffix in (".rose", ".deal")}
            if self._taken.isdisjoint(names):
                self._taken |= names
                return f"{candidate}.rose"


def _as_compared(name: str) -> str:
    """Return one form for the names that Windows or macOS takes to be the same file."""
    return unicodedata.normalize("NFC", name).upper().casefold()
