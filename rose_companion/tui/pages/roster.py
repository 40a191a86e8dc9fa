"""A form that takes the players' names, in a box for each seat."""

from ...engine.pieces import SEATS
from ..kit.form import Form


class RosterForm(Form):
    @property
    def named(self) -> dict[str, str]:
        """The name in each box that has one."""
        return {box: name for box in SEATS if (name := self.texts.get(box, "").strip())}

    @property
    def empty_box(self) -> str:
        return next((box for box in SEATS if box not in self.named), "")

    def paste(self, lines: list[str]) -> None:
        """A pasted list of names fills one box after another."""
        if self.focused not in SEATS:
            super().paste(lines)
            return
        self.texts.update(
            zip(SEATS[SEATS.index(self.focused) :], filter(str.strip, lines), strict=False)
        )
