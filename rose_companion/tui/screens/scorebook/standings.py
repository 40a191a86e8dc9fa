"""The ranked players, and all that is known of the chosen one."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import DataTable

from ....prompt.routes import Route
from ....scorebook.selection import Selection
from ....scorebook.standings import PlayerStanding
from ....session.scorebook import Scorebook
from ....text.standings_text import (
    explain_no_standings,
    explain_ranking,
    format_number,
    format_signed,
    games_counted,
    not_counted_yet,
)
from ....text.words import message
from ...paint.cells import MUTED, WARNING, StyledText
from ...widgets.controls import ActionButton
from ...widgets.drawing import Paragraphs
from ...widgets.progress import ReadingProgress
from ...widgets.table import Table
from ..page import Bindings, Page
from .filtering import FilterDialog, filter_label


class StandingsScreen(Page):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        Binding("ctrl+f", "filter", message("Filter")),
        Binding("ctrl+n", "merge", message("Merge names")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.scorebook = Scorebook(self.companion)
        self.careers: tuple[PlayerStanding, ...] = ()

    def on_unmount(self) -> None:
        self.scorebook.close()

    @property
    def career(self) -> PlayerStanding | None:
        return self.careers[self.query_one("#ranks", Table).cursor_row] if self.careers else None

    def heading(self) -> tuple[str, str]:
        return self.words.say("Standings"), games_counted(self.scorebook.standings, self.words)

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield ActionButton(partial(filter_label, self.scorebook), "filter")
            yield ReadingProgress()
            yield Table(id="ranks")
            with Horizontal(id="career"):
                yield Table(id="scores")
                yield Table(id="rivals")
            yield Paragraphs(id="method")

    def show(self) -> None:
        words, shelf, ranks = self.words, self.scorebook.loaded, self.query_one("#ranks", Table)
        say, chosen = words.say, self.career if ranks.cursor_row else None
        self.careers = self.scorebook.standings.players
        headings = [say("Player"), say("Games"), say("Wins"), say("By luck"), say("Lead")]
        rows = [self._row(career) for career in self.careers]
        headings += [say("Was guessed"), say("Guessed right")]
        ranks.show(headings, rows, [career.rank for career in self.careers])
        if chosen:  # The order changes while records are still being read.
            self._choose(chosen.name)
        self.query_one(ReadingProgress).show(shelf, words)
        has_just_come = bool(self.careers) and not (ranks.display and self.focused)
        ranks.display = self.query_one("#career").display = bool(self.careers)
        said = (
            explain_ranking(words)
            if self.careers
            else ""
            if shelf.unread
            else explain_no_standings(words, self.scorebook.selection)
        )
        self.query_one("#method", Paragraphs).show([(said, MUTED if self.careers else "")])
        if career := self.career:
            self._show_career(career)
        if has_just_come:
            self.set_focus(ranks)

    def notices(self) -> list[StyledText]:
        left_out = not_counted_yet(self.scorebook.standings, self.words)
        if not left_out:
            return super().notices()
        return [(left_out, WARNING), *super().notices()]

    def _row(self, career: PlayerStanding) -> list[str]:
        faced = career.opponents_faced
        return [
            career.name,
            *(str(career.games), format_number(career.wins), format_number(career.wins_by_chance)),
            format_signed(career.lead),
            *(
                f"{n}/{faced} {n / faced:4.0%}" if faced else "-"
                for n in (career.unmasked, career.guessed_right)
            ),
        ]

    def _show_career(self, career: PlayerStanding) -> None:
        say = self.words.say
        self.query_one("#scores", Table).show(
            [say("Players"), say("Games"), say("Average"), say("Best")],
            [[str(s.players), str(s.games), f"{s.mean:.1f}", str(s.best)] for s in career.scores],
        )
        self.query_one("#rivals", Table).show(
            [say("Head to head"), say("Ahead"), say("Tied"), say("Behind")],
            [list(map(str, met)) for met in career.head_to_head],
        )

    def _choose(self, name: str) -> None:
        for row, career in enumerate(self.careers):
            if career.name == name:
                self.query_one("#ranks", Table).move_cursor(row=row)

    @on(DataTable.RowSelected, "#rivals")
    def show_rival(self, event: DataTable.RowSelected) -> None:
        if self.career:
            self._choose(self.career.head_to_head[event.cursor_row].opponent)

    def action_filter(self) -> None:
        self.host.open_for_result(FilterDialog(self.scorebook), self._apply_filter)

    def _apply_filter(self, selection: Selection) -> None:
        self.scorebook.selection = selection

    def action_merge(self) -> None:
        self.host.go(Route.ALIASES)
