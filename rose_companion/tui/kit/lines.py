"""Styled text measured in terminal cells. Nothing here is markup, so any name is safe in it."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

Action = Callable[[], object]


class Span(NamedTuple):
    text: str
    # Names from the palette, separated by spaces; later ones win.
    style: str = ""
    # What a click does.
    action: Action | None = None
    # The form control that it belongs to.
    control: str = ""


Line = list[Span]

_CLOSERS = "，。、：；！？）」』》〉％…"
_OPENERS = "（「『《〈"
_HAN = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
# What a line may not be broken inside: a sum, a Latin word or one Han character, with the
# punctuation that clings to it.
_UNBREAKABLE = re.compile(
    rf"[{_OPENERS}]*(?:\d+(?: [+−=] \d+)+[.,]?|[^\s{_HAN}]+|[{_HAN}][.,:;!?)”]*)[{_CLOSERS}]* *|\s+"
)


def width_of(line: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in line)


def space(width: int, style: str = "") -> Span:
    return Span(" " * max(0, width), style)


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "⋯" if width > 0 else ""


def fit(line: Iterable[Span], width: int, align: str = "left") -> Line:
    """Exactly this wide: cut with an ellipsis, or padded."""
    fitted, left = [], width
    for span in line:
        size = cell_len(span.text)
        if size > left:
            span = span._replace(text=clip(span.text, left))
            fitted.append(span)
            left -= cell_len(span.text)
            break
        fitted.append(span)
        left -= size
    before = {"left": 0, "centre": left // 2, "right": left}[align]
    return [*([space(before)] if before else ()), *fitted, space(left - before)]


def cell(text: str, width: int, style: str = "", align: str = "left") -> Line:
    return fit([Span(text, style)], width, align)


def on(background: str, line: Iterable[Span]) -> Line:
    """Lay a style under the spans' own."""
    return [Span(s.text, f"{background} {s.style}", s.action, s.control) for s in line]


def over(style: str, line: Iterable[Span]) -> Line:
    return [Span(s.text, f"{s.style} {style}", s.action, s.control) for s in line]


def clickable(line: Iterable[Span], action: Action | None) -> Line:
    return [Span(s.text, s.style, action, s.control) for s in line]


def spread(left: Line, right: Line, width: int) -> Line:
    return [*fit(left, width - width_of(right)), *right]


def beside(left: Sequence[Line], right: Sequence[Line], left_width: int) -> list[Line]:
    return [[*fit(a or [], left_width), *(b or [])] for a, b in zip_longest(left, right)]


def flow(pieces: Iterable[Line], width: int) -> list[Line]:
    """Side by side, going on to a new line where the next piece would not fit."""
    lines: list[Line] = []
    for piece in pieces:
        if not lines or width_of([*lines[-1], *piece]) > width:
            lines.append([])
        lines[-1] += piece
    return lines


def indent(lines: Iterable[Line], margin: int) -> list[Line]:
    return [[space(margin), *line] for line in lines]


def wrap(spans: Iterable[Span], width: int, hang: int = 0) -> list[Line]:
    """Break between words or Han characters, never before closing punctuation."""
    spans = list(spans)
    if width_of(spans) <= width:
        return [spans]
    text = "".join(span.text for span in spans)
    owners = [span for span in spans for _ in span.text]
    lines: list[Line] = []
    for start, end in _breaks(text, max(2, width), hang):
        line = [space(hang)] if lines and hang else []
        run = start
        for index in range(start + 1, end + 1):
            if index == end or owners[index] is not owners[run]:
                line.append(owners[run]._replace(text=text[run:index]))
                run = index
        lines.append(line)
    return lines


def cut(lines: list[Line], height: int, width: int) -> list[Line]:
    """At most this many lines, with an ellipsis if some are left out."""
    if len(lines) <= height or height < 1:
        return lines[: max(0, height)]
    return [*lines[: height - 1], fit([*lines[height - 1], Span(" ⋯")], width)]


def paragraph(text: str, width: int, style: str = "", hang: int = 0) -> list[Line]:
    return wrap([Span(text, style)], width, hang)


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
