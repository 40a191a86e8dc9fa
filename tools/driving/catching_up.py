"""What a player types in the check against the board, given only the screen and the real board."""

from collections.abc import Sequence
from itertools import pairwise

from rose_companion.content.components import components
from rose_companion.engine.entries import Move
from rose_companion.engine.game import Step
from rose_companion.engine.pieces import FIGURES, MONKS, VERDICT_DAY, Tile
from rose_companion.engine.state import Phase, State
from rose_companion.session.catching_up.new_day import morning_of

Layout = dict[str, list[Tile]]


def stretches(steps: list[Step], turns: int = 3) -> list[list[Step]]:
    """Cut a game into runs of this many turns, from its first move to its verdict."""
    starts = [
        index
        for index, step in enumerate(steps)
        if isinstance(step.entry, Move) and not step.entry.again
    ]
    verdict = next(i for i, step in enumerate(steps) if step.before.phase == Phase.VERDICT)
    cuts = [*starts[::turns], verdict]
    return [steps[start:stop] for start, stop in pairwise(cuts)]


def on_the_table(state: State) -> object:
    """Return the values that the form checks, to compare two states by."""
    if state.day == VERDICT_DAY:
        holdings = [(player.cards, player.revealed) for player in state.players.values()]
        return state.phase, state.clues, holdings
    return state._replace(tiles={}), _layout_of(state)


def _layout_of(state: State) -> Layout:
    return {building: sorted(tiles or ()) for building, tiles in state.tiles.items()}


def keys_to_catch_up(believed: State, board: State) -> str:
    """Return the keys between opening the form and Enter."""
    shown = morning_of(believed, board.day)
    keys = f"d{board.day}" if board.day != believed.day else ""
    if board.day == VERDICT_DAY:
        for monk in MONKS:
            if board.clues[monk] != shown.clues[monk]:
                keys += f"{_figure_key(monk)}{board.clues[monk]}"
        return keys + _keys_for_cards_and_reveals(shown, board)

    if board.hour != shown.hour:
        keys += f"h{board.hour}" if keys else str(board.hour)
    if board.turn != shown.turn:
        keys += f"t{board.turn.lower()}"
    if board.event and board.event != shown.event:
        keys += f"e{components().events[board.event].key}"
    tiles = _layout_of(shown)
    for figure in FIGURES:
        keys += _keys_for_figure(figure, shown, board, tiles)
    for seat, player in board.players.items():
        if player.held != shown.players[seat].held:
            keys += f"p{seat.lower()}{player.held}"
    for building, found in _layout_of(board).items():
        if tiles[building] != found:
            keys += f"i{_building_key(building)}{_keys_for_tiles(found)}"
    return keys + _keys_for_cards_and_reveals(shown, board)


def _keys_for_figure(figure: str, shown: State, board: State, tiles: Layout) -> str:
    """Return the keys of one row. `tiles` is what the form shows, and follows the keys."""
    building = board.figures[figure]
    assert building
    has_moved = building != shown.figures[figure]
    keys = _building_key(building) if has_moved else ""
    if figure in MONKS:
        if board.suspicion[figure] != shown.suspicion[figure]:
            keys += str(board.suspicion[figure])
        if board.clues[figure] != shown.clues[figure]:
            keys += f" {board.clues[figure]}"
        if has_moved:
            keys += _keys_for_taken_tile(figure, building, board, tiles)
    return _figure_key(figure) + keys if keys else ""


def _keys_for_taken_tile(monk: str, building: str, board: State, tiles: Layout) -> str:
    own = [tile for tile in tiles[building] if tile.colour == monk]
    others = [tile for tile in tiles[building] if tile.colour != monk]
    found = _layout_of(board)[building]
    if len(own) != 1 or tiles[building] == found:
        return ""
    if others and others != found:
        return ""
    tiles[building] = found
    return "x" if others else f"x{_keys_for_tiles(found)}"


def _keys_for_cards_and_reveals(shown: State, board: State) -> str:
    keys = ""
    for seat, player in board.players.items():
        if player.cards != shown.players[seat].cards:
            keys += f"c{seat.lower()}{player.cards}"
        for monk in player.revealed[len(shown.players[seat].revealed) :]:
            keys += f"n{seat.lower()}{_figure_key(monk)}"
    return keys


def _keys_for_tiles(tiles: Sequence[Tile]) -> str:
    keys = "".join(f"{_figure_key(tile.colour)}{tile.value}" for tile in tiles)
    return keys if len(tiles) == 2 else f"{keys}x"


def _figure_key(figure: str) -> str:
    return components().figures[figure].key


def _building_key(building: str) -> str:
    return components().buildings[building].key
