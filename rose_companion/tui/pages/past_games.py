"""The list of saved games, and what can be done with each."""

from functools import partial
from pathlib import Path

from ...prompt.commands import Goto
from ...scorebook.summaries import Summary
from ...session.declined import Declined
from ...session.opening import open_game
from ...session.scorebook import Scorebook, document_of
from ...text.chapters import awaited
from ...text.printable import printable
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Action, Line, Span, cell, clickable, fit, indent, on, over, paragraph
from ..kit.page import Host, Shortcut, margins, title_bar
from ..kit.sheet import Frame
from ..panels.progress import progress_lines
from .exporting import ExportPage
from .listing import ListPage
from .new_game import NewGamePage


class PastGamesPage(ListPage):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.scorebook = Scorebook(self.companion)
        self.filter = ""
        self.games: list[Summary] = []

    def closed(self) -> None:
        self.scorebook.close()

    def uncovered(self) -> None:
        self.scorebook.refresh()

    @property
    def game(self) -> Summary | None:
        """As more games are read, the choice stays on the same one."""
        if (games := self.scorebook.games(self.filter)) is not self.games:
            chosen = [game.path for game in self.games[self.selected :][: self.selected > 0]]
            self.selected = next(
                (n for n, g in enumerate(games) if g.path in chosen), self.selected
            )
        self.games, self.selected = games, max(0, min(self.selected, len(games) - 1))
        return games[self.selected] if games else None

    @property
    def text(self) -> str:
        return self.filter

    def edit(self, text: str) -> None:
        self.filter, self.selected = text[:40], 0

    def _next_player(self) -> None:
        names = ["", *self.scorebook.people.everyone]
        self.edit(names[(names.index(self.filter) + 1) % len(names) if self.filter in names else 0])

    def shortcuts(self) -> list[Shortcut]:
        say, book = self.words.say, self.scorebook
        return [
            *super().shortcuts(),
            Shortcut("tab", say("Next player"), self._next_player),
            *([Shortcut("ctrl+z", say("Undo"), book.undelete)] if book.can_undelete else []),
            Shortcut(
                "ctrl+d", say("Deleted games"), lambda: self.host.open(DeletedPage(self.host, book))
            ),
        ]

    def actions(self) -> list[tuple[str, Action]]:
        say, game, host = self.words.say, self.game, self.host
        if game is None:
            return []
        is_whole, stem = not game.is_damaged, Path(game.path).stem
        offered: list[tuple[str, Action, object]] = [
            (say("Resume") if is_whole and not game.scores else say("Open"), self._open, True),
            (say("Step through"), partial(self._open, Goto.HISTORY), game.names),
            (say("Review"), partial(self._open, Goto.REVIEW), game.scores),
            (say("Export"), lambda: host.open(ExportPage(host, document_of(game), stem)), is_whole),
            (say("Rematch"), partial(self._rematch, game), game.names[1:] and not game.is_practice),
            (say("Delete"), partial(self.scorebook.delete, game), True),
        ]
        return [
            (label, partial(self._act, action)) for label, action, applies in offered if applies
        ]

    def _act(self, action: Action) -> None:
        self.action = 0
        action()

    def _rematch(self, game: Summary) -> None:
        self.host.open(NewGamePage(self.host, game.names, game.house_rules))

    def _open(self, then: Goto | None = None) -> None:
        try:
            game = open_game(self.companion, self.games[self.selected].path)
        except Declined as error:
            self.companion.notice = error.said(self.words)
            return
        if then == Goto.REVIEW and game.state.result:
            self.host.go(then, game)  # Over the list, so that Esc comes back here.
            return
        self.host.open_game(game)
        if then == Goto.HISTORY:
            self.host.go(then, game)
            self.host.page.press("home", True)

    def draw(self, width: int, height: int) -> Frame:
        say, (margin, inner), game = self.words.say, margins(width), self.game
        notes = [*progress_lines(self.scorebook, self.words), *self.notice_lines(inner)]
        if game:
            notes.append(fit([Span(self.scorebook.where(game), "dim")], inner))
            notes += self.action_lines("", inner)
        hint = "".join(span.text for span in cell(say("Type a player's name to filter"), inner - 2))
        field = [Span("› ", "gold"), Span(hint, "field")]
        room = max(1, height - 3 - len(notes))
        first = max(0, min(self.selected - room // 2, len(self.games) - room))
        rows = [
            self._row(index, inner) for index in range(first, min(len(self.games), first + room))
        ]
        if not rows and not self.scorebook.shelf.unread:
            empty = say("Nobody of that name has played.") if self.filter else say("No games yet.")
            rows = [[], *paragraph(empty, inner, "dim")]
        count = [Span(f"{self.selected + 1}/{len(self.games)}")] if game else []
        top = [title_bar(say("Past games"), width, count), *indent([field], margin)]
        return Frame(top, indent(rows, margin), [*indent(notes, margin), self.footer(width)])

    def _row(self, index: int, width: int) -> Line:
        game, words = self.games[index], self.words
        if game.is_damaged:
            outcome = Span("✗ " + words.say("Damaged"), "error")
        else:
            outcome = Span(awaited(game.state, words), "gold" if game.scores else "dim")
        practice = [Span(words.say("(practice)") + " ", "coach")] if game.is_practice else []
        names = words.series(words.names(game.state).values()) or printable(Path(game.path).name)
        column = (width - 19) // 2
        row = [
            *cell(("▸" if index == self.selected else " ") + game.date, 19),
            *fit([*practice, Span(names)], column - 1),
            *fit([Span(" "), outcome], width - 18 - column),
        ]
        if index == self.selected:
            return over("selected", row)
        return clickable(
            on("panel" if index % 2 else "", row), partial(self.scroll, index - self.selected)
        )


class DeletedPage(Form):
    TITLE = message("Deleted games")

    def __init__(self, host: Host, scorebook: Scorebook) -> None:
        super().__init__(host)
        self.scorebook = scorebook

    def body(self, width: int, height: int) -> list[Line]:
        say, (folder, paths) = self.words.say, self.scorebook.deleted()
        about = say(
            "Enter brings a game back. They are kept in {path}", path=printable(str(folder))
        )
        items = [(p.name, printable(p.stem), partial(self.scorebook.undelete, p)) for p in paths]
        rows = self.menu(items, min(width, 50)) or [[Span(say("None so far."))]]
        return [[], *paragraph(about, width, "dim"), [], *rows]
