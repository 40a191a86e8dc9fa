"""Questions on what happens when a figure is moved."""

from dataclasses import replace

from ....engine.entries import Move
from ....engine.pieces import (
    ADSO,
    TILE_VALUES,
    WILLIAM,
    Tile,
)
from ....text.words import message
from ..boards import QuizBoard
from ..cases import Ask, Case
from .kind import Kind


def own_tile(board: QuizBoard) -> Case:
    return _ask_for_suspicion(board, board.arrange_move(own_tiles=1))


def no_own_tile(board: QuizBoard) -> Case:
    return _ask_for_suspicion(board, board.arrange_move(own_tiles=0))


def two_own_tiles(board: QuizBoard) -> Case:
    move = board.arrange_move(own_tiles=2)
    tile = board.rng.choice(board.state.tiles[move.building] or ())
    return _ask_for_suspicion(board, replace(move, take=tile.value))


def _ask_for_suspicion(board: QuizBoard, move: Move) -> Case:
    """The likely mistakes are to count the wrong tiles, or to count them the wrong way."""
    before = board.state.suspicion[board.monk]
    values = [tile.value for tile in board.state.tiles[move.building] or ()]
    mistakes = [before + sum(values)]
    mistakes += [before - value for value in values]
    mistakes += [before + value for value in values]
    mistakes.append(before - sum(values))
    return board.case(Ask.SUSPICION, move, likely_mistakes=mistakes)


def stopping_at_zero(board: QuizBoard) -> Case:
    """The monk finds a tile of his colour that is worth more than his suspicion."""
    move = board.arrange_move(own_tiles=1)
    before = board.rng.randint(1, 3)
    board.set_suspicion(board.monk, before)
    tile = Tile(board.monk, board.rng.randint(before + 1, TILE_VALUES[-1]))
    (other_tile,) = board.random_tiles(board.other_monks, count=1)
    board.set_tiles(move.building, (tile, other_tile))
    mistakes = (before - tile.value, before, before + tile.value)
    return board.case(Ask.SUSPICION, move, likely_mistakes=mistakes)


def refill(board: QuizBoard) -> Case:
    """The building mostly has only one tile left, which the monk mostly takes."""
    move = board.arrange_move(own_tiles=1)
    if board.chance(0.7):
        colours = [board.monk] if board.chance(0.75) else board.other_monks
        board.set_tiles(move.building, board.random_tiles(colours, count=1))
    return board.case(Ask.NEW_TILES, move, likely_mistakes=range(4))


def adso(board: QuizBoard) -> Case:
    move = board.arrange_visit(ADSO)
    ask = Ask.SUSPICION if board.chance(0.75) else Ask.CLUES
    return board.case(ask, move)


def william(board: QuizBoard) -> Case:
    move = board.arrange_visit(WILLIAM)
    ask = Ask.CLUES if board.chance(0.75) else Ask.SUSPICION
    return board.case(ask, move)


def two_tracks(board: QuizBoard) -> Case:
    move = board.arrange_move() if board.chance(0.4) else board.arrange_visit()
    return board.case(Ask.TRACKS, move)


KINDS = {
    "own-tile": Kind(
        "monk-move",
        own_tile,
        message(
            "If a monk finds a tile of his colour, the player must take it, and the monk's "
            "suspicion falls by its number. Any other tile there does not count."
        ),
    ),
    "no-own-tile": Kind(
        "monk-move",
        no_own_tile,
        message(
            "If a monk finds no tile of his colour, all the numbers there are added to his "
            "suspicion."
        ),
    ),
    "two-own-tiles": Kind(
        "monk-move",
        two_own_tiles,
        message(
            "If both tiles have the monk's colour, the player takes just one, and only that "
            "one counts."
        ),
    ),
    "stopping-at-zero": Kind(
        "monk-move", stopping_at_zero, message("Suspicion and clues never go below 0.")
    ),
    "refill": Kind(
        "monk-move",
        refill,
        message("A building gets {tiles} new tiles only when its last one is taken."),
    ),
    "adso": Kind(
        "adso",
        adso,
        message("Adso changes suspicion, never clues, and he ignores the tiles."),
    ),
    "william": Kind(
        "william",
        william,
        message("William changes clues, never suspicion, and he ignores the tiles."),
    ),
    "two-tracks": Kind(
        "goal",
        two_tracks,
        message("Tiles and Adso change suspicion. William changes clues."),
    ),
}
