"""Why is Red on 14? Every change to a monk's or a player's numbers, summing to what is shown."""

from collections.abc import Hashable
from itertools import groupby, zip_longest
from typing import ClassVar, NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList

from ....content.components import components
from ....engine.ledgers import Ledger
from ....engine.pieces import MONKS
from ....engine.state import State
from ....learn.book import book
from ....session.game.game import Game
from ....session.game.ledgers import last_changed, ledgers_of, subjects_of
from ....text.ledger_text import LedgerRow, ledger_rows, ledger_sum, ledger_title
from ....text.words import Words, message
from ...paint.cells import BUTTON, MUTED, STRONG, beside, flow, line, link
from ...paint.names import clip_name
from ...paint.robes import colour_figure_names, figure_badge
from ...paint.wrapping import wrap
from ...widgets.drawing import Drawing, set_border_titles
from ...widgets.listing import Caption, ValueList
from ..page import Bindings, Page
from ..picker import keys_of

# The column at the left of a row, which holds the change and a colon.
_CHANGE_WIDTH = 6
_LONGEST_NAME = 10


class SubjectChoice(NamedTuple):
    state: State
    # The monk or the seat whose ledgers are shown.
    chosen: str
    words: Words


class SubjectButtons(Drawing[SubjectChoice]):
    """A row of the monks and a row of the players, with brackets round the chosen one."""

    def lines(self, value: SubjectChoice, width: int, height: int) -> list[Content]:
        subjects = subjects_of(value.state)
        monks = [_subject_button(subject, value) for subject in subjects if subject in MONKS]
        players = [_subject_button(subject, value) for subject in subjects if subject not in MONKS]
        return flow(monks, width, gap="") + flow(players, width, gap="")


def _subject_button(subject: str, choice: SubjectChoice) -> Content:
    if subject in MONKS:
        face = figure_badge(subject, choice.words, keyed=True)
    else:
        names = choice.state.names
        name = clip_name(names[subject], names.values(), _LONGEST_NAME)
        face = line((f" {subject} {name} ", BUTTON))
    button = link(face, "choose_subject", subject)
    if subject == choice.chosen:
        return line(("[", STRONG), button, ("]", STRONG))
    return line((" ", STRONG), button, (" ", STRONG))


class LedgerList(ValueList[LedgerRow]):
    """Every change to one number, under the day on which it was made."""

    # The game that the ledger is of.
    state = State()

    def show_ledger(self, ledger: Ledger, state: State, words: Words) -> None:
        """Show a ledger, with its last change highlighted."""
        self.state = state
        total = (ledger_sum(ledger, words), STRONG)
        set_border_titles(self, ledger_title(ledger, state, words), total)
        values: list[LedgerRow | Caption] = []
        for chapter, rows in groupby(ledger_rows(ledger, words), key=lambda row: row.chapter):
            values.append(Caption(chapter))
            values.extend(rows)
        self.show(values, words)
        self.highlight_index(len(values))

    def key(self, value: LedgerRow) -> Hashable:
        return id(value)  # Two changes may read the same.

    def lines(self, value: LedgerRow, words: Words, width: int) -> list[Content]:
        first_line = []
        if value.sum:
            first_line.append(line((value.sum, "bold")))
        if value.rule:
            rule_title = book.title(value.rule, words)
            first_line.append(link((rule_title, "not bold underline $link"), "rule", value.rule))
        cause = colour_figure_names(value.cause, self.state, words).stylize_before("not bold")
        text_width = width - _CHANGE_WIDTH
        text_rows = flow(first_line, text_width, gap="  ") + wrap(cause, text_width)
        change = line((value.change.rjust(_CHANGE_WIDTH - 2), STRONG), (":", MUTED))
        return beside([change], text_rows, _CHANGE_WIDTH)


class LedgerScreen(Page):
    BINDINGS: ClassVar[Bindings] = [
        Binding("left", "cycle(-1)", show=False, priority=True),
        Binding("right", "cycle(1)", message("Someone else"), key_display="‹ ›", priority=True),
        Binding("tab", "other_list", message("The other list")),
        Binding("f6", "close", show=False),
    ]

    def __init__(self, game: Game, subject: str) -> None:
        """`subject` is a monk or a seat. If it is empty, the monk who changed last is shown."""
        super().__init__()
        self.game = game
        self.subject = subject or last_changed(game.document.steps)
        # All that the lists were worked out from. While it stays equal, they are left alone.
        self._shown_key: tuple[object, ...] = ()

    def heading(self) -> tuple[str, str]:
        say = self.words.say
        return say("Where a number comes from"), say("Enter shows the rule.")

    def house_rules(self) -> frozenset[str]:
        return self.game.state.house_rules

    def body(self) -> ComposeResult:
        yield SubjectButtons(classes="repeats")
        with Horizontal(id="ledgers"):
            yield LedgerList(classes="framed")
            yield LedgerList(classes="framed")

    def show(self) -> None:
        state = self.game.state
        subjects = subjects_of(state)
        if self.subject not in subjects:
            self.subject = subjects[0]
        key = (self.game.saved.revision, self.subject, self.words)
        if key != self._shown_key:
            self._shown_key = key
            self.query_one(SubjectButtons).show(SubjectChoice(state, self.subject, self.words))
            self._show_ledgers()

    def _show_ledgers(self) -> None:
        """Fill the two lists. For a subject with only one ledger, the second is hidden."""
        ledger_lists = self.query(LedgerList)
        ledgers = ledgers_of(self.game.document.steps, self.subject)
        for ledger_list, ledger in zip_longest(ledger_lists, ledgers):
            ledger_list.display = ledger is not None
            if ledger is not None:
                ledger_list.show_ledger(ledger, self.game.state, self.words)
        if self.focused is None or not self.focused.display:
            self.set_focus(ledger_lists.first())

    def on_key(self, event: events.Key) -> None:
        """Choose a monk by his key, or a player by the letter of their seat."""
        figures_by_key = keys_of(components().figures)
        self.action_choose_subject(figures_by_key.get(event.key, event.key))

    @on(OptionList.OptionSelected)
    def open_rule_of_row(self, event: OptionList.OptionSelected) -> None:
        assert isinstance(event.option_list, LedgerList)
        row = event.option_list.chosen
        if row and row.rule:
            self.host.open_rule(row.rule)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "other_list":
            return len(self.focus_chain) > 1
        return True

    def action_other_list(self) -> None:
        self.focus_next()

    def action_choose_subject(self, subject: str) -> None:
        if subject in subjects_of(self.game.state):
            self.subject = subject

    def action_cycle(self, step: int) -> None:
        """Choose the next or the previous monk or player."""
        subjects = subjects_of(self.game.state)
        index = subjects.index(self.subject) + step
        self.subject = subjects[index % len(subjects)]
