"""The verdict: each score added up as the monks are shown, then the players in order of rank."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...engine.pieces import MONKS, SEATS
from ...engine.state import BareScore, Score
from ...text.facts import guesses_line
from ...text.narration import announce_winners
from ...text.words import Words, message
from ..paint.cells import BLANK, KEY, MUTED, cut, fit, flow, line, spread
from ..paint.names import SHORTEST_NAME, clip_name, clip_names
from ..paint.robes import FIGURE_STYLES, colour_figure_names, figure_badge
from ..paint.wrapping import wrap
from .controls import ScrollArea
from .drawing import Banner, Drawing, Paragraphs, set_border_titles
from .monks import CardFace, Gauge, ScoreCard
from .scene import Scene

_PLACES = (message("1st"), message("2nd"), message("3rd"), message("4th"), message("5th"))
_WIDEST_SUM = 22
_SUM_ROWS = 3


class PlayerCard(ScoreCard):
    score: Score | BareScore | None = None

    def tell(self, seat: str, score: Score | BareScore | None, scene: Scene) -> None:
        self.subject, self.score = seat, score
        self.show(CardFace(scene, score and score.monk, ()))

    def lines(self, value: CardFace, width: int, height: int) -> list[Content]:
        scene, score = value.scene, self.score
        notes: list[Content] = []
        if not isinstance(score, BareScore):
            notes = _sum(score, scene, width) if score else _unknown(self.subject, scene, width)
            notes += [BLANK] * (_SUM_ROWS + _rows_for_guessers(scene) - len(notes))
        style = "$primary" if self.has_class("-winner") else "$foreground" if score else "$frame"
        gauge = Gauge(str(score.total) if score else "?", style, notes)
        name = fit(_player(self.subject, scene, width), width, "centre")
        return [name, *super().lines(value._replace(gauges=[gauge]), width, height - 1)]


def _player(seat: str, scene: Scene, width: int) -> Content:
    """The seat's letter shows only while it is a key to type."""
    names = scene.state.names
    key = "" if scene.state.result else f"{seat} "
    name = clip_name(names.get(seat, ""), names.values(), width - len(key))
    return line((key, KEY), (name, "bold"))


def _sum(score: Score, scene: Scene, width: int) -> list[Content]:
    words, across = scene.words, min(width - 2 * (width > 14), _WIDEST_SUM)
    terms = {
        words.say("Clues"): f"{score.clues}",
        words.say("Guessed"): f"+ {score.guess_points}",
        words.say("Events"): f"+ {score.card_points}",
    }
    rows = [spread(line((k, MUTED)), line((v, "bold")), across) for k, v in terms.items()]
    if not score.unmasked_by and not scene.state.result:  # That may still be asked.
        return rows
    if not score.unmasked_by:
        return rows + wrap(words.say("Guessed by nobody."), width)
    return rows + _guessers(score, scene, width)


def _rows_for_guessers(scene: Scene) -> int:
    """The same on every card, so that their scores stand level."""
    return 3 if len(scene.state.players) > 3 else 2


def _guessers(score: Score, scene: Scene, width: int) -> list[Content]:
    """With the names as long as the card's rows allow."""
    words = scene.words
    names = scene.state.names
    most_rows = _rows_for_guessers(scene)
    rows: list[Content] = []
    for room in range(max(width - 1, SHORTEST_NAME), SHORTEST_NAME - 2, -1):
        shown = clip_names(names.values(), room)
        players = words.series(shown[names[seat]] for seat in score.unmasked_by)
        rows = wrap(words.say("Guessed by {players}.", players=players), width)
        if len(rows) <= most_rows:
            break
    return cut(rows, most_rows, width)


def _unknown(seat: str, scene: Scene, width: int) -> list[Content]:
    words, player = scene.words, scene.state.players[seat]
    cards = words.plural("{count} event card.", "{count} event cards.", player.cards)
    if not player.revealed:
        return wrap(cards, width)
    is_not = [
        line((words.say("Is not"), MUTED)),
        *(figure_badge(m, words) for m in player.revealed),
    ]
    return [*wrap(cards, width), *flow(is_not, width)]


class Podium(Horizontal):
    def compose(self) -> ComposeResult:
        return (PlayerCard(classes="framed") for _ in SEATS)

    def show(self, scores: Sequence[Score | BareScore], scene: Scene) -> None:
        state, result = scene.state, scene.state.result
        scored = {score.seat: score for score in (result.scores if result else scores)}
        seats = sorted(scored, key=lambda s: scored[s].total) if result else list(state.players)
        for number, card in enumerate(self.query(PlayerCard)):
            card.display = number < len(seats)
            for seat in seats[number : number + 1]:
                card.set_class(bool(result and seat in result.winners), "-winner")
                card.set_class(seat == scene.seat, "-asked")
                place = result and scene.words.say(_PLACES[result.place_of(scored[seat]) - 1])
                set_border_titles(card, place or "▾" * (seat == scene.seat))
                card.tell(seat, scored.get(seat), scene._replace(picks={}))


class ClueStrip(Drawing[Scene]):
    def lines(self, value: Scene, width: int, height: int) -> list[Content]:
        counts = (
            value.correctable(
                line(
                    "▸" * (monk == value.pointed_at),
                    (
                        f" {value.words.figure(monk)} {value.state.clues[monk]} ",
                        FIGURE_STYLES[monk],
                    ),
                ),
                *("set", "clues", monk),
            )
            for monk in MONKS
        )
        label = line((value.words.say("Clues"), MUTED))
        rows = flow([label, *counts], width, " " if width < 100 else "   ")
        return [fit(row, width, "centre") for row in rows]


class Verdict(ScrollArea):
    def compose(self) -> ComposeResult:
        yield Banner()
        yield ClueStrip()
        yield Podium()
        yield Paragraphs(id="guesses")

    def show(self, scores: Sequence[Score | BareScore], scene: Scene, has_a_board: bool) -> None:
        state, words = scene.state, scene.words
        title, remarks = words.say("The masks come off"), []
        made = [guesses_line(g, seat, state, words) for seat, g in state.guesses.items() if g]
        if state.result:
            title = announce_winners(state.result, state, Words(words.language))
        elif made:
            paragraphs = made if self.screen.has_class("-tall") else [words.sentences(made)]
            remarks = [colour_figure_names(paragraph, state, words) for paragraph in paragraphs]
        elif has_a_board:
            advice = words.say(
                "Guess each opponent, then show the identity cards. The lowest score wins."
            )
            remarks = [line((advice, MUTED))]
        self.query_one(Banner).set_class(bool(state.result), "-winner").show(title)
        self.query_one(ClueStrip).show(scene)
        self.query_one(ClueStrip).display = not (state.result and state.result.is_bare)
        self.query_one(Podium).show(scores, scene)
        self.query_one("#guesses", Paragraphs).show(remarks)
