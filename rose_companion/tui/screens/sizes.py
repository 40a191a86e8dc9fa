"""The CSS classes that tell the stylesheet how large the terminal is."""

from textual.geometry import Size

# Each class holds from this many cells or rows up to the next.
WIDTH_BREAKPOINTS = [(0, "-narrow"), (76, "-plain"), (110, "-wide")]
HEIGHT_BREAKPOINTS = [(0, "-short"), (33, "-tall")]
_SMALLEST_VAST_SIZE = Size(140, 45)


def breakpoint_class(breakpoints: list[tuple[int, str]], length: int) -> str:
    reached = [name for smallest, name in breakpoints if smallest <= length]
    return reached[-1]


def is_vast(size: Size) -> bool:
    """Return whether a screen of this size has the class -vast, besides -wide and -tall."""
    return size.width >= _SMALLEST_VAST_SIZE.width and size.height >= _SMALLEST_VAST_SIZE.height
