"""The steps that copy a game already under way."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.containers import Grid
from textual.widget import Widget

from ....content.components import components
from ....engine.corrections import RANGES
from ....engine.events import EVENTS
from ....engine.pieces import (
    COUNTS,
    FIGURES,
    LAST_DAY,
    MONKS,
    REVEAL_DAYS,
    SEATS,
    START_CLUES,
    START_SUSPICION,
)
from ....engine.state import Player, State
from ....engine.variants import HOUSE_RULES
from ....session.names import check_names
from ....session.opening import begin, record_of_board
from ....text.words import Words, message
from ...paint.cells import MUTED, StyledText, line
from ...paint.robes import figure_badge
from ...widgets.controls import (
    Frame,
    LabelText,
    NumberInput,
    Row,
    TextInput,
    TranslatedCheckbox,
    TranslatedLabel,
    untranslated,
)
from ..form import house_rules_frame
from ..picker import Picker, buildings_by_key, keys_of, monk_picker
from .steps import Steps

_STARTS = {"suspicion": START_SUSPICION, "clues": START_CLUES}


def _event_label(event: str, words: Words) -> StyledText:
    return words.title(event) if event else words.say("Not turned up yet")


def _building_label(building: str, words: Words) -> StyledText:
    return words.building(building) if building else ("?", MUTED)


def _headings(*columns: tuple[str, str]) -> Row:
    return Row(*(TranslatedLabel(label, size) for label, size in columns), classes="headings")


class JoinScreen(Steps):
    HEADING = message("Join a game in progress")

    def __init__(self) -> None:
        super().__init__()
        self.saved_texts = {}

    def step_names(self) -> Sequence[str]:
        return message("The players"), message("The day"), message("Figures")

    def steps(self) -> Iterator[tuple[list[Widget], LabelText]]:
        yield [self._players(), house_rules_frame()], message("Next: the day")
        yield list(self._day()), message("Next: the figures")
        yield [self._figures()], message("Play on from here")

    def _players(self) -> Frame:
        rows = [
            Row(
                TranslatedLabel(untranslated(box), "seat"),
                TextInput(message("Name"), id=box),
                *(NumberInput(0, COUNTS, f"{part}-{box}") for part in ("held", "cards")),
                *(monk_picker(f"not-{day}-{box}", may_be_none=True) for day in REVEAL_DAYS),
                id=f"row-{box}",
            )
            for box in SEATS
        ]
        headings = _headings(
            *(("", "seat"), (message("Player"), "share"), (message("Tiles"), "counted")),
            *((message("Events"), "counted"), (message("Is not"), "reveals")),
        )
        title = message("Two to five players, clockwise round the table")
        return Frame(title, headings, *rows, id="players", classes="spaced")

    def _day(self) -> Iterator[Widget]:
        turn, today = message("Turn"), message("Today's event")
        event = Picker(
            today, ("", *EVENTS), _event_label, None, keys_of(components().events), "event"
        )
        controls: dict[str, Widget] = {
            message("Day"): NumberInput(1, range(1, LAST_DAY + 1), "day"),
            message("Hour"): NumberInput(0, RANGES["hour"], "hour"),
            turn: Picker(turn, SEATS, self.name_in, id="turn"),
            today: event,
        }
        rows = (
            Row(TranslatedLabel(label, "label"), control) for label, control in controls.items()
        )
        text = TranslatedLabel(
            lambda words: line(words.text(event.value) if event.value else ""), "muted"
        )
        yield Frame(message("The day"), *rows, text, classes="spaced")
        earlier = (TranslatedCheckbox(partial(_event_label, each), id=each) for each in EVENTS)
        yield Frame(message("Earlier events"), Grid(*earlier))

    def _figures(self) -> Frame:
        keys, rows = buildings_by_key(self.words), []
        for figure in FIGURES:
            tracks = [
                NumberInput(start, COUNTS, f"{track}-{figure}")
                if figure in MONKS
                else TranslatedLabel("", "tracked")
                for track, start in _STARTS.items()
            ]
            place = Picker(
                message("Building"),
                ("", *self.words.buildings),
                _building_label,
                None,
                keys,
                figure,
            )
            rows.append(
                Row(
                    TranslatedLabel(partial(figure_badge, figure, width=10), "label"),
                    *tracks,
                    place,
                )
            )
        headings = _headings(
            *(("", "label"), (message("Suspicion"), "tracked")),
            *((message("Clues"), "tracked"), (message("Building"), "share")),
        )
        return Frame(message("Figures"), headings, *rows, id="figures", classes="spaced")

    def _picked(self, name: str) -> str:
        return self.query_one(f"#{name}", Picker).value

    def show(self) -> None:
        names = self.names
        for turn in self.query("#turn").results(Picker):
            turn.offer(list(names) or SEATS[:1])
        for box in SEATS:
            for control in self.query_one(f"#row-{box}").children[2:]:
                control.visible = box in names

    def submitted(self, box: str) -> None:
        if box in SEATS and box not in self.names and self.names:
            self.go_to_control("next-1")
        else:
            self.focus_next()

    def leave_step(self) -> None:
        check_names(self.names)
        for box in self.query(NumberInput):
            self.number(str(box.id))

    def _board(self) -> State:
        """Raises `Declined`."""
        seats = dict(zip(self.names, SEATS, strict=False))
        return State(
            players={seat: self._player(box) for box, seat in seats.items()},
            day=self.number("day"),
            time=self.number("hour"),
            turn=seats[self._picked("turn")],
            event=self._picked("event") or None,
            earlier_events=frozenset(self.ticked() & EVENTS.keys()),
            house_rules=frozenset(self.ticked() & HOUSE_RULES.keys()),
            suspicion={monk: self.number(f"suspicion-{monk}") for monk in MONKS},
            clues={monk: self.number(f"clues-{monk}") for monk in MONKS},
            figures={figure: self._picked(figure) or None for figure in FIGURES},
        )

    def _player(self, box: str) -> Player:
        shown = dict.fromkeys(
            filter(None, (self._picked(f"not-{day}-{box}") for day in REVEAL_DAYS))
        )
        held, cards = self.number(f"held-{box}"), self.number(f"cards-{box}")
        return Player(self.names[box], held, cards, tuple(shown))

    def finish(self) -> None:
        document = record_of_board(self._board())
        self.saved_texts = self.texts
        self.host.begin_game(partial(begin, self.companion, document))
