"""Files to take away: a game, the player aid and the rulebook. Any may raise `Declined`."""

import os
import subprocess
import sys
from collections.abc import Collection, Mapping
from pathlib import Path

from ..engine.setup import likeness
from ..export.aid import player_aid
from ..export.bgsplay import play_file
from ..export.board_page import board_page
from ..export.book_page import book_page
from ..export.report import report
from ..export.turns import table_of_turns
from ..record.document import Document
from ..record.times import played_at
from ..storage.disk import create, parse_typed_path, write_atomically
from ..storage.folders import export_folder, unused_path
from ..text.printable import excerpt
from ..text.words import Words, message
from .companion import Companion
from .declined import Declined


def export(
    document: Document, kind: str, words: Words, aliases: Mapping[str, str] = {}, me: str = ""
) -> bytes:
    """For BG Stats, `aliases` are the merged spellings of names, and `me` owns the phone."""
    result = document.state.result
    if not document.state.players:
        raise Declined(message("This record has no players, so there is nothing to export."))
    if kind == "html":
        return report(document, words).encode()
    if kind == "board":
        if result:
            raise Declined(message("This game is over, so there is no board to rebuild."))
        return board_page(document, words).encode()
    if kind == "csv":
        # Without the mark, Excel in Taiwan reads the file as Big5.
        return table_of_turns(document, words).encode("utf-8-sig")
    if result is None:
        raise Declined(
            message("BG Stats needs the final scores, and this game is not finished yet.")
        )
    played = played_at(document)
    if played is None:
        raise Declined(
            message(
                "BG Stats needs a date, and this game has none. Enter it under “Place and note”, "
                "or add a line such as “date 2026-12-25” at the top of the record."
            )
        )
    return play_file(document, result, played, words, aliases, me).encode()


def player_called(typed: str, document: Document) -> str:
    """The name of the player with this name or seat."""
    names = document.state.names
    by_name = {likeness(name): name for name in names.values()}
    if name := by_name.get(likeness(typed)) or names.get(typed.strip().upper()):
        return name
    sentence = message(
        "Nobody in this game is called “{name}”. Give a player's name or seat letter."
    )
    raise Declined(sentence, name=excerpt(typed, 40))


def chosen_folder(companion: Companion) -> Path:
    return Path(companion.settings.export_folder or export_folder())


def folder_from(typed: str) -> Path:
    return Path(os.path.abspath(parse_typed_path(typed))) if typed.strip() else export_folder()


def save_export(
    companion: Companion, document: Document, kind: str, stem: str, typed_folder: str
) -> Path:
    """A folder that works is offered again next time."""
    data = export(
        document, kind, companion.words, companion.settings.aliases, companion.settings.me
    )
    ending = "-board.html" if kind == "board" else f".{kind}"
    path = _save_new(folder_from(typed_folder) / f"{stem[:60]}{ending}", data)
    if path.parent != chosen_folder(companion):
        companion.change_settings(export_folder=str(path.parent))
    return path


def save_aid(companion: Companion, house_rules: Collection[str] = frozenset()) -> Path:
    words = companion.words
    name = f"rose-player-aid-{words.language}.html"
    return _save_new(chosen_folder(companion) / name, player_aid(words, house_rules).encode())


def save_book(companion: Companion, house_rules: Collection[str], both: bool) -> Path:
    words = companion.words
    languages = f"{words.language}-{words.other.language}" if both else words.language
    page = book_page(words, house_rules, both)
    return _save_new(chosen_folder(companion) / f"rose-rulebook-{languages}.html", page.encode())


def open_file(path: Path) -> None:
    """In the program that the desktop has for it, which must keep off our terminal."""
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            subprocess.Popen(
                [opener, path], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
            )
    except OSError:
        raise Declined(
            message("No program here opens that file. Copy its path, and open it yourself.")
        ) from None


def save_to(path: Path, data: bytes) -> None:
    """It never overwrites, and leaves nothing behind if it fails."""
    try:
        create(path, data)
    except FileExistsError:
        raise Declined(message("That file exists already. Choose a new name.")) from None
    except OSError as error:
        raise Declined(error) from None


def _save_new(path: Path, data: bytes) -> Path:
    """A name that is taken gets a number."""
    try:
        write_atomically(path := unused_path(path), data)
    except OSError as error:
        raise Declined(error) from None
    return path
