"""The latest entries with their arithmetic, the newest last."""

from ...engine.entries import Date, Join, TurnUp
from ...engine.game import Step
from ...text.narration import is_correction, narrate
from ...text.words import Words
from ...view.position import Position
from ..kit.lines import Line, Span, fit, wrap


def told(
    step: Step, words: Words, width: int, style: str = "", with_day_end: bool = True
) -> list[Line]:
    spans = [Span("▪ ", "correction")] if is_correction(step) else []
    style = "correction" if spans else style
    for sentence in narrate(step, words, with_day_end):
        spans += [Span(sentence.text, style), Span(words.gap)]
    return wrap(spans[:-1], width, hang=2) if spans else []


def last_move(position: Position, words: Words, both: bool, width: int) -> list[Line]:
    languages = (words, words.other) if both else (words,)
    return [
        line
        for index, step in enumerate(position.last_move)
        if _is_news(step)
        for language in (languages if index == 0 else languages[:1])
        for line in told(step, language, width, "" if language is words else "dim", False)
    ]


def log(position: Position, words: Words, both: bool, width: int, height: int) -> list[Line]:
    lines = last_move(position, words, both, width)
    if len(lines) > height:
        return [*lines[: height - 1], fit([*lines[height - 1], Span(" ⋯")], width)][:height]
    for index in reversed(range(len(position.steps) - len(position.last_move))):
        if len(lines) >= height:
            break
        if _is_news(step := position.steps[index]):
            earlier = told(step, words, width, "dim")
            if len(earlier) + len(lines) > height:
                break
            lines = earlier + lines
    return lines


def _is_news(step: Step) -> bool:
    """What the panels show anyway is left out."""
    return not isinstance(step.entry, Date | Join | TurnUp)
