"""Where in a game an entry or a state lies."""

from ..engine.entries import Correct, SwitchTracking, TurnUp
from ..engine.game import Step
from ..engine.pieces import VERDICT_DAY
from ..engine.state import Phase, State
from .results import announce_winners
from .words import Words, message

_AWAITED = {
    Phase.SETUP: message("The game is being set up."),
    Phase.EVENT: message("Day {day} is waiting for its event."),
    Phase.MOVE: message("Day {day}, {hour}:00, {player} to play."),
    Phase.AGAIN: message("Day {day}, {hour}:00, {player} may use the card again."),
    Phase.DAY: message("Day {day} is waiting for its scores."),
    Phase.REVEAL: message("Everyone reveals a colour before day {day}."),
    Phase.VERDICT: message("It is time for the verdict."),
}


def day_of(step: Step) -> int:
    """0 for the set-up. A reveal belongs to the day that it follows."""
    state = step.after if isinstance(step.entry, TurnUp | Correct | SwitchTracking) else step.before
    if state.phase == Phase.VERDICT or step.after.result:
        return VERDICT_DAY
    return max(1, state.day - (state.phase == Phase.REVEAL)) if state.begun else 0


def day_heading(step: Step, words: Words) -> str:
    if (day := day_of(step)) == VERDICT_DAY:
        return words.say("The verdict")
    return words.say("Day {day}", day=day) if day else words.say("Set-up")


def describe_status(state: State, words: Words) -> str:
    if state.result:
        return announce_winners(state.result, state, words)
    player = words.names(state).get(state.turn)
    return words.say(_AWAITED[state.phase], day=state.day, hour=state.hour, player=player)
