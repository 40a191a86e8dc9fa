"""One request for advice, the same from the command, the terminal and a phone."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from ..advisor.beliefs import beliefs, best_guesses
from ..advisor.counsel import Secret
from ..advisor.grounds import Counsel, Grounds, card_in_play, counsel
from ..content.mix import Mix
from ..engine.cards import HAND_SIZE
from ..engine.entries import Move
from ..engine.game import Step
from ..engine.refusals import Reason, Refusal, require_seat
from ..engine.state import Phase, State
from ..engine.verdict import check_identity
from ..export.advice_json import advice_json
from ..record.bookkeeping import allows_assistance
from ..record.document import Document
from ..record.faults import Unreadable
from ..record.hands import read_hand
from ..record.lexicon import lexicon
from ..record.scanner import Scanner
from ..storage.own_mix import BadMix, load_mix
from ..text.advice import MISSED_MOVES, caveat, headline, percent, why
from ..text.cards import card_name
from ..text.facts import guesses_line
from ..text.file_trouble import BAD_MIX
from ..text.printable import printable
from ..text.words import Words, message
from .background import Background
from .declined import Declined, NotAllowed


class AdvisedPlay(NamedTuple):
    # The same for one play, however the ranking changes.
    id: str
    chance: str
    title: str
    card: str
    why: str
    is_close: bool
    move: Move | None


class AdviceView(NamedTuple):
    # What to say in place of plays, or else what their chances suppose.
    status: str
    is_final: bool
    plays: tuple[AdvisedPlay, ...] = ()
    samples: int = 0


class NoHand(Declined):
    pass


class RuledOut(Declined):
    """The monk is one that the player has revealed not to be."""


def cards_wanted(state: State, seat: str) -> int | None:
    """How many cards advice needs from this seat; None if there is nothing to advise on."""
    if state.phase == Phase.VERDICT or (state.phase == Phase.REVEAL and not state.unplaced):
        return 0
    return (1 if state.first_use else HAND_SIZE) if seat == state.mover else None


def require_assistance(document: Document) -> None:
    if not allows_assistance(document):
        raise NotAllowed(
            message("This table has turned assistance off. The game's menu turns it on.")
        )


def blind_spot(state: State) -> str:
    """A sentence, still to be translated, if the assistant does not know enough to advise."""
    if not (state.begun and state.unplaced) or state.phase in (Phase.VERDICT, Phase.OVER):
        return ""
    if state.is_by_days:
        return message(
            "This game is kept by each day's scores. The assistant does not know where the figures "
            "and tiles are, so it cannot advise on a move or a reveal."
        )
    return message("The assistant cannot advise until you have entered where the figures stand.")


def has_missed_moves(steps: Iterable[Step]) -> bool:
    return any(step.after.is_by_days for step in steps)


def require_the_board(state: State) -> None:
    if sentence := blind_spot(state):
        raise NotAllowed(sentence)


class Advising:
    """The secret lives here alone, in memory. Either `start` the search or `wait` for it."""

    def __init__(self, document: Document, secret: Secret, mix: Mix, seed: int = 0) -> None:
        """Raises `Declined`."""
        steps, state, (seat, monk, hand) = document.steps, document.state, secret
        require_assistance(document)
        require_the_board(state)
        if (wanted := cards_wanted(state, seat)) is None:
            raise NotAllowed(message("It is not your turn."))
        try:
            require_seat(state, seat)
            check_identity(state, {}, seat, monk)
        except Refusal as refusal:
            is_revealed = refusal.reason == Reason.IDENTITY_REVEALED
            raise (RuledOut if is_revealed else Declined)(refusal, state=state) from None
        if wanted and not hand:
            raise NoHand(message("Choose at least one card."))
        if state.first_use:
            secret = secret._replace(hand=(card_in_play(steps, hand),))
        self._state, self._seat, self._job = state, seat, (steps, secret, mix, seed)
        self._search: Background[Counsel] | None = None
        self._found: Counsel | None = None
        self._guesses: Mapping[str, str] | None = None
        if state.phase == Phase.VERDICT:
            self._guesses = best_guesses(beliefs(steps, mix, (seat, monk)), seat)

    def start(self, on_change: Callable[[], object]) -> "Advising":
        """In another process, with ever better advice. It needs a running event loop."""
        if self._guesses is None:
            self._search = Background(counsel, *self._job, on_change=on_change)
        return self

    def wait(self) -> "Advising":
        if self._guesses is None:
            (self._found,) = deque(counsel(*self._job), 1)
        return self

    def stop(self) -> None:
        if self._search:
            self._search.stop()

    def as_json(self, words: Words) -> dict[str, Any]:
        assert self._found, "only advice that was waited for"
        return advice_json(self._found, self._seat, self._state, words)

    def view(self, words: Words) -> AdviceView:
        if self._guesses is not None:
            guesses = guesses_line(self._guesses, self._seat, self._state, words)
            missed = words.say(MISSED_MOVES) * has_missed_moves(self._job[0])
            return AdviceView(words.sentences([guesses, missed]), True)
        found = self._search.latest if self._search else self._found
        is_final = bool(found and found.advice.is_final)
        if self._search and self._search.is_done and not is_final:
            stopped = words.say(
                "The search stopped on a fault of the app's own. The game is unharmed."
            )
            return AdviceView(stopped, True)
        if found is None:
            return AdviceView(words.say("Thinking ⋯"), False)
        if not found.grounds:
            return AdviceView(words.say("None of these cards can be played now."), is_final)
        plays = tuple(self._advised(grounds, words) for grounds in found.grounds)
        return AdviceView(caveat(words), is_final, plays, found.advice.samples)

    def _advised(self, grounds: Grounds, words: Words) -> AdvisedPlay:
        play = grounds.play
        return AdvisedPlay(
            repr((play.card, play.move, play.then, play.reveal)),
            percent(play.win_chance),
            headline(play, words),
            card_name(play.card, words) if play.card else "",
            why(grounds, self._state, words),
            play.is_close,
            play.move,
        )


def advise(document: Document, seat: str, monk: str, hand: str = "", seed: int = 0) -> Advising:
    """For a monk and a hand written out, as the command takes them. Raises `Declined`."""
    scanner = Scanner(monk, lexicon(), {})
    try:
        if (named := scanner.named("monk")) is None or not scanner.at_end:
            raise scanner.unexpected("monk", "monk")
        return Advising(
            document, Secret(seat, named, read_hand(hand) if hand else ()), load_mix(), seed
        )
    except Unreadable as problem:
        raise Declined(problem, state=document.state) from None
    except BadMix as error:
        raise Declined(BAD_MIX, where=printable(error.where)) from None
