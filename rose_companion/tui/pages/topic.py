"""One topic of the rulebook, with its links."""

from collections.abc import Sequence
from functools import partial

from ...learn import book
from ..kit.lines import Span, fit, flow, indent, on
from ..kit.page import Host, Page, Shortcut, margins, title_bar
from ..kit.sheet import Frame
from ..panels.article import article_lines


class TopicPage(Page):
    def __init__(self, host: Host, topics: Sequence[str], house_rules: frozenset[str]) -> None:
        """The first topic is shown, and the others lead its links."""
        super().__init__(host)
        self.topic, *self.also = topics
        self.house_rules = house_rules
        self.side_by_side = self.companion.settings.both_languages
        self.selected: int | None = None

    def _targets(self) -> list[tuple[int | None, str, str]]:
        """Each link: its passage if it has one, its topic, and its title."""
        article = book.article(self.topic, self.words, self.house_rules)
        related = {topic: book.title(topic, self.words) for topic in self.also}
        related |= article.links
        return [
            *((index, p.link, "") for index, p in enumerate(article.passages) if p.link),
            *((None, topic, title) for topic, title in related.items()),
        ]

    def shortcuts(self) -> list[Shortcut]:
        say = self.words.say
        both = say("One language") if self.side_by_side else say("Both languages")
        return [
            *super().shortcuts(),
            Shortcut("tab", both, self._flip),
            Shortcut("f1", say("Search the rules"), self._search),
        ]

    def _flip(self) -> None:
        self.side_by_side = not self.side_by_side

    def _search(self, query: str = "") -> None:
        self.close()
        self.host.open_rule(house_rules=self.house_rules, query=query)

    def _follow(self, topic: str) -> None:
        page = TopicPage(self.host, [topic], self.house_rules)
        page.side_by_side = self.side_by_side
        self.host.open(page)

    def typed(self, character: str) -> None:
        if not character.isspace():
            self._search(character)

    def press(self, key: str, at_end: bool) -> bool:
        targets = self._targets()
        if key in ("left", "right") and targets:
            start = self.selected if self.selected is not None else -1 if key == "right" else 0
            self.selected = (start + (1 if key == "right" else -1)) % len(targets)
        elif key == "enter" and self.selected is None:
            self._search()
        elif key == "enter" and self.selected is not None:
            self._follow(targets[self.selected][1])
        else:
            return super().press(key, at_end)
        return True

    def draw(self, width: int, height: int) -> Frame:
        languages = (self.words, self.words.other) if self.side_by_side else (self.words,)
        margin, inner = margins(width, 130 if self.side_by_side else 90)
        versions = [book.article(self.topic, words, self.house_rules) for words in languages]
        targets = self._targets()
        passage = None if self.selected is None else targets[self.selected][0]
        body = article_lines(versions, passage, self._follow, inner)
        links = [[Span(self.words.say("See also (Left, Right):"), "dim")]]
        for index, (in_passage, topic, title) in enumerate(targets):
            if in_passage is None:
                label, style = (
                    (f"[{title}]", "selected") if index == self.selected else (f" {title} ", "key")
                )
                links.append([Span(label, style, partial(self._follow, topic))])
        rows = indent(flow(links, inner), margin) if len(links) > 1 else []
        see_also = [on("panel", fit(row, width)) for row in rows]
        bar = title_bar("  /  ".join(version.title for version in versions), width)
        return Frame([bar], indent(body, margin), [*see_also, self.footer(width)])
