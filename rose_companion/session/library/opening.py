"""Opening a saved game, and starting a new one."""

from collections.abc import Collection, Sequence
from pathlib import Path

from ...engine.catching_up import entries_between
from ...engine.entries import Entry, Join, SwitchRule
from ...engine.game import apply_all
from ...engine.pieces import SEATS
from ...engine.refusals import Reason, Refusal
from ...engine.state import Player, State
from ...engine.variants import HOUSE_RULES
from ...prompt.pending_entries import PLAYERS_SEATED
from ...record.document import Document
from ...record.edit import bookkeeping
from ...record.faults import Unreadable
from ...storage.folders import games_folder, new_record_path
from ...storage.saved_game import SavedGame
from ...text.words import message
from ..companion import Companion
from ..declined import Declined
from ..game.game import Game
from ..game.table_game import TableGame
from ..names import check_names
from ..practice.practice_game import PracticeGame


def open_game(companion: Companion, path: str | Path, encoding: str | None = None) -> Game:
    """Open a record, or an empty game if the file does not exist yet.

    Raise `Declined` if the file cannot be read as a record.
    """
    try:
        saved = SavedGame.open(Path(path), encoding)
    except Unreadable as problem:
        raise Declined(problem) from None
    if saved.document.fact("practice") is not None:
        return PracticeGame(companion, saved)
    return TableGame(companion, saved)


def save_new_game(companion: Companion, document: Document) -> TableGame:
    """Save a new record among the games, and open it."""
    game = TableGame(companion, SavedGame.begin(new_record_path(games_folder()), document))
    stop_asking_for_players(game)
    game.autosave.remember()
    return game


def stop_asking_for_players(game: Game) -> None:
    """Tell the prompt that the table is complete, although it may have empty seats."""
    game.prompt.dismissed.add(PLAYERS_SEATED)
    game.prompt.refresh()


def starting_board(names: Sequence[str], rules: Collection[str] = ()) -> State:
    """Return a game with only its players and house rules. The first name starts."""
    players = {seat: Player(name) for seat, name in zip(SEATS, names, strict=False)}
    return State(players=players, house_rules=frozenset(rules))


def record_of_board(board: State) -> Document:
    """Return a new record whose entries lead to this board. Raise `Declined` if none could."""
    check_names(board.names)
    entries = seating_entries(board)
    try:
        steps = apply_all(State(), entries)
        seated = steps[-1].after if steps else State()
        entries += entries_between(seated, board)
    except Refusal as refusal:
        if refusal.reason == Reason.FIGURES_UNPLACED:
            sentence = message("Choose a building for every figure.")
            raise Declined(sentence, about=board.unplaced[0]) from None
        raise Declined(refusal, about="event", state=board) from None
    return bookkeeping.with_entries(bookkeeping.with_header(Document()), entries)


def seating_entries(board: State) -> list[Entry]:
    """Return the entries that seat a board's players and switch on its house rules."""
    joins = [Join(seat, name) for seat, name in board.names.items()]
    rules = [SwitchRule(rule) for rule in HOUSE_RULES if rule in board.house_rules]
    return [*joins, *rules]
