"""The ledgers of a monk or a player, which list every change to one of their numbers."""

from collections.abc import Sequence

from ...engine.effects import TrackChanged
from ...engine.game import Step
from ...engine.ledgers import Ledger, ledger_of
from ...engine.pieces import MONKS
from ...engine.state import State
from ...prompt.position import Position


def subjects_of(state: State) -> list[str]:
    """Return the monks and seats that have a ledger."""
    monks = [] if state.is_only_a_result else MONKS
    seats = [seat for seat in state.players if _known_fields(state, seat)]
    return [*monks, *seats]


def ledgers_of(steps: Sequence[Step], subject: str) -> list[Ledger]:
    """Return a ledger for each number of this monk or seat that the app knows."""
    fields = _known_fields(Position(steps).state, subject)
    return [ledger_of(steps, field, subject) for field in fields]


def _known_fields(state: State, subject: str) -> list[str]:
    if subject in MONKS:
        return ["clues"] if state.is_by_days else ["suspicion", "clues"]
    if state.result and not state.result.scores:
        return []
    if state.result:
        return ["score"] if state.result.is_bare else ["score", "cards"]
    return ["cards"] if state.is_by_days else ["held", "cards"]


def last_changed(steps: Sequence[Step]) -> str:
    """Return the monk whose track changed last, whom the table is likeliest to ask about."""
    for step in reversed(steps):
        changes: Sequence[TrackChanged] = step.find_all(TrackChanged)
        if changes:
            return changes[0].monk
    return MONKS[0]
