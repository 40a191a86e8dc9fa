"""The steps of the set-up that a game's prompt asks for, and the way back through them.

Going back a step takes nothing out of the record.
"""

from enum import IntEnum, auto

from ...engine import questions
from ...engine.entries import Join, Place, SwitchRule, SwitchTracking, Tiles
from ...engine.state import Phase, State
from ...prompt.menu.options import confirmation
from ...prompt.pending_entries import FIGURES_AGAIN, TILES_AGAIN, EntryKind
from ...prompt.routes import Route
from ...record.document import Document
from ...record.writer import write_entry
from ...text.words import message
from ..declined import Declined
from ..game.game import Game
from ..game.table_game import TableGame
from ..library.opening import seating_entries


class SetUpStep(IntEnum):
    PLAYERS = auto()
    CHECKLIST = auto()
    FIGURES = auto()
    TILES = auto()
    EVENT = auto()


# The title of each `SetUpStep`.
SET_UP_TITLES = (
    message("The players"),
    message("Checklist"),
    message("Figures"),
    message("Tiles"),
    message("First event"),
)


_ABOUT_FIGURES = (Place, questions.WhichFigure, questions.WhereStands)
_ABOUT_TILES = (Tiles, questions.WhichBuilding, questions.TileColour, questions.TileValue)


def step_of(game: Game) -> SetUpStep | None:
    """Return the step that the game is at, or None if it is not being set up."""
    state = game.state
    if not isinstance(game, TableGame) or game.has_undone_its_result:
        return None
    if state.begun or state.phase not in (Phase.SETUP, Phase.EVENT):
        return None

    parsed = game.prompt.parsed
    # What is being typed counts for more than what was asked.
    subject = parsed.entries[-1] if parsed.entries else parsed.question
    if parsed.kind == EntryKind.NAME or not state.has_enough_players:
        return SetUpStep.PLAYERS
    if state.unplaced or parsed.kind == EntryKind.FIGURES or isinstance(subject, _ABOUT_FIGURES):
        return SetUpStep.FIGURES
    if parsed.kind == EntryKind.TILES or isinstance(subject, _ABOUT_TILES):
        return SetUpStep.TILES
    return SetUpStep.EVENT


def may_step_back(game: Game) -> bool:
    return step_of(game) is not None or _has_just_started_by_days(game)


def _has_just_started_by_days(game: Game) -> bool:
    """Return whether the last entry is the one with which New game starts a game by days."""
    if game.saved.is_in_memory or not game.document.steps:
        return False
    last_step = game.document.steps[-1]
    return isinstance(last_step.entry, SwitchTracking) and not last_step.before.begun


def step_back(game: Game) -> Route | None:
    """Ask the step before again, or return the route to New game's form if that step is there.

    What was entered at that step stays until it is entered anew.
    """
    assert isinstance(game, TableGame), "only a game at a table is set up"
    match step_of(game):
        case SetUpStep.EVENT:
            _ask_for_tiles_again(game)
        case SetUpStep.TILES:
            _ask_for_figures_again(game)
        case _:
            return Route.SEATING
    return None


def _ask_for_tiles_again(game: TableGame) -> None:
    # The prompt asks for missing tiles by itself, once they are no longer dismissed.
    has_missing_tiles = None in game.state.tiles.values()
    game.revisited = None if has_missing_tiles else TILES_AGAIN
    game.prompt.dismissed -= {TILES_AGAIN.dismissal}
    game.clear()


def _ask_for_figures_again(game: TableGame) -> None:
    """Go back from the tiles to the figures, even if that question was dismissed."""
    # Typed tiles are saved first if they make whole buildings. A half-typed building is dropped.
    if game.prompt.text and game.prompt.parsed.steps:
        game.pick_by_value(confirmation(game.words).value)
    game.revisited = FIGURES_AGAIN
    game.prompt.dismissed -= {FIGURES_AGAIN.dismissal}
    game.clear()


def loss_in_stepping_back(game: Game) -> str:
    """Return an untranslated warning if `step_back` would drop typed tiles, or else ""."""
    has_half_a_building = step_of(game) == SetUpStep.TILES and game.prompt.parsed.steps is None
    return game.loss() if has_half_a_building else ""


def with_new_seating(document: Document, board: State) -> Document:
    """Return a record in its set-up with the players and house rules of `board`, and no level.

    Raise `Declined` if the rest of the record would no longer fit.
    """
    old_seating = [
        line_index
        for line_index, step in zip(document.step_lines, document.steps, strict=True)
        if isinstance(step.entry, Join | SwitchRule | SwitchTracking)
    ]
    start = old_seating[0] if old_seating else document.lines_read
    end = len(document.lines)
    new_lines = [write_entry(entry) for entry in seating_entries(board)]
    kept_lines = [document.lines[index] for index in range(start, end) if index not in old_seating]
    changed = document.spliced(start, end, new_lines + kept_lines)
    if changed.problem and not document.problem:
        raise Declined(changed.problem, state=changed.state)
    return changed
