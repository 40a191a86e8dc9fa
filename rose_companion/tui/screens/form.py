"""Screens that are filled in."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from textual.widgets import Input

from ...engine.pieces import SEATS
from ...engine.variants import HOUSE_RULES
from ...text.words import Words, message
from ..paint.cells import MUTED, StyledText, fit, line
from ..paint.names import clip_name
from ..widgets.controls import Frame, NumberInput, TextInput, TranslatedCheckbox
from .page import Page

FORM_UNSAVED = message("What you have typed in this form is not saved yet.")


class Form(Page):
    # Set by a form that asks before it drops what differs from this.
    saved_texts: Mapping[str, str] | None = None

    @property
    def texts(self) -> dict[str, str]:
        """What each box holds, if anything."""
        return {
            box.id: text
            for box in self.walk_children(TextInput)
            if box.id and (text := box.value.strip())
        }

    @property
    def names(self) -> dict[str, str]:
        """In the boxes that have a seat's letter as their id."""
        return {box: name for box, name in self.texts.items() if box in SEATS}

    def name_in(self, box: str, words: Words) -> str:
        """As a picker of players shows it."""
        return clip_name(self.names.get(box, ""), self.names.values(), 18)

    @property
    def empty_seat(self) -> str:
        return next((box for box in SEATS if box not in self.names), "")

    def number(self, name: str) -> int:
        """Raises `Declined`."""
        return self.query_one(f"#{name}", NumberInput).number

    def ticked(self) -> set[str]:
        return {
            tick.id for tick in self.walk_children(TranslatedCheckbox) if tick.value and tick.id
        }

    def loss(self) -> str:
        is_saved = self.saved_texts is None or self.texts == self.saved_texts
        return "" if is_saved else FORM_UNSAVED

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.submitted(event.input.id or "")

    def submitted(self, box: str) -> None:
        self.focus_next()

    def on_text_input_pasted(self, event: TextInput.Pasted) -> None:
        """A pasted list of names fills one seat after another."""
        if event.box.id in SEATS:
            boxes = [
                box for box in self.query(TextInput) if box.id in SEATS[SEATS.index(event.box.id) :]
            ]
            for box, name in zip(boxes, filter(str.strip, event.lines), strict=False):
                box.set_text(name)


def variant_checkboxes(
    variants: Iterable[str], ticked: frozenset[str] = frozenset()
) -> Iterator[TranslatedCheckbox]:
    """Events or house rules, each with its text."""

    def label(variant: str, words: Words) -> StyledText:
        return line(fit(words.title(variant), 14), " ", (words.text(variant), f"not bold {MUTED}"))

    return (
        TranslatedCheckbox(partial(label, variant), variant in ticked, variant)
        for variant in variants
    )


def house_rules_frame(ticked: frozenset[str] = frozenset()) -> Frame:
    return Frame(message("House rules"), *variant_checkboxes(HOUSE_RULES, ticked))
