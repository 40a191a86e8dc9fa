"""The events that are left, to pick the one that was turned up."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from ....content.components import components
from ...paint.cells import KEY, MUTED, fit, in_the_middle, line
from ...paint.wrapping import wrap_all
from ..drawing import Drawing, set_border_titles
from .cells_grid import framed_cell, grid
from .scene import Scene

_TITLE_WIDTH = 18
_WIDTH_FOR_CARDS = 108
_HEIGHT_FOR_CARDS = 14
_HEIGHT_FOR_A_FRAME = 5


class EventCards(Drawing[tuple[Scene, Sequence[str]]]):
    """Two columns of cards where there is room, and else a line for each event."""

    def show(self, value: tuple[Scene, Sequence[str]]) -> None:
        scene, events = value
        # On a large screen, the other language stands on each card instead.
        is_large = self.screen.has_class("-wide", "-tall")
        needs_subtitle = _shows_both_languages(scene) and not is_large
        event = scene.pointed_at
        subtitle = ""
        if needs_subtitle and event is not None and event in events:
            subtitle = scene.words.other.text(event)
        set_border_titles(self, scene.words.say("Event cards"), subtitle)
        super().show(value)

    def lines(self, value: tuple[Scene, Sequence[str]], width: int, height: int) -> list[Content]:
        scene, events = value
        if self.size.width >= _WIDTH_FOR_CARDS and self.size.height >= _HEIGHT_FOR_CARDS:
            return grid(events, partial(_card, scene), scene, 2, width, height, _HEIGHT_FOR_A_FRAME)
        return grid(events, partial(_one_line, scene), scene, columns=1, width=width, height=0)


def _shows_both_languages(scene: Scene) -> bool:
    # The game's box may not be in Chinese, so the English is always shown.
    return scene.words.language != "en" or scene.settings.both_languages


def _key(scene: Scene, event: str) -> Content:
    return line(scene.pointer(event), (f"{components().events[event].key} ", KEY))


def _one_line(scene: Scene, event: str, width: int, height: int) -> list[Content]:
    title = fit((scene.words.title(event), "bold"), _TITLE_WIDTH)
    return [line(_key(scene, event), title, scene.words.text(event))]


def _card(scene: Scene, event: str, width: int, height: int) -> list[Content]:
    words = scene.words
    title = line(_key(scene, event), (words.title(event), "bold"))
    texts = [line("   ", words.text(event))]
    if _shows_both_languages(scene):
        texts.append(line("   ", (words.other.text(event), MUTED)))
    if height >= _HEIGHT_FOR_A_FRAME:
        rows = wrap_all(texts, width - 3)
        return framed_cell(title, rows[: height - 2], width, height)
    rows = [title, *wrap_all(texts, width)]
    return in_the_middle(rows[:height], height)
