"""Line breaks as Chinese has them. Textual's own come only at spaces."""

import re
from collections.abc import Iterable, Iterator

from rich.cells import cell_len
from textual.content import Content

from .cells import StyledText, line

_CLOSERS = "，。、：；！？）」』》〉％…"
_OPENERS = "（「『《〈"
_HAN = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_SUM = r"\d+(?: [+−=] \d+)+[.,]?"
_LATIN_WORD = rf"[^\s{_HAN}]+"
_HAN_CHARACTER = rf"[{_HAN}][.,:;!?)”]*"
# What a line may not be broken inside, with the punctuation and spaces that cling to it.
_UNBREAKABLE = re.compile(
    rf"[{_OPENERS}]*(?:{_SUM}|{_LATIN_WORD}|{_HAN_CHARACTER})[{_CLOSERS}]* *|\s+"
)
_LEADING_MARK = re.compile(r" *(?:[▪✗✓!◉›] )?")
# A line must have room for a Han character.
_NARROWEST_LINE = 2


def wrap(piece: StyledText, width: int) -> list[Content]:
    """Break between words or Han characters. Later lines hang under a leading mark or indent."""
    content = piece if isinstance(piece, Content) else line(piece)
    if content.cell_length <= width:
        return [content]
    mark = _LEADING_MARK.match(content.plain)
    indent = mark.end() if mark and mark.end() < width // 2 else 0
    first_width = max(_NARROWEST_LINE, width)
    later_width = max(_NARROWEST_LINE, width - indent)
    return [
        content[start:end].pad_left(indent if start else 0)
        for start, end in _line_ranges(content.plain, first_width, later_width)
    ]


def wrap_all(paragraphs: Iterable[StyledText], width: int) -> list[Content]:
    """Return the wrapped lines of each paragraph in turn."""
    return [row for paragraph in paragraphs for row in wrap(paragraph, width)]


def _line_ranges(text: str, first_width: int, later_width: int) -> Iterator[tuple[int, int]]:
    """Yield the index at which each line starts, and the one at which it ends."""
    start = 0
    used = 0
    width = first_width
    for word in _UNBREAKABLE.finditer(text):
        word_width = cell_len(word[0].rstrip())
        if used and used + word_width > width:
            yield _without_trailing_spaces(text, start, word.start())
            start = word.start()
            used = 0
            width = later_width
        if word_width <= width:
            used += cell_len(word[0])
            continue
        # A word that is longer than a whole line is broken at any character.
        for index in range(word.start(), word.end()):
            character_width = cell_len(text[index])
            if used + character_width > width:
                yield start, index
                start = index
                used = 0
                width = later_width
            used += character_width
    yield _without_trailing_spaces(text, start, len(text))


def _without_trailing_spaces(text: str, start: int, end: int) -> tuple[int, int]:
    return start, start + len(text[start:end].rstrip())
