"""The list of saved games, and what can be done with each."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content

from ....engine.pieces import LONGEST_NAME
from ....prompt.routes import Route
from ....scorebook.selection import EVERY_GAME, Selection
from ....scorebook.summaries import Summary
from ....session.game import Game
from ....session.scorebook import ListedFile, Scorebook, document_of
from ....session.setup.new_game import NewGame
from ....text.chapters import describe_status
from ....text.printable import printable
from ....text.words import Words, message
from ...paint.cells import BLANK, ERROR, MUTED, WARNING, fit, line
from ...paint.names import clip_name, name_list
from ...widgets.controls import (
    ActionButton,
    Row,
    TextInput,
    TranslatedLabel,
    untranslated,
    with_values,
)
from ...widgets.drawing import Paragraphs
from ...widgets.listing import ValueList
from ...widgets.menu import Menu, MenuItem
from ...widgets.progress import ReadingProgress
from ...widgets.scene import Scene
from ...widgets.verdict import Podium
from ..browsing import FilteredListPage
from ..old_encoding import open_saved_game
from ..page import Bindings, Dialog
from ..picker import Picker
from ..setup.new_game import NewGameScreen
from .exporting import ExportDialog
from .filtering import FilterDialog, filter_label

_ACTIONS = {
    "replay": message("Step through"),
    "review": message("Review"),
    "details": message("Note"),
    "export": message("Export"),
    "rematch": message("Rematch"),
    "delete": message("Delete"),
}


class GameList(ValueList[ListedFile]):
    ROW_HEIGHT = 1

    def key(self, value: ListedFile) -> Hashable:
        game = value.game
        return game.path, id(game), value.is_spare_copy, self.has_class("-with-places")

    def lines(self, value: ListedFile, words: Words, width: int) -> list[Content]:
        game = value.game
        place = BLANK
        if self.has_class("-with-places"):
            place = fit((game.place, MUTED), (width - 19) // 4) + " "
        column = (width - 19 - place.cell_length) // 2
        practice = BLANK
        if game.is_practice:
            practice = line((words.say("(practice)") + " ", "$success"))
        file_name = printable(Path(game.path).name)
        if value.is_spare_copy:
            when = line(("   " + words.say("Unused copy"), MUTED))
            who = line((file_name, MUTED))
        else:
            when = line(f" {game.date}")
            who = line(name_list(game.names, column - practice.cell_length, words) or file_name)
        row = line(fit(when, 19), place, fit(practice + who, column), " ", _outcome(value, words))
        return [fit(row, width)]


def _outcome(file: ListedFile, words: Words) -> tuple[str, str]:
    game = file.game
    if game.needs_encoding:
        return "? " + words.say("Needs its encoding"), WARNING
    if game.is_damaged:
        return "✗ " + words.say("Damaged"), ERROR
    stands_out = game.scores and not file.is_spare_copy
    return describe_status(game.state, words), "$primary" if stands_out else MUTED


class PastGamesScreen(FilteredListPage):
    BINDINGS: ClassVar[Bindings] = [
        Binding("ctrl+z", "undelete", message("Undo")),
        Binding("ctrl+f", "filter", message("Filter"), priority=True),
        Binding("ctrl+d", "deleted", message("Deleted games"), priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.scorebook = Scorebook(self.companion)
        self._was_covered = False

    def on_unmount(self) -> None:
        self.scorebook.close()

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self._was_covered:
            self.scorebook.refresh()

    @property
    def game(self) -> Summary | None:
        file = self.query_one(GameList).chosen
        return file.game if file else None

    def heading(self) -> tuple[str, str]:
        games = self.query_one(GameList)
        if games.highlighted is None:
            return self.words.say("Past games"), ""
        is_a_game = [
            isinstance(file, ListedFile) and not file.is_spare_copy for file in games.values
        ]
        number = sum(is_a_game[: games.highlighted + 1])
        return self.words.say("Past games"), f"{number}/{sum(is_a_game)}"

    def body(self) -> ComposeResult:
        def someone(name: str, words: Words) -> str:
            return clip_name(name, self.scorebook.people.everyone, 16) or words.say("Everyone")

        def opening(words: Words) -> str:
            is_live = self.game and not (self.game.is_damaged or self.game.scores)
            return words.say("Resume") if is_live else words.say("Open")

        with Vertical(classes="column"):
            with Row():
                yield TextInput(message("Type a player's name to filter"), id="filter")
                yield Picker(message("Player"), [""], someone)
            yield ActionButton(partial(filter_label, self.scorebook), "filter", id="selection")
            yield ReadingProgress()
            yield Paragraphs(id="nothing")
            yield GameList(classes="steered framed repeats")
            yield Podium(classes="glimpse")
            yield Paragraphs(id="where")
            with Row(classes="buttons"):
                yield ActionButton(opening, "open", id="open", classes="main")
                yield from (
                    ActionButton(label, action, id=action) for action, label in _ACTIONS.items()
                )

    def show(self) -> None:
        say, book, games = self.words.say, self.scorebook, self.query_one(GameList)
        before = self.game if games.highlighted else None
        typed = self.filter_box.value
        is_too_long = len(typed) > LONGEST_NAME
        files = [] if is_too_long else book.files(typed)
        self.query_one(Picker).offer(["", *book.people.everyone])
        games.set_class(any(file.game.place for file in files), "-with-places")
        if games.show(files, self.words):  # As more are read, the choice stays.
            games.choose(lambda file: before and file.game.path == before.path)
        self.query_one(ReadingProgress).show(book.loaded, self.words)
        game = self.game
        empty = say("Nobody of that name has played.") if typed else say("No games yet.")
        if book.selection != EVERY_GAME:
            empty = say("No game matches the filter.")
        if is_too_long:
            empty = say("A name needs 1 to {longest} characters.", longest=LONGEST_NAME)
        self.query_one("#nothing", Paragraphs).show([] if game or book.loaded.unread else [empty])
        self.query_one("#where", Paragraphs).show(
            [*filter(None, [game.note]), (book.display_path(game), MUTED)] if game else []
        )
        self.query_one(".buttons").display = bool(game)
        self._show_glimpse(game)
        if game:
            applies = {
                "replay": game.names,
                "review": game.scores and not game.is_only_a_result,
                "export": not game.is_damaged,
            }
            applies["details"] = not (game.is_damaged or game.is_practice)
            applies["rematch"] = bool(game.names[1:] and not game.is_practice)
            applies["delete"] = not self.host.is_playing(game.path)
            for action, is_open in applies.items():
                self.query_one(f"#{action}").disabled = not is_open

    def _show_glimpse(self, game: Summary | None) -> None:
        """The result, where there is room for it."""
        podium = self.query_one(Podium)
        podium.set_class(bool(game and game.scores), "-known")
        if game and game.scores:
            podium.show((), Scene(game.state, game.state, self.words, self.companion.settings))

    @on(Picker.Picked)
    def filter_by_player(self, event: Picker.Picked) -> None:
        self.filter_box.set_text(event.picker.value)

    @on(TextInput.Submitted)
    def open_highlighted_game(self) -> None:
        self.action_open()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "undelete" or self.scorebook.can_undelete

    def action_move(self, across: int, down: int) -> None:
        """In the filter Enter opens the game, so Right goes on from that button."""
        if self.focused is self.filter_box and across > 0 and self.game:
            self.go_to_control("open")
        super().action_move(across, down)

    def _with_game(self, act: Callable[[Game], object]) -> None:
        if self.game:
            open_saved_game(self, self.game.path, act)

    def action_open(self) -> None:
        self._with_game(self.host.resume_game)

    def action_replay(self) -> None:
        self._with_game(partial(self.host.open_game, then=Route.REPLAY))

    def action_details(self) -> None:
        if self.game and self.host.is_playing(self.game.path) and self.host.game_in_play:
            self.host.go(Route.DETAILS, self.host.game_in_play)
        else:
            self._with_game(partial(self.host.go, Route.DETAILS))

    def action_filter(self) -> None:
        self.host.open_for_result(FilterDialog(self.scorebook), self._apply_filter)

    def _apply_filter(self, selection: Selection) -> None:
        self.scorebook.selection = selection

    def action_review(self) -> None:
        self._with_game(
            lambda game: self.host.go(Route.REVIEW, game) if game.state.result else None
        )

    def action_export(self) -> None:
        if game := self.game:
            self.host.open(ExportDialog(document_of(game), Path(game.path).stem))

    def action_rematch(self) -> None:
        if game := self.game:
            self.host.open(NewGameScreen(NewGame(self.companion, rematch_of=document_of(game))))

    def action_delete(self) -> None:
        self.set_focus(self.filter_box)
        if game := self.game:
            self.scorebook.delete(game)

    def action_undelete(self) -> None:
        self.scorebook.undelete()

    def action_deleted(self) -> None:
        self.host.open(DeletedDialog(self.scorebook))


class DeletedDialog(Dialog):
    HEADING = message("Deleted games")

    def __init__(self, scorebook: Scorebook) -> None:
        super().__init__()
        self.scorebook = scorebook

    def body(self) -> ComposeResult:
        about = message("Enter brings a game back. They are kept in {path}")
        yield TranslatedLabel(
            with_values(about, path=printable(str(self.scorebook.trash_folder))), "muted"
        )
        yield Menu(classes="apart")

    def show(self) -> None:
        items = [
            MenuItem(untranslated(printable(path.stem)), partial(self.scorebook.undelete, path))
            for path in self.scorebook.deleted_games()
        ]
        none = MenuItem(message("None so far."), self.close)
        self.query_one(Menu).show(items or [none], self.words)
