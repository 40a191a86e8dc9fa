"""The three themes. The pieces' own colours are in `paint/robes.py`, and no theme changes them."""

from typing import Any

from textual.theme import Theme

from ..text.words import message

# The colours that `Theme` takes as arguments. The others become variables of the stylesheet.
_STOCK_COLOURS = (
    "primary",
    "secondary",
    "accent",
    "warning",
    "error",
    "success",
    "foreground",
    "background",
    "surface",
    "panel",
)
# Which of our colours each of Textual's own variables takes.
_TEXTUALS_VARIABLES = {
    "border": "primary",
    "border-blurred": "frame",
    "text-muted": "muted",
    "scrollbar": "frame",
    "scrollbar-background": "surface",
    "footer-background": "panel",
    "footer-key-foreground": "primary",
    "input-cursor-background": "primary",
    "input-cursor-foreground": "background",
    "block-cursor-background": "cursor",
    "block-cursor-foreground": "foreground",
    "block-cursor-blurred-background": "cursor",
    "block-cursor-blurred-foreground": "foreground",
}


def _theme(name: str, dark: bool, **colours: str) -> Theme:
    stock: dict[str, Any] = {}
    variables = {}
    for colour, value in colours.items():
        if colour in _STOCK_COLOURS:
            stock[colour] = value
        else:
            variables[colour.replace("_", "-")] = value
    for variable, colour in _TEXTUALS_VARIABLES.items():
        variables[variable] = colours[colour]
    return Theme(name, dark=dark, variables=variables, **stock)


THEMES = {
    theme.name: theme
    for theme in (
        _theme(
            "dark",
            dark=True,
            foreground="#f0e6d2",
            background="#231d19",
            surface="#2e2620",
            panel="#3a3028",
            primary="#f0bc4f",
            secondary="#86dcd2",
            accent="#ff9068",
            warning="#ffb35c",
            error="#ff8f80",
            success="#a9d68a",
            muted="#bfb199",
            frame="#73634f",
            button="#52443a",
            hover="#4d4033",
            cursor="#5c471b",
            rubric="#6e211c",
            on_rubric="#fdf1d8",
            changed="#6b3520",
            foreseen="#1b4f50",
            lesson="#2b3b58",
            link="#8fc1ff",
            chart="#3b342c",
        ),
        _theme(
            "light",
            dark=False,
            foreground="#2a2018",
            background="#e9ddc2",
            surface="#dfd1b1",
            panel="#d3c29c",
            primary="#663b00",
            secondary="#0b5a58",
            accent="#a82c00",
            warning="#853f00",
            error="#a81414",
            success="#2a5c14",
            muted="#504332",
            frame="#94805c",
            button="#c9b68c",
            hover="#d0bd92",
            cursor="#e6b956",
            rubric="#7d241e",
            on_rubric="#fdf1d8",
            changed="#f7b894",
            foreseen="#a5dbd2",
            lesson="#c5d3ea",
            link="#0b45a8",
            chart="#c4b99f",
        ),
        _theme(
            "contrast",
            dark=True,
            foreground="#ffffff",
            background="#1c1c1c",
            surface="#262626",
            panel="#303030",
            primary="#ffff00",
            secondary="#00ffff",
            accent="#ff87ff",
            warning="#ffd700",
            error="#ffafaf",
            success="#87ff87",
            muted="#e4e4e4",
            frame="#ffffff",
            button="#4e4e4e",
            hover="#444444",
            cursor="#5f0087",
            rubric="#ffffff",
            on_rubric="#000000",
            changed="#870087",
            foreseen="#005f5f",
            lesson="#00005f",
            link="#87d7ff",
            chart="#444444",
        ),
    )
}
THEME_NAMES = {
    "dark": message("Dark"),
    "light": message("Light"),
    "contrast": message("High contrast"),
}
