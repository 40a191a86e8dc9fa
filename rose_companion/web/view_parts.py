"""What the page's views are built from."""

from typing import Any

from ..text.words import Words

Json = dict[str, Any]


def figure_view(figure: str, words: Words) -> Json:
    return {"id": figure, "name": words.figure(figure)}
