"""Line breaks as Chinese has them. Textual's own come only at spaces."""

import re
from collections.abc import Iterable

from rich.cells import cell_len
from textual.content import Content

from .cells import StyledText, line

_CLOSERS = "，。、：；！？）」』》〉％…"
_OPENERS = "（「『《〈"
_HAN = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
# What a line may not be broken inside: a sum, a Latin word or one Han character, with the
# punctuation that clings to it.
_UNBREAKABLE = re.compile(
    rf"[{_OPENERS}]*(?:\d+(?: [+−=] \d+)+[.,]?|[^\s{_HAN}]+|[{_HAN}][.,:;!?)”]*)[{_CLOSERS}]* *|\s+"
)
_LEADING_MARK = re.compile(r" *(?:[▪✗✓!◉›] )?")


def wrap(piece: StyledText, width: int) -> list[Content]:
    """Break between words or Han characters. Later lines hang under a leading mark or indent."""
    content = piece if isinstance(piece, Content) else line(piece)
    if content.cell_length <= width:
        return [content]
    mark = _LEADING_MARK.match(content.plain)
    hang = mark.end() if mark and mark.end() < width // 2 else 0
    return [
        content[start:end].pad_left(hang if start else 0)
        for start, end in _breaks(content.plain, max(2, width), hang)
    ]


def _breaks(text: str, width: int, hang: int) -> Iterable[tuple[int, int]]:
    start, used, room = 0, 0, width
    for piece in _UNBREAKABLE.finditer(text):
        size = cell_len(piece[0].rstrip())
        if used and used + size > room:
            yield start, start + len(text[start : piece.start()].rstrip())
            start, used, room = piece.start(), 0, max(2, width - hang)
        if size <= room:
            used += cell_len(piece[0])
            continue
        for index in range(piece.start(), piece.end()):  # Longer than a whole line.
            if used + cell_len(text[index]) > room:
                yield start, index
                start, used, room = index, 0, max(2, width - hang)
            used += cell_len(text[index])
    yield start, start + len(text[start:].rstrip())
