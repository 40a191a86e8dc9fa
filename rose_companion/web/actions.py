"""What a phone can do. Each action runs to its end without waiting, so two never interleave."""

from collections.abc import Callable
from typing import Any

from ..advisor.beliefs import beliefs, best_guesses
from ..advisor.counsel import Secret
from ..advisor.grounds import card_in_play, counsel
from ..engine.ballots import Ballot
from ..engine.cards import Card
from ..engine.day import unrevealed
from ..engine.pieces import BUILDINGS, CARD_HOURS, MONKS, WILLIAM
from ..engine.state import Phase
from ..record.bookkeeping import allows_assistance
from ..session.background import Background
from ..session.seat import BadPick, Turn, walk_task
from ..session.sharing import Sharing
from ..storage.own_mix import BadMix, load_mix
from ..storage.saved_game import Stale
from ..text.words import Words, message
from . import limits
from .views import NEEDS_MENDING, Json, cards_wanted, stage_view


class Refused(Exception):
    """An HTTP status, and the sentence to show, still to be translated."""

    def __init__(self, status: int, sentence: str) -> None:
        self.status = status
        self.sentence = sentence


def malformed() -> Refused:
    return Refused(400, message("The laptop did not understand that. Reload the page."))


def _stale() -> Refused:
    return Refused(409, message("The game moved on first, so this tap did not count. Look again."))


def _require_latest(sharing: Sharing, body: Json) -> None:
    if type(body.get("revision")) is not int:
        raise malformed()
    if body["revision"] != sharing.table.revision:
        raise _stale()


def sit(sharing: Sharing, body: Json) -> Json:
    if not isinstance(seat := body.get("seat"), str):
        raise malformed()
    if (token := sharing.sit(seat)) is None:
        raise Refused(409, message("That seat is not free. The laptop can free it."))
    return {"token": token}


def leave(sharing: Sharing, seat: str, body: Json, words: Words) -> Json:
    sharing.free(seat)
    return {}


def step(sharing: Sharing, seat: str, body: Json, words: Words) -> Json:
    _require_latest(sharing, body)
    if sharing.table.document.unread:
        raise Refused(409, NEEDS_MENDING)
    picks = body.get("picks")
    if not isinstance(picks, list) or len(picks) > limits.MOST_PICKS:
        raise malformed()
    if not all(isinstance(pick, str) for pick in picks):
        raise malformed()
    try:
        reached = walk_task(sharing, seat, picks, words)
        if reached is None:
            raise Refused(403, message("It is not your turn."))
        if isinstance(reached, Turn):
            return {"step": stage_view(reached, words)}
        if isinstance(reached, Ballot):
            sharing.cast(seat, reached)
        else:
            sharing.table.enter(reached, body["revision"])
    except BadPick:
        raise Refused(
            400, message("One of your choices is no longer open. Choose again.")
        ) from None
    except Stale:
        raise _stale() from None
    return {"done": True}


def private(sharing: Sharing, seat: str, body: Json, words: Words) -> Json:
    chair = sharing.chairs[seat]
    monk, notes = body.get("monk", chair.monk), body.get("notes", {})
    if monk not in (None, *MONKS) or not isinstance(notes, dict):
        raise malformed()
    if any(
        other not in sharing.state.players or not isinstance(n, str) for other, n in notes.items()
    ):
        raise malformed()
    if any(len(note) > limits.LONGEST_NOTE for note in notes.values()):
        raise Refused(400, message("That note is too long. Keep it to 300 characters."))
    if monk != chair.monk:
        chair.stop_search()
    chair.monk = monk
    chair.notes.update(notes)
    sharing.publish()
    return {}


def advice(sharing: Sharing, seat: str, body: Json, words: Words) -> Json:
    document, chair = sharing.table.document, sharing.chairs[seat]
    if not allows_assistance(document):
        raise Refused(
            403, message("This table has turned assistance off. The game's menu turns it on.")
        )
    _require_latest(sharing, body)
    if (wanted := cards_wanted(document.state, seat)) is None:
        raise Refused(403, message("It is not your turn."))
    if chair.monk not in unrevealed(document.state, seat):
        raise Refused(400, message("First choose your monk, one that you have not revealed."))
    assert chair.monk
    hand = _hand(body.get("hand", []))[:wanted]
    if wanted and not hand:
        raise Refused(400, message("Choose at least one card."))
    try:
        mix = load_mix()
    except BadMix:
        raise Refused(400, message("The laptop's file of cards and tiles needs mending.")) from None
    chair.stop_search()
    if document.state.phase == Phase.VERDICT:
        chair.guesses = best_guesses(beliefs(document.steps, mix, (seat, chair.monk)), seat)
    else:
        hand = (card_in_play(document.steps, hand),) if document.state.first_use else hand
        secret = Secret(seat, chair.monk, hand)
        chair.search = Background(
            counsel, document.steps, secret, mix, 0, on_change=sharing.publish
        )
    sharing.publish()
    return {}


def _hand(cards: Any) -> tuple[Card, ...]:
    if not isinstance(cards, list) or not all(isinstance(card, dict) for card in cards):
        raise malformed()
    hand = []
    for card in cards:
        target, hours = card.get("id"), card.get("hours")
        if target == WILLIAM:
            hand.append(Card())
        elif target in BUILDINGS + MONKS and type(hours) is int and hours in CARD_HOURS:
            hand.append(Card(target, hours))
        else:
            raise malformed()
    return tuple(hand)


FOR_A_SEAT: dict[str, Callable[[Sharing, str, Json, Words], Json]] = {
    "leave": leave,
    "step": step,
    "private": private,
    "advice": advice,
}
