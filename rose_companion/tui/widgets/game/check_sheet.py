"""The sheet of the check against the board: every value, beside the key that leads to it."""

from textual.content import Content

from ....engine.pieces import FIGURES, MONKS
from ....session.catching_up.keyboard import KEY_OF_FIELD, CheckKeyboard
from ....session.catching_up.spots import DAY, EVENT, HOUR, TILE_BY_TEXT, TURN, Spot, text_at
from ....session.catching_up.wording import spot_label, value_label
from ....text.words import Words
from ...paint.cells import (
    BLANK,
    HIGHLIGHTED_BUTTON,
    KEY,
    MUTED,
    WARNING,
    beside,
    fit,
    line,
    link,
)
from ...paint.names import clip_name
from ...paint.robes import FIGURE_STYLES, figure_badge, key_of, tile
from ..drawing import Drawing

# The width of each kind of value, with the two cells of its marks.
_WIDTHS = {
    "day": 6,
    "hour": 8,
    "turn": 13,
    "place": 15,
    "suspicion": 11,
    "clues": 9,
    "held": 10,
    "cards": 10,
    "revealed": 5,
    "tiles": 12,
}
_NAME_WIDTH = 12
_LEFT_WIDTH = 49
_BUILDING_WIDTH = 12


class CheckSheet(Drawing[tuple[CheckKeyboard, Words, bool]]):
    """Its value ends with whether there is room for blank lines between the groups."""

    def lines(
        self, value: tuple[CheckKeyboard, Words, bool], width: int, height: int
    ) -> list[Content]:
        keyboard, words, is_roomy = value
        painter = _SheetPainter(keyboard, words)
        gap = [BLANK] if is_roomy else []
        left = [*painter.figure_rows(), *gap, *painter.player_rows()]
        tile_rows = painter.tile_rows()
        left_width = max(_LEFT_WIDTH, width - 2 * _BUILDING_WIDTH - 8)
        return [painter.day_row(width), *gap, *beside(left, tile_rows, left_width)]


class _SheetPainter:
    def __init__(self, keyboard: CheckKeyboard, words: Words) -> None:
        self._check = keyboard.check
        self._words = words
        self._cursor = keyboard.cursor
        self._spots = self._check.spots
        self._changed = self._check.changed_spots()
        self._believed = self._check.believed

    def day_row(self, width: int) -> Content:
        row = BLANK
        for spot in (DAY, HOUR, TURN, EVENT):
            if spot not in self._spots:
                continue
            row += self._heading(spot.field, spot_label(spot, self._believed, self._words))
            row += self._marked_value(spot, _WIDTHS.get(spot.field, width - row.cell_length))
        return row

    def figure_rows(self) -> list[Content]:
        say = self._words.say
        titles = {"place": say("Building"), "suspicion": say("Suspicion"), "clues": say("Clues")}
        rows = [self._headings(titles)]
        for figure in FIGURES:
            values = self._values_of(figure)
            if values:
                badge = figure_badge(figure, self._words, _NAME_WIDTH, keyed=True)
                rows.append(line(badge, *values))
        return rows

    def player_rows(self) -> list[Content]:
        say = self._words.say
        titles = {"held": say("Tiles"), "cards": say("Events"), "revealed": say("Is not")}
        rows = [self._headings(titles)]
        names = self._believed.names
        for seat, name in names.items():
            label = line(
                (f" {seat.lower()} ", KEY), clip_name(name, names.values(), _NAME_WIDTH - 3)
            )
            rows.append(line(fit(label, _NAME_WIDTH), *self._values_of(seat)))
        return rows

    def tile_rows(self) -> list[Content]:
        rows = []
        for spot in self._spots:
            if spot.field == "tiles":
                key = (f"{self._words.building_keys[spot.subject]} ", KEY)
                name = fit(self._words.building(spot.subject), _BUILDING_WIDTH)
                rows.append(line(key, name, self._marked_value(spot, _WIDTHS["tiles"])))
        if not rows:
            return []
        return [self._heading("tiles", self._words.say("Tiles")), *rows]

    def _headings(self, titles: dict[str, str]) -> Content:
        row = Content(" " * _NAME_WIDTH)
        for field, title in titles.items():
            if any(spot.field == field for spot in self._spots):
                heading = line(" ", self._heading(field, title))
                row += fit(heading, max(heading.cell_length, _WIDTHS[field]))
        return row

    def _heading(self, field: str, title: str) -> Content:
        if field in KEY_OF_FIELD:
            return line((f"{KEY_OF_FIELD[field]} ", KEY), (title, MUTED))
        return line((title, MUTED))

    def _values_of(self, subject: str) -> list[Content]:
        own_spots = [spot for spot in self._spots if spot.subject == subject]
        return [self._marked_value(spot, _WIDTHS[spot.field]) for spot in own_spots]

    def _marked_value(self, spot: Spot, width: int) -> Content:
        """Return a value between its marks, which tell the cursor and a change without colour."""
        is_changed = spot in self._changed
        shown = self._paint(spot, self._check.text(spot))
        if is_changed and spot.is_a_number:
            shown = line((f"{text_at(self._believed, spot)}›", MUTED), shown)
        if shown.cell_length > width - 2:
            shown = fit(shown, width - 2)
        if spot == self._cursor and spot.field in (
            "tiles",
            "revealed",
        ):  # They keep their colours.
            marked = line(("[", HIGHLIGHTED_BUTTON), shown, ("]", HIGHLIGHTED_BUTTON))
        elif spot == self._cursor:
            marked = line((f"[{shown.plain}]", HIGHLIGHTED_BUTTON))
        elif is_changed:
            marked = line(" ", shown, "*").stylize_before(WARNING)
        else:
            marked = line(" ", shown)
        return link(fit(marked, width), "go_to", spot.name)

    def _paint(self, spot: Spot, text: str) -> Content:
        words = self._words
        if spot.field == "revealed" and text:
            return self._colour(text)
        if spot.field == "tiles" and text.startswith(MONKS):
            parts = [
                tile(TILE_BY_TEXT[part], words) if part in TILE_BY_TEXT else self._colour(part)
                for part in text.split()
            ]
            return line(*parts)
        return Content(value_label(spot, text, self._believed, words))

    def _colour(self, monk: str) -> Content:
        label = f" {key_of(monk)} " if self._words.language == "en" else self._words.short(monk)
        return line((label, FIGURE_STYLES[monk]))
