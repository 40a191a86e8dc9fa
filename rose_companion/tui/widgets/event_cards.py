"""The events that are left, to pick the one that was turned up."""

from collections.abc import Sequence

from textual.content import Content

from ...content.components import components
from ..paint.cells import KEY, MUTED, fit, in_the_middle, line
from ..paint.wrapping import wrap
from .cells_grid import grid, walled
from .drawing import Drawing, set_border_titles
from .scene import Scene

_TITLE, _TWO_COLUMNS, _WALLED_FROM = 18, 108, 5


class EventCards(Drawing[tuple[Scene, Sequence[str]]]):
    def show(self, value: tuple[Scene, Sequence[str]]) -> None:
        scene, events = value
        # The box may not be in Chinese, so the English is shown too: here, if not on each card.
        is_wanted = scene.words.language != "en" or scene.settings.both_languages
        is_wanted = is_wanted and not self.screen.has_class("-wide", "-tall")
        event = scene.pointed_at if is_wanted and scene.pointed_at in events else None
        set_border_titles(
            self, scene.words.say("Event cards"), scene.words.other.text(event) if event else ""
        )
        super().show(value)

    @property
    def columns(self) -> int:
        return 2 if self.size.width >= _TWO_COLUMNS and self.size.height >= 14 else 1

    def lines(self, value: tuple[Scene, Sequence[str]], width: int, height: int) -> list[Content]:
        (scene, events), words = value, value[0].words

        def draw(event: str, across: int, tall: int) -> list[Content]:
            key = line(scene.pointer(event), (f"{components().events[event].key} ", KEY))
            if self.columns == 1:
                return [line(key, fit((words.title(event), "bold"), _TITLE), words.text(event))]
            title, texts = key + line((words.title(event), "bold")), [line(words.text(event))]
            if words.language != "en" or scene.settings.both_languages:
                texts.append(line((words.other.text(event), MUTED)))
            if tall >= _WALLED_FROM:
                rows = [row for text in texts for row in wrap("   " + text, across - 3)]
                return walled(title, rows[: tall - 2], across, tall)
            rows = [title, *(row for text in texts for row in wrap("   " + text, across))]
            return in_the_middle(rows[:tall], tall)

        tallest = height if self.columns > 1 else 0
        return grid(events, draw, scene, self.columns, width, tallest, _WALLED_FROM)
