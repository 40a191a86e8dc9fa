"""Who is who? How likely each player is to own each monk, from public facts alone."""

from rich.text import Text
from textual.app import ComposeResult

from ....engine.pieces import MONKS
from ....session.advice import has_missed_moves
from ....session.assistant import WhoIsWho
from ....session.game import Game
from ....text.advice import MISSED_MOVES, percent
from ....text.chapters import chapter_of
from ....text.narration import narrate
from ....text.words import message
from ...paint.cells import MUTED, Piece, line
from ...paint.robes import robe, robed
from ...widgets.controls import Frame, Remark, Scroller
from ...widgets.drawing import Prose
from ...widgets.table import Table, robe_cell
from ..page import Page

_CAVEAT = message(
    "These chances come only from the reveals and moves, and allow for bluffs. ✗ is a revealed "
    "colour. The chances of winning suppose that all players are about equally good."
)
_MOST_TELLS = 6


class BeliefsScreen(Page):
    HEADING = message("Who is who?")

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.who = WhoIsWho(game)

    def body(self) -> ComposeResult:
        with Scroller(classes="column"):
            yield Table()
            yield Remark(_CAVEAT, "muted")
            if has_missed_moves(self.who.steps):
                yield Remark(MISSED_MOVES, "apart")
            guesses = message("The best guesses, using each colour once")
            yield Frame(guesses, Prose(id="best"), id="guessing", classes="apart")
            tells = message("The moves that gave most away")
            yield Frame(tells, Prose(id="tells"), classes="apart")

    def show(self) -> None:
        words, who = self.words, self.who
        names = words.names(who.state)
        self.query_one(Table).show(
            [
                words.say("Player"),
                *(robe_cell(monk, words) for monk in MONKS),
                *[words.say("To win")] * bool(who.chances),
            ],
            [[names[seat], *self._row(seat)] for seat in who.beliefs],
        )
        guesses = [robed(said, who.state, words) for said in who.best_guesses(words)]
        self.query_one("#guessing").display = bool(guesses)
        self.query_one("#best", Prose).show(guesses)
        self.query_one("#tells", Prose).show(self._tells() or [(words.say("None so far."), MUTED)])

    def _row(self, seat: str) -> list[Text]:
        wins = [Text(percent(self.who.chances[seat]), "bold")] if self.who.chances else []
        return [*(self._chance(seat, monk) for monk in MONKS), *wins]

    def _chance(self, seat: str, monk: str) -> Text:
        if monk in self.who.state.players[seat].revealed:
            return Text("✗")
        chance = percent(self.who.beliefs[seat][monk])
        return Text(f"▸{chance}", "bold") if self.who.stands_out(seat, monk) else Text(chance)

    def _tells(self) -> list[Piece]:
        words, steps = self.words, self.who.steps
        return [
            line(
                robe(tell.monk, words, 9),
                (f" {percent(tell.before):>3} › {percent(tell.after):>3}  ", "bold"),
                (chapter_of(steps[tell.step], words) + "  ", MUTED),
                narrate(steps[tell.step], words)[0].text,
            )
            for tell in self.who.tells[:_MOST_TELLS]
        ]
