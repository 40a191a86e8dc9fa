"""The ranked players, and all that is known of the highlighted one."""

from functools import partial
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import DataTable

from ....prompt.routes import Route
from ....scorebook.selection import Selection
from ....scorebook.standings import PlayerStanding
from ....session.library.scorebook import Scorebook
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
        self.players: tuple[PlayerStanding, ...] = ()
        self._was_covered = False

    def on_unmount(self) -> None:
        self.scorebook.close()

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self._was_covered:  # A backup may have been restored meanwhile.
            self.scorebook.refresh()

    @property
    def ranks_table(self) -> Table:
        return self.query_one("#ranks", Table)

    @property
    def highlighted_player(self) -> PlayerStanding | None:
        return self.players[self.ranks_table.cursor_row] if self.players else None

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
        ranks_table = self.ranks_table
        # The order changes while records are being read. A cursor that was moved keeps its player.
        followed_player = self.highlighted_player if ranks_table.cursor_row > 0 else None
        self.players = self.scorebook.standings.players
        self._show_ranks()
        if followed_player:
            self._highlight_player(followed_player.name)
        if player := self.highlighted_player:
            self._show_details(player)
        self.query_one(ReadingProgress).show(self.scorebook.loaded, self.words)
        self.query_one("#method", Paragraphs).show([self._explanation()])

        has_players = bool(self.players)
        needs_focus = has_players and not (ranks_table.display and self.focused)
        ranks_table.display = has_players
        self.query_one("#career").display = has_players
        if needs_focus:
            self.set_focus(ranks_table)

    def notices(self) -> list[StyledText]:
        left_out = not_counted_yet(self.scorebook.standings, self.words)
        if not left_out:
            return super().notices()
        return [(left_out, WARNING), *super().notices()]

    def _explanation(self) -> StyledText:
        if self.players:
            return explain_ranking(self.words), MUTED
        if self.scorebook.loaded.unread:
            return ""
        return explain_no_standings(self.words, self.scorebook.selection)

    def _show_ranks(self) -> None:
        say = self.words.say
        headings = [
            say("Player"),
            say("Games"),
            say("Wins"),
            say("By luck"),
            say("Lead"),
            say("Was guessed"),
            say("Guessed right"),
        ]
        rows = [_rank_row(player) for player in self.players]
        self.ranks_table.show(headings, rows, ranks=[player.rank for player in self.players])

    def _show_details(self, player: PlayerStanding) -> None:
        say = self.words.say
        score_headings = [say("Players"), say("Games"), say("Average"), say("Best")]
        score_rows = [
            [str(scores.players), str(scores.games), f"{scores.mean:.1f}", str(scores.best)]
            for scores in player.scores
        ]
        self.query_one("#scores", Table).show(score_headings, score_rows)

        rival_headings = [say("Head to head"), say("Ahead"), say("Tied"), say("Behind")]
        rival_rows = [
            [rival.opponent, str(rival.ahead), str(rival.level), str(rival.behind)]
            for rival in player.head_to_head
        ]
        self.query_one("#rivals", Table).show(rival_headings, rival_rows)

    def _highlight_player(self, name: str) -> None:
        for row, player in enumerate(self.players):
            if player.name == name:
                self.ranks_table.move_cursor(row=row)

    @on(DataTable.RowSelected, "#rivals")
    def highlight_rival(self, event: DataTable.RowSelected) -> None:
        if player := self.highlighted_player:
            self._highlight_player(player.head_to_head[event.cursor_row].opponent)

    def action_filter(self) -> None:
        self.host.open_for_result(FilterDialog(self.scorebook), self._apply_filter)

    def _apply_filter(self, selection: Selection) -> None:
        self.scorebook.selection = selection

    def action_merge(self) -> None:
        self.host.go(Route.ALIASES)


def _rank_row(player: PlayerStanding) -> list[str]:
    return [
        player.name,
        str(player.games),
        format_number(player.wins),
        format_number(player.wins_by_chance),
        format_signed(player.lead),
        _share(player.unmasked, player.opponents_faced),
        _share(player.guessed_right, player.opponents_faced),
    ]


def _share(count: int, total: int) -> str:
    return f"{count}/{total} {count / total:4.0%}" if total else "-"
