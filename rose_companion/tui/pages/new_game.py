"""A new game: who plays, by which rules, and a checklist for the real board."""

from collections.abc import Sequence
from functools import partial

from ...engine.entries import Entry, Join, SwitchRule
from ...engine.pieces import FEWEST_PLAYERS, SEATS
from ...engine.setup import likeness
from ...engine.variants import HOUSE_RULES
from ...scorebook.archive import Shelf
from ...scorebook.people import People
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Line, Span, beside, cell, clip, fit, flow, paragraph
from ..kit.page import Host
from .opening import begin_game
from .roster import NAME_BOXES, RosterForm
from .shelf import ShelfReader

_CHECKLIST = (
    message("Each player draws an identity card and keeps it secret."),
    message("Each player takes three action cards."),
    message("Each player takes the colour markers with their letter: {letters}."),
    message("Every monk starts at 10 suspicion and 5 clues. Time starts at 0."),
    message("Two time tiles lie face up in each building. The other 14 are the supply."),
    message("Six event cards lie face down, with a reveal card after the 1st, 3rd and 5th."),
)


class NewGamePage(RosterForm):
    def __init__(self, host: Host, names: Sequence[str] = (), rules: Sequence[str] = ()) -> None:
        """With names, it is a rematch."""
        super().__init__(host)
        self.starter = NAME_BOXES[0]
        self.rules = set(rules)
        self.texts = dict(zip(NAME_BOXES, names, strict=False))
        self.saved_texts = dict(self.texts)
        self.focused = "next" if names else ""
        self.reader = ShelfReader(host)
        self._known: tuple[Shelf | None, list[str]] = (None, [])

    def closed(self) -> None:
        self.reader.stop()

    def _known_names(self, width: int) -> list[Line]:
        """Those who have played before and are not yet seated; what is being typed narrows them."""
        shelf = self.reader.shelf
        if self._known[0] is not shelf:
            self._known = shelf, People(self.host.settings.aliases, shelf.games).everyone
        seated = {likeness(name) for name in self.named.values()}
        free = [name for name in self._known[1] if likeness(name) not in seated]
        typed = likeness(self.text or "")
        free.sort(key=lambda name: not likeness(name).startswith(typed))
        buttons = [
            self.button(f"known.{name}", clip(name, 16), partial(self._seat, name))
            for name in free[:12]
        ]
        label = [Span("  " + self.words.say("Played before:"), "dim")]
        return flow([label, *buttons], width)[:2] if free and len(self.named) < len(SEATS) else []

    def _seat(self, name: str) -> None:
        begun = [
            box for box, text in self.named.items() if likeness(name).startswith(likeness(text))
        ]
        empty = [box for box in NAME_BOXES if box not in self.named]
        known = set(map(likeness, self._known[1]))
        box = next((box for box in begun if likeness(self.named[box]) not in known), empty[0])
        self.texts[box], self.complaint = name, None
        if len(self.named) == len(SEATS):
            self.focused = "next"
        else:
            self.advance()

    def title(self) -> str:
        return self.words.say("New game")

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
        for number, box in enumerate(NAME_BOXES, 1):
            textbox = self.textbox(box, min(42, width - 6), say("Player {number}", number=number))
            lines.append([Span(f"  {seating.get(box, ' ')}", "key"), *textbox])
        lines += self._known_names(width)
        starter = self.named.get(next(iter(seating), ""), "")
        choice = self.choice("starter", [Span(starter)], self._pass_start, min(30, width - 14))
        lines += [[], [*cell(say("Who starts"), 14, "gold"), *choice]]
        lines += [[], [Span(say("House rules"), "gold")]]
        for rule in HOUSE_RULES:
            toggle = partial(self.rules.symmetric_difference_update, {rule})
            box_line = self.checkbox(rule, self.words.title(rule), rule in self.rules, toggle)
            lines += beside([box_line], paragraph(self.words.text(rule), width - 23, "dim"), 23)
        return [*lines, [], self.button("next", say("Next: set up the board"), self._next)]

    def press(self, key: str, at_end: bool) -> bool:
        is_past_the_names = self.text == "" or self.focused == NAME_BOXES[-1]
        if (
            key == "enter"
            and self.focused in NAME_BOXES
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
        if self.names_are_usable():
            players = [Join(seat, self.named[box]) for box, seat in self._seating().items()]
            rules = [SwitchRule(rule) for rule in HOUSE_RULES if rule in self.rules]
            self.host.open(ChecklistPage(self, [*players, *rules]))


class ChecklistPage(Form):
    def __init__(self, form: Form, entries: list[Entry]) -> None:
        super().__init__(form.host)
        self.form, self.entries = form, entries
        self.ticked: set[str] = set()
        self.focused = "start"

    def title(self) -> str:
        return self.words.say("Set up the board")

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        seats = (f"{entry.seat} {entry.name}" for entry in self.entries if isinstance(entry, Join))
        letters = self.words.series(seats)
        lines: list[Line] = [[]]
        for index, task in enumerate(_CHECKLIST):
            name = f"task{index}"
            tick = partial(self.ticked.symmetric_difference_update, {name})
            box = fit(self.checkbox(name, "", name in self.ticked, tick), 8)
            lines += [*beside([box], paragraph(say(task, letters=letters), width - 9), 9), []]
        return [*lines, self.button("start", say("Next: place the figures"), self._start)]

    def _start(self) -> None:
        self.form.saved_texts = None
        begin_game(self.host, self.entries)
