"""The first two steps of a new game: who plays by which rules, and a checklist for the box."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from ....engine.pieces import FEWEST_PLAYERS, SEATS
from ....engine.variants import HOUSE_RULES
from ....session.game import Game
from ....session.names import check_names
from ....session.opening import new_game
from ....session.scorebook import Scorebook
from ....session.setting_up import reseat
from ....text.words import Words, message
from ...paint.cells import clip
from ...widgets.controls import Frame, Remark, Row, TextBox, Tick, Wording, as_it_is
from ...widgets.menu import Menu, MenuItem
from ...widgets.status_bar import SET_UP_STEPS
from ..form import house_rules_frame
from ..picker import Picker
from .steps import Steps

_CHECKLIST = (
    message("Each player draws an identity card and keeps it secret."),
    message("Each player takes three action cards."),
    message("Each player takes the colour markers with their letter: {letters}."),
    message("Every monk starts at 10 suspicion and 5 clues. Time starts at 0."),
    message("Two time tiles lie face up in each building. The other 14 are the supply."),
    message("Six event cards lie face down, with a reveal card after the 1st, 3rd and 5th."),
)
_MOST_KNOWN = 12


class NewGameScreen(Steps):
    HEADING = message("New game")
    STEP_NAMES = SET_UP_STEPS

    def __init__(
        self, names: Sequence[str] = (), rules: Collection[str] = (), game: Game | None = None
    ) -> None:
        """With names, it is a rematch. With a game too, that game's set-up has come back here."""
        super().__init__()
        self.saved_texts = self._first_names = dict(zip(SEATS, names, strict=False))
        self._first_rules, self.game = frozenset(rules), game
        self.step = 2 if game and len(names) >= FEWEST_PLAYERS else 1
        self.scorebook = Scorebook(self.companion)

    def on_mount(self) -> None:
        self.go_to_control(f"next-{self.step}" if self._first_names else SEATS[0])

    def on_unmount(self) -> None:
        self.scorebook.close()

    def steps(self) -> Iterator[tuple[list[Widget], Wording]]:
        def hint(number: int, words: Words) -> str:
            return words.say("Player {number}", number=number)

        def letter(box: str, words: Words) -> str:
            return self._seating().get(box, "")

        seats = [
            Row(
                Remark(partial(letter, box), "seat"),
                TextBox(partial(hint, number), self._first_names.get(box, ""), box),
            )
            for number, box in enumerate(SEATS, 1)
        ]
        starts = message("Who starts")
        starter = Picker(
            starts, SEATS, lambda box, _: clip(self.names.get(box, ""), 20), id="starter"
        )
        players = Frame(
            message("Two to five players, clockwise round the table"),
            Vertical(*seats, classes="spaced"),
            Row(Remark(starts, "label"), starter, classes="apart"),
            id="seats",
        )
        known = Frame(message("Played before"), Menu(), id="known")
        rules = house_rules_frame(self._first_rules)
        yield [Horizontal(players, known), rules], message("Next: set up the board")
        tasks = (
            Row(Tick(""), Remark(partial(self._chore, t), "share"), classes="task")
            for t in _CHECKLIST
        )
        checklist = Frame(message("Set up the board"), *tasks, classes="spaced")
        yield [checklist], message("Next: place the figures")

    def _chore(self, task: str, words: Words) -> str:
        letters = (f"{seat} {self.names[box]}" for box, seat in self._seating().items())
        return words.say(task, letters=words.series(letters))

    def _seating(self) -> dict[str, str]:
        """The seat of each named box: the starter is A, and the rest follow clockwise."""
        boxes, starter = list(self.names), self.query_one("#starter", Picker).value
        first = boxes.index(starter) if starter in boxes else 0
        return dict(zip(boxes[first:] + boxes[:first], SEATS, strict=False))

    def show(self) -> None:
        self.query_one("#starter", Picker).offer(list(self.names) or SEATS[:1])
        typed = self.focused.value if isinstance(self.focused, TextBox) else ""
        free = self.scorebook.unseated(self.names.values(), typed)[:_MOST_KNOWN]
        items = [MenuItem(as_it_is(name), partial(self._seat, name)) for name in free]
        self.query_one(Menu).show(items, self.words)
        self.query_one("#known").display = bool(self.scorebook.people.everyone)
        self.query_one(Menu).disabled = not (free and self.empty_seat)

    def _seat(self, name: str) -> None:
        begun = (box for box, text in self.names.items() if self.scorebook.is_begun_by(name, text))
        if box := next(begun, self.empty_seat):
            self.query_one(f"#{box}", TextBox).hold(name)
        self.complaint = None
        if not (self.empty_seat and self.scorebook.unseated(self.names.values(), "")):
            self.go_to_control("next-1")

    def submitted(self, box: str) -> None:
        is_past_the_names = box not in self.names or box == SEATS[-1]
        if is_past_the_names and len(self.names) >= FEWEST_PLAYERS:
            self.go_to_control("next-1")
        else:
            self.focus_next()

    def house_rules(self) -> frozenset[str]:
        return frozenset(self.ticked() & HOUSE_RULES.keys())

    def action_rules(self) -> None:
        rule = self.focused and self.focused.id
        self.host.open_rule(*[rule] if rule in HOUSE_RULES else [], "setup", "house-rules")

    def go_to_step(self, number: int) -> None:
        super().go_to_step(number)
        self.go_to_control(f"next-{number}")

    def leave_step(self) -> None:
        check_names(self.names)

    def finish(self) -> None:
        names, rules = [self.names[box] for box in self._seating()], self.house_rules()
        if self.game:
            reseat(self.game, names, rules)
            self.close()
        else:
            self.saved_texts = self.texts
            self.host.begin_game(partial(new_game, self.companion, names, rules))
