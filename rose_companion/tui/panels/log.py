"""The latest entries with their arithmetic, the newest last."""

from functools import partial

from ...engine.entries import Date, Join, TurnUp
from ...engine.game import Step
from ...prompt.position import Position
from ...text.narration import is_correction, narrate
from ..kit.lines import Line, Span, cut, wrap
from .scene import Scene


def told(
    step: Step, scene: Scene, width: int, style: str = "", with_day_end: bool = True
) -> list[Line]:
    """A click on a sentence opens its rule."""
    spans = [Span("▪ ", "correction")] if is_correction(step) else []
    style = "correction" if spans else style
    for text, rule in narrate(step, scene.words, with_day_end):
        action = partial(scene.open_rule, rule) if scene.open_rule else None
        spans += [Span(text, style, action), Span(scene.words.gap)]
    return wrap(spans[:-1], width, hang=2) if spans else []


def last_move(position: Position, scene: Scene, width: int) -> list[Line]:
    lines = []
    for index, step in enumerate(position.last_move):
        if _is_news(step):
            lines += told(step, scene, width, with_day_end=False)
            if index == 0 and scene.settings.both_languages:
                lines += told(step, scene._replace(words=scene.words.other), width, "dim", False)
    return lines


def log(position: Position, scene: Scene, width: int, height: int) -> list[Line]:
    lines = last_move(position, scene, width)
    if len(lines) > height:
        return cut(lines, height, width)
    for index in reversed(range(len(position.steps) - len(position.last_move))):
        if len(lines) >= height:
            break
        if _is_news(step := position.steps[index]):
            earlier = told(step, scene, width, "dim")
            if len(earlier) + len(lines) > height:
                break
            lines = earlier + lines
    return lines


def _is_news(step: Step) -> bool:
    """What the panels show anyway is left out."""
    return not isinstance(step.entry, Date | Join | TurnUp)
