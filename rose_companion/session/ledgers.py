"""Why is Red on 14? The ledgers of any monk or player."""

from collections.abc import Sequence

from ..engine.effects import TrackChanged
from ..engine.game import Step
from ..engine.ledgers import Ledger, ledger_of
from ..engine.pieces import MONKS
from ..engine.state import State
from ..prompt.position import Position


def subjects_of(state: State) -> list[str]:
    return [*(() if state.is_only_a_result else MONKS), *state.players]


def ledgers_of(steps: Sequence[Step], subject: str) -> list[Ledger]:
    """Only of the numbers that the app knows."""
    state = Position(steps).state
    if subject in MONKS:
        fields = ["clues"] if state.is_by_days else ["suspicion", "clues"]
    elif state.result:
        fields = ["score"] if state.result.is_bare else ["score", "cards"]
    else:
        fields = ["cards"] if state.is_by_days else ["held", "cards"]
    return [ledger_of(steps, field, subject) for field in fields]


def last_changed(steps: Sequence[Step]) -> str:
    """The monk whom the table is likeliest to be asking about."""
    changes = (change for step in reversed(steps) for change in step.find_all(TrackChanged))
    return next((change.monk for change in changes), MONKS[0])
