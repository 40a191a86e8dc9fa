"""Two calculators for tables that track nothing. The engine does the arithmetic."""

from functools import partial

from textual.app import ComposeResult

from ...engine.corrections import COUNTS
from ...engine.pieces import FEWEST_PLAYERS, MONKS, SEATS, START_SUSPICION
from ...engine.state import State
from ...session.calculators import Suspect, work_out_day, work_out_verdict
from ...session.declined import Declined
from ...text.narration import announce_winners
from ...text.words import message
from ..paint.robes import robe
from ..widgets.controls import (
    Frame,
    NumberBox,
    Push,
    Remark,
    Row,
    Scroller,
    TextBox,
    Tick,
    as_it_is,
)
from ..widgets.conversion import Ranking
from ..widgets.drawing import Banner
from ..widgets.scene import Scene
from ..widgets.verdict import Podium
from .form import Form, variant_ticks
from .picker import Picker, monk_picker

_TRACKS = {"suspicion": (message("Suspicion"), START_SUSPICION), "clues": (message("Clues"), 0)}


class DayEndCalculator(Form):
    HEADING = message("Work out a day's end")
    RULES = ("day-end",)

    def body(self) -> ComposeResult:
        advice = message("Type each monk's suspicion. Add his clues so far to see the new total.")
        with Scroller(classes="column"):
            with Frame(advice):
                with Row():
                    yield Remark("", "label")
                    yield from (Remark(partial(robe, monk), "share") for monk in MONKS)
                for track, (label, start) in _TRACKS.items():
                    with Row():
                        yield Remark(label, "label")
                        yield from (NumberBox(start, COUNTS, f"{track}-{monk}") for monk in MONKS)
                yield from variant_ticks(("double-conversion", "ties-skip"))
            yield Ranking()
            with Row(classes="buttons"):
                yield Push(message("Start again"), "clear")

    def show(self) -> None:
        self.complaint = None
        try:
            tracks = [{m: self.number(f"{track}-{m}") for m in MONKS} for track in _TRACKS]
        except Declined as error:
            self.complaint = error
        else:
            scene = Scene(State(), State(), self.words, self.companion.settings)
            self.query_one(Ranking).show(work_out_day(tracks[0], tracks[1], self.ticked()), scene)
        self.query_one(Ranking).visible = not self.complaint

    def action_clear(self) -> None:
        for box in self.query(NumberBox):
            box.hold("")
        self.set_focus(self.query(NumberBox).first())


class VerdictCalculator(Form):
    HEADING = message("Work out the verdict")
    RULES = ("verdict",)

    def body(self) -> ComposeResult:
        counts = [str(count) for count in range(FEWEST_PLAYERS, len(SEATS) + 1)]
        with Scroller(classes="column"):
            with Row():
                yield Remark(message("Players"), "label")
                yield Picker(
                    message("Players"), counts, value="4", keys={n: n for n in counts}, id="count"
                )
            with Row(classes="headings"):
                yield Remark("", "seat")
                yield Remark(message("Player"), "share")
                yield Remark(message("Monk"), "picked")
                yield Remark(message("Clues"), "counted")
                yield Remark(message("Cards"), "counted")
                yield Remark(message("Guessed by"), "guessers")
            for seat, monk in zip(SEATS, MONKS, strict=False):
                with Row(id=f"row-{seat}"):
                    yield Remark(as_it_is(seat), "seat")
                    yield TextBox(message("Name"), id=seat)
                    yield monk_picker(f"monk-{seat}", monk)
                    yield from (
                        NumberBox(0, COUNTS, f"{part}-{seat}") for part in ("clues", "cards")
                    )
                    with Row(classes="guessers"):
                        for other in (other for other in SEATS if other != seat):
                            yield Tick(as_it_is(other), id=f"by-{seat}-{other}")
            yield Banner(classes="-winner")
            yield Podium()

    def show(self) -> None:
        seats = SEATS[: int(self.query_one("#count", Picker).value)]
        for seat in SEATS:
            self.query_one(f"#row-{seat}").display = seat in seats
        for tick in self.query(Tick):
            tick.display = str(tick.id).endswith(seats)
        self.complaint, banner = None, self.query_one(Banner)
        try:
            suspects = [self._suspect(seat, seats) for seat in seats]
            state = work_out_verdict(suspects)
        except Declined as error:
            self.complaint, banner.visible = error, False
        else:
            assert state.result
            banner.visible = any(suspect.clues for suspect in suspects)
            banner.show(announce_winners(state.result, state, self.words))
            self.query_one(Podium).show(
                (), Scene(state, state, self.words, self.companion.settings)
            )
        self.query_one(Podium).visible = not self.complaint

    def _suspect(self, seat: str, seats: tuple[str, ...]) -> Suspect:
        return Suspect(
            self.names.get(seat) or self.words.say("Player {number}", number=seat),
            self.query_one(f"#monk-{seat}", Picker).value,
            self.number(f"clues-{seat}"),
            self.number(f"cards-{seat}"),
            [other for other in seats if f"by-{seat}-{other}" in self.ticked()],
        )

    def on_picker_picked(self) -> None:
        self.show()
