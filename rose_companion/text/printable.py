"""Makes someone's text safe to show."""

from ..engine.setup import is_control


def printable(text: str) -> str:
    """Someone's text with nothing left in it that a terminal would obey."""
    return "".join("?" if is_control(c) else c for c in text.replace("\t", " "))


def excerpt(text: str, length: int) -> str:
    return printable(text if len(text) <= length else text[: length - 1].rstrip() + "⋯")
