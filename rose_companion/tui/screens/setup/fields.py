"""The controls for a session's form. Each control has its field's name as its id."""

from textual import on
from textual.widgets import Checkbox, Input

from ....session.setup.fields import ChoiceField, Field, FormSession, NumberField
from ....session.setup.result_forms import DetailFields
from ....text.words import message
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
