"""Files to take away: a game in any format, and the player aid. Any may raise `Declined`."""

from collections.abc import Mapping
from pathlib import Path

from ..export.aid import player_aid
from ..export.bgsplay import play_file
from ..export.report import report
from ..export.turns import table_of_turns
from ..record.document import Document
from ..storage.disk import create, write_atomically
from ..storage.folders import export_folder, unused
from ..text.words import Words, message
from .companion import Companion
from .declined import Declined


def export(document: Document, kind: str, words: Words, aliases: Mapping[str, str] = {}) -> bytes:
    """`aliases` maps a spelling of a name to the one it is merged with, for BG Stats."""
    result = document.state.result
    if not document.state.players:
        raise Declined(message("This record has no players, so there is nothing to export."))
    if kind == "html":
        return report(document, words).encode()
    if kind == "csv":
        # Without the mark, Excel in Taiwan reads the file as Big5.
        return table_of_turns(document, words).encode("utf-8-sig")
    if result is None:
        raise Declined(
            message("BG Stats needs the final scores, and this game is not finished yet.")
        )
    return play_file(document, result, words, aliases).encode()


def save_export(companion: Companion, document: Document, kind: str, stem: str) -> Path:
    data = export(document, kind, companion.words, companion.settings.aliases)
    return _save_new(f"{stem[:60]}.{kind}", data)


def save_aid(companion: Companion) -> Path:
    words = companion.words
    return _save_new(f"rose-player-aid-{words.language}.html", player_aid(words).encode())


def save_to(path: Path, data: bytes) -> None:
    """It never overwrites, and leaves nothing behind if it fails."""
    try:
        create(path, data)
    except FileExistsError:
        raise Declined(message("That file exists already. Choose a new name.")) from None
    except OSError as error:
        raise Declined(error) from None


def _save_new(name: str, data: bytes) -> Path:
    """Where a player will look for it. A name that is taken gets a number."""
    try:
        write_atomically(path := unused(export_folder() / name), data)
    except OSError as error:
        raise Declined(error) from None
    return path
