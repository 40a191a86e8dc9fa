"""What can I do? Every legal play of one card, sorted by what it does to any monk."""

from functools import partial

from ...advisor.consequences import Consequences
from ...content.components import components
from ...engine.cards import Card
from ...engine.entries import Move
from ...engine.pieces import BUILDINGS, CARD_HOURS, MONKS
from ...engine.state import Phase
from ...session.assistant import Plays
from ...session.game import Game
from ...text.cards import describe_move, target_name
from ...text.narration import tell
from ...text.words import message
from ..kit.inputs import ValueForm
from ..kit.lines import Line, Span, cell, clickable, cut, flow, on, paragraph
from ..kit.page import Host, Shortcut
from ..panels.pickers import keys_of, show_monk
from .listing import JUMPS

_COLUMN = 7
_DETAIL_ROWS = 3


class PlaysPage(ValueForm):
    TITLE = message("What can I do?")
    widest = 120

    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self.game, self.state, self.plays = game, game.state, Plays(game)
        self.picked = {"hours": "2"} | (
            {"card": self.plays.card.target or ""} if self.plays.card else {}
        )
        self.selected = 0
        self._rows: list[tuple[Move, Consequences | None]] = []

    def body(self, width: int, height: int) -> list[Line]:
        controls = flow(self._pickers(), width)
        self._rows = self.plays.ranked(self._card, self.picked["sort"], int(self.picked["spend"]))
        if not self._rows:
            return [
                *controls,
                [],
                [Span(self.words.say("This card cannot be played now."), "warning")],
            ]
        legend = self.words.say(
            "Each cell: the change in suspicion / in clues, counting tonight's award."
        )
        keys = self.words.say(
            "A building's key picks its card, Shift and a monk's key his, m the other."
        )
        notes = [*paragraph(legend, width, "dim"), *paragraph(keys, width, "dim")]
        room = max(3, height - len(controls) - len(notes) - _DETAIL_ROWS - 1)
        self.selected = min(self.selected, len(self._rows) - 1)
        first = max(0, min(self.selected - room // 2, len(self._rows) - room))
        rows = [
            self._row(index, width) for index in range(first, min(len(self._rows), first + room))
        ]
        return [*controls, self._heading(width), *rows, *notes, *self._detail(width)]

    def _pickers(self) -> list[Line]:
        say, words, known = self.words.say, self.words, components()

        def labelled(label: str, control: Line) -> Line:
            return [Span(f"{label} ", "gold"), *control, Span(" ")]

        def numbers(name: str, values: list[str]) -> Line:
            return self.picker(name, values, lambda n: [Span(n)], 5, {n: n for n in values})

        def show_card(target: str) -> Line:
            return [Span(target_name(target or None, words))]

        keys = keys_of(known.buildings) | {"m": "", "a": ""}
        keys |= {known.figures[monk].key.upper(): monk for monk in MONKS}
        lines = [
            labelled(
                say("Card"), self.picker("card", (*BUILDINGS, "", *MONKS), show_card, 17, keys)
            )
        ]
        if self.picked["card"] and self.state.phase == Phase.MOVE:
            lines.append(labelled(say("Hours"), numbers("hours", [str(h) for h in CARD_HOURS])))
        spends = self.plays.spends(self._card)
        if len(spends) > 1:
            lines.append(labelled(say("Spend"), numbers("spend", [str(n) for n in spends])))
        else:
            self.picked["spend"] = "0"
        monk = self.picker("sort", MONKS, partial(show_monk, words), 10, keys_of(known.figures))
        return [*lines, labelled(say("Best for"), monk)]

    @property
    def _card(self) -> Card:
        return (
            Card(target, int(self.picked["hours"])) if (target := self.picked["card"]) else Card()
        )

    def _heading(self, width: int) -> Line:
        count = f" {self.selected + 1}/{len(self._rows)}"
        line = cell(count, width - _COLUMN * len(MONKS))
        for monk in MONKS:
            name = ("▾" if monk == self.picked["sort"] else "") + self.words.figure(monk)
            sort = partial(self.picked.__setitem__, "sort", monk)
            line += clickable(cell(name, _COLUMN, monk, "right"), sort)
        return on("heading", line)

    def _row(self, index: int, width: int) -> Line:
        move, seen = self._rows[index]
        is_selected = index == self.selected
        label = f"{'▸' if is_selected else ' '}{describe_move(move, self.words)}"
        line = cell(label, width - _COLUMN * len(MONKS), "gold" if is_selected else "")
        for monk in MONKS:
            changes = (seen.suspicion[monk], seen.clues[monk]) if seen else ()
            text = "/".join(f"{n:+}".replace("-", "−") if n else "0" for n in changes)
            line += cell(
                text if any(changes) else "-" if seen else "?",
                _COLUMN,
                "bold" if any(changes) else "faint",
                "right",
            )
        return clickable(on("box" if is_selected else "", line), partial(self._click_row, index))

    def _detail(self, width: int) -> list[Line]:
        words, seen = self.words, self._rows[self.selected][1]
        text = (
            tell(seen.steps[0], words, False)
            if seen
            else words.say("The tiles there have not been entered.")
        )
        ending = (
            words.say("It ends the day, and you take the event card.")
            if seen and seen.ends_day
            else ""
        )
        return cut(
            paragraph(words.sentences([ending, text]), width, "preview"), _DETAIL_ROWS, width
        )

    def shortcuts(self) -> list[Shortcut]:
        say = self.words.say
        use = Shortcut("enter", say("Put it in the prompt"), self._use)
        return [*super().shortcuts(), Shortcut("tab", say("Next box"), self.advance), use]

    def press(self, key: str, at_end: bool) -> bool:
        if key in JUMPS:
            return self.scroll(JUMPS[key])
        if key == "enter":
            self._use()
            return True
        self.selected = 0 if key != "f2" else self.selected
        return super().press(key, at_end)

    def scroll(self, rows: int) -> bool:
        self.selected = max(0, self.selected + rows)
        return True

    def _click_row(self, index: int) -> None:
        self.selected = index

    def _use(self) -> None:
        if self._rows:
            self.host.return_to_game()
            self.game.propose(self._rows[self.selected][0])
