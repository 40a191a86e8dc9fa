"""The steps of New game that copy the board of a game in progress."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Grid

from ....content.components import components
from ....engine.pieces import FIGURES, MONKS
from ....text.words import Words, message
from ...paint.cells import MUTED, StyledText
from ...paint.robes import figure_badge
from ...widgets.controls import Frame, Row, TranslatedCheckbox, TranslatedLabel
from ..picker import Picker, buildings_by_key, keys_of
from .fields import labelled, number_input, optional_monk_picker
from .steps import StepView


class HoldingsStep(StepView):
    def controls(self) -> ComposeResult:
        title = message("Each player's time tiles, event cards and reveals")
        with Frame(title, classes="spaced"):
            with Row(classes="headings"):
                yield TranslatedLabel(message("Player"), "share")
                yield TranslatedLabel(message("Tiles"), "counted")
                yield TranslatedLabel(message("Events"), "counted")
                yield TranslatedLabel(message("Is not"), "reveals")
            for row in self.form.seating.names:
                holdings = self.form.board.holdings[row]
                with Row():
                    yield TranslatedLabel(partial(self.player_label, row), "share")
                    yield number_input(holdings.time_tiles)
                    yield number_input(holdings.event_cards)
                    for reveal in holdings.reveals:
                        yield optional_monk_picker(reveal)


class DayStep(StepView):
    def controls(self) -> ComposeResult:
        board = self.form.board
        with Frame(message("The day"), classes="spaced"):
            yield labelled(message("Day"), number_input(board.day))
            yield labelled(message("Hour"), number_input(board.hour))
            yield self._turn_row()
            yield self._event_row()
            yield TranslatedLabel(self._event_text, "muted")
        with Frame(message("Earlier events")), Grid():
            for event in board.earlier_events.choices:
                is_ticked = event in board.earlier_events.ticked
                yield TranslatedCheckbox(partial(_event_label, event), is_ticked, event)

    def _turn_row(self) -> Row:
        board = self.form.board
        title = message("Turn")
        rows = list(self.form.seating.names)
        picker = Picker(title, rows, self.player_label, board.row_to_move, id=board.turn.name)
        return labelled(title, picker)

    def _event_row(self) -> Row:
        field = self.form.board.event
        title = message("Today's event")
        keys = keys_of(components().events)
        picker = Picker(title, ["", *field.choices], _event_label, field.text, keys, field.name)
        return labelled(title, picker)

    def _event_text(self, words: Words) -> str:
        event = self.form.board.event.text
        return words.text(event) if event else ""


class FiguresStep(StepView):
    def controls(self) -> ComposeResult:
        board = self.form.board
        with Frame(message("Figures"), classes="spaced"):
            with Row(classes="headings"):
                yield TranslatedLabel("", "label")
                yield TranslatedLabel(message("Suspicion"), "tracked")
                yield TranslatedLabel(message("Clues"), "tracked")
                yield TranslatedLabel(message("Building"), "share")
            for figure in FIGURES:
                with Row():
                    yield TranslatedLabel(partial(figure_badge, figure, width=10), "label")
                    if figure in MONKS:
                        yield number_input(board.suspicion[figure])
                        yield number_input(board.clues[figure])
                    else:
                        yield TranslatedLabel("", "tracked")
                        yield TranslatedLabel("", "tracked")
                    yield self._building_picker(figure)

    def _building_picker(self, figure: str) -> Picker:
        field = self.form.board.buildings[figure]
        words = self.form.companion.words
        return Picker(
            message("Building"),
            ["", *words.buildings],
            _building_label,
            value=field.text,
            keys=buildings_by_key(words),
            id=field.name,
        )


def _event_label(event: str, words: Words) -> StyledText:
    return words.title(event) if event else words.say("Not turned up yet")


def _building_label(building: str, words: Words) -> StyledText:
    return words.building(building) if building else ("?", MUTED)
