"""The pieces that the pictures are made of, with their names in one language."""

from ...engine.pieces import Tile
from ...text.words import Words
from .pictures import Piece


def figure_piece(figure: str, words: Words, is_marked: bool = False) -> Piece:
    return Piece("figure", figure, words.figure(figure), is_marked=is_marked)


def tile_piece(tile: Tile, words: Words, is_marked: bool = False) -> Piece:
    return Piece("tile", tile.colour, words.colour(tile.colour), tile.value, is_marked)


def marker_piece(monk: str, words: Words, is_marked: bool = False) -> Piece:
    return Piece("marker", monk, words.figure(monk), is_marked=is_marked)
