"""The event picker. Both languages show, since the box may not be in the table's."""

from collections.abc import Sequence

from ...content.components import components
from ..kit.lines import Line, Span, beside, cell, fit, on, paragraph
from .scene import Scene

_TITLE = 19


def event_picker(scene: Scene, events: Sequence[str], width: int) -> list[Line]:
    lines = []
    for index, event in enumerate(events):
        pick = scene.picks.get(event)
        lead = components().events[event].key + ("▸" if pick and pick.is_highlighted else " ")
        card = []
        for words, style in ((scene.words, ""), (scene.words.other, "dim")):
            title = [Span(lead, "key"), *cell(words.title(event), _TITLE, style or "bold")]
            text = paragraph(words.text(event), width - _TITLE - 2, style)
            card += beside([title], text, _TITLE + 2)
            lead = "  "
        stripe = "" if index % 2 else "panel"
        lines += [scene.offered(event, on(stripe, fit(line, width))) for line in card]
    return lines
