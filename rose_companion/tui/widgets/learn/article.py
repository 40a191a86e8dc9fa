"""A topic of the rulebook, in one language or two side by side, with its links."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message

from ....engine.state import State
from ....learn.book import book
from ....learn.book.articles import Article, Passage
from ....learn.search.search import SearchHit
from ....text.words import Words
from ...paint.cells import BLANK, KEY, MUTED, STRONG, WARNING, beside, flow, line, link
from ...paint.pictures import NARROWEST, picture_lines
from ...paint.robes import colour_figure_names
from ...paint.wrapping import wrap, wrap_all
from ..controls import ScrollArea
from ..drawing import Drawing

# For each kind of passage, the mark before it and its style.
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
# Passages of these kinds follow each other with no blank line between.
_LIST_KINDS = ("bullet", "term", "entry", "outcome")
_WIDEST_LINE = 96
_COLUMN_GAP = 3
_CHOSEN_MARK = "▸"


class Opened(NamedTuple):
    """All that the pane shows of one topic."""

    # The article in the reader's language, and then in the other if both are shown.
    versions: Sequence[Article]
    # What a search found, in each language, to stand first.
    answers: Sequence[SearchHit]
    # The other topics that apply at the moment when it was opened, each with its title.
    also: Sequence[tuple[str, str]]
    words: Words

    @property
    def subject(self) -> object:
        """What is being read. It stays equal when only the language changes."""
        fact = self.answers[0].fact if self.answers else None
        return self.versions[0].id, fact

    @property
    def linked_passages(self) -> list[Passage]:
        linked = []
        heading_link = ""
        for passage in self.versions[0].passages:
            # A question's answer leads where its heading does, so one link serves both.
            if passage.link and passage.link != heading_link:
                linked.append(passage)
            heading_link = passage.link if passage.kind == "heading" else ""
        return linked

    @property
    def link_targets(self) -> list[str]:
        """The topic that each link leads to, from the top of the page to its bottom."""
        above = [topic for topic, _title in self.also]
        inside = [passage.link for passage in self.linked_passages]
        below = [topic for topic, _title in self.versions[0].links]
        return above + inside + below


class ArticleText(Drawing[Opened]):
    # The index of the link that the arrows have chosen, in `link_targets`.
    chosen_link: int | None = None

    def open(self, opened: Opened) -> None:
        """Show a topic. If it is a new one, start at its top with no link chosen."""
        if self.value and self.value.subject != opened.subject:
            self.chosen_link = None
            self.query_ancestor(ScrollArea).scroll_home(animate=False, immediate=True)
        self.show(opened)

    def lines(self, value: Opened, width: int, height: int) -> list[Content]:
        say = value.words.say
        lines = []
        for found in value.answers:
            lines += _search_answer(found, min(width, _WIDEST_LINE))
        lines += self._row_of_links(say("Also at this moment:"), value.also, 0, width)

        linked_passages = value.linked_passages
        link_index = len(value.also)
        previous_kind = ""
        for versions in zip(*(article.passages for article in value.versions), strict=True):
            passage = versions[0]
            if lines and _needs_gap(previous_kind, passage.kind):
                lines.append(BLANK)
            is_linked = passage in linked_passages
            is_chosen = link_index == self.chosen_link
            lines += _passage_lines(versions, value.words, width, is_linked, is_chosen)
            if is_linked:
                link_index += 1
            previous_kind = "text" if passage.pictures else passage.kind

        lines.append(BLANK)
        lines += self._row_of_links(say("See also:"), value.versions[0].links, link_index, width)
        return lines

    def _row_of_links(
        self, label: str, topics: Sequence[tuple[str, str]], first_index: int, width: int
    ) -> list[Content]:
        if not topics:
            return []
        links = [
            _topic_link(title, topic, is_chosen=index == self.chosen_link)
            for index, (topic, title) in enumerate(topics, first_index)
        ]
        return flow([line((label, MUTED)), *links], width, "  ")


def _topic_link(text: str, topic: str, is_chosen: bool) -> Content:
    if is_chosen:
        return link((_CHOSEN_MARK + text, "bold underline reverse $link"), "rule", topic)
    return link((text, "underline $link"), "rule", topic)


def _search_answer(found: SearchHit, width: int) -> list[Content]:
    rows = wrap_all([(found.question, MUTED), (found.answer, "bold")], width - 2)
    return [line(("┃ ", KEY), row) for row in rows]


def _needs_gap(previous_kind: str, kind: str) -> bool:
    continues_a_list = previous_kind in _LIST_KINDS and kind in _LIST_KINDS
    return not continues_a_list and previous_kind != "heading"


def _passage_lines(
    versions: Sequence[Passage], words: Words, width: int, is_linked: bool, is_chosen: bool
) -> list[Content]:
    """Return a passage beside its translation, if it has one, and then its pictures."""
    is_bilingual = len(versions) > 1
    column_width = (width - _COLUMN_GAP) // 2 if is_bilingual else min(width, _WIDEST_LINE)
    passage = versions[0]
    rows = wrap(_passage_text(passage, words, is_linked, is_chosen), column_width)
    if is_bilingual and versions[1].text != passage.text:
        translation = _passage_text(versions[1], words.other, is_linked, is_chosen=False)
        rows = beside(rows, wrap(translation, column_width), column_width + _COLUMN_GAP)
    return rows + _pictures(versions, column_width, width)


def _passage_text(passage: Passage, words: Words, is_linked: bool, is_chosen: bool) -> Content:
    sign, style = _LOOKS[passage.kind]
    mark = line((sign, KEY))
    text = passage.text
    if not is_linked:
        is_outcome = passage.kind == "outcome"
        content = colour_figure_names(text, State(), words) if is_outcome else Content(text)
        return mark + content.stylize_before(style)

    # A heading is itself the link. Any other passage links by the title of the topic.
    title = text if passage.kind == "heading" else book.title(passage.link, words)
    title_link = _topic_link(title, passage.link, is_chosen)
    if text.startswith(title):
        return line(mark, title_link, (text.removeprefix(title), style))
    return line(mark, (text, style), " ", title_link)


def _pictures(versions: Sequence[Passage], column_width: int, width: int) -> list[Content]:
    """In two languages they stand side by side if there is room, and else one above the other."""
    lines: list[Content] = []
    for pictures in zip(*(passage.pictures for passage in versions), strict=True):
        if len(pictures) > 1 and column_width >= NARROWEST:
            left = picture_lines(pictures[0], column_width)
            right = picture_lines(pictures[1], column_width)
            lines += [BLANK, *beside(left, right, column_width + _COLUMN_GAP)]
        else:
            for picture in pictures:
                lines += [BLANK, *picture_lines(picture, width)]
    return lines


class ArticlePane(ScrollArea, can_focus=True):
    """Up and Down scroll, Left and Right choose a link, and Enter follows it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll_rows(-1)", show=False),
        Binding("down", "scroll_rows(1)", show=False),
        Binding("left", "choose_link(-1)", show=False),
        Binding("right", "choose_link(1)", show=False),
        Binding("enter", "follow_link", show=False),
    ]

    @dataclass
    class LinkFollowed(Message):
        """Posted when Enter is pressed on a link."""

        topic: str

    def action_scroll_rows(self, rows: int) -> None:
        self.scroll_relative(y=rows, animate=False, immediate=True)

    def action_choose_link(self, step: int) -> None:
        """Choose the next or previous link. Before the first, Left leads out of the pane."""
        text = self.query_one(ArticleText)
        if text.value is None or not text.value.link_targets:
            raise SkipAction
        if text.chosen_link is None:
            if step < 0:
                raise SkipAction
            text.chosen_link = 0
        elif text.chosen_link + step < 0:
            text.chosen_link = None
        else:
            text.chosen_link = (text.chosen_link + step) % len(text.value.link_targets)
        text.show(text.value)
        text.scroll_to_mark(_CHOSEN_MARK)

    def action_follow_link(self) -> None:
        text = self.query_one(ArticleText)
        if text.value and text.chosen_link is not None:
            self.post_message(self.LinkFollowed(text.value.link_targets[text.chosen_link]))
