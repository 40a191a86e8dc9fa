"""The rulebook: its contents with search as you type."""

from functools import partial

from ...learn import book
from ...learn.articles import SearchHit
from ...learn.search import search
from ...session.exports import save_aid
from ...text.printable import printable
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Line, Span, clickable, fit, flow, indent, over, paragraph, space, wrap
from ..kit.page import Host, margins
from ..kit.sheet import Frame
from .topic import TopicPage

_LONGEST_QUERY = 200


class RulebookPage(Form):
    TITLE = message("Rulebook")
    is_rulebook = True

    def __init__(
        self, host: Host, house_rules: frozenset[str] = frozenset(), query: str = ""
    ) -> None:
        super().__init__(host)
        self.rules_on = house_rules
        self.edit(query)

    @property
    def text(self) -> str:
        return self.query

    def edit(self, text: str) -> None:
        self.query, self.focused = text[:_LONGEST_QUERY], ""
        self._found: dict[str, list[SearchHit]] = {}

    @property
    def matches(self) -> list[SearchHit]:
        if self.query.strip() and self.words.language not in self._found:
            self._found[self.words.language] = search(self.query, self.words)
        return self._found.get(self.words.language, [])

    def press(self, key: str, at_end: bool) -> bool:
        is_for_the_query = key == "space" or (key in ("left", "right") and self.query)
        return False if is_for_the_query else super().press(key, at_end)

    def draw(self, width: int, height: int) -> Frame:
        margin, inner = margins(width, self.widest)
        frame = super().draw(width, height - 1)
        hint = fit(
            [Span(self.words.say("Search, or ask a question in either language"))], inner - 2
        )
        field = [space(margin), Span("› ", "gold"), Span("".join(s.text for s in hint), "field")]
        return frame._replace(top=[*frame.top, field])

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        if self.matches:
            return [line for match in self.matches for line in self._match(match, width)]
        if self.query.strip():
            nothing = say("The rulebook has no answer to that. Try other words, or clear the line.")
            return [[], *paragraph(nothing, width, "warning")]
        lines: list[Line] = []
        column = max(24, width // max(1, width // 25))
        for section in book.contents(self.words):
            topics = (
                self.button(t, name, partial(self._open, t), column) for t, name in section.topics
            )
            lines += [*[[]] * (height > 28), [Span(section.title, "gold")], *flow(topics, width)]
        return [*lines, [], self.button("aid", say("Save a player aid to print"), self._save_aid)]

    def _match(self, match: SearchHit, width: int) -> list[Line]:
        spans, at = [], 0
        for start, end in match.marks:
            spans += [Span(match.passage[at:start]), Span(match.passage[start:end], "changed")]
            at = end
        passage = indent(wrap([*spans, Span(match.passage[at:])], width - 2), 2)
        opening = partial(self._open, match.id)
        title = over("bold", self.button(match.id, match.title, opening))
        return [[], title, *(clickable(line, opening) for line in passage)]

    def _open(self, topic: str) -> None:
        self.host.open(TopicPage(self.host, [topic], self.rules_on))

    def _save_aid(self) -> None:
        with self.complaining():
            path = printable(str(save_aid(self.companion)))
            self.companion.notice = self.words.say("Saved to {path}", path=path)
