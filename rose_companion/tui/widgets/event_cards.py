"""The events that are left, to pick the one that was turned up."""

from collections.abc import Sequence

from textual.content import Content

from ...content.components import components
from ..paint.cells import KEY, MUTED, fit, in_the_middle, line
from ..paint.wrapping import wrap
from .cells_grid import grid
from .drawing import Drawing, retitle
from .scene import Scene

_TITLE, _TWO_COLUMNS = 18, 108


class EventCards(Drawing[tuple[Scene, Sequence[str]]]):
    def show(self, value: tuple[Scene, Sequence[str]]) -> None:
        scene, events = value
        # The box may not be in Chinese, so there the card's English stands beside it.
        is_wanted = scene.words.language != "en" or scene.settings.both_languages
        event = scene.pointed_at if is_wanted and scene.pointed_at in events else None
        retitle(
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
            rows = [key + line((words.title(event), "bold"))]
            rows += wrap(f"   {words.text(event)}", across)
            if words.language != "en" or scene.settings.both_languages:
                rows += wrap((f"   {words.other.text(event)}", MUTED), across)
            return in_the_middle(rows[:tall], tall)

        tallest = height if self.columns > 1 else 0
        return grid(events, draw, scene, self.columns, width, tallest)
