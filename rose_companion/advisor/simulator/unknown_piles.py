"""What may lie in the buildings whose tiles nobody has entered."""

from collections import Counter
from itertools import cycle, islice
from random import Random

from ...content.mix import Mix
from ...engine.pieces import BUILDINGS, TILES_IN_A_BUILDING, Tile
from ...engine.state import State
from .board import Pile, pile_of


def unseen_tiles(state: State, mix: Mix) -> tuple[Tile, ...]:
    """Return the tiles of the mix that are not known to be on the board."""
    unseen = Counter(mix.tiles)
    for tiles in state.tiles.values():
        unseen.subtract(tiles or ())
    return tuple(unseen.elements())


def draw_piles(state: State, mix: Mix, rng: Random) -> list[Pile]:
    """Draw a pile for every building from the unseen tiles, which are reused if they run out."""
    tiles = pile_of(unseen_tiles(state, mix) or mix.tiles)
    # Only `random()` is promised to stay the same across Python versions.
    shuffled = sorted(tiles, key=lambda _: rng.random())
    supply = cycle(shuffled)
    return [tuple(islice(supply, TILES_IN_A_BUILDING)) for _ in BUILDINGS]
