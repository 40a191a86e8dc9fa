"""When the assistant can advise, and which cards it must be told."""

from collections.abc import Iterable, Sequence

from ...engine.cards import HAND_SIZE, Card
from ...engine.entries import Move
from ...engine.game import Step
from ...engine.holding import cards_behind
from ...engine.state import Phase, State
from ...record.document import Document
from ...record.edit.bookkeeping import allows_assistance
from ...text.words import message
from ..declined import NotAllowed


def cards_wanted(state: State, seat: str) -> int | None:
    """Return how many cards this seat must name, or None if it has nothing to be advised on."""
    if state.phase == Phase.VERDICT:
        return 0
    if state.phase == Phase.REVEAL and not state.unplaced:
        return 0
    if seat != state.mover:
        return None
    return 1 if state.first_use else HAND_SIZE


def cards_in_play(steps: Sequence[Step]) -> list[Card]:
    """Return the cards that could have made the last move. A record does not say which did."""
    last_move = next(step.entry for step in reversed(steps) if isinstance(step.entry, Move))
    return cards_behind(last_move)


def require_assistance(document: Document) -> None:
    if not allows_assistance(document):
        raise NotAllowed(
            message("The assistant is turned off for this game. You can turn it on in the menu.")
        )


def no_advice_reason(state: State) -> str:
    """Return an untranslated sentence if the assistant knows too little to advise, or else ""."""
    needs_the_board = state.begun and state.phase not in (Phase.VERDICT, Phase.OVER)
    if not needs_the_board or not state.unplaced:
        return ""
    if state.is_by_days:
        return message(
            "You are entering only each day's scores. The assistant does not know where the "
            "figures and tiles are, so it cannot advise on a move or a reveal."
        )
    return message("The assistant cannot advise until you have entered where the figures stand.")


def has_missed_moves(steps: Iterable[Step]) -> bool:
    """Return whether a part of the game was entered by days, without its moves."""
    return any(step.after.is_by_days for step in steps)


def require_the_board(state: State) -> None:
    """Raise `NotAllowed` unless the app knows where the figures stand, or has no need to."""
    if sentence := no_advice_reason(state):
        raise NotAllowed(sentence)
