"""Candlelight on vellum. Each style also has a form without colour, for NO_COLOR."""

from functools import cache

from rich.style import Style

NIGHT = "#17120e"
VELLUM = "#eadfc8"
INKWELL = "#33281e"
FADED = "#a5967e"
GOLD = "#f0bc4f"

_STYLES = {
    "": (f"{VELLUM} on {NIGHT}", ""),
    "bold": ("bold", "bold"),
    "dim": (FADED, ""),
    "faint": ("#5f5242", ""),
    "gold": (f"bold {GOLD}", "bold"),
    "key": (f"not bold {GOLD}", "bold"),
    "rubric": ("bold #fbeed2 on #6b1f1a", "bold reverse"),
    "heading": (f"#d8c49a on {INKWELL}", "underline"),
    "panel": ("on #221a14", ""),
    "footer": (f"#c5b594 on {INKWELL}", ""),
    "box": (f"on {INKWELL}", "underline"),
    "field": (f"on {INKWELL}", ""),
    "selected": (f"bold {NIGHT} on {GOLD}", "bold reverse"),
    "changed": ("bold #ffe9a8 on #5a4212", "bold underline"),
    "foreseen": ("bold #c9f3ee on #17494a", "bold underline"),
    "lesson": ("#fff6df on #27354f", "bold"),
    "coach": ("#b9d79a", "italic"),
    "preview": ("#9fe0d8", "italic"),
    "hint": (FADED, ""),
    "warning": ("bold #ffb35c", "bold"),
    "error": ("bold #ff8f80", "bold"),
    "alarm": ("bold #ffffff on #b3261e", "bold reverse"),
    "correction": ("#d9b3ff", "italic"),
    "pixel": (f"reverse {GOLD}", "reverse"),
    # A cell of a QR code, by its upper and lower half.
    "qr-light": ("not bold #000000 on #ffffff", "reverse"),
    "qr-dark": ("not bold #ffffff on #000000", ""),
    "petal": ("bold #d9574a", "bold"),
    "leaf": ("#7fa35c", ""),
    # The pieces keep their hue when a terminal rounds these to 256 or 16 colours.
    "white": ("#f5f2ea", ""),
    "grey": ("#a9adb3", ""),
    "black": ("#a89dc4", ""),
    "blue": ("#4a8cff", ""),
    "red": ("#ff6f61", ""),
    "orange": ("#ffae10", ""),
    "william": ("#d2a679", ""),
    "adso": ("#d2a679", ""),
    "white-robe": ("bold #17120e on #f5f2ea", "bold"),
    "grey-robe": ("bold #ffffff on #686c73", "bold"),
    "black-robe": ("bold #e8e4f0 on #000000", "bold"),
    "blue-robe": ("bold #ffffff on #2a5db5", "bold"),
    "red-robe": ("bold #ffffff on #c81e1e", "bold"),
    "orange-robe": ("bold #17120e on #ffae10", "bold"),
    "william-robe": ("bold #ffffff on #7f5528", "bold"),
    "adso-robe": ("bold #ffffff on #7f5528", "bold"),
}

# Each keeps its width, so the ASCII look changes no layout.
TO_ASCII = str.maketrans("▰▱▸▴▾›‹−✓✗◉▪⋯“”’▯▮", '#.>^v><-*x@*~""\'|#')


@cache
def style_of(names: str, in_colour: bool) -> Style:
    layers = (_STYLES[name][0 if in_colour else 1] for name in ("", *names.split()))
    return Style.combine(map(Style.parse, layers))
