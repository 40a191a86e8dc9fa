"""The pieces in their own colours, the same in every theme, and never without a name or a key."""

import re

from textual.content import Content

from ...content.components import components
from ...engine.pieces import FIGURES, Tile
from ...engine.state import State
from ...text.words import Words
from .cells import Align, fit

# Each stays apart from the others when a terminal rounds it to 256 or 16 colours.
COLOURS = {
    "white": "#f7f5ef",
    "grey": "#70747b",
    "black": "#000000",
    "blue": "#2a62d9",
    "red": "#cc1f1f",
    "orange": "#ffae10",
    "william": "#b08250",
    "adso": "#b08250",
}
_DARK = ("grey", "black", "blue", "red")
FIGURE_STYLES = {
    figure: f"bold {'#ffffff' if figure in _DARK else '#000000'} on {colour}"
    for figure, colour in COLOURS.items()
}


def key_of(figure: str) -> str:
    return components().figures[figure].key


def figure_badge(
    figure: str, words: Words, width: int = 0, keyed: bool = False, align: Align = "left"
) -> Content:
    name = f" {key_of(figure)} {words.figure(figure)}" if keyed else f" {words.figure(figure)}"
    return (fit(name, width, align) if width else Content(f"{name} ")).stylize(
        FIGURE_STYLES[figure]
    )


def tile(shown: Tile, words: Words, padding: str = " ") -> Content:
    colour = key_of(shown.colour) if words.language == "en" else words.short(shown.colour)
    return Content.styled(f"{padding}{colour}{shown.value}{padding}", FIGURE_STYLES[shown.colour])


def colour_figure_names(sentence: str, state: State, words: Words) -> Content:
    """Each figure's name in his colour, unless a player's or a building's name holds it too."""
    taken = " ".join([*state.names.values(), *words.building_names.values()])
    content = Content(sentence)
    for figure in FIGURES:
        if (name := words.figure(figure)) in sentence and name not in taken:
            for found in re.finditer(rf"{name}(?![a-z])", sentence):
                content = content.stylize(FIGURE_STYLES[figure], *found.span())
    return content
