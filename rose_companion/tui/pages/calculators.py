"""Two calculators for tables that track nothing. The engine does the arithmetic."""

from functools import partial

from ...content.components import components
from ...engine.corrections import COUNTS
from ...engine.pieces import FEWEST_PLAYERS, MONKS, SEATS, START_SUSPICION
from ...session.calculators import Suspect, work_out_day, work_out_verdict
from ...session.declined import Declined
from ...text.words import message
from ..kit.inputs import ValueForm
from ..kit.lines import Line, Span, beside, cell, fit, flow, on, paragraph, space
from ..kit.page import Host
from ..panels.day_end import ranking
from ..panels.pickers import keys_of, show_monk
from ..panels.scene import robe
from ..panels.verdict import scoreboard, winner_lines

_DOUBLED, _TIES_SKIP = "double-conversion", "ties-skip"
_BOXES_WIDTH = 32


class DayEndCalculator(ValueForm):
    TITLE = message("Work out a day's end")

    def body(self, width: int, height: int) -> list[Line]:
        say, words = self.words.say, self.words
        # Down the first column before the second, since the clues may be left out.
        suspicion = [self.numberbox(f"{monk}.suspicion", START_SUSPICION, COUNTS) for monk in MONKS]
        clues = [self.numberbox(f"{monk}.clues", 0, COUNTS) for monk in MONKS]
        heading = [space(10), *cell(say("Suspicion"), 10), Span(say("Clues"))]
        boxes = [on("heading", fit(heading, _BOXES_WIDTH - 3))]
        for monk, first, second in zip(MONKS, suspicion, clues, strict=True):
            boxes.append([*robe(monk, words, 9), *fit(first, 10), *second])
        switches = [
            self.tickbox(
                rule, say("{title}: {text}", title=words.title(rule), text=words.text(rule))
            )
            for rule in (_DOUBLED, _TIES_SKIP)
        ]
        is_wide = width >= _BOXES_WIDTH + 40
        result = self._result(width - _BOXES_WIDTH if is_wide else width)
        advice = say("Type each monk's suspicion. Add his clues so far to see the new total.")
        return [
            [],
            *paragraph(advice, width, "dim"),
            [],
            *(beside(boxes, result, _BOXES_WIDTH) if is_wide else [*boxes, [], *result]),
            [],
            *switches,
            [],
            self.button("clear", say("Start again"), self._clear),
        ]

    def _result(self, width: int) -> list[Line]:
        try:
            suspicion = {monk: self.number(f"{monk}.suspicion") for monk in MONKS}
            clues = {monk: self.number(f"{monk}.clues") for monk in MONKS}
        except Declined as error:
            return paragraph(error.said(self.words), width, "error")
        return ranking(work_out_day(suspicion, clues, self.ticked), self.words, width)

    def _clear(self) -> None:
        self.texts, self.focused = {}, ""


class VerdictCalculator(ValueForm):
    TITLE = message("Work out the verdict")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.picked = {"players": "4"} | dict(zip(SEATS, MONKS, strict=False))

    def body(self, width: int, height: int) -> list[Line]:
        say, keys = self.words.say, keys_of(components().figures)
        counts = [str(count) for count in range(FEWEST_PLAYERS, len(SEATS) + 1)]
        count = self.picker("players", counts, lambda n: [Span(n)], 7, {n: n for n in counts})
        seats = SEATS[: int(self.picked["players"])]
        labels = ((say("Player"), 14), (say("Monk"), 11), (say("Clues"), 7), (say("Cards"), 9))
        heading = [span for label, size in labels for span in cell(label, size)]
        lines = [
            [Span(say("Players") + " ", "gold"), *count],
            on("heading", fit([space(2), *heading, Span(say("Guessed by"))], width)),
        ]
        for seat in seats:
            cells = [
                [Span(seat, "key"), *self.textbox(f"{seat}.name", 12, say("Name"))],
                self.picker(seat, MONKS, partial(show_monk, self.words), 11, keys),
                *(self.numberbox(f"{seat}.{part}", 0, COUNTS, 5) for part in ("clues", "cards")),
                *(self.tickbox(f"{seat}.{other}", other) for other in seats if other != seat),
            ]
            lines += flow(cells, width)
        return [*lines, [], *self._result(seats, width)]

    def _result(self, seats: tuple[str, ...], width: int) -> list[Line]:
        try:
            suspects = [
                Suspect(
                    self.texts[f"{seat}.name"].strip()
                    or self.words.say("Player {number}", number=seat),
                    self.picked[seat],
                    self.number(f"{seat}.clues"),
                    self.number(f"{seat}.cards"),
                    [other for other in seats if f"{seat}.{other}" in self.ticked],
                )
                for seat in seats
            ]
            state = work_out_verdict(suspects)
        except Declined as error:
            return paragraph(error.said(self.words), width, "error")
        assert state.result
        table = scoreboard(state, state.result.scores, None, self.words, width, airy=False)
        has_begun = any(suspect.clues for suspect in suspects)
        return [*table, *(winner_lines(state, self.words, width) if has_begun else ())]
