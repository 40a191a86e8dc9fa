"""The controls for a result that the table gives by hand: the scores, or only who won."""

from collections.abc import Mapping

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Checkbox

from ....session.setup.result_forms import ONLY_THE_WINNER, ScoreFields, winner_box
from ....text.words import message
from ...paint.names import clip_name
from ...widgets.controls import (
    NumberInput,
    Row,
    TextInput,
    TranslatedCheckbox,
    TranslatedLabel,
    untranslated,
)
from ..picker import Picker
from .fields import number_input, optional_monk_picker

_NAME_WIDTH = 23


class ResultRows(Vertical):
    """A box to choose between the scores and only the winner, above the rows for that choice."""

    def __init__(self, scores: ScoreFields, names_by_row: Mapping[str, str]) -> None:
        super().__init__()
        self._scores = scores
        short_names = {
            row: clip_name(name, names_by_row.values(), _NAME_WIDTH)
            for row, name in names_by_row.items()
        }
        self._score_rows = ScoreRows(scores, short_names)
        self._winner_rows = WinnerRows(scores, short_names)
        self._show_rows(scores.is_only_the_winner)

    def compose(self) -> ComposeResult:
        label = message("We remember only who won")
        yield TranslatedCheckbox(label, self._scores.is_only_the_winner, ONLY_THE_WINNER)
        yield self._score_rows
        yield self._winner_rows

    def first_control(self) -> Widget:
        if self._scores.is_only_the_winner:
            return self.query_one(f"#{ONLY_THE_WINNER}")
        return self.query(NumberInput).first()

    @on(Checkbox.Changed, f"#{ONLY_THE_WINNER}")
    def _follow_choice(self, event: Checkbox.Changed) -> None:
        self._show_rows(is_only_the_winner=event.value)

    def _show_rows(self, is_only_the_winner: bool) -> None:
        self._score_rows.display = not is_only_the_winner
        self._winner_rows.display = is_only_the_winner


class WinnerRows(Vertical):
    """A box for each player, to tick those who won."""

    def __init__(self, scores: ScoreFields, names_by_row: Mapping[str, str]) -> None:
        super().__init__(classes="spaced")
        self._scores = scores
        self._names_by_row = names_by_row

    def compose(self) -> ComposeResult:
        with Row(classes="headings"):
            yield TranslatedLabel(message("Who won? For a shared win, tick each winner."), "share")
        for row, name in self._names_by_row.items():
            has_won = self._scores.has_won(row)
            yield Row(TranslatedCheckbox(untranslated(name), has_won, winner_box(row)))


class ScoreRows(Vertical):
    """A score and a monk for each player."""

    def __init__(self, scores: ScoreFields, names_by_row: Mapping[str, str]) -> None:
        super().__init__(classes="spaced")
        self._scores = scores
        self._names_by_row = names_by_row

    def compose(self) -> ComposeResult:
        with Row(classes="headings"):
            yield TranslatedLabel(message("Player"), "long label")
            yield TranslatedLabel(message("Score"), "counted")
            yield TranslatedLabel(message("Monk, if you know"), "share")
        for row, name in self._names_by_row.items():
            with Row():
                yield TranslatedLabel(untranslated(name), "long label")
                yield number_input(self._scores.totals[row])
                yield optional_monk_picker(self._scores.monks[row])

    def on_key(self, event: events.Key) -> None:
        """The monk is optional, so Enter passes over him, and so does typing the next score."""
        if not isinstance(self.screen.focused, Picker):
            return
        character = event.character or ""
        starts_a_score = character.isdigit() or character == "-"
        if event.key != "enter" and not starts_a_score:
            return
        event.stop()
        next_control = self.screen.focus_next()
        if starts_a_score and isinstance(next_control, TextInput):
            next_control.insert_text_at_cursor(character)
