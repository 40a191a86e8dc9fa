"""Makes someone's text safe to show."""

from ..engine.setup import is_control


def printable(text: str) -> str:
    """Return the text with nothing left in it that a terminal would obey."""
    text = text.replace("\t", " ")
    return "".join("?" if is_control(character) else character for character in text)


def excerpt(text: str, length: int) -> str:
    """Return the text made printable, and cut with an ellipsis if it is over `length`."""
    if len(text) > length:
        text = text[: length - 1].rstrip() + "⋯"
    return printable(text)
