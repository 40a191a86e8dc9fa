"""A heraldic rose, worked out pixel by pixel for any size."""

from functools import lru_cache
from math import atan2, cos, hypot, pi, sin, sqrt

from textual.content import Content

from .cells import line


def _colour(x: float, y: float) -> str:
    """At this point of a square from -1 to 1; empty beside the flower."""

    def within(ring: float, size: float, turn: float) -> int:
        angles = (2 * pi * (petal + turn) / 5 for petal in range(5))
        return sum(hypot(x - ring * sin(a), y + ring * cos(a)) < size for a in angles)

    radius = hypot(x, y)
    if radius < 0.16:
        return "#f0bc4f"
    if count := within(0.31, 0.2, 0.5):
        return "#f4776a" if count == 1 else "#d9493f"
    if count := within(0.6, 0.38, 0):
        return "#c92a2a" if count == 1 else "#8a1717"
    is_a_leaf = radius < 1 - 0.6 * sqrt(1 + cos(5 * atan2(x, -y)))
    return "#8a1717" if radius < 0.5 else "#5c9444" if is_a_leaf else ""


@lru_cache(maxsize=4)
def rose(rows: int) -> tuple[Content, ...]:
    """Twice as many cells wide. A cell holds two pixels, one above the other."""
    places = [(2 * pixel + 1) / (2 * rows) - 1 for pixel in range(2 * rows)]

    def cell(upper: str, lower: str) -> tuple[str, str]:
        if upper == lower:
            return " ", upper and f"on {upper}"
        return ("▀", f"{upper} on {lower}" if lower else upper) if upper else ("▄", lower)

    pairs = zip(places[::2], places[1::2], strict=True)
    return tuple(line(*(cell(_colour(x, a), _colour(x, b)) for x in places)) for a, b in pairs)
