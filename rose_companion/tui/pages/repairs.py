"""Short ways to the commonest edits: a missed move, the clock, a reveal, a name."""

from functools import partial
from typing import TYPE_CHECKING

from ...engine.corrections import RANGES
from ...engine.day import unrevealed
from ...engine.entries import Correct
from ...record.edits import Edit, revealing_step
from ...session.history import items_of
from ...text.chapters import chapter_of
from ...text.narration import narrate
from ..kit.form import Form
from ..kit.inputs import BadNumber, ValueForm
from ..kit.lines import Action, Line, Span, paragraph
from .editing import Editor
from .roster import NAME_BOXES, RosterForm

if TYPE_CHECKING:
    from .game import GamePage

_RECENT_MOVES = 8


class RepairForm(Form):
    def __init__(self, game: "GamePage") -> None:
        super().__init__(game.host)
        self.game = game
        self.editor = Editor(game)
        self.past = Edit.of(game.table.document)
        self.state = self.past.base.state


class WrongTurnPage(RepairForm):
    def title(self) -> str:
        return self.words.say("Not {player}'s turn?", player=self._names[self.state.turn])

    @property
    def _names(self) -> dict[str, str]:
        return self.words.names(self.state)

    def body(self, width: int, height: int) -> list[Line]:
        say, names = self.words.say, self._names
        just_now = say("Just now: enter {player}'s move", player=names[self.state.turn])
        missed: list[tuple[str, str, Action]] = [("now", just_now, self.close)]
        moves = [item for item in items_of(self.past.base) if item.turn][-_RECENT_MOVES:]
        for item in reversed(moves):
            assert item.step
            label = say("Before “{entry}”", entry=narrate(item.step, self.words)[0].text)
            missed.append(
                (str(item.line), label, partial(self.editor.enter, self.past, item.line, False))
            )
        turns: list[tuple[str, str, Action]] = [
            (seat, say("It is {player}'s turn.", player=name), partial(self._set_turn, seat))
            for seat, name in names.items()
            if seat != self.state.turn
        ]
        return [
            [],
            *paragraph(say("Did a move go unentered? Say where it belongs."), width, "gold"),
            *self.menu(missed, width),
            [],
            *paragraph(say("Or only set the turn."), width, "gold"),
            *self.menu(turns, width),
        ]

    def _set_turn(self, seat: str) -> None:
        self.editor.apply(self.past.inserting(self.past.base.lines_read, [Correct("turn", seat)]))


class NotOverPage(RepairForm, ValueForm):
    def title(self) -> str:
        return self.words.say("The day is not over yet")

    def body(self, width: int, height: int) -> list[Line]:
        say, hours = self.words.say, RANGES["hour"]
        box = self.numberbox("hour", hours[-1], hours)
        earlier = self.button("earlier", "−1", partial(self._count, "hour", -1))
        later = self.button("later", "+1", partial(self._count, "hour", 1))
        return [
            [],
            [Span(say("The board shows hour:"), "gold"), *box, *earlier, *later],
            [],
            self.button("go", say("Go on with the day"), self._go),
        ]

    def press(self, key: str, at_end: bool) -> bool:
        if key == "enter" and self.focused == "hour":
            self._go()
            return True
        return super().press(key, at_end)

    def _go(self) -> None:
        try:
            self.editor.review(self.past.holding_the_day_open(self.number("hour")))
        except BadNumber as error:
            self.refuse_number(error)


class WrongRevealPage(RepairForm):
    def __init__(self, game: "GamePage", seat: str, monk: str) -> None:
        super().__init__(game)
        self.seat, self.monk = seat, monk

    def title(self) -> str:
        return self.words.say("Correct a reveal")

    def body(self, width: int, height: int) -> list[Line]:
        words, base = self.words, self.past.base
        question = words.say(
            "{when}: the record says that {player} showed {monk}. Which colour was it really?",
            when=chapter_of(base.steps[revealing_step(base, self.seat, self.monk)], words),
            player=words.names(self.state)[self.seat],
            monk=words.figure(self.monk),
        )
        colours: list[tuple[str, str, Action]] = [
            (monk, words.figure(monk), partial(self._fix, monk))
            for monk in unrevealed(self.state, self.seat)
        ]
        return [[], *paragraph(question, width, "gold"), [], *self.menu(colours, min(width, 20))]

    def _fix(self, right: str) -> None:
        self.editor.review(self.past.with_reveal_changed(self.seat, self.monk, right))


class NamesPage(RepairForm, RosterForm):
    def __init__(self, game: "GamePage", seat: str = "A") -> None:
        super().__init__(game)
        self.boxes = dict(zip(self.state.players, NAME_BOXES, strict=False))
        self.texts = {box: self.state.names[seat] for seat, box in self.boxes.items()}
        self.saved_texts = dict(self.texts)
        self.focused = self.boxes.get(seat, "")

    def title(self) -> str:
        return self.words.say("Players' names")

    def body(self, width: int, height: int) -> list[Line]:
        rows = [
            [Span(f"  {seat}", "key"), *self.textbox(box, min(42, width - 6))]
            for seat, box in self.boxes.items()
        ]
        return [[], *rows, [], self.button("save", self.words.say("Save"), self._save)]

    def _save(self) -> None:
        if self.names_are_usable(self.boxes.values()):
            names = {seat: self.named[box] for seat, box in self.boxes.items()}
            self.editor.apply(self.past.renaming(names))
