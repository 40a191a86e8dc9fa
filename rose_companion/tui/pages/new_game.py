"""A new game: who plays, by which rules, and a checklist for the real board."""

from collections.abc import Sequence
from functools import partial

from ...engine.pieces import FEWEST_PLAYERS, SEATS
from ...session.names import check_names
from ...session.opening import new_game
from ...session.scorebook import Scorebook
from ...text.words import message
from ..kit.inputs import ValueForm
from ..kit.lines import Line, Span, beside, cell, clip, fit, flow, paragraph
from ..kit.page import Host
from .roster import RosterForm

_CHECKLIST = (
    message("Each player draws an identity card and keeps it secret."),
    message("Each player takes three action cards."),
    message("Each player takes the colour markers with their letter: {letters}."),
    message("Every monk starts at 10 suspicion and 5 clues. Time starts at 0."),
    message("Two time tiles lie face up in each building. The other 14 are the supply."),
    message("Six event cards lie face down, with a reveal card after the 1st, 3rd and 5th."),
)


class NewGamePage(RosterForm):
    TITLE = message("New game")

    def __init__(self, host: Host, names: Sequence[str] = (), rules: Sequence[str] = ()) -> None:
        """With names, it is a rematch."""
        super().__init__(host)
        self.starter = SEATS[0]
        self.rules = set(rules)
        self.texts = dict(zip(SEATS, names, strict=False))
        self.saved_texts = dict(self.texts)
        self.focused = "next" if names else ""
        self.scorebook = Scorebook(self.companion)

    def closed(self) -> None:
        self.scorebook.close()

    def _known_names(self, width: int) -> list[Line]:
        free = self.scorebook.unseated(self.named.values(), self.text or "")
        buttons = [
            self.button(f"known.{name}", clip(name, 16), partial(self._seat, name))
            for name in free[:12]
        ]
        label = [Span("  " + self.words.say("Played before:"), "dim")]
        return flow([label, *buttons], width)[:2] if free and len(self.named) < len(SEATS) else []

    def _seat(self, name: str) -> None:
        begun = (box for box, text in self.named.items() if self.scorebook.is_begun_by(name, text))
        box = next(begun, self.empty_box)
        self.texts[box], self.complaint = name, None
        if len(self.named) == len(SEATS):
            self.focused = "next"
        else:
            self.advance()

    def _seating(self) -> dict[str, str]:
        """The seat of each named box: the starter is A, and the rest follow clockwise."""
        boxes = list(self.named)
        first = boxes.index(self.starter) if self.starter in boxes else 0
        return dict(zip(boxes[first:] + boxes[:first], SEATS, strict=False))

    def body(self, width: int, height: int) -> list[Line]:
        say, seating = self.words.say, self._seating()
        lines: list[Line] = [
            [],
            [Span(say("Two to five players, clockwise round the table"), "gold")],
        ]
        for number, box in enumerate(SEATS, 1):
            textbox = self.textbox(box, min(42, width - 6), say("Player {number}", number=number))
            lines.append([Span(f"  {seating.get(box, ' ')}", "key"), *textbox])
        lines += self._known_names(width)
        starter = self.named.get(next(iter(seating), ""), "")
        choice = self.choice("starter", [Span(starter)], self._pass_start, min(30, width - 14))
        lines += [[], [*cell(say("Who starts"), 14, "gold"), *choice]]
        lines += [[], *self.house_rules(self.rules, width)]
        return [*lines, [], self.button("next", say("Next: set up the board"), self._next)]

    def press(self, key: str, at_end: bool) -> bool:
        is_past_the_names = self.text == "" or self.focused == SEATS[-1]
        if (
            key == "enter"
            and self.focused in SEATS
            and is_past_the_names
            and len(self.named) >= FEWEST_PLAYERS
        ):
            self.focused = "next"
            return True
        return super().press(key, at_end)

    def _pass_start(self, step: int) -> None:
        if boxes := list(self._seating()):
            self.starter = boxes[step % len(boxes)]

    def _next(self) -> None:
        with self.complaining(self.empty_box):
            check_names(self.named)
            self.host.open(ChecklistPage(self, [self.named[box] for box in self._seating()]))


class ChecklistPage(ValueForm):
    TITLE = message("Set up the board")

    def __init__(self, form: NewGamePage, names: list[str]) -> None:
        super().__init__(form.host)
        self.form, self.names, self.focused = form, names, "start"

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        letters = self.words.series(map(" ".join, zip(SEATS, self.names, strict=False)))
        lines: list[Line] = [[]]
        for index, task in enumerate(_CHECKLIST):
            box = fit(self.tickbox(f"task{index}", ""), 8)
            lines += [*beside([box], paragraph(say(task, letters=letters), width - 9), 9), []]
        return [*lines, self.button("start", say("Next: place the figures"), self._start)]

    def _start(self) -> None:
        self.form.saved_texts = None
        self.host.go_home(new_game(self.companion, self.names, self.form.rules))
