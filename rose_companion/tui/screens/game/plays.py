"""What can I do? Every legal play of one card, sorted by what it does to any monk."""

from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import DataTable

from ....advisor.consequences import Consequences
from ....engine.cards import Card
from ....engine.entries import Move
from ....engine.pieces import CARD_HOURS, MONKS
from ....prompt.preview import dusk_of
from ....session.game.card_plays import Plays
from ....session.game.game import Game
from ....text.cards import card_name, describe_move, target_name
from ....text.narration import describe_step
from ....text.words import Words, message
from ...paint.cells import WARNING, StyledText
from ...paint.robes import colour_figure_names, key_of
from ...widgets.controls import Row, TranslatedLabel
from ...widgets.drawing import Paragraphs
from ...widgets.game.monks import MonkCards
from ...widgets.game.scene import Scene
from ...widgets.table import Cell, Table, monk_cell
from ..page import Bindings, Page
from ..picker import Picker, buildings_by_key, monk_picker

_LEGEND = message("Each cell is the change in suspicion / in clues, if the day ended now.")
_KEYS = message("Pick a card by its building's key, by Shift + a monk's key, or m for William.")


class PlaysScreen(Page):
    HEADING = message("What can I do?")
    RULES = ("cards",)
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "use", message("Fill the prompt"), key_display="enter", priority=True),
        Binding("tab", "app.focus_next", message("Next box")),
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("pageup", "step(-10)", show=False),
        Binding("pagedown", "step(10)", show=False),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.plays = game, Plays(game)
        self.known_cards = {str(place): card for place, card in enumerate(self.plays.cards)}
        self.ranked: list[tuple[Move, Consequences | None]] = []

    def body(self) -> ComposeResult:
        numbers = {str(number): str(number) for number in CARD_HOURS}
        pickers = [
            self._card_picker(),
            Picker(message("Hours"), [*numbers], value="2", keys=numbers, id="hours"),
            Picker(message("Spend"), ["0"], keys=numbers, id="spend"),
            monk_picker("sort", self.plays.own_monk),
        ]
        pickers[-1].title = message("Best for")
        with Vertical(classes="column"):
            with Row(id="pickers"):
                for picker in pickers:
                    yield Vertical(
                        TranslatedLabel(picker.title, "muted"), picker, id=f"with-{picker.id}"
                    )
            yield Table(steered=True)
            yield MonkCards()
            yield Paragraphs(id="outcome")
            yield TranslatedLabel(_LEGEND, "muted")
            if not self.known_cards:
                yield TranslatedLabel(_KEYS, "muted")

    def _card_picker(self) -> Picker:
        def label(value: str, words: Words) -> str:
            if value in self.known_cards:
                return card_name(self.known_cards[value], words)
            return target_name(value or None, words)

        keys = {"m": "", "a": ""} | buildings_by_key(self.words)
        keys |= {key_of(monk).upper(): monk for monk in MONKS}
        if self.known_cards:
            return Picker(message("Card"), [*self.known_cards], label, id="card")
        return Picker(
            message("Card"), (*self.words.buildings, "", *MONKS), label, None, keys, "card"
        )

    def _card(self) -> Card:
        target = self._picked("card")
        if self.known_cards:
            return self.known_cards[target]
        return Card(target, int(self._picked("hours"))) if target else Card()

    def _picked(self, name: str) -> str:
        return self.query_one(f"#{name}", Picker).value

    def heading(self) -> tuple[str, str]:
        count = f"{self.query_one(Table).cursor_row + 1}/{len(self.ranked)}"
        return self.words.say(self.HEADING), count if self.ranked else ""

    def show(self) -> None:
        words, table, card = self.words, self.query_one(Table), self._card()
        self.query_one("#spend", Picker).offer(spends := [str(n) for n in self.plays.spends(card)])
        self.query_one("#with-spend").display = len(spends) > 1
        self.query_one("#with-hours").display = bool(card.target) and not self.known_cards
        self.ranked = self.plays.ranked(card, self._picked("sort"), int(self._picked("spend")))
        monks = (monk_cell(monk, words, "▾" * (monk == self._picked("sort"))) for monk in MONKS)
        rows: list[list[Cell]] = [
            [describe_move(move, words), *(_effect(seen, monk) for monk in MONKS)]
            for move, seen in self.ranked
        ]
        table.show([words.say("The play"), *monks], rows)
        self.query_one("#outcome", Paragraphs).show([self._outcome()])
        seen, state = self.ranked and self.ranked[table.cursor_row][1], self.plays.state
        after = dusk_of(seen.steps[-1]) if seen else state
        scene = Scene(after, state, words, self.companion.settings, is_foreseen=True)
        self.query_one(MonkCards).show(scene)

    def _outcome(self) -> StyledText:
        words = self.words
        if not self.ranked:
            return words.say("This card cannot be played now."), WARNING
        if (seen := self.ranked[self.query_one(Table).cursor_row][1]) is None:
            return words.say("The tiles there have not been entered.")
        ending = words.say("It ends the day, and you take the event card.") * seen.ends_day
        said = words.sentences([ending, describe_step(seen.steps[0], words, with_day_end=False)])
        return colour_figure_names(said, self.plays.state, words).stylize_before("$secondary")

    @on(Picker.Picked)
    def go_to_first_play(self) -> None:
        self.query_one(Table).move_cursor(row=0)

    @on(DataTable.HeaderSelected)
    def sort_by_column(self, event: DataTable.HeaderSelected) -> None:
        if event.column_index:
            self.query_one("#sort", Picker).pick(MONKS[event.column_index - 1])

    @on(DataTable.RowSelected)
    def use_selected_play(self) -> None:
        self.action_use()

    def action_step(self, count: int) -> None:
        table = self.query_one(Table)
        table.move_cursor(row=max(0, table.cursor_row + count))

    @property
    def is_outdated(self) -> bool:
        """A phone has played on, so these plays were for another turn."""
        return self.game.state is not self.plays.state

    def tick(self) -> None:
        if self.is_outdated:
            self.close()

    def action_use(self) -> None:
        if self.is_outdated:
            self.close()
        elif self.ranked:
            self.host.return_to_game()
            self.game.propose(self.ranked[self.query_one(Table).cursor_row][0])


def _effect(seen: Consequences | None, monk: str) -> Text:
    changes = (seen.suspicion[monk], seen.clues[monk]) if seen else ()
    text = "/".join(f"{change:+}".replace("-", "−") if change else "0" for change in changes)
    return Text(text, "bold") if any(changes) else Text("-" if seen else "?")
