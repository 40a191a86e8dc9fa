"""The rulebook: its contents and search beside the open topic."""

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
from ....learn.search.query import LONGEST_QUERY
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


class Contents(ValueList[SearchHit]):
    """The list of topics, or during a search the list of questions."""

    def lines(self, value: SearchHit, words: Words, width: int) -> list[Content]:
        if value.question:
            return wrap(f"▪ {value.question}", width)
        first, *rest = wrap(f" {value.title}", width)
        return [first, *(line("  ", row) for row in rest)]


class RulebookScreen(FilteredListPage):
    HEADING = message("Rulebook")
    BINDINGS: ClassVar[Bindings] = [
        Binding("f1", "search", message("Search the rules")),
        Binding("tab", "side_by_side(True)", message("Both languages")),
        Binding("tab", "side_by_side(False)", message("One language")),
        Binding("pageup", "turn_page(-1)", show=False),
        Binding("pagedown", "turn_page(1)", show=False),
        Binding("ctrl+s", "save_aid", message("Player aid")),
    ]

    def __init__(self, topics: Sequence[str], table: State, query: str) -> None:
        """The first topic is shown, with links to the others above it."""
        super().__init__()
        self._first_topics = topics
        self._first_query = query
        self._table = Circumstances.of(table)
        self.side_by_side = self.companion.settings.both_languages
        # The topics that links were followed from, for going back.
        self._earlier_topics: list[str] = []
        # `show` runs after every key, and mostly asks for the same again.
        self._cached_article = cache(book.article)
        self._cached_search = cache(search)
        # The query that the list was last filled for.
        self._listed_query = query
        # The query for which the reader has chosen among the nearest questions.
        self._query_with_choice: str | None = None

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
        if self._first_topics:
            self._turn_to(self._first_topics[0])

    def house_rules(self) -> frozenset[str]:
        return self._table.house_rules

    def _search_results(self, words: Words) -> SearchResults:
        query = self.filter_box.value[:LONGEST_QUERY]
        return self._cached_search(query, words, self._table)

    @property
    def _is_waiting_for_choice(self) -> bool:
        """Whether the search is not sure, and none of its nearest questions is chosen yet."""
        results = self._search_results(self.words)
        has_chosen = self._query_with_choice == self.filter_box.value
        return bool(results.hits) and not results.is_sure and not has_chosen

    def show(self) -> None:
        self._show_list()
        self.set_class(self.side_by_side, "-side-by-side")
        chosen = self.query_one(Contents).chosen
        if chosen is None or self._is_waiting_for_choice:
            self._show_no_answer()
        else:
            self._show_article(chosen)

    def _show_list(self) -> None:
        """Fill the list. Its highlight stays where it is, unless the query has changed."""
        contents = self.query_one(Contents)
        query = self.filter_box.value
        is_new_query = query != self._listed_query
        self._listed_query = query
        previous = contents.chosen
        has_changed = contents.show(self._list_entries(query), self.words)
        if is_new_query or has_changed:
            contents.highlight_index(0)
        if previous and has_changed and not is_new_query:
            # Its words may be in another language now, so it is found by its ids.
            contents.choose(lambda hit: hit.topic == previous.topic and hit.fact == previous.fact)

    def _list_entries(self, query: str) -> list[SearchHit | Caption]:
        if query.strip():
            return list(self._search_results(self.words).hits)
        entries: list[SearchHit | Caption] = []
        for section in book.contents(self.words):
            entries.append(Caption(section.title))
            entries += [SearchHit(topic, title) for topic, title in section.topics]
        return entries

    def _show_no_answer(self) -> None:
        self.query_one("#nothing", Paragraphs).show(self._why_there_is_no_answer())
        self.query_one(ArticleText).display = False
        set_border_titles(self.query_one(ArticlePane), "")

    def _why_there_is_no_answer(self) -> list[StyledText]:
        words = self.words
        if not self._is_waiting_for_choice:
            nothing = words.say(
                "The rulebook has no answer to that. Try other words, or clear the line."
            )
            return [(nothing, WARNING)]
        nearest = self._search_results(words).hits[:MOST_NEAREST]
        questions = [f"▪ {hit.question}" for hit in nearest]
        hint = words.say("Choose one from the list to read its answer.")
        return [(words.say(NOT_SURE), WARNING), "", *questions, "", (hint, MUTED)]

    def _show_article(self, chosen: SearchHit) -> None:
        languages = [self.words]
        if self.side_by_side:
            languages.append(self.words.other)
        versions = []
        answers = []
        for words in languages:
            versions.append(self._cached_article(chosen.topic, words, self._table.house_rules))
            answers += [hit for hit in self._search_results(words).hits if hit.fact == chosen.fact]

        self.query_one("#nothing", Paragraphs).show([])
        text = self.query_one(ArticleText)
        text.display = True
        text.open(Opened(versions, answers, self._links_above(chosen.topic), self.words))
        title = "  /  ".join(version.title for version in versions)
        set_border_titles(self.query_one(ArticlePane), title)

    def _links_above(self, topic: str) -> list[tuple[str, str]]:
        """Above the topic that the screen opened at stand the others that it was opened with."""
        if not self._first_topics or topic != self._first_topics[0]:
            return []
        return [(other, book.title(other, self.words)) for other in self._first_topics[1:]]

    def _turn_to(self, topic: str) -> None:
        self.filter_box.set_text("")
        self.show()
        self.query_one(Contents).choose(lambda hit: hit.topic == topic)
        self.set_focus(self.query_one(ArticlePane))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "side_by_side":
            # Of Tab's two bindings, only the one that would change something is active.
            return parameters != (self.side_by_side,)
        return True

    def _mark_as_chosen(self) -> None:
        """Take the highlighted question as the reader's choice, until the query changes."""
        self._query_with_choice = self.filter_box.value

    @on(TextInput.Submitted)
    @on(Contents.OptionSelected)
    def read_the_chosen(self) -> None:
        self._mark_as_chosen()
        self.set_focus(self.query_one(ArticlePane))

    @on(ArticlePane.LinkFollowed)
    def follow_link(self, event: ArticlePane.LinkFollowed) -> None:
        self.action_rule(event.topic)

    def action_move(self, across: int, down: int) -> None:
        self.set_focus(self.query_one(ArticlePane) if across > 0 else self.filter_box)

    def action_step(self, count: int) -> None:
        """Move up or down the list, and from its end on to the two buttons below it."""
        focused = self.focused.id if self.focused else None
        if self._is_waiting_for_choice:
            # The first press chooses the question that is highlighted already.
            self._mark_as_chosen()
            return
        # Below the list is the button that prints the "aid", and below that the "book".
        if focused == "book" and count < 0:
            self.go_to_control("aid")
            return
        has_moved = self.listing.step(count)
        if has_moved or count < 0:
            self.set_focus(self.filter_box)
        elif focused in ("aid", "book"):
            self.go_to_control("book")
        else:
            self.go_to_control("aid")

    def action_rule(self, topic: str) -> None:
        if hit := self.query_one(Contents).chosen:
            self._earlier_topics.append(hit.topic)
        self._turn_to(topic)

    def action_back(self) -> None:
        if self._earlier_topics:
            self._turn_to(self._earlier_topics.pop())
        else:
            self.close()

    def action_search(self) -> None:
        self.filter_box.set_text("")
        self.set_focus(self.filter_box)

    def action_side_by_side(self, side_by_side: bool) -> None:
        self.side_by_side = side_by_side

    def action_save_aid(self) -> None:
        with self.showing_errors():
            path = save_aid(self.companion, self._table.house_rules)
            self._announce_saved(path)

    def action_save_book(self) -> None:
        with self.showing_errors():
            path = save_book(self.companion, self._table.house_rules, self.side_by_side)
            self._announce_saved(path)

    def _announce_saved(self, path: Path) -> None:
        self.companion.notice = self.words.say("Saved to {path}", path=printable(str(path)))
