"""Short ways to the commonest edits: a missed move, the clock, a reveal, a name."""

from functools import partial

from ...engine.corrections import RANGES
from ...engine.day import unrevealed
from ...session.editing import Editing
from ...session.game import Game
from ...session.history import items_of
from ...text.narration import narrate
from ...text.words import message
from ..kit.form import Form
from ..kit.inputs import ValueForm
from ..kit.lines import Action, Line, Span, paragraph
from ..kit.page import Host
from .editing import EditForm, apply_edit
from .roster import RosterForm

_RECENT_MOVES = 8


class RepairForm(EditForm):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host, Editing(game), host.page)
        self.state = game.state

    def loss(self) -> str:
        return Form.loss(self)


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
        for item in reversed(
            [item for item in items_of(self.editing.base) if item.turn][-_RECENT_MOVES:]
        ):
            assert item.step
            label = say("Before “{entry}”", entry=narrate(item.step, self.words)[0].text)
            missed.append(
                (str(item.line), label, partial(self.change, self.editing.insert_before, item.line))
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
        self.editing.set_turn(seat)
        apply_edit(self.host, self.editing)


class NotOverPage(RepairForm, ValueForm):
    TITLE = message("The day is not over yet")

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
        with self.complaining():
            self.change(self.editing.hold_the_day_open, self.number("hour"))


class WrongRevealPage(RepairForm):
    TITLE = message("Correct a reveal")

    def __init__(self, host: Host, game: Game, seat: str, monk: str) -> None:
        super().__init__(host, game)
        self.seat, self.monk = seat, monk

    def body(self, width: int, height: int) -> list[Line]:
        words, fix = (
            self.words,
            partial(self.change, self.editing.change_reveal, self.seat, self.monk),
        )
        question = words.say(
            "{when}: the record says that {player} showed {monk}. Which colour was it really?",
            when=self.editing.when_revealed(self.seat, self.monk),
            player=words.names(self.state)[self.seat],
            monk=words.figure(self.monk),
        )
        colours: list[tuple[str, str, Action]] = [
            (monk, words.figure(monk), partial(fix, monk))
            for monk in unrevealed(self.state, self.seat)
        ]
        return [[], *paragraph(question, width, "gold"), [], *self.menu(colours, min(width, 20))]


class NamesPage(RepairForm, RosterForm):
    TITLE = message("Players' names")

    def __init__(self, host: Host, game: Game, seat: str) -> None:
        super().__init__(host, game)
        self.texts, self.saved_texts, self.focused = self.state.names, self.state.names, seat

    def body(self, width: int, height: int) -> list[Line]:
        rows = [
            [Span(f"  {seat}", "key"), *self.textbox(seat, min(42, width - 6))]
            for seat in self.state.players
        ]
        return [[], *rows, [], self.button("save", self.words.say("Save"), self._save)]

    def _save(self) -> None:
        with self.complaining():
            self.editing.rename({seat: self.texts[seat].strip() for seat in self.state.players})
            apply_edit(self.host, self.editing)
