"""The answers on offer, as buttons above the prompt's line."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from ...engine.pieces import FIGURES, MONKS, TILE_VALUES, Tile
from ...engine.questions import TileColour, TileValue, WhatItShows, WhatNumber, WhichBuildingCard
from ...prompt.commands import Confirm
from ...prompt.options import Option
from ...prompt.view import PromptView
from ...text.words import Words
from ..paint.cells import KEY, MUTED, STRONG, line, link, spread
from ..paint.names import clip_name
from ..paint.robes import figure_badge, tile
from .drawing import Drawing

_LONGEST_NAME = 12
_ROOMY = 100


class Offered(NamedTuple):
    view: PromptView
    words: Words
    # The kinds of answer that a panel shows instead.
    elsewhere: tuple[str, ...]


class Answers(Drawing[Offered]):
    """Brackets mark what Enter would take, so that a monk can keep his colour."""

    def lines(self, value: Offered, width: int, height: int) -> list[Content]:
        rows, was_marked = [Content()], False
        buttons = list(self._buttons(value, width))
        # Tiles that need two rows stand three colours to a row.
        is_too_long = sum(button.cell_length + 1 for button, _ in buttons) >= width
        has_tiles = any(option.question is TileColour for option in value.view.menu.options)
        for at, (button, is_marked) in enumerate(buttons):
            is_full = rows[-1].cell_length + button.cell_length + 2 > width
            if rows[-1] and (is_full or (has_tiles and is_too_long and at == len(MONKS) // 2)):
                rows[-1] += line(("]" * was_marked, STRONG))
                rows.append(Content())
                was_marked = False
            rows[-1] += line(("[" if is_marked else "]" if was_marked else " ", STRONG), button)
            was_marked = is_marked
        rows[-1] += line(("]" * was_marked, STRONG))
        # While the line is empty, the hint stands there.
        hint = line((f"{value.view.hint} " if value.view.text else "", MUTED))
        if hint and rows[-1].cell_length + hint.cell_length < width:
            rows[-1] = spread(rows[-1], hint, width)
        return rows

    def _buttons(self, offered: Offered, width: int) -> Iterator[tuple[Content, bool]]:
        options, at = offered.view.menu.options, offered.view.highlight
        # Without the abbey in sight, building cards show only once the arrows have reached them.
        is_on_a_card = at is not None and options[at].question is WhichBuildingCard
        shown = [
            (index, option)
            for index, option in enumerate(options)
            if option.kind not in offered.elsewhere
            and (is_on_a_card or option.question is not WhichBuildingCard)
        ]
        scale = [pair for pair in shown if pair[1].question in (WhatNumber, WhatItShows)]
        if scale:  # Only the part around the highlight.
            others = [pair for pair in shown if pair not in scale]
            room = width - 1 - sum(cell_len(option.label) + 5 for _, option in others)
            count = max(1, room // (len(scale[-1][1].label) + 3 + 2 * (width >= _ROOMY)))
            start = max(0, min((at or 0) - scale[0][0] - count // 2, len(scale) - count))
            shown = sorted(others + scale[start : start + count], key=lambda pair: pair[0])
            if at is None:  # Numbers are being typed, and the hint is of more use.
                shown = others
        for index, option in shown:
            yield _button(option, index == at, offered, width >= _ROOMY), index == at


def _button(option: Option, is_marked: bool, offered: Offered, is_roomy: bool) -> Content:
    words = offered.words
    answer, pad = str(option.answer), " " * is_roomy
    if option.question is TileColour and answer in MONKS:
        numbers = (Option("", answer=value, question=TileValue) for value in TILE_VALUES)
        padding = " " * (is_roomy or words.language == "en")
        return Content(" ").join(
            link(tile(Tile(answer, value), words, padding), "pick", (option.value, number.value))
            for value, number in zip(TILE_VALUES, numbers, strict=True)
        )
    if option.answer in FIGURES:
        return link(figure_badge(answer, words, keyed=True), "pick", (option.value,))
    label = option.label
    names = offered.view.position.state.names
    if answer in names:
        name = names[answer]
        before, found, after = label.rpartition(name)
        if found:
            label = before + clip_name(name, names.values(), _LONGEST_NAME) + after
    face = "$success" if isinstance(option.command, Confirm) else "$primary"
    key = (f"{option.key} " * bool(option.key), "" if is_marked else KEY)
    button = link(line(pad, " ", key, label, " ", pad), "pick", (option.value,))
    return button.stylize_before(f"bold reverse {face}" if is_marked else "bold on $button")
