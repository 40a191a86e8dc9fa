"""A finished game's review, a tab for each question that a table asks afterwards."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widgets import Tab, Tabs

from ....advisor.counsel import Secret
from ....engine.game import Step
from ....engine.pieces import MONKS, VERDICT_DAY
from ....session.review import Reviewing, Series
from ....session.review_tabs import ReviewTab, Strand, TabView, Told, tabs_of, view_of_tab
from ....text.words import Words, message
from ...paint.cells import MUTED, STRONG, StyledText, fit, line, spread
from ...paint.names import clip_name
from ...paint.robes import COLOURS, colour_figure_names, figure_badge, key_of
from ...widgets.chart import Chart, Curve, Plot
from ...widgets.controls import ScrollArea
from ...widgets.drawing import Paragraphs, set_border_titles
from ...widgets.listing import ValueList
from ..page import Bindings, Page


class Legend(ValueList[Strand], can_focus=False):
    def key(self, value: Strand) -> tuple[str, str]:
        return value.monk, value.last

    def lines(self, value: Strand, words: Words, width: int) -> list[Content]:
        name = spread(
            figure_badge(value.monk, words, 11, keyed=True), line((value.last, "bold")), width
        )
        if not value.owner:
            return [name, fit((" " + words.say("Nobody's"), MUTED), width)]
        owners = [strand.owner for strand in self.values if isinstance(strand, Strand)]
        return [name, fit(" " + clip_name(value.owner, owners, width - 1), width)]


class ReviewScreen(Page):
    HEADING = message("Review")
    BINDINGS: ClassVar[Bindings] = [
        Binding("tab", "next_tab", message("Next tab")),
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
    ]

    def __init__(self, steps: Sequence[Step], known_hands: Mapping[int, Secret]) -> None:
        super().__init__()
        self.review = Reviewing(self.companion, steps, known_hands)
        self._is_worked_out = False
        # Whose line is in front: at first, the winner's.
        self._monk = self.review.monks.get(self.review.result.winners[0], MONKS[0])

    def on_mount(self) -> None:
        self._work_out()

    def on_unmount(self) -> None:
        self.review.close()

    @work(thread=True)
    def _work_out(self) -> None:
        """The tracks show at once. Beliefs and chances take a moment."""
        self.review.work_out()
        self._is_worked_out = True
        self.post_message(self.WorkedOut())

    class WorkedOut(Message):
        pass

    def on_review_screen_worked_out(self) -> None:
        self.refresh_view()

    def body(self) -> ComposeResult:
        yield Tabs(
            *(Tab(Content(self.words.say(t.value)), id=t.name) for t in tabs_of(self.review))
        )
        with Horizontal(id="charted"):
            yield Chart(classes="framed")
            yield Legend(classes="steered")
        with ScrollArea():
            yield Paragraphs(id="told")

    def show(self) -> None:
        words, tabs, legend = self.words, self.query_one(Tabs), self.query_one(Legend)
        for each in self.query(Tab):
            if each.label_text != (label := words.say(ReviewTab[str(each.id)].value)):
                each.label = Content(label)
        tab = ReviewTab[tabs.active] if tabs.active else ReviewTab.CLUES
        view = TabView(words.say("Thinking ⋯"))
        if self._is_worked_out or tab in (ReviewTab.CLUES, ReviewTab.SUSPICION):
            view = view_of_tab(self.review, tab, words)
        legend.show(view.strands, words)
        legend.choose(lambda strand: strand.monk == self._monk)
        chosen, chart = legend.chosen, self.query_one(Chart)
        told = [*(chosen.told if chosen else ()), *view.told]
        self.set_class(bool(told), "-with-moves")
        self.query_one("#charted").display = bool(view.strands)
        if chosen:
            set_border_titles(chart, view.measure, words.say("Day of the game"))
            chart.show(self._plot(view, chosen))
        said = [row for each in told for row in self._told(each)]
        self.query_one("#told", Paragraphs).show([(view.caption, MUTED), *said])

    def _told(self, told: Told) -> list[StyledText]:
        state, words = self.review.state, self.words
        head = line((told.when, STRONG), "  " * bool(told.when), (told.news, "bold"))
        return [
            head,
            *("  " + colour_figure_names(detail, state, words) for detail in told.details),
        ]

    def _plot(self, view: TabView, chosen: Strand) -> Plot:
        """The chosen line is drawn last, so that none hides it."""
        curves = [
            Curve(_points(each.days), COLOURS[each.monk], key_of(each.monk) * self.is_plain)
            for each in sorted(view.strands, key=lambda strand: strand is chosen)
        ]
        days = list(chosen.days)
        end = days[-1] + (0.5 if days[-1] == VERDICT_DAY else 1)
        return Plot(curves, {**{float(day): str(day) for day in days}, end: ""})

    def action_next_tab(self) -> None:
        self.query_one(Tabs).action_next_tab()

    def action_step(self, count: int) -> None:
        if self.query_one(Legend).step(count):
            self.on_option_list_option_selected()
        else:
            self.scroll_by(count)

    def on_option_list_option_selected(self) -> None:
        if strand := self.query_one(Legend).chosen:
            self._monk = strand.monk


def _points(days: Series) -> tuple[tuple[float, float], ...]:
    """A day runs from its number to the next, and the verdict takes half as long."""
    return tuple(
        (
            day
            + (0.5 if day == VERDICT_DAY else (at + (len(values) == 1)) / max(1, len(values) - 1)),
            value,
        )
        for day, values in days.items()
        for at, value in enumerate(values)
    )
