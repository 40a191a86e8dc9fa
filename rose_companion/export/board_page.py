"""One page to print and put in the box: how to rebuild the table."""

from ..engine.pieces import MONKS
from ..engine.state import Phase, State
from ..record.details import details_of
from ..record.document import Document
from ..text import packing
from ..text.chapters import describe_status
from ..text.narration import describe_step
from ..text.words import Words
from .templates import render

# A heading row, and then a row for each thing.
Table = list[list[str | int]]


def board_page(document: Document, words: Words) -> str:
    """Return the HTML page. What the app does not know is left blank, to be filled in by hand."""
    state = document.state
    blanks = [words.say("Hour"), words.say("Turn")] if _is_day_untracked(state) else []
    return render(
        "board.html",
        language=words.language,
        title=words.say("The Name of the Rose: how to rebuild the table"),
        details=details_of(document),
        headline=describe_status(state, words),
        facts=[*packing.game_notes(state, words), packing.unknown_board_warning(state, words)],
        blanks=blanks,
        reminder=words.say(packing.PACKING_REMINDER),
        monks=_monks_table(state, words),
        players=_players_table(state, words),
        buildings=_buildings_table(state, words),
        moves_title=words.say("The last moves"),
        moves=[describe_step(step, words) for step in packing.last_moves(document.steps)],
    )


def _is_day_untracked(state: State) -> bool:
    """Return whether a day is under way whose moves are not being entered."""
    return state.phase == Phase.DAY


def _monks_table(state: State, words: Words) -> Table:
    table: Table = [[words.say("Monk"), words.say("Suspicion"), words.say("Clues")]]
    for monk in MONKS:
        suspicion = "" if _is_day_untracked(state) else state.suspicion[monk]
        table.append([words.figure(monk), suspicion, state.clues[monk]])
    return table


def _players_table(state: State, words: Words) -> Table:
    table: Table = [
        [
            words.say("Player"),
            words.say("Time tiles"),
            words.say("Event cards"),
            words.say("Is not"),
        ]
    ]
    for seat, player in state.players.items():
        tiles_held = "" if state.is_by_days else player.held
        revealed = words.series(words.figure(monk) for monk in player.revealed)
        table.append([f"{seat} {player.name}", tiles_held, player.cards, revealed])
    return table


def _buildings_table(state: State, words: Words) -> Table:
    table: Table = [[words.say("Building"), words.say("Time tiles"), words.say("Figures")]]
    for building in words.buildings:
        figures = words.series(words.figure(figure) for figure in state.figures_in(building))
        table.append([words.building(building), _describe_tiles(state, building, words), figures])
    return table


def _describe_tiles(state: State, building: str, words: Words) -> str:
    tiles = state.tiles[building]
    if tiles is None:
        return "" if state.unplaced else "?"
    if not tiles:
        return words.say("None")
    return words.series(f"{words.figure(tile.colour)} {tile.value}" for tile in tiles)
