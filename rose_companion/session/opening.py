"""Opening a saved game, and starting a new one."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from ..engine.entries import Correct, Entry, Join, Place, SwitchRule, TurnUp
from ..engine.game import apply_all
from ..engine.pieces import SEATS
from ..engine.refusals import Reason, Refusal
from ..engine.state import Player, State
from ..engine.variants import HOUSE_RULES
from ..prompt.matters import PLAYERS_SEATED
from ..record import bookkeeping
from ..record.document import Document
from ..record.faults import Unreadable
from ..storage.folders import games_folder, new_record_path
from ..storage.saved_game import SavedGame
from ..text.words import message
from .companion import Companion
from .declined import Declined
from .game import Game
from .names import check_names
from .practice.practice_game import PracticeGame
from .table_game import TableGame


def open_game(companion: Companion, path: str | Path, encoding: str | None = None) -> Game:
    """A file that does not exist is a game not yet begun. Raises `Declined`."""
    saved = _saved(path, encoding)
    is_practice = saved.document.fact("practice") is not None
    return PracticeGame(companion, saved) if is_practice else TableGame(companion, saved)


def _saved(path: str | Path, encoding: str | None = None) -> SavedGame:
    try:
        return SavedGame.open(Path(path), encoding)
    except Unreadable as problem:
        raise Declined(problem) from None


def seated(names: Sequence[str], rules: Collection[str] = ()) -> State:
    """The first name starts, and the rest follow clockwise."""
    players = dict(zip(SEATS, map(Player, names), strict=False))
    return State(players=players, house_rules=frozenset(rules))


def new_game(companion: Companion, names: Sequence[str], rules: Collection[str] = ()) -> Game:
    """Raises `Declined`."""
    return begin(companion, record_of_board(seated(names, rules)))


def record_of_board(board: State) -> Document:
    """A new record for a game that stands so. Raises `Declined` if none could."""
    check_names(board.names)
    try:
        apply_all(State(), _entries_to(board))
    except Refusal as refusal:
        if refusal.reason == Reason.FIGURES_UNPLACED:
            raise Declined(
                message("Choose a building for every figure."), board.unplaced[0]
            ) from None
        raise Declined(refusal, "event", board) from None

    return bookkeeping.with_entries(bookkeeping.with_header(Document()), [*_entries_to(board)])


def begin(companion: Companion, document: Document) -> Game:
    """Save a new record among the games, and open it."""
    game = TableGame(companion, SavedGame.begin(new_record_path(games_folder()), document))
    game.prompt.dismissed.add(PLAYERS_SEATED)
    game.prompt.refresh()
    game.autosave.remember()
    return game


def _entries_to(board: State) -> Iterator[Entry]:
    fresh = State()
    yield from (Join(seat, name) for seat, name in board.names.items())
    yield from (SwitchRule(rule) for rule in HOUSE_RULES if rule in board.house_rules)

    if places := tuple((figure, at) for figure, at in board.figures.items() if at):
        yield Place(places)
    for field, value in (("day", board.day), ("hour", board.time), ("turn", board.turn)):
        if value != getattr(fresh, field):
            yield Correct(field, value)
    if board.earlier_events:
        yield Correct("played", tuple(sorted(board.earlier_events)))
    for field in ("suspicion", "clues"):
        track: Mapping[str, int] = getattr(board, field)
        yield from (Correct(field, v, m) for m, v in track.items() if v != getattr(fresh, field)[m])
    for seat, player in board.players.items():
        for field in ("held", "cards", "revealed"):
            if getattr(player, field) != Player._field_defaults[field]:
                yield Correct(field, getattr(player, field), seat)
    if board.event:
        yield TurnUp(board.event)
