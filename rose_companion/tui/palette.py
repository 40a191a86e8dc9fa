"""What the command palette finds: every action, setting and rule, by either of its names."""

from collections.abc import Iterator
from functools import cached_property, partial

from textual.command import CommandList, CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from ..engine.setup import likeness
from ..learn.book import book
from ..learn.search.search import MOST_NEAREST, NOT_SURE, SearchResults, search
from ..text.words import Words
from .paint.cells import MUTED, line
from .screens.menus import app_items, setting_items
from .screens.page import Page
from .widgets.controls import translate_label
from .widgets.menu import MenuItem

# The score of asking the rulebook, which is below that of any match.
_ASKING = 0.001


class Palette(CommandPalette):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual fails to turn the page of a list that a tiny terminal has left no room."""
        if parameters not in (("page_up",), ("page_down",)):
            return True
        return bool(self.query_one(CommandList).scrollable_content_region)


class Everything(Provider):
    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    @cached_property
    def items(self) -> list[MenuItem]:
        host, words = self.page.host, self.page.words
        found: dict[str, MenuItem] = {}
        actions = (*self.page.actions(), *host.game_actions(), *app_items(host))
        for item in (*actions, *setting_items(host), *self._rules()):
            found.setdefault(translate_label(item.label, words).plain, item)
        return list(found.values())

    def _rules(self) -> Iterator[MenuItem]:
        def label(topic: str, words: Words) -> str:
            return words.say("Rule: {title}", title=book.title(topic, words))

        for section in book.contents(self.page.words):
            for topic, _ in section.topics:
                yield MenuItem(partial(label, topic), partial(self.page.host.open_rule, topic))

    def _shown(self, item: MenuItem) -> Content:
        about = translate_label(item.about, self.page.words).plain or item.key
        return line(
            translate_label(item.label, self.page.words), (f"  {about}", f"not bold {MUTED}")
        )

    async def discover(self) -> Hits:
        for item in self.items:
            yield DiscoveryHit(self._shown(item), item.run, self._shown(item).plain)

    async def search(self, query: str) -> Hits:
        words = self.page.words
        has_match = False
        for item in self.items:
            if score := max(_score(query, item, each) for each in (words, words.other)):
                has_match = True
                yield Hit(score, self._shown(item), item.run, self._shown(item).plain)
        # A query that names an action is not a question.
        findings = SearchResults() if has_match else search(query, words, limit=MOST_NEAREST)
        for hit in self._questions(query, findings):
            yield hit

    def _questions(self, query: str, findings: SearchResults) -> Iterator[Hit]:
        """The first is always there, so that Textual's English "No matches found" never is."""
        words = self.page.words
        open_rule = self.page.host.open_rule
        ask = words.say("Ask the rulebook: {question}", question=query)
        is_in_doubt = bool(findings.hits) and not findings.is_sure
        remark = words.say(NOT_SURE) if is_in_doubt else None
        yield Hit(_ASKING, Content(ask), partial(open_rule, query=query), ask, remark)
        if not is_in_doubt:
            return
        for place, found in enumerate(findings.hits, 2):
            run = partial(open_rule, query=found.question)
            yield Hit(_ASKING / place, Content(f"▪ {found.question}"), run, found.question)


def _score(query: str, item: MenuItem, words: Words) -> float:
    """Every word must be there. The more of the name that they cover, the better."""
    wanted = likeness(query).split()
    label, about = (
        likeness(translate_label(text, words).plain) for text in (item.label, item.about)
    )
    if all(word in label for word in wanted):
        return 0.2 + 0.4 * label.startswith(likeness(query)) + 0.4 * min(1, len(query) / len(label))
    return 0.1 * all(word in f"{label} {about}" for word in wanted)
