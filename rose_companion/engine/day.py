"""A day's beginning and end: the event, the conversion and the reveal."""

from .effects import Award, Converted, DayEnded
from .entries import Reveal
from .events import EVENTS, MEETING, NO_EVENT, event_in_force, rule_of_event
from .pieces import DAY_HOURS, LAST_DAY, MONKS, REVEAL_DAYS, START_SUSPICION
from .refusals import (
    Reason,
    Refusal,
    require_every_seat,
    require_phase,
    require_players,
    require_seat,
)
from .state import Meeting, Phase, State
from .variants import hooks_of
from .worksheet import Worksheet


def events_left(state: State) -> tuple[str, ...]:
    left = tuple(event for event in EVENTS if event not in state.earlier_events)
    # If all are marked as played, some mark is wrong, and the card on the table is right.
    return left or tuple(EVENTS)


def check_event(state: State, event: str) -> None:
    left = events_left(state)
    if event != NO_EVENT and event not in left:
        raise Refusal(Reason.EVENT_PLAYED, "turn", event=event, events=left)


def phase_of_play(state: State) -> Phase:
    """What a day waits for, once no reveal or verdict is due."""
    if state.is_by_days:
        return Phase.DAY
    if state.unplaced or not state.has_enough_players:
        return Phase.SETUP
    return Phase.MOVE if state.event else Phase.EVENT


def turn_up(sheet: Worksheet, event: str) -> None:
    state = sheet.state
    require_phase(state, Phase.SETUP, Phase.EVENT, Phase.DAY)
    require_players(state)
    if state.unplaced and not state.is_by_days:
        raise Refusal(Reason.FIGURES_UNPLACED, "setup", figures=state.unplaced)
    if state.event == NO_EVENT:
        raise Refusal(Reason.DAY_HAS_NO_EVENT, "turn")
    if state.event:
        raise Refusal(Reason.EVENT_UP_ALREADY, "turn", event=state.event)
    check_event(state, event)
    sheet.note("event", event, rule_of_event(event))
    sheet.update(phase=phase_of_play(sheet.state), begun=True)


def awards(state: State) -> tuple[Award, ...]:
    """What each monk would earn if suspicion became clues now, the most suspicious first."""
    hooks = hooks_of(state)
    values = state.suspicion.values()
    ladder = sorted(values if hooks.ties_use_up_awards else set(values), reverse=True)
    ranking = []
    for monk in sorted(MONKS, key=lambda monk: -state.suspicion[monk]):
        suspicion, clues = state.suspicion[monk], state.clues[monk]
        award = hooks.awards[ladder.index(suspicion)]
        ranking.append(Award(monk, suspicion, clues, award, clues + award))
    return tuple(ranking)


def convert(sheet: Worksheet, rule: str) -> None:
    ranking = awards(sheet.state)
    clues = {row.monk: row.clues_after for row in ranking}
    sheet.update(
        clues={monk: clues[monk] for monk in MONKS},
        suspicion=dict.fromkeys(MONKS, START_SUSPICION),
    )
    sheet.add(Converted(ranking, rule))


def is_meeting_card_left(state: State) -> bool:
    return state.meeting != Meeting.EARLIER and MEETING in events_left(state)


def may_convert_early(state: State) -> bool:
    """Return whether, in a game by days, today's event is or could be William meeting Adso."""
    if state.phase != Phase.DAY:
        return False
    return state.event == MEETING if state.event else is_meeting_card_left(state)


def convert_early(sheet: Worksheet) -> None:
    state = sheet.state
    if state.mover:
        raise Refusal(Reason.MEETING_IS_A_MOVE, MEETING)
    require_phase(state, Phase.DAY)
    if state.event == NO_EVENT:
        raise Refusal(Reason.DAY_HAS_NO_EVENT, "turn")
    if state.event not in (None, MEETING):
        raise Refusal(Reason.NO_MEETING_TODAY, MEETING, event=state.event)
    convert(sheet, MEETING)
    sheet.update(meeting=Meeting.TODAY)


def declare_day_over(sheet: Worksheet, seat: str | None) -> None:
    state = sheet.state
    require_phase(state, Phase.MOVE, Phase.DAY)
    if seat:
        require_seat(state, seat)
        sheet.update(turn=state.seat_after(seat))
    elif state.is_by_days:
        raise Refusal(Reason.CARD_TAKER_MISSING, "day-end")
    end_day(sheet)


def put_event_away(sheet: Worksheet) -> None:
    if event := event_in_force(sheet.state.event):
        sheet.update(earlier_events=sheet.state.earlier_events | {event})
    sheet.update(event=None)
    if sheet.state.meeting == Meeting.TODAY:
        sheet.update(meeting=Meeting.EARLIER)


def end_day(sheet: Worksheet) -> None:
    """Close the day. The turn has passed already, so the seat before it takes the card."""
    dusk = sheet.state
    hooks = hooks_of(dusk)
    seat = dusk.seat_after(dusk.turn, -1)
    is_last = dusk.day == LAST_DAY
    next_hour = max(0, dusk.time - DAY_HOURS) if hooks.carries_time and not is_last else 0
    sheet.add(DayEnded(dusk, seat, next_hour, "carry-time" if next_hour else "day-end"))
    sheet.state = dusk.with_player(seat, cards=dusk.players[seat].cards + 1)
    convert(sheet, hooks.rule_for("awards", hooks.rule_for("ties_use_up_awards", "day-end")))
    put_event_away(sheet)
    if is_last:
        phase = Phase.VERDICT
    elif dusk.day in REVEAL_DAYS:
        phase = Phase.REVEAL
    else:
        phase = phase_of_play(sheet.state)
    sheet.update(day=dusk.day + 1, time=next_hour, phase=phase)


def unrevealed(state: State, seat: str) -> tuple[str, ...]:
    return tuple(monk for monk in MONKS if monk not in state.players[seat].revealed)


def check_reveal(state: State, seat: str, monk: str) -> None:
    if monk not in (left := unrevealed(state, seat)):
        raise Refusal(Reason.ALREADY_REVEALED, "reveal", seat=seat, figure=monk, choices=left)


def reveal(sheet: Worksheet, entry: Reveal) -> None:
    state = sheet.state
    require_phase(state, Phase.REVEAL)
    require_every_seat(state, [seat for seat, _ in entry.colours], "reveal")
    for seat, monk in entry.colours:
        check_reveal(state, seat, monk)
        sheet.note_player(seat, "revealed", (*state.players[seat].revealed, monk), "reveal")
    sheet.update(phase=phase_of_play(state))
