"""The screen with its colours, as text that a diff can show."""

import string

from textual.color import Color

_MARKS = string.ascii_letters + string.digits + "!#$%&*+-/:;<=>?@^_~"


def colours_of(style):
    """The ink and the paper of a cell, as hex."""
    ink, paper = (Color.from_rich_color(colour).hex for colour in (style.color, style.bgcolor))
    return (paper, ink) if style.reverse else (ink, paper)


def looks(table):
    """For each row and cell: its character, ink, paper, and bold or underline."""
    rows = [[] for _ in table.strips]
    for _, y, (text, style, _) in table.cells():
        ink, paper = colours_of(style)
        weight = " bold" * bool(style.bold) + " underline" * bool(style.underline)
        rows[y] += [(c, "" if c == " " else ink, paper, "" if c == " " else weight) for c in text]
    return rows


def picture(table):
    """The rows of text, then a letter for the look of each character, then the key to those."""
    rows, key = looks(table), {}
    marks = ["".join(key.setdefault(cell[1:], _MARKS[len(key)]) for cell in row) for row in rows]
    legend = (
        f"{mark} {ink or '-'} on {paper}{weight}" for (ink, paper, weight), mark in key.items()
    )
    return "\n".join([table.screen, "", *marks, "", *legend])


def contrast(ink, paper):
    """The ratio of WCAG 2, from 1 to 21."""

    def luminance(colour):
        linear = (
            c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in Color.parse(colour).normalized
        )
        return sum(
            weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True)
        )

    dark, light = sorted(map(luminance, (ink, paper)))
    return (light + 0.05) / (dark + 0.05)
