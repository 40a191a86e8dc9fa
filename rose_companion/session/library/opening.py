"""Opening a saved game, and starting a new one."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from ...engine.entries import Correct, Entry, Join, Place, SwitchRule, TurnUp
from ...engine.game import apply_all
from ...engine.pieces import SEATS, START_CLUES, START_SUSPICION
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
    entries = _entries_leading_to(board)
    try:
        apply_all(State(), entries)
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


def _entries_leading_to(board: State) -> list[Entry]:
    entries = seating_entries(board)
    places = [(figure, building) for figure, building in board.figures.items() if building]
    if places:
        entries.append(Place(tuple(places)))
    entries += _corrections_of_the_day(board)
    entries += _corrections_of_the_tracks(board)
    entries += _corrections_of_the_players(board)
    if board.event:
        entries.append(TurnUp(board.event))
    return entries


def _corrections_of_the_day(board: State) -> Iterator[Correct]:
    start = State()
    if board.day != start.day:
        yield Correct("day", board.day)
    if board.time != start.time:
        yield Correct("hour", board.time)
    if board.turn != start.turn:
        yield Correct("turn", board.turn)
    if board.earlier_events:
        yield Correct("played", tuple(sorted(board.earlier_events)))


def _corrections_of_the_tracks(board: State) -> Iterator[Correct]:
    for monk, suspicion in board.suspicion.items():
        if suspicion != START_SUSPICION:
            yield Correct("suspicion", suspicion, monk)
    for monk, clues in board.clues.items():
        if clues != START_CLUES:
            yield Correct("clues", clues, monk)


def _corrections_of_the_players(board: State) -> Iterator[Correct]:
    for seat, player in board.players.items():
        if player.held:
            yield Correct("held", player.held, seat)
        if player.cards:
            yield Correct("cards", player.cards, seat)
        if player.revealed:
            yield Correct("revealed", player.revealed, seat)
