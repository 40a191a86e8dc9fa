"""A heraldic rose, worked out pixel by pixel for any size."""

from functools import lru_cache
from math import atan2, cos, hypot, pi, sin, sqrt

from textual.content import Content

from .cells import line

_PETALS = 5
_HEART = "#f0bc4f"
_INNER_PETAL = "#f4776a"
_INNER_OVERLAP = "#d9493f"
_OUTER_PETAL = "#c92a2a"
_SHADOW = "#8a1717"
_LEAF = "#5c9444"


@lru_cache(maxsize=4)
def rose(rows: int) -> tuple[Content, ...]:
    """Return the rose, twice as many cells wide as it is tall. A cell holds two pixels."""
    pixels = 2 * rows
    centres = [(2 * pixel + 1) / pixels - 1 for pixel in range(pixels)]
    lines = []
    for upper_y, lower_y in zip(centres[::2], centres[1::2], strict=True):
        cells = [_cell(_colour_at(x, upper_y), _colour_at(x, lower_y)) for x in centres]
        lines.append(line(*cells))
    return tuple(lines)


def _colour_at(x: float, y: float) -> str:
    """Return the colour at a point of the square from -1 to 1, or "" beside the flower."""
    radius = hypot(x, y)
    if radius < 0.16:
        return _HEART
    inner_petals = _count_petals_at(x, y, ring_radius=0.31, petal_radius=0.2, turn=0.5)
    if inner_petals:
        return _INNER_PETAL if inner_petals == 1 else _INNER_OVERLAP
    outer_petals = _count_petals_at(x, y, ring_radius=0.6, petal_radius=0.38, turn=0)
    if outer_petals:
        return _OUTER_PETAL if outer_petals == 1 else _SHADOW
    if radius < 0.5:
        return _SHADOW
    leaf_radius = 1 - 0.6 * sqrt(1 + cos(_PETALS * atan2(x, -y)))
    return _LEAF if radius < leaf_radius else ""


def _count_petals_at(
    x: float, y: float, ring_radius: float, petal_radius: float, turn: float
) -> int:
    """Count the round petals that cover a point. `turn` rotates their ring, in petals."""
    count = 0
    for petal in range(_PETALS):
        angle = 2 * pi * (petal + turn) / _PETALS
        distance = hypot(x - ring_radius * sin(angle), y + ring_radius * cos(angle))
        if distance < petal_radius:
            count += 1
    return count


def _cell(upper: str, lower: str) -> tuple[str, str]:
    """Return the character and style that show two colours, one above the other."""
    if not upper and not lower:
        return " ", ""
    if upper == lower:
        return " ", f"on {upper}"
    if not upper:
        return "▄", lower
    if not lower:
        return "▀", upper
    return "▀", f"{upper} on {lower}"
