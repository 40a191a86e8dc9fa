"""What may lie in the buildings whose tiles nobody has entered."""

from collections import Counter
from itertools import cycle, islice
from random import Random

from ...content.mix import Mix
from ...engine.pieces import BUILDINGS, TILES_IN_A_BUILDING
from ...engine.state import State
from .board import Pile, pile_of


def draw_piles(state: State, mix: Mix, rng: Random) -> list[Pile]:
    """A pile for every building, from the tiles that are not known to be on the board."""
    on_board = Counter(tile for tiles in state.tiles.values() for tile in tiles or ())
    unseen = tuple((Counter(mix.tiles) - on_board).elements())
    # Only `random()` is promised to stay the same across Python versions.
    supply = sorted(pile_of(unseen or mix.tiles), key=lambda _: rng.random())
    tiles = cycle(supply)
    return [tuple(islice(tiles, TILES_IN_A_BUILDING)) for _ in BUILDINGS]
