"""The calculators: a game kept by each day's scores, in a record of its own until it is kept."""

import contextlib
from collections.abc import Mapping
from enum import Enum, auto

from ..content.files import LANGUAGES
from ..engine.entries import Correct, Skip, SwitchTracking
from ..engine.pieces import VERDICT_DAY
from ..engine.setup import likeness
from ..engine.state import Phase, Tracking
from ..record import bookkeeping
from ..record.document import Document
from ..record.edits import Edit
from ..record.faults import Unreadable
from ..storage.folders import calculator_file, games_folder, unused, unused_path
from ..storage.loading import load
from ..storage.record_file import RecordFile
from ..storage.saved_game import SavedGame
from ..text.words import Words
from .companion import Companion
from .game import Game
from .names import check_names
from .opening import record_of_board, seated


class Calculation(Enum):
    DAY_END = auto()
    VERDICT = auto()


def can_start_from(document: Document, calculation: Calculation) -> bool:
    state = document.state
    is_open = state.has_enough_players and not (state.result or document.problem)
    return is_open and (calculation == Calculation.VERDICT or state.phase != Phase.VERDICT)


def last_numbers() -> Document:
    return load(calculator_file())


def game_in_hand(companion: Companion, playing: Game | None) -> Document:
    """The game that is open, or else the one to continue."""
    if playing and not playing.keeper.is_calculator:
        return playing.document
    return load(companion.settings.last_game) if companion.settings.last_game else Document()


def _stand_ins(players: int, words: Words) -> list[str]:
    return [words.say("Player {number}", number=number + 1) for number in range(players)]


def are_stand_ins(names: Mapping[str, str]) -> bool:
    return any([*names.values()] == _stand_ins(len(names), Words(each)) for each in LANGUAGES)


def fresh_numbers(companion: Companion, players: int) -> Document:
    return record_of_board(seated(_stand_ins(players, companion.words)))


def open_calculator(companion: Companion, start: Document, calculation: Calculation) -> Game:
    """On a copy of `start`. One undo brings back the numbers that were there before."""
    path = calculator_file()
    try:
        saved = SavedGame.open(path)
    except Unreadable:
        with contextlib.suppress(OSError):
            path.replace(unused(path))
        saved = SavedGame(Document(), RecordFile(path))
    # A copy keeps its id, so that it counts as one game with the original if it is kept.
    if start.fact("practice") is not None:
        start = _with_new_id(bookkeeping.with_fact(start, "practice", ""))
    saved.change(_ready_for(calculation, bookkeeping.with_header(start)), saved.revision)
    return Game(companion, saved)


def _with_new_id(document: Document) -> Document:
    return bookkeeping.with_header(bookkeeping.with_fact(document, "id", ""))


def _ready_for(calculation: Calculation, document: Document) -> Document:
    if not document.state.is_by_days:
        document = bookkeeping.with_entries(document, [SwitchTracking(Tracking.DAYS)])
    if calculation == Calculation.VERDICT and document.state.phase != Phase.VERDICT:
        return bookkeeping.with_entries(document, [Correct("day", VERDICT_DAY)])
    if document.state.phase == Phase.REVEAL:
        return bookkeeping.with_entries(document, [Skip()])
    return document


def _is_another_table(old: Mapping[str, str], new: Mapping[str, str]) -> bool:
    """One name may have been mended. With more, it must not replace the game that it came from."""
    newcomers = set(map(likeness, new.values())) - set(map(likeness, old.values()))
    return len(newcomers) > 1


def keep_as_a_game(game: Game, names: Mapping[str, str]) -> None:
    """From here on it is a game like any other. Raises `Declined`."""
    check_names(names)
    document = Edit.of(game.document).renaming(dict(names)).finished
    if _is_another_table(game.state.names, names):
        document = _with_new_id(document)
    game.change(document)
    game.keeper.move_to(unused_path(games_folder()))
    with contextlib.suppress(OSError):
        calculator_file().unlink()
