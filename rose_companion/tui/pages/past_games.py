"""The list of saved games, and what can be done with each."""

import os
from functools import partial
from pathlib import Path

from ...prompt.options import Option
from ...record.faults import Unreadable
from ...scorebook.archive import Shelf
from ...scorebook.people import People
from ...scorebook.summaries import Summary
from ...storage import trash
from ...storage.loading import load
from ...storage.saved_game import SavedGame
from ...text.chapters import awaited
from ...text.problems import explain, explain_save_error, printable
from ..kit.form import Form
from ..kit.lines import Action, Line, Span, cell, clickable, fit, indent, on, over, paragraph
from ..kit.page import Host, Shortcut, margins, title_bar
from ..kit.sheet import Frame
from .exporting import ExportPage
from .listing import ListPage
from .new_game import NewGamePage
from .opening import page_for
from .shelf import ShelfReader


class PastGamesPage(ListPage):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.reader = ShelfReader(host)
        self.filter = ""
        self._deleted: list[Path] = []
        self._listed: tuple[Shelf, str, list[Summary]] | None = None

    def closed(self) -> None:
        self.reader.stop()

    def uncovered(self) -> None:
        self.reader.stop()
        self.reader = ShelfReader(self.host)

    @property
    def games(self) -> list[Summary]:
        shelf = self.reader.shelf
        if self._listed is None or self._listed[0] is not shelf or self._listed[1] != self.filter:
            people = People(self.host.settings.aliases, shelf.games)
            games = [game for game in shelf.games if people.played_in(game, self.filter)]
            if self._listed and self._listed[1] == self.filter and self.selected > 0:
                # More games have been read, and the choice stays on the same one.
                chosen = [game.path for game in self._listed[2][self.selected :][:1]]
                places = (at for at, game in enumerate(games) if game.path in chosen)
                self.selected = next(places, self.selected)
            self._listed = shelf, self.filter, games
        return self._listed[2]

    @property
    def game(self) -> Summary | None:
        games = self.games
        self.selected = max(0, min(self.selected, len(games) - 1))
        return games[self.selected] if games else None

    @property
    def text(self) -> str:
        return self.filter

    def edit(self, text: str) -> None:
        self.filter, self.selected = text[:40], 0

    def _next_player(self) -> None:
        names = ["", *People(self.host.settings.aliases, self.reader.shelf.games).everyone]
        self.edit(names[(names.index(self.filter) + 1) % len(names) if self.filter in names else 0])

    def shortcuts(self) -> list[Shortcut]:
        say = self.words.say
        return [
            *super().shortcuts(),
            Shortcut("tab", say("Next player"), self._next_player),
            *([Shortcut("ctrl+z", say("Undo"), self._take_back)] if self._deleted else []),
            Shortcut(
                "ctrl+d", say("Deleted games"), lambda: self.host.open(DeletedPage(self.host))
            ),
        ]

    def options(self) -> tuple[Option, ...]:
        say, game = self.words.say, self.game
        if game is None:
            return ()
        is_whole = not game.is_damaged
        offered = (
            ("open", say("Resume") if is_whole and not game.scores else say("Open"), True),
            ("history", say("Step through"), bool(game.names)),
            ("review", say("Review"), bool(game.scores)),
            ("export", say("Export"), is_whole),
            ("rematch", say("Rematch"), len(game.names) > 1 and not game.is_practice),
            ("delete", say("Delete"), True),
        )
        return tuple(Option(label, command=name) for name, label, applies in offered if applies)

    def pick(self, option: Option) -> None:
        game = self.game
        assert game
        self.action = 0
        if option.command == "delete":
            self._move(lambda: self._deleted.append(trash.delete(Path(game.path))))
            self.host.notice = self.host.notice or self.words.say(
                "Taken off the list. Ctrl+Z brings it back."
            )
        elif option.command == "rematch":
            self.host.open(NewGamePage(self.host, game.names, game.house_rules))
        elif option.command == "export":
            self.host.open(ExportPage(self.host, load(game.path), Path(game.path).stem))
        else:
            self._open_game(game, option.command)

    def _open_game(self, game: Summary, view: str) -> None:
        try:
            page = page_for(self.host, SavedGame.open(Path(game.path)))
        except Unreadable as problem:
            self.host.notice = explain(problem, game.state, self.words)
            return
        if view == "review" and page.table.document.state.result:
            page.open_review()  # Over the list, so that Esc comes back here.
            return
        self.host.open(page)
        if view == "history":
            page.open_history()
            self.host.page.press("home", True)

    def _take_back(self) -> None:
        self._move(lambda: trash.restore(self._deleted.pop()))

    def _move(self, move: Action) -> None:
        try:
            move()
        except OSError as error:
            self.host.notice = explain_save_error(error, self.words)
        last = self.host.settings.last_game
        if last and not os.path.exists(last):
            self.host.change_settings(last_game="")
        self.uncovered()

    def draw(self, width: int, height: int) -> Frame:
        say, (margin, inner), game = self.words.say, margins(width), self.game
        notes = [*self.reader.progress(), *self.notice_lines(inner)]
        if game:
            notes.append(fit([Span(self._where(game), "dim")], inner))
            notes += self.action_lines("", inner)
        hint = "".join(span.text for span in cell(say("Type a player's name to filter"), inner - 2))
        field = [Span("› ", "gold"), Span(hint, "field")]
        room = max(1, height - 3 - len(notes))
        first = max(0, min(self.selected - room // 2, len(self.games) - room))
        rows = [
            self._row(index, inner) for index in range(first, min(len(self.games), first + room))
        ]
        if not rows and not self.reader.shelf.unread:
            empty = say("Nobody of that name has played.") if self.filter else say("No games yet.")
            rows = [[], *paragraph(empty, inner, "dim")]
        count = [Span(f"{self.selected + 1}/{len(self.games)}")] if game else []
        top = [title_bar(say("Past games"), width, count), *indent([field], margin)]
        return Frame(top, indent(rows, margin), [*indent(notes, margin), self.footer(width)])

    def _where(self, game: Summary) -> str:
        return printable(game.path.removeprefix(str(trash.trash_folder().parent) + os.sep))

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
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.paths = trash.deleted_games()

    def title(self) -> str:
        return self.words.say("Deleted games")

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        about = say(
            "Enter brings a game back. They are kept in {path}",
            path=printable(str(trash.trash_folder())),
        )
        items: list[tuple[str, str, Action]] = [
            (path.name, printable(path.stem), partial(self._restore, path)) for path in self.paths
        ]
        rows = self.menu(items, min(width, 50)) or [[Span(say("None so far."))]]
        return [[], *paragraph(about, width, "dim"), [], *rows]

    def _restore(self, path: Path) -> None:
        try:
            trash.restore(path)
        except OSError as error:
            self.host.notice = explain_save_error(error, self.words)
        self.paths = trash.deleted_games()
