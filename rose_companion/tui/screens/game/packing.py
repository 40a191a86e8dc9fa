"""How to rebuild the table: shown when a game is packed away, and again when it is continued."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from ....prompt.position import Position
from ....session.game.game import Game
from ....session.library.exports import open_board_page
from ....text import packing
from ....text.chapters import describe_status
from ....text.narration import describe_step, narrate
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
        self.game = game
        self.is_unpacking = is_unpacking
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
        print_label = message("Open a page to print")
        with Row(classes="buttons"):
            if self.is_unpacking:
                yield ActionButton(message("Play on"), "close", classes="main")
                yield ActionButton(print_label, "print")
            else:
                yield ActionButton(print_label, "print", classes="main")
                yield ActionButton(message("Quit"), "ask_to_quit")
                yield ActionButton(message("Back to the game"), "close")

    def show(self) -> None:
        self._show_board()
        self.query_one("#facts", Paragraphs).show(self._facts())
        last_moves = self.query_one("#last-moves", Paragraphs)
        set_border_titles(last_moves, self.words.say("The last moves"))
        last_moves.show(self._last_moves())

    def _show_board(self) -> None:
        state = self.game.state
        settings = self.companion.settings._replace(show_tonight=False)
        unstated = Position(self.game.document.steps).unstated
        scene = Scene(state, state, self.words, settings, seat=state.mover, unstated=unstated)
        show_board(self, scene)
        set_border_titles(self.query_one(MonkRows), self.words.say("The markers"))

    def _facts(self) -> list[StyledText]:
        """Return what the board's panels do not show."""
        state = self.game.state
        facts: list[StyledText] = list(packing.game_notes(state, self.words))
        if warning := packing.unknown_board_warning(state, self.words):
            facts.append((warning, WARNING))
        reminder = packing.UNPACKING_REMINDER if self.is_unpacking else packing.PACKING_REMINDER
        facts.append((self.words.say(reminder), STRONG))
        return facts

    def _last_moves(self) -> list[StyledText]:
        words = self.words
        state = self.game.state
        steps = packing.last_moves(self.game.document.steps)
        if steps and self.has_class("-short"):
            # With no room for a frame, the title and each move's first sentence share a paragraph.
            title = words.say("The last moves")
            summary = words.sentences(narrate(step, words)[0].text for step in steps)
            return [line((f"{title}  ", MUTED), colour_figure_names(summary, state, words))]
        return [colour_figure_names(describe_step(step, words), state, words) for step in steps]

    def on_key(self, event: events.Key) -> None:
        """Let a table whose board still stands just type its next move."""
        if self.is_unpacking and event.character and event.character.isalnum():
            self.close()
            if not self.game.prompt.text:  # What was half entered must be seen first.
                self.game.type(event.character)

    def action_print(self) -> None:
        with self.showing_errors():
            open_board_page(self.companion, self.game.document, self.game.autosave.path.stem)

    def action_ask_to_quit(self) -> None:
        self.host.ask_to_quit()
