"""The rulebook: its contents and search beside the topic in hand."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content

from ....engine.state import State
from ....learn.book import book
from ....learn.book.answers import Circumstances
from ....learn.search.search import MOST_NEAREST, NOT_SURE, SearchHit, SearchResults, search
from ....session.library.exports import save_aid, save_book
from ....text.printable import printable
from ....text.words import Words, message
from ...paint.cells import MUTED, WARNING, StyledText, line
from ...paint.wrapping import wrap
from ...widgets.controls import ActionButton, Frame, TextInput
from ...widgets.drawing import Paragraphs, set_border_titles
from ...widgets.learn.article import ArticlePane, ArticleText, Opened
from ...widgets.listing import Caption, ValueList
from ..browsing import FilteredListPage
from ..page import Bindings

_LONGEST_QUERY = 200


class Contents(ValueList[SearchHit]):
    def lines(self, value: SearchHit, words: Words, width: int) -> list[Content]:
        if value.question:
            return wrap(f"▪ {value.question}", width)
        first, *rest = wrap(f" {value.title}", width)
        return [first, *(line("  ", row) for row in rest)]


class RulebookScreen(FilteredListPage):
    HEADING = message("Rulebook")
    BINDINGS: ClassVar[Bindings] = [
        Binding("f1", "search", message("Search the rules")),
        Binding("tab", "flip(True)", message("Both languages")),
        Binding("tab", "flip(False)", message("One language")),
        Binding("pageup", "turn_page(-1)", show=False),
        Binding("pagedown", "turn_page(1)", show=False),
        Binding("ctrl+s", "save_aid", message("Player aid")),
    ]

    def __init__(self, topics: Sequence[str], table: State, query: str) -> None:
        """The first topic is shown, and the others lead its links."""
        super().__init__()
        self._first_topics, self._first_query = topics, query
        self._table, self._rules_on = Circumstances.of(table), table.house_rules
        self.side_by_side = self.companion.settings.both_languages
        # The topics that links were followed from.
        self._trail: list[str] = []
        self._article, self._search = cache(book.article), cache(search)
        self._listed = query
        # The query for which the reader has chosen among the nearest questions.
        self._chosen_for: str | None = None

    def body(self) -> ComposeResult:
        hint = message("Search, or ask a question in either language")
        yield TextInput(hint, self._first_query, "filter")
        with Horizontal(id="pages"):
            with Frame(self._list_title, id="contents"):
                yield Contents(classes="steered")
                yield ActionButton(message("Player aid to print"), "save_aid", id="aid")
                yield ActionButton(message("Rulebook to print"), "save_book", id="book")
            with ArticlePane(classes="framed"):
                yield Paragraphs(id="nothing")
                yield ArticleText()

    def _list_title(self, words: Words) -> str:
        return words.say("Questions") if self.filter_box.value.strip() else words.say("Contents")

    def on_mount(self) -> None:
        self.show()
        for topic in self._first_topics[:1]:
            self._turn_to(topic)

    def house_rules(self) -> frozenset[str]:
        return self._rules_on

    def _findings(self, words: Words) -> SearchResults:
        return self._search(self.filter_box.value[:_LONGEST_QUERY], words, self._table)

    @property
    def _is_in_doubt(self) -> bool:
        found, is_sure = self._findings(self.words)
        return bool(found) and not is_sure and self._chosen_for != self.filter_box.value

    def _entries(self, query: str) -> list[SearchHit | Caption]:
        if query.strip():
            return list(self._findings(self.words).hits)
        entries: list[SearchHit | Caption] = []
        for title, topics in book.contents(self.words):
            entries += [Caption(title), *(SearchHit(topic, name) for topic, name in topics)]
        return entries

    def show(self) -> None:
        words, contents, query = self.words, self.query_one(Contents), self.filter_box.value
        before = contents.chosen if query == self._listed else None
        if contents.show(self._entries(query), words) or query != self._listed:
            contents.highlight_index(0)
            contents.choose(lambda e: before and (e.topic, e.fact) == (before.topic, before.fact))
        self.set_class(self.side_by_side, "-side-by-side")
        self._listed, chosen = query, None if self._is_in_doubt else contents.chosen
        self.query_one("#nothing", Paragraphs).show([] if chosen else self._instead_of_an_answer())
        self.query_one(ArticleText).display = bool(chosen)
        set_border_titles(self.query_one(ArticlePane), self._open(chosen) if chosen else "")

    def _instead_of_an_answer(self) -> list[StyledText]:
        words = self.words
        if not self._is_in_doubt:
            nothing = words.say(
                "The rulebook has no answer to that. Try other words, or clear the line."
            )
            return [(nothing, WARNING)]
        nearest = [f"▪ {found.question}" for found in self._findings(words).hits[:MOST_NEAREST]]
        hint = words.say("Choose one from the list to read its answer.")
        return [(words.say(NOT_SURE), WARNING), "", *nearest, "", (hint, MUTED)]

    def _open(self, chosen: SearchHit) -> str:
        """Returns its title."""
        words, topic = self.words, chosen.topic
        languages = (words, words.other) if self.side_by_side else (words,)
        versions = [self._article(topic, each, self._rules_on) for each in languages]
        found = (each for language in languages for each in self._findings(language).hits)
        answers = [each for each in found if each.fact == chosen.fact]
        others = self._first_topics[1:] if topic in self._first_topics[:1] else ()
        also = [(other, book.title(other, words)) for other in others]
        self.query_one(ArticleText).open(Opened(versions, answers, also, words))
        return "  /  ".join(version.title for version in versions)

    def _turn_to(self, topic: str) -> None:
        self.filter_box.set_text("")
        self.show()
        self.query_one(Contents).choose(lambda hit: hit.topic == topic)
        self.set_focus(self.query_one(ArticlePane))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "flip" or parameters != (self.side_by_side,)

    @on(TextInput.Submitted)
    @on(Contents.OptionSelected)
    def read_the_chosen(self) -> None:
        self._chosen_for = self.filter_box.value
        self.set_focus(self.query_one(ArticlePane))

    @on(ArticlePane.LinkFollowed)
    def follow_link(self, event: ArticlePane.LinkFollowed) -> None:
        self.action_rule(event.topic)

    def action_move(self, across: int, down: int) -> None:
        self.set_focus(self.query_one(ArticlePane) if across > 0 else self.filter_box)

    def action_step(self, count: int) -> None:
        focused = self.focused and self.focused.id
        if self._is_in_doubt:
            self._chosen_for = self.filter_box.value
        elif focused == "book" and count < 0:
            self.go_to_control("aid")
        elif not self.listing.step(count) and count > 0:
            self.go_to_control("book" if focused in ("aid", "book") else "aid")
        else:
            self.set_focus(self.filter_box)

    def action_rule(self, topic: str) -> None:
        if hit := self.query_one(Contents).chosen:
            self._trail.append(hit.topic)
        self._turn_to(topic)

    def action_back(self) -> None:
        self._turn_to(self._trail.pop()) if self._trail else self.close()

    def action_search(self) -> None:
        self.filter_box.set_text("")
        self.set_focus(self.filter_box)

    def action_flip(self, side_by_side: bool) -> None:
        self.side_by_side = side_by_side

    def action_save_aid(self) -> None:
        with self.showing_errors():
            self._saved(save_aid(self.companion, self._rules_on))

    def action_save_book(self) -> None:
        with self.showing_errors():
            self._saved(save_book(self.companion, self._rules_on, self.side_by_side))

    def _saved(self, path: Path) -> None:
        self.companion.notice = self.words.say("Saved to {path}", path=printable(str(path)))
