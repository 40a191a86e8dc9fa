"""The whole rulebook as one page to print, in one language or two side by side."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ..learn import book
from ..learn.articles import Article, Passage
from ..text.words import Words
from .aid import house_rules_line
from .drawings import STYLESHEET, drawing
from .templates import render


class Block(NamedTuple):
    """A heading with what stands under it. Each row is one passage in every language."""

    rows: list[tuple[Passage, ...]]

    @property
    def is_example(self) -> bool:
        return any(row[0].kind == "entry" for row in self.rows)


def book_page(words: Words, house_rules: Collection[str] = frozenset(), both: bool = False) -> str:
    """A whole HTML page that loads nothing else. With `both`, `words` has the left side."""
    sides = (words, words.other) if both else (words,)
    chapters = list(zip(*map(book.contents, sides), strict=True))
    # Paper has no links to follow, so each topic has a number to be found by.
    numbers = {
        topic: f"{chapter}.{place}"
        for chapter, versions in enumerate(chapters, 1)
        for place, (topic, _) in enumerate(versions[0].topics, 1)
    }
    articles = {t: [book.article(t, side, house_rules) for side in sides] for t in numbers}
    return render(
        "book.html",
        sides=[_furniture(side, house_rules) for side in sides],
        chapters=chapters,
        numbers=numbers,
        articles=articles,
        blocks={topic: list(_blocks(versions)) for topic, versions in articles.items()},
        drawing=drawing,
        picture_styles=STYLESHEET.read_text("utf-8"),
    )


def _furniture(words: Words, house_rules: Collection[str]) -> dict[str, str]:
    return {
        "language": words.language,
        "title": words.say("The Name of the Rose: the rules"),
        "credit": words.say(
            "This rulebook is unofficial. The game is by Stefan Feld (2008). "
            "The words, the pictures and the event titles are ours."
        ),
        "legend": words.say(
            "In the examples, a line that starts with › is what you would type into the app. "
            "The line below it says what happens."
        ),
        "house_rules": house_rules_line(words, house_rules),
        "contents": words.say("Contents"),
        "see_also": words.say("See also:"),
    }


def _blocks(versions: Sequence[Article]) -> Iterator[Block]:
    block = Block([])
    for row in zip(*(version.passages for version in versions), strict=True):
        if row[0].kind == "heading" and block.rows:
            yield block
            block = Block([])
        block.rows.append(row)
    yield block
