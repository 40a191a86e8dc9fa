"""Who is who? How likely each player is to own each monk, from public facts alone."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ....engine.pieces import MONKS
from ....session.advice.availability import has_missed_moves
from ....session.game.game import Game
from ....session.game.who_is_who import WhoIsWho
from ....text.advice import MISSED_MOVES
from ....text.chapters import day_heading
from ....text.narration import narrate
from ....text.numbers import percent
from ....text.words import Words, message
from ...paint.cells import BLANK, MUTED, STRONG, StyledText, fit, line
from ...paint.names import clip_name
from ...paint.robes import COLOURS, FIGURE_STYLES, colour_figure_names, figure_badge
from ...widgets.controls import Frame, ScrollArea, TranslatedLabel
from ...widgets.drawing import Drawing, Paragraphs, set_border_titles
from ..page import Page

_CAVEAT = message(
    "These chances come only from the reveals and moves, and allow for bluffs. ✗ is a revealed "
    "colour. The chances of winning suppose that all players are about equally good."
)
_MOST_TELLS = 6
# The cells of a frame's top line that its title cannot have.
_ROUND_A_TITLE = 4


class BeliefBars(Drawing[tuple[WhoIsWho, str, Words]]):
    """One player's chance of owning each monk."""

    def on_resize(self) -> None:
        if self.value:
            who, seat, _ = self.value
            names = who.state.names
            set_border_titles(
                self, clip_name(names[seat], names.values(), self.size.width - _ROUND_A_TITLE)
            )

    def lines(self, value: tuple[WhoIsWho, str, Words], width: int, height: int) -> list[Content]:
        who, seat, words = value
        likeliest = max(chance for row in who.beliefs.values() for chance in row.values())
        rows, is_spaced = [], height > 2 * len(MONKS)
        for monk in MONKS:
            name = (
                figure_badge(monk, words, 8)
                if width > 20
                else fit((words.short(monk), FIGURE_STYLES[monk]), 3)
            )
            chance, room = who.beliefs[seat][monk], width - name.cell_length - 6
            bar = fit(("█" * round(room * chance / likeliest), COLOURS[monk]), room)
            said = line(
                (f"▸{percent(chance)}", "bold") if who.stands_out(seat, monk) else percent(chance)
            )
            if monk in who.state.players[seat].revealed:
                bar, said = fit("", room), line(("✗", MUTED))
            rows += [BLANK] * is_spaced
            rows.append(line(name, " ", bar, fit(said, 5, "right")))
        if who.chances:
            wins = words.say("{chance} to win", chance=percent(who.chances[seat]))
            rows += [*[BLANK] * is_spaced, fit((wins, STRONG), width, "centre")]
        return rows


class BeliefsScreen(Page):
    HEADING = message("Who is who?")

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.who = WhoIsWho(game)

    def tick(self) -> None:
        """Phones may play on, or undo, while this is open."""
        if self.game.state is self.who.state:
            return
        if self.game.may_assist and self.game.state.players.keys() == self.who.beliefs.keys():
            self.who = WhoIsWho(self.game)
        else:
            self.close()

    def body(self) -> ComposeResult:
        with ScrollArea(classes="column"):
            with Horizontal(id="beliefs"):
                yield from (BeliefBars(classes="framed") for _ in self.who.beliefs)
            yield TranslatedLabel(_CAVEAT, "muted")
            if has_missed_moves(self.who.steps):
                yield TranslatedLabel(MISSED_MOVES, "apart")
            guesses = message("The best guesses, using each colour once")
            yield Frame(guesses, Paragraphs(id="best"), id="guessing", classes="apart")
            tells = message("The moves that gave most away")
            yield Frame(tells, Paragraphs(id="tells"), classes="apart")

    def show(self) -> None:
        words, who = self.words, self.who
        for bars, seat in zip(self.query(BeliefBars), who.beliefs, strict=True):
            bars.show((who, seat, words))
        guesses = [colour_figure_names(said, who.state, words) for said in who.best_guesses(words)]
        self.query_one("#guessing").display = bool(guesses)
        self.query_one("#best", Paragraphs).show(guesses)
        self.query_one("#tells", Paragraphs).show(
            self._tells() or [(words.say("None so far."), MUTED)]
        )

    def _tells(self) -> list[StyledText]:
        words, steps = self.words, self.who.steps
        return [
            line(
                figure_badge(tell.monk, words, 9),
                (f" {percent(tell.before):>3} › {percent(tell.after):>3}  ", "bold"),
                (day_heading(steps[tell.step], words) + "  ", MUTED),
                colour_figure_names(
                    narrate(steps[tell.step], words)[0].text, self.who.state, words
                ),
            )
            for tell in self.who.telling_moves[:_MOST_TELLS]
        ]
