"""A topic of the rulebook, in one language or two side by side, with its links."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.content import Content

from ...engine.state import State
from ...learn import book
from ...learn.articles import Article, Passage
from ...learn.search import Found
from ...text.words import Words
from ..paint.cells import BLANK, KEY, MUTED, STRONG, WARNING, beside, flow, line, link
from ..paint.pictures import NARROWEST, picture_lines
from ..paint.robes import colour_figure_names
from ..paint.wrapping import wrap
from .controls import ScrollArea
from .drawing import Drawing

# The mark before a passage, and its style.
_LOOKS = {
    "text": ("", ""),
    "bullet": ("▪ ", ""),
    "term": ("", ""),
    "heading": ("", STRONG),
    "ruling": ("◉ ", "$accent"),
    "in-force": ("✓ ", WARNING),
    "entry": ("› ", KEY),
    "outcome": ("  ", "$secondary"),
}
_CLOSE_TOGETHER = ("bullet", "term", "entry", "outcome")
_WIDEST_LINE = 96
_CHOSEN = "▸"


class Opened(NamedTuple):
    versions: Sequence[Article]
    # What a search found, in each language, to stand first.
    answers: Sequence[Found]
    # The other rules of the moment at which it was opened, each with its title.
    also: Sequence[tuple[str, str]]
    words: Words

    @property
    def subject(self) -> object:
        return self.versions[0].id, [found.fact for found in self.answers[:1]]

    @property
    def linked(self) -> list[Passage]:
        """A question's answer leads where its heading does, so one link serves both."""
        passages = self.versions[0].passages
        pairs = zip((Passage("text", ""), *passages), passages, strict=False)
        return [
            passage
            for before, passage in pairs
            if passage.link and not (before.kind == "heading" and before.link == passage.link)
        ]

    @property
    def targets(self) -> list[str]:
        inside = (passage.link for passage in self.linked)
        return [*dict(self.also), *inside, *dict(self.versions[0].links)]


def _link(text: str, topic: str, is_chosen: bool) -> Content:
    style = "bold underline reverse $link" if is_chosen else "underline $link"
    return link((_CHOSEN * is_chosen + text, style), "rule", topic)


class ArticleText(Drawing[Opened]):
    # The place of the chosen link among its targets.
    chosen: int | None = None

    def open(self, opened: Opened) -> None:
        if self.value and self.value.subject != opened.subject:
            self.chosen = None
            self.query_ancestor(ScrollArea).scroll_home(animate=False, immediate=True)
        self.show(opened)

    def lines(self, value: Opened, width: int, height: int) -> list[Content]:
        column = min(width, _WIDEST_LINE) if len(value.versions) == 1 else (width - 3) // 2
        say, count, linked, previous = value.words.say, len(value.also), value.linked, None
        lines = [row for found in value.answers for row in _found(found, min(width, _WIDEST_LINE))]
        lines += self._row_of_links(say("Also at this moment:"), value.also, 0, width)
        for twins in zip(*(version.passages for version in value.versions), strict=True):
            passage = twins[0]
            is_a_run = passage.kind in _CLOSE_TOGETHER and previous in _CLOSE_TOGETHER
            lines += [BLANK] * bool(lines and not is_a_run and previous != "heading")
            is_linked = passage in linked
            rows = wrap(_passage(passage, value.words, is_linked, count == self.chosen), column)
            if twins[-1].text != passage.text:
                twin = wrap(_passage(twins[1], value.words.other, is_linked), column)
                rows = beside(rows, twin, column + 3)
            lines, previous, count = lines + rows, passage.kind, count + is_linked
            if passage.pictures:
                lines, previous = lines + _pictures(twins, column, width), "text"
        related = self._row_of_links(say("See also:"), value.versions[0].links, count, width)
        return [*lines, BLANK, *related]

    def _row_of_links(
        self, label: str, topics: Sequence[tuple[str, str]], first: int, width: int
    ) -> list[Content]:
        links = [_link(name, to, at == self.chosen) for at, (to, name) in enumerate(topics, first)]
        return flow([line((label, MUTED)), *links], width, "  ") if links else []


def _found(found: Found, width: int) -> list[Content]:
    rows = (
        *wrap(line((found.question, MUTED)), width - 2),
        *wrap(line((found.answer, "bold")), width - 2),
    )
    return [line(("┃ ", KEY), row) for row in rows]


def _pictures(twins: Sequence[Passage], column: int, width: int) -> list[Content]:
    """In two languages they stand side by side if there is room, and else one above the other."""
    lines: list[Content] = []
    for versions in zip(*(twin.pictures for twin in twins), strict=True):
        if len(versions) > 1 and column >= NARROWEST:
            left, right = (picture_lines(version, column) for version in versions)
            lines += [BLANK, *beside(left, right, column + 3)]
        else:
            lines += (
                row for version in versions for row in (BLANK, *picture_lines(version, width))
            )
    return lines


def _passage(passage: Passage, words: Words, is_linked: bool, is_chosen: bool = False) -> Content:
    """The link is a heading, or else the topic's title: where it leads the text, or after it."""
    (mark, style), text = _LOOKS[passage.kind], passage.text
    lead = line((mark, KEY))
    if not is_linked:
        shown = (
            colour_figure_names(text, State(), words)
            if passage.kind == "outcome"
            else Content(text)
        )
        return lead + shown.stylize_before(style)
    name = text if passage.kind == "heading" else book.title(passage.link, words)
    linked = _link(name, passage.link, is_chosen)
    if text.startswith(name):
        return line(lead, linked, (text[len(name) :], style))
    return line(lead, (text, style), " ", linked)


class ArticlePane(ScrollArea, can_focus=True):
    """Up and Down scroll, Left and Right choose a link, and Enter follows it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "read_on(-1)", show=False),
        Binding("down", "read_on(1)", show=False),
        Binding("left", "choose(-1)", show=False),
        Binding("right", "choose(1)", show=False),
        Binding("enter", "follow", show=False),
    ]

    def action_read_on(self, rows: int) -> None:
        self.scroll_relative(y=rows, animate=False, immediate=True)

    def action_choose(self, way: int) -> None:
        text = self.query_one(ArticleText)
        if not (text.value and text.value.targets) or (text.chosen is None and way < 0):
            raise SkipAction
        at = 0 if text.chosen is None else text.chosen + way
        text.chosen = None if at < 0 else at % len(text.value.targets)
        text.show(text.value)
        text.scroll_to_mark(_CHOSEN)

    async def action_follow(self) -> None:
        text = self.query_one(ArticleText)
        if text.value and text.chosen is not None:
            await self.run_action(f"screen.rule({text.value.targets[text.chosen]!r})")
