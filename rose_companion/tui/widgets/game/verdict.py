"""The verdict: each score added up as the monks are shown, then the players in order of rank."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ....engine.pieces import MONKS, SEATS
from ....engine.state import BareScore, Score
from ....text.facts import describe_guesses
from ....text.results import SCORES_UNKNOWN, announce_winners
from ....text.words import Words, message
from ...paint.cells import FRAME, KEY, MUTED, cut, fit, flow, in_the_middle, line, pad_below, spread
from ...paint.names import SHORTEST_NAME, clip_name, clip_names
from ...paint.robes import FIGURE_STYLES, colour_figure_names, figure_badge
from ...paint.wrapping import wrap
from ..controls import ScrollArea
from ..drawing import Banner, Drawing, Paragraphs, set_border_titles
from .scene import Scene
from .score_card import CardFace, LargeNumber, ScoreCard

_PLACES = (message("1st"), message("2nd"), message("3rd"), message("4th"), message("5th"))
_WIDEST_SUM = 22
_SUM_ROWS = 3


class PlayerCard(ScoreCard):
    """A player's name and monk over the score, which is "?" until the monk is shown."""

    score: Score | BareScore | None = None

    def show_player(self, seat: str, score: Score | BareScore | None, scene: Scene) -> None:
        self.seat = seat
        self.score = score
        self.show(CardFace(scene, score.monk if score else None, numbers=()))

    def lines(self, value: CardFace, width: int, height: int) -> list[Content]:
        name = fit(_player_name(self.seat, value.scene, width), width, "centre")
        if value.scene.state.result and not self.score:  # Only the winner is known.
            return in_the_middle([name], height)
        # The notes under the score depend on the width, so the number is made only here.
        digits = str(self.score.total) if self.score else "?"
        total = LargeNumber(digits, self._digits_style(), self._notes(value.scene, width))
        label = line((value.scene.words.say("Score"), f"bold {self._label_style()}"))
        face = value._replace(numbers=[total], remark=label)
        return [name, *super().lines(face, width, height - 1)]

    def _label_style(self) -> str:
        return self._digits_style() if self.score else MUTED

    def _digits_style(self) -> str:
        if self.has_class("-winner"):
            return "$primary"
        return "$foreground" if self.score else FRAME

    def _notes(self, scene: Scene, width: int) -> list[Content]:
        if isinstance(self.score, BareScore):
            return []
        if self.score:
            notes = _score_terms(self.score, scene.words, width)
            notes += _guessers(self.score, scene, width)
        else:
            notes = _known_so_far(self.seat, scene, width)
        return pad_below(notes, _SUM_ROWS + _rows_for_guessers(scene))


def _player_name(seat: str, scene: Scene, width: int) -> Content:
    names = scene.state.names
    # The seat's letter shows only while it is a key to type.
    key = "" if scene.state.result else f"{seat} "
    name = clip_name(names.get(seat, ""), names.values(), width - len(key))
    return line((key, KEY), (name, "bold"))


def _score_terms(score: Score, words: Words, width: int) -> list[Content]:
    margins = 2 if width > 14 else 0
    sum_width = min(width - margins, _WIDEST_SUM)
    terms = [
        (words.say("Clues"), f"{score.clues}"),
        (words.say("Guessed"), f"+ {score.guess_points}"),
        (words.say("Events"), f"+ {score.card_points}"),
    ]
    return [
        spread(line((name, MUTED)), line((points, "bold")), sum_width) for name, points in terms
    ]


def _rows_for_guessers(scene: Scene) -> int:
    """Return the same number for every card, so that their scores stand level."""
    return 3 if len(scene.state.players) > 3 else 2


def _guessers(score: Score, scene: Scene, width: int) -> list[Content]:
    """Return who guessed this player's monk, with names as long as the card's rows allow."""
    words = scene.words
    if not score.unmasked_by:
        # Until the result, the guesses may just not have been entered yet.
        return wrap(words.say("Guessed by nobody."), width) if scene.state.result else []
    names = scene.state.names
    max_rows = _rows_for_guessers(scene)
    rows: list[Content] = []
    widest = max(width - 1, SHORTEST_NAME)
    narrowest = SHORTEST_NAME - 1
    for name_width in reversed(range(narrowest, widest + 1)):
        short_names = clip_names(names.values(), name_width)
        players = words.series(short_names[names[seat]] for seat in score.unmasked_by)
        rows = wrap(words.say("Guessed by {players}.", players=players), width)
        if len(rows) <= max_rows:
            break
    return cut(rows, max_rows, width)


def _known_so_far(seat: str, scene: Scene, width: int) -> list[Content]:
    """Return the event cards and revealed colours of a player whose monk is still a secret."""
    words = scene.words
    player = scene.state.players[seat]
    rows = wrap(words.plural("{count} event card.", "{count} event cards.", player.cards), width)
    if player.revealed:
        label = line((words.say("Is not"), MUTED))
        colours = [figure_badge(monk, words) for monk in player.revealed]
        rows += flow([label, *colours], width)
    return rows


class Podium(Horizontal):
    """The players' cards: in seat order, and from the first place down once there is a result."""

    def compose(self) -> ComposeResult:
        for _ in SEATS:
            yield PlayerCard(classes="framed")

    def show(self, scores: Sequence[Score | BareScore], scene: Scene) -> None:
        """`scores` are those known so far. A result's own take their place."""
        result = scene.state.result
        if result:
            scores = result.scores
            seats = result.in_order(scene.state.players)
        else:
            seats = list(scene.state.players)
        scores_by_seat = {score.seat: score for score in scores}
        for index, card in enumerate(self.query(PlayerCard)):
            card.display = index < len(seats)
            if index < len(seats):
                seat = seats[index]
                _show_card(card, seat, scores_by_seat.get(seat), scene)


def _show_card(card: PlayerCard, seat: str, score: Score | BareScore | None, scene: Scene) -> None:
    result = scene.state.result
    is_pointed_at = seat == scene.seat
    card.set_class(result is not None and seat in result.winners, "-winner")
    card.set_class(is_pointed_at, "-asked")
    if result and score:
        title = scene.words.say(_PLACES[result.place_of(score) - 1])
    elif result and seat in result.winners:
        title = scene.words.say("Winner")
    else:
        title = "▾" if is_pointed_at else ""
    set_border_titles(card, title)
    card.show_player(seat, score, scene._replace(picks={}))


class ClueStrip(Drawing[Scene]):
    """Each monk's clues, in a line."""

    def lines(self, value: Scene, width: int, height: int) -> list[Content]:
        pieces = [line((value.words.say("Clues"), MUTED))]
        for monk in MONKS:
            pointer = "▸" if monk == value.pointed_at else ""
            badge = (f" {value.words.figure(monk)} {value.state.clues[monk]} ", FIGURE_STYLES[monk])
            pieces.append(value.correctable(line(pointer, badge), "set", "clues", monk))
        gap = " " if width < 100 else "   "
        return [fit(row, width, "centre") for row in flow(pieces, width, gap)]


class Verdict(ScrollArea):
    def compose(self) -> ComposeResult:
        yield Banner()
        yield ClueStrip()
        yield Podium()
        yield Paragraphs(id="guesses")

    def show(self, scores: Sequence[Score | BareScore], scene: Scene, has_a_board: bool) -> None:
        result = scene.state.result
        if result:
            # Fresh words do not shorten the winners' names.
            title = announce_winners(result, scene.state, Words(scene.words.language))
            remarks = [] if result.scores else [line((scene.words.say(SCORES_UNKNOWN), MUTED))]
        else:
            title = scene.words.say("The masks come off")
            remarks = self._guesses_or_advice(scene, has_a_board)
        banner = self.query_one(Banner)
        banner.set_class(result is not None, "-winner")
        banner.show(title)
        clue_strip = self.query_one(ClueStrip)
        clue_strip.show(scene)
        clue_strip.display = not (result and result.is_bare)
        self.query_one(Podium).show(scores, scene)
        self.query_one("#guesses", Paragraphs).show(remarks)

    def _guesses_or_advice(self, scene: Scene, has_a_board: bool) -> list[Content]:
        state = scene.state
        words = scene.words
        sentences = [
            describe_guesses(guesses, seat, state, words)
            for seat, guesses in state.guesses.items()
            if guesses
        ]
        if sentences:
            paragraphs = sentences
            if not self.screen.has_class("-tall"):
                paragraphs = [words.sentences(sentences)]
            return [colour_figure_names(paragraph, state, words) for paragraph in paragraphs]
        if has_a_board:
            advice = words.say(
                "Guess each opponent, then show the identity cards. The lowest score wins."
            )
            return [line((advice, MUTED))]
        return []
