"""How a form's pickers show and key the game's pieces. An empty value is nothing chosen."""

from collections.abc import Mapping

from ...content.components import Component
from ...text.words import Words
from ..kit.lines import Line, Span


def keys_of(group: Mapping[str, Component]) -> dict[str, str]:
    return {component.key: item for item, component in group.items()}


def show_monk(words: Words, monk: str) -> Line:
    return [Span(words.figure(monk), monk) if monk else Span("-", "dim")]


def show_building(words: Words, building: str) -> Line:
    return [Span(words.building(building)) if building else Span("?", "dim")]
