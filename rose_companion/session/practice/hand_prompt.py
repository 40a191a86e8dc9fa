"""The prompt of a practice game: it asks the player alone, and holds them to their cards."""

from collections.abc import Collection
from functools import partial

from ...advisor.counsel import Secret
from ...engine.cards import Card
from ...engine.day import check_reveal
from ...engine.entries import Correct, Guess, Move, Skip
from ...engine.holding import Opening, hand_flow, is_played_with, openings
from ...engine.pieces import MONKS
from ...engine.questions import Flow, Question, choose
from ...engine.refusals import Reason, Refusal
from ...engine.state import Phase, State
from ...engine.verdict import check_guess
from ...prompt.matters import PAUSE, SECOND_USE, Dismissal, Matter
from ...prompt.options import Offer, Option
from ...prompt.position import Position
from ...prompt.prompt import Prompt
from ...prompt.reading import Reading
from ...text.cards import card_name
from ...text.words import Words, message

PLAY_CARD = "card "
OWN_REVEAL = "own-reveal"
_NOT_YOURS = message("In a practice game you enter only your own play. The app does the rest.")


class Objection(Refusal):
    """The rules of a scorekeeper would allow it, but the player's secret does not."""

    def __init__(self, sentence: str, rule: str = "cards") -> None:
        super().__init__(Reason.NOT_NOW, rule)
        self.sentence = sentence


class PracticePrompt(Prompt):
    def __init__(self, position: Position, words: Words) -> None:
        # None while there is nothing for the player to decide.
        self.secret: Secret | None = None
        # A card that was clicked: only its plays are offered.
        self.held_up: Card | None = None
        self._openings: list[Opening] = []
        super().__init__(position, words)
        self.matters = self._own_matters

    def ask(self, secret: Secret | None, held_up: Card | None = None) -> None:
        state = self.position.state
        self.secret, self.held_up, self._openings = secret, held_up, []
        self.is_listening = bool(secret or state.result)
        if secret and state.phase in (Phase.MOVE, Phase.AGAIN):
            self._openings = openings(state, secret.hand if held_up is None else [held_up])
        self.start()

    def hold_up(self, card: Card) -> None:
        if self.secret and self.position.state.phase == Phase.MOVE:
            self.ask(self.secret, None if card == self.held_up else card)

    @property
    def marked_cards(self) -> list[Card]:
        return self.cards_for(self.reading) if self.held_up is None else [self.held_up]

    def _own_matters(self, position: Position, dismissed: Collection[Dismissal]) -> list[Matter]:
        phase, ended = position.state.phase, position.open_day_end
        if self.secret is None:
            return [PAUSE]
        if phase == Phase.REVEAL:
            return [Matter(OWN_REVEAL, partial(self._reveal_flow, self.secret))]
        if phase == Phase.VERDICT:
            if ended is not None and ("day-end", ended) not in dismissed:
                return [Matter("day-end", None, ("day-end", ended))]
            return [Matter("guess", partial(_guess_flow, self.secret.seat))]
        if phase == Phase.AGAIN:
            return [SECOND_USE]
        return [Matter("move", partial(hand_flow, self._openings))]

    def _reveal_flow(self, secret: Secret, state: State) -> Flow:
        """The entry stands in for the reveal, whose other colours must stay out of the preview."""

        def check(monk: str) -> None:
            check_reveal(state, secret.seat, monk)
            if monk == secret.monk:
                sentence = self.words.say("That is your own monk. Show another colour.")
                raise Objection(sentence, "reveal")

        monk = yield from choose("reveal", MONKS, check, seat=secret.seat)
        return (Correct("revealed", (*state.players[secret.seat].revealed, monk), secret.seat),)

    def _read(self, text: str, picking: bool = False) -> Reading:
        reading = super()._read(text, picking)
        try:
            if reading.steps is not None:
                self._check_entries(reading)
            elif reading.question:
                return reading._replace(question=self._narrowed(reading.question, reading))
        except Objection as objection:
            return Reading(
                reading.matter, problem=objection, tokens=reading.tokens, reach=len(text)
            )
        return reading

    def _check_entries(self, reading: Reading) -> None:
        seat = self.secret.seat if self.secret else None
        match reading.entries:
            case (Move() as move,) if self._openings:
                self._fitting(move.figure, move.building, move)
            case (Skip(),) if seat and self.position.state.phase == Phase.AGAIN:
                pass
            case (Skip(), Move()):
                raise Objection(self.words.say("A second use starts with “again”."), "card-twice")
            case (Correct(),) if reading.matter and reading.matter.name == OWN_REVEAL:
                pass
            case (Guess() as guess,) if guess.seat == seat:
                pass
            case _:
                raise Objection(self.words.say(_NOT_YOURS), "turn")

    def _narrowed(self, question: Question, reading: Reading) -> Question:
        about = question.about
        if not reading.matter or reading.matter.name in ("correction", "event"):
            raise Objection(self.words.say(_NOT_YOURS), "turn")
        if question.kind == "figure":
            allowed = {opening.figure for opening in self._openings}
        elif question.kind == "building":
            allowed = {opening.building for opening in self._fitting(about["figure"])}
        else:
            if move := about.get("move"):
                self._fitting(
                    move.figure, move.building, None if question.kind == "hours" else move
                )
            return question
        return question._replace(answers=tuple(a for a in question.answers if a in allowed))

    def _fitting(
        self, figure: str, building: str | None = None, move: Move | None = None
    ) -> list[Opening]:
        """Raises `Objection` at the first part that no card allows."""
        words = self.words
        found = [opening for opening in self._openings if opening.figure == figure]
        sentence = message("No card that you can play moves {figure}.")
        if found and building:
            found = [opening for opening in found if opening.building == building]
            sentence = message("No card that you can play takes {figure} to the {building}.")
        cards = [card_name(opening.card, words) for opening in found]
        if found and move:
            found = [opening for opening in found if opening.hours == move.hours]
            sentence = message("Those are not your card's hours. This move needs {cards}.")
        if found:
            return found
        raise Objection(
            words.say(
                sentence,
                figure=words.figure(figure),
                building=building and words.building(building),
                cards=words.any_of(cards),
            )
        )

    def cards_for(self, reading: Reading) -> list[Card]:
        """The different cards that the finished move could be played with."""
        cards = dict.fromkeys(opening.card for opening in self._openings)
        moves = [entry for entry in reading.entries if isinstance(entry, Move)]
        return [c for move in moves for c in cards if is_played_with(c, self.position.state, move)]

    def refresh(self) -> None:
        super().refresh()
        if len(cards := self.cards_for(self.reading)) > 1:
            say = self.words.say
            plays = (
                Option(
                    say("✓ Play {card}", card=card_name(card, self.words)), "", PLAY_CARD + str(n)
                )
                for n, card in enumerate(cards)
            )
            self.offer = Offer(self.offer.question, (*plays, *self.offer.options[1:]), 0)

    def foreseen(self) -> Reading:
        reading = super().foreseen()
        if isinstance(reading.problem, Objection):
            return Reading()  # The page words it.
        if monk := revealed_in(reading):
            assert self.secret
            return Reading(question=Question("reveal", (), {"shown": {self.secret.seat: monk}}))
        return reading


def revealed_in(reading: Reading) -> str | None:
    match reading.entries:
        case (Correct(value=tuple(colours)),):
            return colours[-1]
    return None


def _guess_flow(seat: str, state: State) -> Flow:
    made: dict[str, str] = {}
    for opponent in state.players:
        if opponent != seat:
            check = partial(check_guess, seat, made, opponent)
            made[opponent] = yield from choose("guess", MONKS, check, seat=seat, opponent=opponent)
    return (Guess(seat, tuple(made.items())),)
