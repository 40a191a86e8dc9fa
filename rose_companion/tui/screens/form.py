"""The base of the screens that are filled in."""

from collections.abc import Mapping
from functools import partial

from textual import on
from textual.widgets import Input

from ...engine.pieces import SEATS
from ...engine.variants import HOUSE_RULES
from ...session.setup.fields import UNSAVED_WARNING
from ...text.words import Words, message
from ..paint.cells import MUTED, StyledText, fit, line
from ..widgets.controls import Frame, NumberInput, TextInput, TranslatedCheckbox
from .page import Page


class InputsPage(Page):
    """A page of inputs, which it reads by their ids. A player's name has the seat as its id."""

    # If a form sets this, it asks before it drops texts that differ from these.
    saved_texts: Mapping[str, str] | None = None

    @property
    def texts(self) -> dict[str, str]:
        """The text of each input that is not empty, by its id."""
        texts = {}
        for box in self.walk_children(TextInput):
            text = box.value.strip()
            if box.id and text:
                texts[box.id] = text
        return texts

    @property
    def names(self) -> dict[str, str]:
        """The players' names that have been typed, by seat."""
        return {seat: name for seat, name in self.texts.items() if seat in SEATS}

    def number(self, input_id: str) -> int:
        """Return the number in an input. Raise `Declined` if it holds no allowed number."""
        return self.query_one(f"#{input_id}", NumberInput).number

    def ticked(self) -> set[str]:
        """Return the ids of the ticked checkboxes."""
        return {box.id for box in self.walk_children(TranslatedCheckbox) if box.value and box.id}

    def loss(self) -> str:
        is_saved = self.saved_texts is None or self.texts == self.saved_texts
        return "" if is_saved else UNSAVED_WARNING

    @on(Input.Submitted)
    def handle_enter(self, event: Input.Submitted) -> None:
        # Textual runs the handlers of every base class, so subclasses override a plain method.
        self.submitted(event.input.id or "")

    def submitted(self, box: str) -> None:
        """Called when Enter is pressed in the input with the id `box`."""
        self.focus_next()

    @on(TextInput.Pasted)
    def fill_seats_from_paste(self, event: TextInput.Pasted) -> None:
        """Put a pasted list of names into one seat after another."""
        if event.box.id not in SEATS:
            return
        seats = SEATS[SEATS.index(event.box.id) :]
        boxes = [box for box in self.query(TextInput) if box.id in seats]
        names = [name for name in event.lines if name.strip()]
        for box, name in zip(boxes, names, strict=False):
            box.set_text(name)


def house_rules_frame(ticked: frozenset[str] = frozenset()) -> Frame:
    """Return a frame with a checkbox for each house rule. Each has its rule as its id."""
    checkboxes = [
        TranslatedCheckbox(partial(_house_rule_label, rule), rule in ticked, id=rule)
        for rule in HOUSE_RULES
    ]
    return Frame(message("House rules"), *checkboxes)


def _house_rule_label(rule: str, words: Words) -> StyledText:
    return line(fit(words.title(rule), 14), " ", (words.text(rule), f"not bold {MUTED}"))
