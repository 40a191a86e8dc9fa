"""The rulebook: its contents and search beside the topic in hand."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content

from ....learn import book
from ....learn.articles import SearchHit
from ....learn.search import search
from ....session.exports import save_aid, save_book
from ....text.printable import printable
from ....text.words import Words, message
from ...paint.cells import WARNING
from ...paint.wrapping import wrap
from ...widgets.article import ArticlePane, ArticleText, Opened
from ...widgets.controls import Frame, Push, TextBox
from ...widgets.drawing import Prose, retitle
from ...widgets.listing import Caption, Listing
from ..browsing import Browser
from ..page import Keys

_LONGEST_QUERY = 200


class Contents(Listing[SearchHit]):
    def lines(self, value: SearchHit, words: Words, width: int) -> list[Content]:
        return wrap(f" {value.title}", width)


class RulebookScreen(Browser):
    HEADING = message("Rulebook")
    BINDINGS: ClassVar[Keys] = [
        Binding("f1", "search", message("Search the rules")),
        Binding("tab", "flip(True)", message("Both languages")),
        Binding("tab", "flip(False)", message("One language")),
        Binding("pageup", "turn_page(-1)", show=False),
        Binding("pagedown", "turn_page(1)", show=False),
        Binding("ctrl+s", "save_aid", message("Player aid")),
    ]

    def __init__(self, topics: Sequence[str], house_rules: frozenset[str], query: str) -> None:
        """The first topic is shown, and the others lead its links."""
        super().__init__()
        self._first_topics, self._first_query = topics, query
        self._rules_on, self.side_by_side = house_rules, self.companion.settings.both_languages
        # The topics that links were followed from.
        self._trail: list[str] = []
        self._article, self._search = cache(book.article), cache(search)
        self._listed = query

    def body(self) -> ComposeResult:
        hint = message("Search, or ask a question in either language")
        yield TextBox(hint, self._first_query, "filter")
        with Horizontal():
            with Frame(self._list_title, id="contents"):
                yield Contents(classes="steered")
                yield Push(message("Player aid to print"), "save_aid", id="aid")
                yield Push(message("Rulebook to print"), "save_book", id="book")
            with ArticlePane(classes="framed"):
                yield Prose(id="nothing")
                yield ArticleText()

    def _list_title(self, words: Words) -> str:
        return words.say("Found") if self.filter_box.value.strip() else words.say("Contents")

    def on_mount(self) -> None:
        self.show()
        for topic in self._first_topics[:1]:
            self._turn_to(topic)

    def house_rules(self) -> frozenset[str]:
        return self._rules_on

    def _entries(self, query: str) -> list[SearchHit | Caption]:
        if query.strip():
            asked = query[:_LONGEST_QUERY]
            return list(self._search(asked, self.words, house_rules=self._rules_on))
        entries: list[SearchHit | Caption] = []
        for title, topics in book.contents(self.words):
            entries += [Caption(title), *(SearchHit(topic, name, "", ()) for topic, name in topics)]
        return entries

    def show(self) -> None:
        words, contents, query = self.words, self.query_one(Contents), self.filter_box.value
        before = contents.chosen
        if contents.show(self._entries(query), words) or query != self._listed:
            contents.point_at(0)
            contents.choose(lambda hit: before and query == self._listed and hit.id == before.id)
        self._listed, hit = query, contents.chosen
        nothing = words.say(
            "The rulebook has no answer to that. Try other words, or clear the line."
        )
        self.query_one("#nothing", Prose).show([] if hit else [(nothing, WARNING)])
        text, reader = self.query_one(ArticleText), self.query_one(ArticlePane)
        text.display = bool(hit)
        versions = []
        if hit:
            languages = (words, words.other) if self.side_by_side else (words,)
            versions = [self._article(hit.id, each, self._rules_on) for each in languages]
            also = self._first_topics[1:] if hit.id in self._first_topics[:1] else ()
            text.open(Opened(versions, hit, [(t, book.title(t, words)) for t in also], words))
        retitle(reader, "  /  ".join(version.title for version in versions))

    def _turn_to(self, topic: str) -> None:
        self.filter_box.hold("")
        self.show()
        self.query_one(Contents).choose(lambda hit: hit.id == topic)
        self.set_focus(self.query_one(ArticlePane))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "flip" or parameters != (self.side_by_side,)

    def on_input_submitted(self) -> None:
        self.set_focus(self.query_one(ArticlePane))

    def on_option_list_option_selected(self) -> None:
        self.set_focus(self.query_one(ArticlePane))

    def action_move(self, across: int, down: int) -> None:
        self.set_focus(self.query_one(ArticlePane) if across > 0 else self.filter_box)

    def action_step(self, count: int) -> None:
        focused = self.focused and self.focused.id
        if focused == "book" and count < 0:
            self.go_to_control("aid")
        elif not self.listing.step(count) and count > 0:
            self.go_to_control("book" if focused in ("aid", "book") else "aid")
        else:
            self.set_focus(self.filter_box)

    def action_rule(self, topic: str) -> None:
        if hit := self.query_one(Contents).chosen:
            self._trail.append(hit.id)
        self._turn_to(topic)

    def action_back(self) -> None:
        self._turn_to(self._trail.pop()) if self._trail else self.close()

    def action_search(self) -> None:
        self.filter_box.hold("")
        self.set_focus(self.filter_box)

    def action_flip(self, side_by_side: bool) -> None:
        self.side_by_side = side_by_side

    def action_save_aid(self) -> None:
        with self.complaining():
            self._saved(save_aid(self.companion, self._rules_on))

    def action_save_book(self) -> None:
        with self.complaining():
            self._saved(save_book(self.companion, self._rules_on, self.side_by_side))

    def _saved(self, path: Path) -> None:
        self.companion.notice = self.words.say("Saved to {path}", path=printable(str(path)))
