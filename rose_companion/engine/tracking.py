"""How much the table enters: every move, or only each day's scores."""

from .day import phase_of_play
from .refusals import require_players
from .state import Phase, State, Tracking
from .turn import finish_turn
from .worksheet import Worksheet


def switch_tracking(sheet: Worksheet, tracking: Tracking) -> None:
    require_players(sheet.state)
    if tracking == sheet.state.tracking:
        sheet.note("tracking", tracking, "turn")
        return
    if sheet.state.phase == Phase.AGAIN:
        finish_turn(sheet)
    sheet.note("tracking", tracking, "turn")
    sheet.update(figures=State().figures, tiles=State().tiles, begun=True)
    if sheet.state.phase not in (Phase.REVEAL, Phase.VERDICT):
        sheet.update(phase=phase_of_play(sheet.state))
