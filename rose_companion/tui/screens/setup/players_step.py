"""The first step of New game: who sits where, the house rules, and how much the table enters."""

from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Input

from ....engine.pieces import FEWEST_PLAYERS
from ....session.setup.levels import LEVEL_DESCRIPTIONS, Level
from ....session.setup.seating import ROWS
from ....text.words import Words, message
from ...paint.cells import MUTED, StyledText, line, spread
from ...widgets.controls import (
    ActionButton,
    Frame,
    Row,
    TextInput,
    TranslatedLabel,
    untranslated,
    with_values,
)
from ...widgets.menu import ChoiceItem, ChoiceList
from ..form import house_rules_frame
from ..picker import Picker
from .fields import text_input
from .steps import StepView

_LEVEL_BUTTON_WIDTH = 21


class PlayersStep(StepView):
    def controls(self) -> ComposeResult:
        with Horizontal():
            with Frame(message("Two to five players, clockwise round the table"), id="seats"):
                yield from self._seat_controls()
            yield Frame(message("Played before"), ChoiceList(id="known-names"), id="known")
        yield house_rules_frame(frozenset(self.form.house_rules.ticked))
        yield Frame(
            message("Next: how much do you want to enter?"), ChoiceList(id="next"), id="levels"
        )

    def _seat_controls(self) -> ComposeResult:
        seating = self.form.seating
        with Horizontal():
            # The names have a column of their own, so that Tab goes from one to the next.
            with Vertical(classes="spaced"):
                for number, row in enumerate(ROWS, 1):
                    hint = with_values(message("Player {number}"), number=number)
                    with Row():
                        yield TranslatedLabel(partial(self._seat_letter, row), "seat")
                        yield text_input(seating.name_fields[row], hint)
            if self.form.starts_with_names:
                with Vertical(id="reseat", classes="spaced"):
                    for row in ROWS:
                        yield _reseating_buttons(row)
        who_starts = message("Who starts")
        with Row(classes="apart"):
            yield TranslatedLabel(who_starts, "label")
            yield Picker(who_starts, ROWS, self.player_label, seating.starter_row, id="starter")

    def _seat_letter(self, row: str, words: Words) -> str:
        return self.form.seating.seats.get(row, "")

    def on_mount(self) -> None:
        self._show_levels(self.form.companion.words)
        levels = self.query_one("#next", ChoiceList)
        levels.choose(lambda choice: choice.value == self.form.level.name)

    def first_control(self) -> Widget:
        if len(self.form.seating.names) >= FEWEST_PLAYERS:
            return self.query_one("#next")
        return super().first_control()

    def show(self, words: Words) -> None:
        seating = self.form.seating
        names = seating.names
        self.query_one("#starter", Picker).offer(list(names) or [seating.starter_row])
        for row, buttons in zip(ROWS, self.query("#reseat Row"), strict=False):
            buttons.visible = row in names
        self._show_known_players(words)
        self._show_levels(words)

    def _show_known_players(self, words: Words) -> None:
        seating = self.form.seating
        focused = self.screen.focused
        typed = ""
        if focused and focused.id:
            typed = seating.names.get(focused.id, "")
        suggestions = self.form.known_players.suggestions(typed)

        known_names = self.query_one("#known-names", ChoiceList)
        known_names.show([ChoiceItem(untranslated(name), name) for name in suggestions], words)
        known_names.disabled = not self._can_seat_a_known_player
        self.query_one("#known").display = not self.form.known_players.is_empty

    def _show_levels(self, words: Words) -> None:
        choices = [ChoiceItem(partial(_level_label, level), level.name) for level in Level]
        levels = self.query_one("#next", ChoiceList)
        levels.set_class(self.screen.has_class("-tall"), "explained")
        levels.show(choices, words)

    @property
    def _can_seat_a_known_player(self) -> bool:
        has_room = self.form.seating.first_empty_row is not None
        return has_room and bool(self.form.known_players.suggestions())

    def show_seating(self) -> None:
        """Show the names and the starter afresh, after the form has changed them."""
        seating = self.form.seating
        for row, field in seating.name_fields.items():
            self.query_one(f"#{row}", TextInput).set_text(field.text)
        self.query_one("#starter", Picker).value = seating.starter_row

    @on(ChoiceList.Selected, "#known-names")
    def _seat_known_player(self, event: ChoiceList.Selected) -> None:
        self.form.known_players.seat(event.value)
        self.show_seating()
        if not self._can_seat_a_known_player:
            self.screen.set_focus(self.query_one("#next"))

    @on(Input.Submitted)
    def _skip_the_empty_rows(self, event: Input.Submitted) -> None:
        names = self.form.seating.names
        row = event.input.id
        is_past_the_names = row not in names or row == ROWS[-1]
        if is_past_the_names and len(names) >= FEWEST_PLAYERS:
            event.stop()
            self.screen.set_focus(self.query_one("#next"))

    @on(TextInput.Pasted)
    def _seat_pasted_names(self, event: TextInput.Pasted) -> None:
        self.form.seating.fill_rows_from(str(event.box.id), event.lines)
        self.show_seating()


def _reseating_buttons(row: str) -> Row:
    return Row(
        ActionButton(untranslated("▴"), f"move_player('{row}', 'up')", f"up-{row}"),
        ActionButton(untranslated("▾"), f"move_player('{row}', 'down')", f"down-{row}"),
        ActionButton(message("Remove"), f"remove_player('{row}')"),
    )


def _level_label(level: Level, words: Words) -> StyledText:
    button = spread(line(f" {words.say(level.value)}"), line(" › "), _LEVEL_BUTTON_WIDTH)
    description = words.say(LEVEL_DESCRIPTIONS[level])
    return line(button.stylize("bold on $button"), " ", (description, f"not bold {MUTED}"))
