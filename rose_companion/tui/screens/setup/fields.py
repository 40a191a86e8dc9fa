"""The controls for a session's form. Each control has its field's name as its id."""

from collections.abc import Mapping

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Checkbox, Input

from ....session.setup.fields import ChoiceField, Field, FormSession, NumberField
from ....session.setup.result_forms import DetailFields, ScoreFields
from ....text.words import message
from ...paint.names import clip_name
from ...widgets.controls import (
    LabelText,
    NumberInput,
    Row,
    TextInput,
    TranslatedLabel,
    untranslated,
)
from ..page import Page
from ..picker import Picker, monk_picker

_NAME_WIDTH = 23


class FormPage(Page):
    """Passes all that is typed, picked or ticked on to its form."""

    form: FormSession

    @on(Input.Changed)
    def _pass_on_text(self, event: Input.Changed) -> None:
        self.form.fill_in(str(event.input.id), event.value)

    @on(Picker.Picked)
    def _pass_on_choice(self, event: Picker.Picked) -> None:
        self.form.fill_in(str(event.picker.id), event.value)

    @on(Checkbox.Changed)
    def _pass_on_tick(self, event: Checkbox.Changed) -> None:
        self.form.tick(str(event.checkbox.id), event.value)

    @on(Input.Submitted)
    def _go_to_next_control(self) -> None:
        self.focus_next()

    def loss(self) -> str:
        return self.form.loss()


def text_input(field: Field, hint: LabelText) -> TextInput:
    return TextInput(hint, field.text, field.name)


def number_input(field: NumberField) -> NumberInput:
    control = NumberInput(field.default, field.allowed, field.name)
    control.set_text(field.text)
    return control


def optional_monk_picker(field: ChoiceField) -> Picker:
    return monk_picker(field.name, field.text, may_be_none=True)


def labelled(label: str, control: TextInput | Picker, label_classes: str = "label") -> Row:
    return Row(TranslatedLabel(label, label_classes), control)


def place_row(details: DetailFields) -> Row:
    place = text_input(details.place, message("Where you play, if you like"))
    return labelled(message("Place"), place, "short label")


def detail_rows(details: DetailFields, date_hint: str) -> list[Row]:
    date = text_input(details.date, untranslated(date_hint))
    note = text_input(details.note, message("Anything worth remembering"))
    return [
        labelled(message("Date"), date, "short label"),
        place_row(details),
        labelled(message("Note"), note, "short label"),
    ]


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
            short_name = clip_name(name, self._names_by_row.values(), _NAME_WIDTH)
            with Row():
                yield TranslatedLabel(untranslated(short_name), "long label")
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
