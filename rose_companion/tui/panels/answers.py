"""The row above the prompt: the question, and the answers that no panel shows."""

from collections.abc import Callable, Sequence
from functools import partial

from ...engine.pieces import MONKS, SEATS
from ...prompt.options import Offer, Option
from ...prompt.preview import Note
from ..kit.lines import Line, Span, clickable, clip, cut, flow, over, paragraph, width_of, wrap

IN_A_PANEL = ("figure", "building", "event")
_LONGEST_NAME = 14


def answers(
    offer: Offer, highlight: int | None, pick: Callable[[Option], object], hint: str, width: int
) -> list[Line]:
    question = [Span(f"{offer.question} ", "bold")] if offer.question else []
    shown = [(i, option) for i, option in enumerate(offer.options) if option.kind not in IN_A_PANEL]
    is_a_scale = len(shown) > 12 and isinstance(shown[0][1].answer, int)
    buttons = [
        clickable(_button(option, index == highlight), partial(pick, option))
        for index, option in shown
    ]
    if is_a_scale:
        buttons = _around(buttons, highlight or 0, width - width_of(question))
    row = [span for button in buttons for span in button]
    if width_of([*question, *row]) <= width:
        tip = [Span(f" {hint}", "dim")]
        return [[*question, *row, *(tip if width_of([*question, *row, *tip]) <= width else ())]]
    lines = paragraph(offer.question, width, "bold") if question else []
    if lines and width_of([*lines[-1], Span(f"  {hint}")]) <= width:
        lines[-1].append(Span(f"  {hint}", "dim"))
    return lines + flow(buttons, width)


def _button(option: Option, is_highlighted: bool) -> Line:
    left, right = "[]" if is_highlighted else "  "
    key = [Span(f"{option.key} ", "key")] if option.key else []
    text = clip(option.label, _LONGEST_NAME) if option.answer in SEATS else option.label
    label = Span(text, option.answer if option.answer in MONKS else "")
    line = [Span(left), *key, label, Span(right)]
    return over("selected", line) if is_highlighted else line


def _around(buttons: list[Line], centre: int, width: int) -> list[Line]:
    count = max(1, width // max(map(width_of, buttons)))
    start = max(0, min(centre - count // 2, len(buttons) - count))
    return buttons[start : start + count]


def note_lines(
    notes: Sequence[Note], open_rule: Callable[[str], object], width: int, height: int
) -> list[Line]:
    """A long preview gives way to the board, whose marks show the same numbers."""
    blocks = []
    for note in notes:
        sign = {"warning": "! ", "error": "✗ "}.get(note.tone, "")
        action = partial(open_rule, note.rule) if note.rule else None
        blocks.append(wrap([Span(sign + note.text, note.tone, action)], width, hang=2))
    if notes and notes[0].tone == "preview":
        blocks[0] = cut(blocks[0], max(1, height - sum(map(len, blocks[1:]))), width)
    return [line for block in blocks for line in block]
