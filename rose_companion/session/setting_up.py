"""The steps of a game's set-up. Going back a step takes nothing out of the record."""

from collections.abc import Collection, Sequence
from enum import IntEnum, auto

from ..engine import questions as q
from ..engine.entries import Entry, Join, Place, SwitchRule, Tiles
from ..engine.pieces import SEATS
from ..engine.state import Phase
from ..engine.variants import HOUSE_RULES
from ..prompt.commands import Goto
from ..prompt.matters import PLAYERS_SEATED, About
from ..record.writer import write_entry
from .declined import Declined
from .game import Game
from .names import check_names


class SetUpStep(IntEnum):
    PLAYERS = auto()
    BOX = auto()
    FIGURES = auto()
    TILES = auto()
    EVENT = auto()


def step_of(game: Game) -> SetUpStep | None:
    """None once play has begun."""
    state, reading = game.state, game.prompt.reading
    if state.begun or state.phase not in (Phase.SETUP, Phase.EVENT) or game.is_practice:
        return None
    asked = reading.entries[-1] if reading.entries else reading.question
    if reading.about == About.NAME or not state.has_enough_players:
        return SetUpStep.PLAYERS
    if state.unplaced or isinstance(asked, Place | q.WhichFigure | q.WhereStands):
        return SetUpStep.FIGURES
    if isinstance(asked, Tiles | q.WhichBuilding | q.TileColour | q.TileValue):
        return SetUpStep.TILES
    return SetUpStep.TILES if reading.about == About.TILES else SetUpStep.EVENT


def step_back(game: Game) -> Goto | None:
    """What is already entered there is offered for correction."""
    step = step_of(game)
    if step == SetUpStep.EVENT and None in game.state.tiles.values():
        game.prompt.dismissed.discard((About.TILES, 0))
        game.prompt.start()
    elif step in (SetUpStep.EVENT, SetUpStep.TILES):
        game.correct("tiles" if step == SetUpStep.EVENT else "place")
    else:
        return Goto.SEATING
    return None


def reseat(game: Game, names: Sequence[str], rules: Collection[str]) -> None:
    """Other players and house rules, before the first event. Raises `Declined`."""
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
    if seated.lines != document.lines:
        game.change(seated)
    game.prompt.dismissed.add(PLAYERS_SEATED)
    game.prompt.refresh()
