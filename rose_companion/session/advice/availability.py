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
    """How many cards advice needs from this seat; None if there is nothing to advise on."""
    if state.phase == Phase.VERDICT or (state.phase == Phase.REVEAL and not state.unplaced):
        return 0
    return (1 if state.first_use else HAND_SIZE) if seat == state.mover else None


def cards_in_play(steps: Sequence[Step]) -> list[Card]:
    """Before a second use: what could have made the first. A record does not say which card."""
    return cards_behind(next(s.entry for s in reversed(steps) if isinstance(s.entry, Move)))


def require_assistance(document: Document) -> None:
    if not allows_assistance(document):
        raise NotAllowed(
            message("The assistant is turned off for this game. You can turn it on in the menu.")
        )


def no_advice_reason(state: State) -> str:
    """A sentence, still to be translated, if the assistant does not know enough to advise."""
    if not (state.begun and state.unplaced) or state.phase in (Phase.VERDICT, Phase.OVER):
        return ""
    if state.is_by_days:
        return message(
            "You are entering only each day's scores. The assistant does not know where the "
            "figures and tiles are, so it cannot advise on a move or a reveal."
        )
    return message("The assistant cannot advise until you have entered where the figures stand.")


def has_missed_moves(steps: Iterable[Step]) -> bool:
    return any(step.after.is_by_days for step in steps)


def require_the_board(state: State) -> None:
    if sentence := no_advice_reason(state):
        raise NotAllowed(sentence)
