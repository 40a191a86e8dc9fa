"""The steps of a game's set-up. Going back a step takes nothing out of the record."""

from collections.abc import Collection, Sequence
from enum import IntEnum, auto

from ..engine import questions as q
from ..engine.entries import Entry, Join, Place, SwitchRule, Tiles
from ..engine.pieces import SEATS
from ..engine.state import Phase
from ..engine.variants import HOUSE_RULES
from ..prompt.matters import FIGURES_AGAIN, PLAYERS_SEATED, TILES_AGAIN, EntryKind
from ..prompt.options import confirmation
from ..prompt.routes import Route
from ..record.document import Document
from ..record.writer import write_entry
from .declined import Declined
from .game import Game
from .names import check_names
from .table_game import TableGame


class SetUpStep(IntEnum):
    PLAYERS = auto()
    BOX = auto()
    FIGURES = auto()
    TILES = auto()
    EVENT = auto()


def step_of(game: Game) -> SetUpStep | None:
    """None once play has begun."""
    state, parsed = game.state, game.prompt.parsed
    if (
        state.begun
        or state.phase not in (Phase.SETUP, Phase.EVENT)
        or not isinstance(game, TableGame)
        or game.has_undone_its_result
    ):
        return None
    asked = parsed.entries[-1] if parsed.entries else parsed.question
    if parsed.kind == EntryKind.NAME or not state.has_enough_players:
        return SetUpStep.PLAYERS
    if (
        state.unplaced
        or parsed.kind == EntryKind.FIGURES
        or isinstance(asked, Place | q.WhichFigure | q.WhereStands)
    ):
        return SetUpStep.FIGURES
    if isinstance(asked, Tiles | q.WhichBuilding | q.TileColour | q.TileValue):
        return SetUpStep.TILES
    return SetUpStep.TILES if parsed.kind == EntryKind.TILES else SetUpStep.EVENT


def may_step_back(game: Game) -> bool:
    return step_of(game) is not None


def step_back(game: Game) -> Route | None:
    """What is entered there stays unless it is entered anew. Half a line of tiles is dropped."""
    step = step_of(game)
    if step not in (SetUpStep.TILES, SetUpStep.EVENT) or not isinstance(game, TableGame):
        return Route.SEATING
    if step == SetUpStep.TILES and game.prompt.text and game.prompt.parsed.steps:
        game.pick_by_value(confirmation(game.words).value)
    pending = FIGURES_AGAIN if step == SetUpStep.TILES else TILES_AGAIN
    has_gaps = pending is TILES_AGAIN and None in game.state.tiles.values()
    game.revisited = None if has_gaps else pending
    game.prompt.dismissed -= {pending.dismissal}
    game.clear()
    return None


def loss_in_stepping_back(game: Game) -> str:
    is_half_a_line = step_of(game) == SetUpStep.TILES and game.prompt.parsed.steps is None
    return game.loss() if is_half_a_line else ""


def reseated(game: Game, names: Sequence[str], rules: Collection[str]) -> Document:
    """Its record with other players and house rules, before the first event. Raises `Declined`."""
    check_names(dict(zip(SEATS, names, strict=False)))
    document = game.document
    steps = zip(document.step_lines, document.steps, strict=True)
    old = [line for line, step in steps if isinstance(step.entry, Join | SwitchRule)]
    entries: list[Entry] = [
        *map(Join, SEATS, names),
        *(SwitchRule(r) for r in HOUSE_RULES if r in rules),
    ]
    start = old[0] if old else document.lines_read
    kept = [text for line, text in enumerate(document.lines) if line >= start and line not in old]
    seated = document.spliced(start, len(document.lines), [*map(write_entry, entries), *kept])
    if seated.problem and not document.problem:
        raise Declined(seated.problem, state=seated.state)
    return seated


def go_on_with(game: Game, document: Document) -> None:
    if document.lines != game.document.lines:
        game.change(document)
    game.prompt.dismissed.add(PLAYERS_SEATED)
    game.prompt.refresh()
