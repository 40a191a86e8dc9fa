"""A new game's first two steps: who plays and how much they enter, then the box or the result."""

import datetime
from collections.abc import Iterator, Sequence
from functools import partial

from textual.containers import Vertical
from textual.widget import Widget

from ....engine.pieces import FEWEST_PLAYERS, SEATS
from ....engine.variants import HOUSE_RULES
from ....prompt.routes import Route
from ....record.details import Details, details_of
from ....session.doubts import DoubtCheck
from ....session.forms import Beginning, Level, at_level, with_details
from ....session.game import Game
from ....session.names import check_names
from ....session.opening import begin, record_of_board, seated
from ....session.setting_up import go_on_with, reseated
from ....text.words import Words, message
from ...paint.cells import MUTED, StyledText, line, spread
from ...widgets.controls import (
    ActionButton,
    Frame,
    LabelText,
    Row,
    TranslatedCheckbox,
    TranslatedLabel,
)
from ...widgets.menu import Menu, MenuItem
from ...widgets.status_bar import SET_UP_STEPS
from ..form import house_rules_frame
from ..game.by_hand import ScoreRows, detail_rows, typed_details
from .seating import Seating

_CHECKLIST = (
    message("Each player draws an identity card and keeps it secret."),
    message("Each player takes three action cards."),
    message("Each player takes the colour markers with their letter: {letters}."),
    message("Every monk starts at 10 suspicion and 5 clues. Time starts at 0."),
    message("Two time tiles lie face up in each building. The other 14 are the supply."),
    message("Six event cards lie face down, with a reveal card after the 1st, 3rd and 5th."),
)
# What each level means, and the button that ends its second step.
_LEVELS = {
    Level.MOVES: (
        message("The app does every sum, and can advise."),
        message("Next: place the figures"),
    ),
    Level.DAYS: (
        message("You move the markers, and type six numbers a day."),
        message("Start day 1"),
    ),
    Level.RESULT: (
        message("Enter the final scores of a finished game."),
        message("Save the result"),
    ),
}
_NOBODY = Beginning()


class NewGameScreen(Seating):
    HEADING = message("New game")

    def __init__(self, given: Beginning = _NOBODY, game: Game | None = None) -> None:
        """With names, it is a rematch. With a game too, that game's set-up has come back here."""
        super().__init__(given.names)
        self.doubts = DoubtCheck()
        self.given, self.game, self.level = given, game, given.level
        self.saved_texts = dict(self.first_names)
        self.step = 2 if game and len(given.names) >= FEWEST_PLAYERS else 1

    def on_mount(self) -> None:
        self.show()
        self.query_one("#next-1", Menu).highlight_index(list(Level).index(self.level))
        self.go_to_control(f"next-{self.step}" if self.first_names else SEATS[0])

    def step_names(self) -> Sequence[str]:
        if self.level == Level.RESULT:
            return SET_UP_STEPS[0], message("The result")
        return SET_UP_STEPS[:2] if self.level == Level.DAYS else SET_UP_STEPS

    def steps(self) -> Iterator[tuple[list[Widget], LabelText]]:
        levels = Frame(
            message("Next: how much do you want to enter?"), Menu(id="next-1"), id="levels"
        )
        yield [self.players(), house_rules_frame(frozenset(self.given.rules)), levels], ""
        tasks = (
            Row(
                TranslatedCheckbox(""),
                TranslatedLabel(partial(self._chore, t), "share"),
                classes="task",
            )
            for t in _CHECKLIST
        )
        match = ActionButton(message("Match the buildings to your board"), "own_box", "own-box")
        checklist = Frame(
            message("Set up the board"), *tasks, match, id="checklist", classes="spaced"
        )
        scores = Frame(message("The result"), ScoreRows(lambda: self.names), id="result")
        details = detail_rows(Details(place=self.given.place), datetime.date.today().isoformat())
        if self.given.place:
            self.saved_texts = {**self.first_names, "place": self.given.place}
        widgets = [checklist, scores, Vertical(*details, id="details", classes="spaced")]
        yield list(widgets), lambda words: words.say(_LEVELS[self.level][1])

    def _chore(self, task: str, words: Words) -> str:
        letters = (f"{self.names[box]} ({seat})" for box, seat in self.seats.items())
        return words.say(task, letters=words.series(letters))

    def show(self) -> None:
        def label(level: Level, words: Words) -> StyledText:
            about = (words.say(_LEVELS[level][0]), f"not bold {MUTED}")
            button = spread(line(f" {words.say(level.value)}"), line(" › "), 21)
            return line(button.stylize("bold on $button"), " ", about)

        super().show()
        levels = [MenuItem(partial(label, level), partial(self._choose, level)) for level in Level]
        menu = self.query_one("#next-1", Menu).set_class(self.has_class("-tall"), "explained")
        menu.show(levels, self.words)
        self.query("#checklist").set(display=self.level != Level.RESULT)
        self.query("#own-box").set(display=self.level == Level.MOVES)
        self.query("#result, #with-date, #with-note").set(display=self.level == Level.RESULT)
        for rows in self.query(ScoreRows):
            rows.show()

    async def _choose(self, level: Level) -> None:
        self.level = level
        await self.action_next()

    def house_rules(self) -> frozenset[str]:
        return frozenset(self.ticked() & HOUSE_RULES.keys())

    def action_rules(self) -> None:
        rule = self.focused and self.focused.id
        self.host.open_rule(*[rule] if rule in HOUSE_RULES else [], "setup", "house-rules")

    def action_own_box(self) -> None:
        self.host.go(Route.OWN_BOX)

    def go_to_step(self, number: int) -> None:
        super().go_to_step(number)
        self.show()
        is_scoring = number == 2 and self.level == Level.RESULT
        self.go_to_control(f"score-{next(iter(self.names))}" if is_scoring else f"next-{number}")

    def leave_step(self) -> None:
        check_names(self.names)

    def finish(self) -> None:
        names, rules = [self.names[box] for box in self.seats], self.house_rules()
        document = (
            reseated(self.game, names, rules)
            if self.game
            else record_of_board(seated(names, rules))
        )
        typed, scores = typed_details(self), []
        if self.level == Level.RESULT:
            scores = self.query_one(ScoreRows).scores(self.seats)
        else:
            typed = details_of(document)._replace(place=typed.place)
        detailed = with_details(document, typed)
        self.doubts.check(document, detailed, self.words)
        document = at_level(detailed, self.level, scores)
        self.saved_texts = self.texts
        if self.game:
            go_on_with(self.game, document)
            self.close()
        else:
            self.host.begin_game(partial(begin, self.companion, document))
