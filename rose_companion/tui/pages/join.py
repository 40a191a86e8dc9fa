"""One form for a game that is already under way."""

from functools import partial

from ...content.components import components
from ...engine.corrections import COUNTS, RANGES
from ...engine.events import EVENTS
from ...engine.pieces import (
    BUILDINGS,
    FIGURES,
    LAST_DAY,
    MONKS,
    REVEAL_DAYS,
    SEATS,
    START_CLUES,
    START_SUSPICION,
)
from ...engine.state import Player, State
from ...engine.variants import HOUSE_RULES
from ...session.names import check_names
from ...session.opening import join_game
from ...text.words import message
from ..kit.inputs import ValueForm
from ..kit.lines import Line, Span, cell, fit, flow, on, space
from ..kit.page import Host
from ..panels.pickers import keys_of, show_building, show_monk
from ..panels.scene import robe
from .roster import RosterForm


class JoinPage(RosterForm, ValueForm):
    TITLE = message("Join a game in progress")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.saved_texts = {}

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        return [
            *self._players(width),
            [],
            *self._clock(width),
            [],
            *self._figures(width),
            [],
            *self._ticks(say("Earlier events"), list(EVENTS), width),
            *self._ticks(say("House rules"), list(HOUSE_RULES), width),
            [],
            self.button("go", say("Play on from here"), self._go),
        ]

    def _players(self, width: int) -> list[Line]:
        say, keys = self.words.say, keys_of(components().figures)
        heading = [*cell(say("Player"), 23), *cell(say("Tiles"), 7), *cell(say("Cards"), 7)]
        lines = [on("heading", fit([space(2), *heading, Span(say("Is not"))], width))]
        for box in SEATS:
            cells = [[Span(box, "key"), *self.textbox(box, 21, say("Name"))]]
            if box in self.named:
                cells += [
                    self.numberbox(f"{box}.{part}", 0, COUNTS, 5) for part in ("held", "cards")
                ]
                show = partial(show_monk, self.words)
                cells += [
                    [*self.picker(f"{box}.not{day}", ("", *MONKS), show, 11, keys), space(1)]
                    for day in REVEAL_DAYS
                ]
            lines += flow(cells, width)
        return lines

    def _clock(self, width: int) -> list[Line]:
        say, words, named = self.words.say, self.words, self.named

        def labelled(label: str, control: Line) -> Line:
            return [Span(f"{label} ", "gold"), *control, space(2)]

        def show_event(event: str) -> Line:
            return [Span(words.title(event) if event else say("Not turned up yet"))]

        day = self.numberbox("day", 1, range(1, LAST_DAY + 1))
        hour = self.numberbox("hour", 0, RANGES["hour"])
        turn = self.picker("turn", list(named) or [""], lambda box: [Span(named.get(box, ""))], 20)
        event = self.picker("event", ("", *EVENTS), show_event, 23, keys_of(components().events))
        cells = [
            labelled(say("Day"), day),
            labelled(say("Hour"), hour),
            labelled(say("Turn"), turn),
        ]
        text = words.text(self.picked["event"]) if self.picked["event"] else ""
        return [
            *flow(cells, width),
            *flow([labelled(say("Today's event"), event), [Span(text, "dim")]], width),
        ]

    def _figures(self, width: int) -> list[Line]:
        say, keys = self.words.say, keys_of(components().buildings)
        heading = [*cell(say("Suspicion"), 10), *cell(say("Clues"), 10), Span(say("Building"))]
        lines = [on("heading", fit([space(11), *heading], width))]
        for figure in FIGURES:
            row = [*robe(figure, self.words, 9), space(1)]
            for track, start in (("suspicion", START_SUSPICION), ("clues", START_CLUES)):
                box = self.numberbox(f"{figure}.{track}", start, COUNTS) if figure in MONKS else []
                row += fit(box, 10)
            show = partial(show_building, self.words)
            lines.append([*row, space(1), *self.picker(figure, ("", *BUILDINGS), show, 18, keys)])
        return lines

    def _ticks(self, label: str, variants: list[str], width: int) -> list[Line]:
        boxes = (fit(self.tickbox(variant, self.words.title(variant)), 25) for variant in variants)
        return [[Span(label, "gold")], *flow(boxes, width)]

    def _board(self) -> State:
        seats = dict(zip(self.named, SEATS, strict=False))
        return State(
            day=self.number("day"),
            time=self.number("hour"),
            turn=seats[self.picked["turn"]],
            event=self.picked["event"] or None,
            earlier_events=frozenset(self.ticked & EVENTS.keys()),
            house_rules=frozenset(self.ticked & HOUSE_RULES.keys()),
            players={seat: self._player(box) for box, seat in seats.items()},
            suspicion={monk: self.number(f"{monk}.suspicion") for monk in MONKS},
            clues={monk: self.number(f"{monk}.clues") for monk in MONKS},
            figures={figure: self.picked[figure] or None for figure in FIGURES},
        )

    def _player(self, box: str) -> Player:
        shown = dict.fromkeys(filter(None, (self.picked[f"{box}.not{day}"] for day in REVEAL_DAYS)))
        held, cards = self.number(f"{box}.held"), self.number(f"{box}.cards")
        return Player(self.named[box], held, cards, tuple(shown))

    def _go(self) -> None:
        with self.complaining(self.empty_box):
            check_names(self.named)
            game, self.saved_texts = join_game(self.companion, self._board()), None
            self.host.go_home(game)
