"""The ranked players, and all that is known of the selected one."""

from collections.abc import Sequence
from functools import partial

from ...scorebook.standings import Career, Standings
from ...session.scorebook import Scorebook
from ...text.standings_text import figure, games_counted, how_it_counts, nothing_yet, signed
from ..kit.doors import Door
from ..kit.lines import Line, Span, beside, cell, clickable, indent, on, over, paragraph, width_of
from ..kit.page import Host, Page, Shortcut, margins, title_bar
from ..kit.sheet import Frame
from ..panels.progress import progress_lines
from .listing import LONG_JUMPS

# Games, wins, chance, lead, unmasked and guessed right. A narrow screen drops the last ones.
_COLUMNS = (6, 7, 8, 7, 15, 15)
_NARROWEST_NAME = 18
# The rows that scores by player count and the chart can take.
_DETAIL_ROWS = 11


def _row(label: str, values: Sequence[object], columns: Sequence[int], width: int) -> Line:
    figures = zip(values, columns, strict=False)
    return [
        *cell(label, width - sum(columns) - 1),
        *(span for value, size in figures for span in cell(str(value), size, align="right")),
        Span(" "),
    ]


class StandingsPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.scorebook = Scorebook(self.companion)
        # A name, not a row: the order changes while records are still being read.
        self.selected = ""
        self._first_row = self._rivals_page = 0
        self._has_more_rivals = False

    def closed(self) -> None:
        self.scorebook.close()

    @property
    def standings(self) -> Standings:
        return self.scorebook.standings

    @property
    def _index(self) -> int:
        return next((n for n, c in enumerate(self.standings.players) if c.name == self.selected), 0)

    def shortcuts(self) -> list[Shortcut]:
        say, host = self.words.say, self.host
        more = Shortcut("tab", say("More opponents"), self._turn_rivals)
        return [
            *super().shortcuts(),
            Shortcut("ctrl+n", say("Merge names"), partial(host.enter, Door.ALIASES)),
            *([more] if self._has_more_rivals else []),
        ]

    def press(self, key: str, at_end: bool) -> bool:
        return self.scroll(LONG_JUMPS[key]) if key in LONG_JUMPS else super().press(key, at_end)

    def scroll(self, rows: int) -> bool:
        if players := self.standings.players:
            self._select(players[max(0, min(self._index + rows, len(players) - 1))].name)
        return True

    def _select(self, name: str) -> None:
        self.selected, self._rivals_page = name, 0

    def _turn_rivals(self) -> None:
        self._rivals_page += 1

    def draw(self, width: int, height: int) -> Frame:
        margin, inner = margins(width, 116)
        standings, progress = self.standings, progress_lines(self.scorebook, self.words)
        notes = [*self.notice_lines(inner), *progress]
        self._has_more_rivals = False
        if standings.players:
            notes = notes or paragraph(how_it_counts(self.words), inner, "dim")
            body = self._body(inner, height - 2 - len(notes))
        else:
            body = [] if progress else [[], *paragraph(nothing_yet(self.words), inner)]
        count = [Span(games_counted(standings, self.words))]
        top = title_bar(self.words.say("Standings"), width, count)
        return Frame([top], indent(body, margin), [*indent(notes, margin), self.footer(width)])

    def _body(self, width: int, height: int) -> list[Line]:
        players = self.standings.players
        career = players[self._index]
        gap: list[Line] = [[]] if height >= 28 else []
        room = height - _DETAIL_ROWS - 3 - 5 * len(gap)
        lines = [*gap, *self._table(width, max(3, room)), *gap]
        lines += [cell(career.name, width, "gold"), *gap]
        half = width // 2 - 1
        own = [*self._scores(career, half), *gap, *self._chart(career, half, bool(gap))]
        rivals = self._rivals(career, width - half - 2, height - len(lines) - 1)
        return [*lines, *beside(own, rivals, half + 2)]

    def _table(self, width: int, rows: int) -> list[Line]:
        say, players, index = self.words.say, self.standings.players, self._index
        columns = [size + (3 if width > 100 else 0) for size in _COLUMNS]
        while len(columns) > 1 and width - sum(columns) < _NARROWEST_NAME:
            columns.pop()
        first = max(index - rows + 1, min(self._first_row, index, len(players) - rows), 0)
        self._first_row = first
        headings = [say("Games"), say("Wins"), say("Chance"), say("Lead")]
        headings += [say("Unmasked"), say("Guessed right")]
        digits = len(str(len(players)))
        lines = [on("heading", _row(" " * (digits + 3) + say("Player"), headings, columns, width))]
        for number, career in enumerate(players[first : first + rows], first):
            faced = career.opponents_faced
            values: list[object] = [
                career.games,
                figure(career.wins),
                figure(career.wins_by_chance),
            ]
            values += [signed(career.lead)]
            values += [
                f"{n}/{faced} {n / faced:4.0%}" for n in (career.unmasked, career.guessed_right)
            ]
            label = f"{'▸' if number == index else ' '} {career.rank:>{digits}} {career.name}"
            line = clickable(
                _row(label, values, columns, width), partial(self._select, career.name)
            )
            lines.append(over("selected", line) if number == index else line)
        if len(players) <= rows:
            return [*lines, []]
        shown = f"{first + 1}-{first + rows} / {len(players)}"
        steps = [Span(" ▴ ", "key", partial(self.scroll, -rows)), Span(shown, "dim")]
        steps.append(Span(" ▾", "key", partial(self.scroll, rows)))
        return [*lines, [Span(" " * (width - width_of(steps) - 1)), *steps]]

    def _scores(self, career: Career, width: int) -> list[Line]:
        say, columns = self.words.say, (7, 11, 7)
        headings = (say("Games"), say("Mean score"), say("Best"))
        return [
            on("heading", _row(say("Players"), headings, columns, width)),
            *(
                _row(str(row.players), (row.games, figure(row.mean), row.best), columns, width)
                for row in career.scores
            ),
        ]

    def _chart(self, career: Career, width: int, with_scores: bool) -> list[Line]:
        """A column a game, as deep as its player count, with a mark at the player's place."""
        step = 4 if with_scores else 2
        games = career.recent[-max(1, (width - 6) // step) :]
        lines = [on("heading", cell(self.words.say("Recent places, the newest last"), width))]
        for place in range(1, max(game.players for game in games) + 1):
            mark = Span("◉".rjust(step), "gold" if place == 1 else "bold")
            marks = (
                mark
                if game.place == place
                else Span(("-" if place <= game.players else "").rjust(step), "faint")
                for game in games
            )
            lines.append([*cell(str(place), 6, "dim"), *marks])
        if with_scores:
            scores = "".join(str(game.score).rjust(step) for game in games)
            lines.append([*cell(self.words.say("Score"), 6, "dim"), Span(scores)])
        return lines

    def _rivals(self, career: Career, width: int, rows: int) -> list[Line]:
        say, columns, rivals = self.words.say, (6, 6, 7), career.head_to_head
        rows = max(2, rows)
        self._has_more_rivals = len(rivals) > rows
        turner: list[Line] = []
        if self._has_more_rivals:
            rows -= 1
            starts = range(0, len(rivals), rows)
            page = self._rivals_page % len(starts)
            rivals = rivals[starts[page] :][:rows]
            turner = [
                clickable(
                    cell(f"{page + 1} / {len(starts)} › ", width, "key", "right"), self._turn_rivals
                )
            ]
        headings = (say("Ahead"), say("Tied"), say("Behind"))
        return [
            on("heading", _row(say("Head to head"), headings, columns, width)),
            *(
                clickable(_row(name, counts, columns, width), partial(self._select, name))
                for name, counts in ((met.opponent, met[1:]) for met in rivals)
            ),
            *turner,
        ]
