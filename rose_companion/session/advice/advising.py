"""One request for advice, the same from the command, the terminal and a phone."""

from collections.abc import Callable, Sequence
from typing import Any

from ...advisor.consequences import consequences
from ...advisor.counsel import Play, Secret, entries_of
from ...advisor.offering import Recommendations, recommend
from ...advisor.search.unknown_tiles import few_to_ask_for
from ...content.mix import Mix
from ...engine.cards import Card
from ...engine.game import Step
from ...engine.refusals import Reason, Refusal, require_seat
from ...engine.state import Phase, State
from ...engine.verdict import check_identity
from ...export.advice_json import advice_json
from ...prompt.preview import dusk_of
from ...record.document import Document
from ...record.faults import Unreadable
from ...record.parse.hands import read_hand
from ...record.parse.lexicon import lexicon
from ...record.parse.scanner import Scanner
from ...storage.own_mix import BadMix, load_mix
from ...text.advice import (
    MEANING,
    MISSED_MOVES,
    NO_FULL_SET,
    gap,
    headline,
    read_back,
    tile_request,
)
from ...text.cards import card_name
from ...text.file_trouble import BAD_MIX
from ...text.numbers import percent
from ...text.printable import printable
from ...text.reasons import LabelledReason, effect_alone, reasons
from ...text.words import Words, message
from ..background import Background, once
from ..declined import Declined, NotAllowed
from .availability import (
    cards_in_play,
    cards_wanted,
    has_missed_moves,
    require_assistance,
    require_the_board,
)
from .view import AdviceView, AdvisedPlay


class NoHand(Declined):
    pass


class RuledOut(Declined):
    """The monk is one that the player has revealed not to be."""


def _card_played(steps: Sequence[Step], hand: Sequence[Card]) -> Card:
    """The one that the hand holds, or names with other hours. Raises `Declined`."""
    possible = cards_in_play(steps)
    targets = {card.target for card in hand}
    held = [card for card in possible if card in hand]
    named = [card for card in possible if card.target in targets]
    fitting = held or named or possible
    if len(fitting) > 1:
        raise Declined(
            message(
                "Which card was just played, the building's or the monk's? Give only that card."
            )
        )
    return fitting[0]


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
            hand = (_card_played(steps, hand),)
        self.secret = secret._replace(hand=hand if wanted else ())
        self._state, self._job = state, (steps, self.secret, mix, seed)
        self._search: Background[Recommendations] | None = None
        self._found: Recommendations | None = None

    def start(self, on_change: Callable[[], object]) -> "Advising":
        """In another process, so that no key waits. It needs a running event loop."""
        self._search = Background(once, recommend, *self._job, on_change=on_change)
        return self

    def wait(self) -> "Advising":
        self._found = recommend(*self._job)
        return self

    def is_about(self, state: State) -> bool:
        return state == self._state

    def board_after(self, play: Play) -> State:
        """The board as it is, for a play that is no move or that needs unknown tiles."""
        seen = play.move and consequences(self._state, entries_of(play, self.secret.seat))
        return dusk_of(seen.steps[-1]) if seen else self._state

    def stop(self) -> None:
        if self._search:
            self._search.stop()

    def as_json(self, words: Words) -> dict[str, Any]:
        assert self._found, "only advice that was waited for"
        return advice_json(self._found, self.secret, self._state, words)

    def view(self, words: Words) -> AdviceView:
        found = self._search.latest if self._search else self._found
        hand = read_back(self.secret.hand, words) if self.secret.hand else ""
        if found is None and self._search and self._search.is_done:
            stopped = words.say(
                "The assistant stopped because of a bug in the app. Your game is safe."
            )
            return AdviceView(stopped)
        if found is None:
            return AdviceView(words.say("Thinking ⋯"), hand, is_thinking=True)
        if found.unknown_tiles:
            return self._view_without_ranking(found, hand, words)
        if found.explanations:
            return self._ranked_view(found, hand, words)
        if self._state.phase == Phase.VERDICT:
            return AdviceView(words.say(NO_FULL_SET))
        return AdviceView(words.say("None of these cards can be played now."), hand)

    def _ranked_view(self, found: Recommendations, hand: str, words: Words) -> AdviceView:
        in_common, of_each = reasons(found.explanations, self._state, words)
        plays = tuple(
            self._advised(play, of_each[place], words)._replace(
                chance=percent(play.win_chance),
                gap=gap(play, words) if place else words.say("The best"),
            )
            for place, (play, *_) in enumerate(found.explanations)
        )
        status = [words.say(MEANING)]
        if 0 < len(plays[0].play.guesses) < len(self._state.players) - 1:
            status.append(words.say(NO_FULL_SET))
        if has_missed_moves(self._job[0]):
            status.append(words.say(MISSED_MOVES))
        return AdviceView(
            words.sentences(status),
            hand,
            plays,
            in_common
            and words.say("These hold for every play below. {reasons}", reasons=in_common),
        )

    def _view_without_ranking(self, found: Recommendations, hand: str, words: Words) -> AdviceView:
        plays = tuple(
            self._advised(explanation.play, (effect_alone(explanation, self._state, words),), words)
            for explanation in found.explanations
            if not explanation.gambles
        )
        meanwhile = words.say("The plays below need no unknown tiles, but may not be the best.")
        wanted = few_to_ask_for(found.unknown_tiles, self.secret.hand)
        return AdviceView(
            words.say("The assistant cannot tell which play is best without more tiles."),
            hand,
            plays,
            meanwhile if plays else "",
            tile_request(wanted, len(found.unknown_tiles) - len(wanted), words),
            wanted,
        )

    def _advised(self, play: Play, why: tuple[LabelledReason, ...], words: Words) -> AdvisedPlay:
        card = card_name(play.card, words) if play.card else ""
        return AdvisedPlay(play, "", headline(play, self._state, words), card, "", why)


def advise(document: Document, seat: str, monk: str, hand: str = "", seed: int = 0) -> Advising:
    """For a monk and a hand written out, as the command takes them. Raises `Declined`."""
    scanner = Scanner(monk, lexicon(), {})
    try:
        if (named := scanner.word_or_key("monk")) is None or not scanner.at_end:
            raise scanner.unexpected("monk", "monk")
        return Advising(
            document, Secret(seat, named, read_hand(hand) if hand else ()), load_mix(), seed
        )
    except Unreadable as problem:
        raise Declined(problem, state=document.state) from None
    except BadMix as error:
        raise Declined(BAD_MIX, where=printable(error.where)) from None
