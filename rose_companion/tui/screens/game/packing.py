"""How to rebuild the table: shown when a game is packed away, and again when it is continued."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from ....prompt.position import Position
from ....session.game.game import Game
from ....session.library.exports import chosen_folder, open_file, save_export
from ....text import packing
from ....text.chapters import describe_status
from ....text.narration import describe_step, narrate
from ....text.printable import printable
from ....text.words import message
from ...paint.cells import MUTED, STRONG, WARNING, StyledText, line
from ...paint.robes import colour_figure_names
from ...widgets.controls import ActionButton, Row, ScrollArea
from ...widgets.drawing import Paragraphs, set_border_titles
from ...widgets.game.abbey import Abbey
from ...widgets.game.board import show_board
from ...widgets.game.monks import MonkRows
from ...widgets.game.players import PlayerRows
from ...widgets.game.scene import Scene
from ..page import Page


class PackingScreen(Page):
    RULES = ("setup",)

    def __init__(self, game: Game, is_unpacking: bool) -> None:
        super().__init__()
        self.game, self.is_unpacking = game, is_unpacking
        game.clock.is_paused = True

    def on_unmount(self) -> None:
        self.game.clock.is_paused = False

    def heading(self) -> tuple[str, str]:
        say = self.words.say
        title = say("Set the table up again") if self.is_unpacking else say("Pack away")
        return title, describe_status(self.game.state, self.words)

    def house_rules(self) -> frozenset[str]:
        return self.game.state.house_rules

    def body(self) -> ComposeResult:
        with ScrollArea():
            with Horizontal(id="markers"):
                yield MonkRows(classes="framed")
                yield PlayerRows(classes="framed")
            yield Abbey(classes="framed")
            yield Paragraphs(id="facts")
            yield Paragraphs(id="last-moves", classes="framed")
        with Row(classes="buttons"):
            if self.is_unpacking:
                yield ActionButton(message("Play on"), "close", classes="main")
            yield ActionButton(
                message("Open a page to print"),
                "print",
                classes="" if self.is_unpacking else "main",
            )
            if not self.is_unpacking:
                yield ActionButton(message("Quit"), "app_quit")
                yield ActionButton(message("Back to the game"), "close")

    def show(self) -> None:
        words, state, steps = self.words, self.game.state, self.game.document.steps
        settings = self.companion.settings._replace(show_tonight=False)
        scene = Scene(state, state, words, settings, state.mover, unstated=Position(steps).unstated)
        show_board(self, scene)
        set_border_titles(self.query_one(MonkRows), words.say("The markers"))
        reminder = packing.UNPACKING_REMINDER if self.is_unpacking else packing.PACKING_REMINDER
        facts: list[StyledText] = [
            *packing.game_notes(state, words),
            *(
                [(unknown, WARNING)]
                if (unknown := packing.unknown_board_warning(state, words))
                else []
            ),
            (words.say(reminder), STRONG),
        ]
        self.query_one("#facts", Paragraphs).show(facts)
        moves = self.query_one("#last-moves", Paragraphs)
        set_border_titles(moves, words.say("The last moves"))
        told: list[StyledText] = [
            colour_figure_names(describe_step(step, words), state, words)
            for step in packing.last_moves(steps)
        ]
        if told and self.has_class("-short"):
            briefly = words.sentences(
                narrate(step, words)[0].text for step in packing.last_moves(steps)
            )
            told = [
                line(
                    (words.say("The last moves") + "  ", MUTED),
                    colour_figure_names(briefly, state, words),
                )
            ]
        moves.show(told)

    def on_key(self, event: events.Key) -> None:
        """A table whose board still stands just types its next move."""
        if self.is_unpacking and event.character and event.character.isalnum():
            self.close()
            if not self.game.prompt.text:  # What was half entered must be seen first.
                self.game.type(event.character)

    def action_print(self) -> None:
        with self.showing_errors():
            folder, stem = str(chosen_folder(self.companion)), self.game.autosave.path.stem
            path = save_export(self.companion, self.game.document, "board", stem, folder)
            self.companion.notice = self.words.say("Saved to {path}", path=printable(str(path)))
            open_file(path)

    def action_app_quit(self) -> None:
        self.host.ask_to_quit()
