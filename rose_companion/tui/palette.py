"""What the command palette finds: every action, setting and rule, by either of its names."""

from collections.abc import Iterator
from functools import cached_property, partial

from textual.command import (
    CommandInput,
    CommandList,
    CommandPalette,
    DiscoveryHit,
    Hit,
    Hits,
    Provider,
)
from textual.content import Content

from ..engine.setup import likeness
from ..learn.book import book
from ..learn.search.search import MOST_NEAREST, NOT_SURE, search
from ..text.words import Words
from .paint.cells import MUTED, line
from .screens.menus import app_items, setting_items
from .screens.page import Page
from .widgets.controls import translate_label
from .widgets.menu import MenuItem

# The palette lists the highest scores first. Asking the rulebook comes after any match.
_SCORE_OF_ASKING = 0.001
_SCORE_IN_DESCRIPTION = 0.1
_SCORE_IN_LABEL = 0.2
_BONUS_FOR_START_OF_LABEL = 0.4
_BONUS_FOR_WHOLE_LABEL = 0.4


class Palette(CommandPalette):
    def on_mount(self) -> None:
        self.query_one(CommandInput).cursor_blink = False  # As in every other input.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if parameters in (("page_up",), ("page_down",)):
            # Textual fails to turn the page of a list that a tiny terminal has left no room.
            return bool(self.query_one(CommandList).scrollable_content_region)
        return True


class Everything(Provider):
    """Offers the palette every action, setting and rule, and questions for the rulebook."""

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    @cached_property
    def items(self) -> list[MenuItem]:
        """All that can be run from this page. Of two items with one label, the first is kept."""
        host = self.page.host
        items = [
            *self.page.actions(),
            *host.game_actions(),
            *app_items(host),
            *setting_items(host),
            *self._rule_items(),
        ]
        item_by_label: dict[str, MenuItem] = {}
        for item in items:
            label = translate_label(item.label, self.page.words).plain
            item_by_label.setdefault(label, item)
        return list(item_by_label.values())

    async def discover(self) -> Hits:
        for item in self.items:
            row = self._row(item)
            yield DiscoveryHit(row, item.run, row.plain)

    async def search(self, query: str) -> Hits:
        words = self.page.words
        has_match = False
        for item in self.items:
            score = max(_score(query, item, words), _score(query, item, words.other))
            if score > 0:
                has_match = True
                row = self._row(item)
                yield Hit(score, row, item.run, row.plain)
        # A query that names an action is not a question.
        nearest = [] if has_match else _nearest_questions_if_unsure(query, words)
        for hit in self._rulebook_hits(query, nearest):
            yield hit

    def _rule_items(self) -> Iterator[MenuItem]:
        for section in book.contents(self.page.words):
            for topic, _title in section.topics:
                yield MenuItem(
                    label=partial(_rule_label, topic), run=partial(self.page.host.open_rule, topic)
                )

    def _row(self, item: MenuItem) -> Content:
        words = self.page.words
        about = translate_label(item.about, words).plain or item.key
        return line(translate_label(item.label, words), (f"  {about}", f"not bold {MUTED}"))

    def _rulebook_hits(self, query: str, nearest: list[str]) -> Iterator[Hit]:
        """Offer to ask the rulebook this query, and then each of the nearest questions."""
        words = self.page.words
        open_rule = self.page.host.open_rule
        # This hit is always there, so that Textual's English "No matches found" never is.
        label = words.say("Ask the rulebook: {question}", question=query)
        remark = words.say(NOT_SURE) if nearest else None
        yield Hit(_SCORE_OF_ASKING, Content(label), partial(open_rule, query=query), label, remark)
        score = _SCORE_OF_ASKING
        for question in nearest:
            score /= 2  # Falling scores keep them in order.
            yield Hit(score, Content(f"▪ {question}"), partial(open_rule, query=question), question)


def _rule_label(topic: str, words: Words) -> str:
    return words.say("Rule: {title}", title=book.title(topic, words))


def _nearest_questions_if_unsure(query: str, words: Words) -> list[str]:
    results = search(query, words, limit=MOST_NEAREST)
    if results.is_sure:
        return []
    return [hit.question for hit in results.hits]


def _score(query: str, item: MenuItem, words: Words) -> float:
    """Return 0 unless the item has every word of the query, and more the closer its label is."""
    # `likeness` gives a text in a form that ignores case, width and spacing.
    wanted = likeness(query)
    label = likeness(translate_label(item.label, words).plain)
    if _has_every_word(label, wanted):
        score = _SCORE_IN_LABEL
        if label.startswith(wanted):
            score += _BONUS_FOR_START_OF_LABEL
        part_typed = min(1, len(query) / len(label))
        return score + _BONUS_FOR_WHOLE_LABEL * part_typed
    about = likeness(translate_label(item.about, words).plain)
    if _has_every_word(f"{label} {about}", wanted):
        return _SCORE_IN_DESCRIPTION
    return 0


def _has_every_word(text: str, query: str) -> bool:
    return all(word in text for word in query.split())
