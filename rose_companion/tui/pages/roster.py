"""A form that takes the players' names."""

from collections.abc import Collection

from ...engine.pieces import FEWEST_PLAYERS, SEATS
from ...engine.refusals import Refusal
from ...engine.setup import check_name
from ...engine.state import State
from ...text.problems import explain
from ..kit.form import Form

NAME_BOXES = tuple(f"name{index}" for index in range(len(SEATS)))


class RosterForm(Form):
    @property
    def named(self) -> dict[str, str]:
        """The name in each box that has one."""
        return {box: name for box in NAME_BOXES if (name := self.texts.get(box, "").strip())}

    def names_are_usable(self, required: Collection[str] = ()) -> bool:
        """Otherwise the form complains, and points at the box."""
        for box, name in (dict.fromkeys(required, "") | self.named).items():
            try:
                check_name(name, (other for b, other in self.named.items() if b < box))
            except Refusal as refusal:
                self.refuse(refusal, box)
                return False
        if not required and len(self.named) < FEWEST_PLAYERS:
            self.focused = next(box for box in NAME_BOXES if box not in self.named)
            self.complaint = lambda: self.words.say("Enter at least two names.")
            return False
        return True

    def refuse(self, refusal: Refusal, control: str, state: State | None = None) -> None:
        self.focused = control
        self.complaint = lambda: explain(refusal, state or State(), self.words)

    def paste(self, lines: list[str]) -> None:
        """A pasted list of names fills one box after another."""
        if self.focused not in NAME_BOXES:
            super().paste(lines)
            return
        boxes = NAME_BOXES[NAME_BOXES.index(self.focused) :]
        self.texts.update(zip(boxes, filter(str.strip, lines), strict=False))
