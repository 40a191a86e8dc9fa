"""A card with a monk's name over large numbers: his tracks, his new clues, or a player's score."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from ...paint.cells import BLANK, fit, in_the_middle
from ...paint.digits import large_digits
from ...paint.robes import figure_badge
from ..drawing import Drawing
from .scene import Scene

# The width of a track's label, and of a number in large digits at its narrowest.
LABEL_WIDTH = 9
_NUMBER_WIDTH = 7
_HEIGHT_FOR_GAP_UNDER_NAME = 11


class LargeNumber(NamedTuple):
    digits: str
    style: str
    # The lines under the digits. For a track, they are its label and its change.
    notes: Sequence[Content]
    # Only for a track: the words of the entry that a click starts, to correct it.
    correction: tuple[str, ...] = ()

    @property
    def is_track(self) -> bool:
        return bool(self.correction)


class CardFace(NamedTuple):
    scene: Scene
    # None for a player whose monk is still a secret.
    monk: str | None
    numbers: Sequence[LargeNumber]
    shows_key: bool = False
    # A line under the name.
    remark: Content | None = None


class ScoreCard(Drawing[CardFace]):
    """Two numbers stand side by side or stacked, as suits the card's shape."""

    # The seat whose ledger the card leads to. With none, it leads to its monk's.
    seat = ""
    # Cards in a row differ by a cell, and their digits must not. So all draw for the narrowest.
    _common_width = 0

    def on_resize(self) -> None:
        """Draw the neighbours again, since one may keep its size while the narrowest changes."""
        for card in self.siblings:
            if isinstance(card, ScoreCard):
                card._follow_common_width()

    def _follow_common_width(self) -> None:
        if self.value and self.drawn and self._measure_common_width() != self._common_width:
            self.show(self.value)

    def _measure_common_width(self) -> int:
        """Return the narrowest card's width. A hidden row has no sizes, so it keeps its last."""
        widths = [card.size.width for card in (self, *self.siblings) if card.size.width]
        return min(widths, default=self._common_width)

    def lines(self, value: CardFace, width: int, height: int) -> list[Content]:
        rows = [self._name_band(value, width)]
        if value.remark:
            rows.append(fit(value.remark, width, "centre"))
        elif height >= _HEIGHT_FOR_GAP_UNDER_NAME:
            rows.append(BLANK)
        room = height - len(rows)

        self._common_width = self._measure_common_width()
        common_width = self._common_width or width
        is_wide = common_width > 1.5 * height and common_width >= LABEL_WIDTH + _NUMBER_WIDTH
        numbers = value.numbers
        if len(numbers) == 2 and is_wide:
            left = _number_lines(numbers[0], value.scene, common_width // 2, room)
            right = _number_lines(numbers[1], value.scene, common_width // 2, room)
            return rows + _side_by_side(left, right, width)
        for number in numbers:
            block = _number_lines(number, value.scene, common_width, room // len(numbers))
            rows += [fit(row, width, "centre") for row in block]
        return rows

    def _name_band(self, face: CardFace, width: int) -> Content:
        if not face.monk:
            return BLANK
        scene = face.scene
        ledger_button = scene.ledger_button(self.seat or face.monk)
        band_width = width - ledger_button.cell_length
        band = figure_badge(face.monk, scene.words, band_width, face.shows_key, "centre")
        return scene.pickable(band, face.monk) + ledger_button


def _side_by_side(left: list[Content], right: list[Content], width: int) -> list[Content]:
    left_width = max(LABEL_WIDTH, width // 2)
    rows = []
    for left_part, right_part in zip(left, right, strict=True):
        if width < 2 * LABEL_WIDTH:
            # Centred in its half, the first number would run into the second.
            centred = fit(left_part, max(_NUMBER_WIDTH, left_part.cell_length), "centre")
            left_half = fit(centred, left_width)
        else:
            left_half = fit(left_part, left_width, "centre")
        rows.append(left_half + fit(right_part, width - left_width, "centre"))
    return rows


def _number_lines(number: LargeNumber, scene: Scene, width: int, height: int) -> list[Content]:
    in_ascii = scene.settings.ascii
    notes = _notes_that_fit(number, height, in_ascii)
    # The digits leave a margin of one cell at each side, if they can spare it.
    digits_width = max(min(width, _NUMBER_WIDTH), width - 2)
    digits_height = max(1, height - len(notes))
    digits = large_digits(number.digits, digits_width, digits_height, number.style, in_ascii)
    rows = in_the_middle([*digits, *notes], height)
    if not number.correction:
        return rows
    return [scene.correctable(row, *number.correction) for row in rows]


def _notes_that_fit(number: LargeNumber, height: int, in_ascii: bool) -> list[Content]:
    rows_for_digits = height - len(number.notes)
    is_roomy = rows_for_digits > 7
    if not number.is_track:
        # A lone note is the number's label, which stays close to it.
        has_gap = is_roomy and len(number.notes) > 1
        return [BLANK, *number.notes] if has_gap else list(number.notes)

    label, change = number.notes
    if is_roomy:
        # The change goes next to its own digits, away from those of the track below.
        return [change, label, BLANK]
    fewest_rows_for_digits = 5 if in_ascii else 3
    if rows_for_digits < fewest_rows_for_digits:
        return [change or label]
    return [label, change]
