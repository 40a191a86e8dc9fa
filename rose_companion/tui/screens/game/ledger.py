"""Why is Red on 14? Every change to a monk's or a player's numbers, summing to what is shown."""

from collections.abc import Hashable
from itertools import groupby, zip_longest
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList

from ....content.components import components
from ....engine.pieces import MONKS
from ....engine.state import State
from ....learn.book import book
from ....session.game.game import Game
from ....session.game.ledgers import last_changed, ledgers_of, subjects_of
from ....text.ledger_text import LedgerRow, ledger_rows, ledger_sum, ledger_title
from ....text.words import Words, message
from ...paint.cells import MUTED, STRONG, beside, flow, line, link
from ...paint.names import clip_name
from ...paint.robes import colour_figure_names, figure_badge
from ...paint.wrapping import wrap
from ...widgets.drawing import Drawing, set_border_titles
from ...widgets.listing import Caption, ValueList
from ..page import Bindings, Page
from ..picker import keys_of

_CHANGE = 6


class Subjects(Drawing[tuple[State, str, Words]]):
    """Every monk and player, with brackets round the chosen one."""

    def lines(self, value: tuple[State, str, Words], width: int, height: int) -> list[Content]:
        state, chosen, words = value

        def button(subject: str) -> Content:
            if subject in MONKS:
                face = figure_badge(subject, words, keyed=True)
            else:
                name = clip_name(state.names[subject], state.names.values(), 10)
                face = line((f" {subject} {name} ", "bold on $button"))
            left, right = "[]" if subject == chosen else "  "
            return line((left, STRONG), link(face, "choose", subject), (right, STRONG))

        groups = (group for _, group in groupby(subjects_of(state), MONKS.__contains__))
        return [row for group in groups for row in flow(map(button, group), width, "")]


class Postings(ValueList[LedgerRow]):
    state = State()

    def key(self, value: LedgerRow) -> Hashable:
        return id(value)

    def lines(self, value: LedgerRow, words: Words, width: int) -> list[Content]:
        title = value.rule and book.title(value.rule, words)
        rule = link((title, "not bold underline $link"), "rule", value.rule)
        cause = colour_figure_names(value.cause, self.state, words).stylize_before("not bold")
        room = width - _CHANGE
        rows = [
            *flow(filter(None, [line((value.sum, "bold")), rule]), room, "  "),
            *wrap(cause, room),
        ]
        return beside(
            [line((f"{value.change:>{_CHANGE - 2}}", STRONG), (":", MUTED))], rows, _CHANGE
        )


class LedgerScreen(Page):
    BINDINGS: ClassVar[Bindings] = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", message("Someone else"), key_display="‹ ›", priority=True),
        Binding("tab", "other_list", message("The other list")),
        Binding("f6", "close", show=False),
    ]

    def __init__(self, game: Game, subject: str) -> None:
        super().__init__()
        self.game, self.subject = game, subject or last_changed(game.document.steps)
        self._shown: object = None

    def heading(self) -> tuple[str, str]:
        say = self.words.say
        return say("Where a number comes from"), say("Enter shows the rule.")

    def house_rules(self) -> frozenset[str]:
        return self.game.state.house_rules

    def body(self) -> ComposeResult:
        yield Subjects(classes="repeats")
        with Horizontal(id="ledgers"):
            yield from (Postings(classes="framed") for _ in range(2))

    def show(self) -> None:
        state, words = self.game.state, self.words
        if self.subject not in subjects_of(state):
            self.subject = subjects_of(state)[0]
        if (shown := (self.game.saved.revision, self.subject, words)) == self._shown:
            return
        self._shown = shown
        self.query_one(Subjects).show((state, self.subject, words))
        ledgers = ledgers_of(self.game.document.steps, self.subject)
        for postings, ledger in zip_longest(self.query(Postings), ledgers):
            postings.display, postings.state = bool(ledger), state
            if ledger:
                set_border_titles(
                    postings,
                    ledger_title(ledger, state, words),
                    (ledger_sum(ledger, words), STRONG),
                )
                rows: list[LedgerRow | Caption] = []
                for chapter, told in groupby(ledger_rows(ledger, words), lambda row: row.chapter):
                    rows += [Caption(chapter), *told]
                postings.show(rows, words)
                postings.highlight_index(len(rows))
        if not (self.focused and self.focused.display):
            self.set_focus(self.query(Postings).first())

    def on_key(self, event: events.Key) -> None:
        self.action_choose(keys_of(components().figures).get(event.key, event.key))

    @on(OptionList.OptionSelected)
    def open_rule_of_row(self, event: OptionList.OptionSelected) -> None:
        if (
            isinstance(event.option_list, Postings)
            and (row := event.option_list.chosen)
            and row.rule
        ):
            self.host.open_rule(row.rule)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "other_list" or len(self.focus_chain) > 1

    def action_other_list(self) -> None:
        self.focus_next()

    def action_choose(self, subject: str) -> None:
        if subject in subjects_of(self.game.state):
            self.subject = subject

    def action_turn(self, way: int) -> None:
        subjects = subjects_of(self.game.state)
        self.subject = subjects[(subjects.index(self.subject) + way) % len(subjects)]
