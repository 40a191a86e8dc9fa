"""The first step of a new game: who sits where, and who starts."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from ....engine.pieces import FEWEST_PLAYERS, SEATS
from ....session.scorebook import Scorebook
from ....text.words import Words, message
from ...widgets.controls import ActionButton, Frame, Row, TextInput, TranslatedLabel, untranslated
from ...widgets.menu import Menu, MenuItem
from ..picker import Picker
from .steps import Steps

_MOST_KNOWN = 12


class Seating(Steps):
    """The boxes go by the letters A to E, but a player's seat depends on who starts."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.first_names = dict(zip(SEATS, names, strict=False))
        self.scorebook = Scorebook(self.companion)

    def on_unmount(self) -> None:
        self.scorebook.close()

    def players(self) -> Widget:
        def hint(number: int, words: Words) -> str:
            return words.say("Player {number}", number=number)

        def letter(box: str, words: Words) -> str:
            return self.seats.get(box, "")

        boxes = (
            Row(
                TranslatedLabel(partial(letter, box), "seat"),
                TextInput(partial(hint, number), self.first_names.get(box, ""), box),
            )
            for number, box in enumerate(SEATS, 1)
        )
        # In a column of their own, so that Tab goes from one name to the next.
        columns = [Vertical(*boxes, classes="spaced")]
        if self.first_names:
            columns.append(Vertical(*map(_reseating_buttons, SEATS), id="reseat", classes="spaced"))
        starts = message("Who starts")
        starter = Picker(starts, SEATS, self.name_in, id="starter")
        players = Frame(
            message("Two to five players, clockwise round the table"),
            Horizontal(*columns),
            Row(TranslatedLabel(starts, "label"), starter, classes="apart"),
            id="seats",
        )
        return Horizontal(players, Frame(message("Played before"), Menu(), id="known"))

    @property
    def starter(self) -> Picker:
        return self.query_one("#starter", Picker)

    @property
    def seats(self) -> dict[str, str]:
        """The seat of each named box: the starter is A, and the rest follow clockwise."""
        boxes = list(self.names)
        first = boxes.index(self.starter.value) if self.starter.value in boxes else 0
        return dict(zip(boxes[first:] + boxes[:first], SEATS, strict=False))

    def show(self) -> None:
        self.starter.offer(list(self.names) or SEATS[:1])
        typed = self.names.get(str(self.focused and self.focused.id), "")
        free = self.scorebook.unseated(self.names.values(), typed)[:_MOST_KNOWN]
        known = self.query_one("#known Menu", Menu)
        known.show(
            [MenuItem(untranslated(name), partial(self._seat, name)) for name in free], self.words
        )
        self.query_one("#known").display = bool(self.scorebook.people.everyone)
        known.disabled = not (free and self.empty_seat)
        for box, buttons in zip(SEATS, self.query("#reseat Row"), strict=False):
            buttons.visible = box in self.names

    def _seat(self, name: str) -> None:
        begun = (box for box, text in self.names.items() if self.scorebook.is_begun_by(name, text))
        if box := next(begun, self.empty_seat):
            self.query_one(f"#{box}", TextInput).set_text(name)
        self.error = None
        if not (self.empty_seat and self.scorebook.unseated(self.names.values(), "")):
            self.go_to_control("next-1")

    def submitted(self, box: str) -> None:
        is_past_the_names = box in SEATS and (box not in self.names or box == SEATS[-1])
        if is_past_the_names and len(self.names) >= FEWEST_PLAYERS:
            self.go_to_control("next-1")
        else:
            self.focus_next()

    def _reseat(self, order: Sequence[str]) -> None:
        """The players of these boxes, from the top. Whoever was to start still does."""
        names, starter = self.names, self.starter.value
        for box, old in zip_longest(SEATS, order):
            self.query_one(f"#{box}", TextInput).set_text(names.get(old, ""))
        self.starter.value = SEATS[order.index(starter) if starter in order else 0]

    def action_shift(self, box: str, way: int) -> None:
        order = list(self.names)
        place = (order.index(box) + way) % len(order)
        order.remove(box)
        order.insert(place, box)
        self._reseat(order)
        self.show()
        self.go_to_control(f"shift-{SEATS[place]}{way}")

    def action_drop(self, box: str) -> None:
        self._reseat([other for other in self.names if other != box])
        self.go_to_control(self.empty_seat)


def _reseating_buttons(box: str) -> Row:
    return Row(
        ActionButton(untranslated("▴"), f"shift('{box}', -1)", f"shift-{box}-1"),
        ActionButton(untranslated("▾"), f"shift('{box}', 1)", f"shift-{box}1"),
        ActionButton(message("Remove"), f"drop('{box}')"),
    )
