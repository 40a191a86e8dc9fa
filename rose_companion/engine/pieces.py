"""The ids of what is in the box, and the numbers printed on it."""

from typing import NamedTuple

MONKS = ("white", "grey", "black", "blue", "red", "orange")
WILLIAM = "william"
ADSO = "adso"
INVESTIGATORS = (WILLIAM, ADSO)
FIGURES = MONKS + INVESTIGATORS

CHURCH = "church"
LIBRARY = "library"
BUILDINGS = (
    *(CHURCH, LIBRARY, "scriptorium", "gate", "baths", "refectory", "stable"),
    *("infirmary", "workshop", "garden", "kitchen", "dormitory", "chapter", "pigsty"),
)

SEATS = ("A", "B", "C", "D", "E")
FEWEST_PLAYERS = 2
LONGEST_NAME = 40

TILE_VALUES = range(2, 7)
TILES_IN_A_BUILDING = 2
CARD_HOURS = range(6)
OWN_CARD_HOURS = {WILLIAM: 5, ADSO: 0}

# What a track, a count of tiles or cards, and a score may be.
COUNTS = range(1000)
START_SUSPICION = 10
START_CLUES = 5
CLUES_HANDED_OUT = 2

DAY_HOURS = 24
LAST_DAY = 6
VERDICT_DAY = 7
REVEAL_DAYS = (1, 3, 5)

UP = 1
DOWN = -1


class Tile(NamedTuple):
    colour: str
    value: int

    def __str__(self) -> str:
        return f"{self.colour}{self.value}"
