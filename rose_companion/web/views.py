"""What a phone is shown. Each view lists what may be seen; nothing is copied whole and pruned."""

from typing import Any

from ..engine.day import awards
from ..engine.effects import Converted, DayEnded
from ..engine.entries import Date, Join
from ..engine.pieces import CARD_HOURS, DAY_HOURS, LAST_DAY, MONKS, WILLIAM
from ..engine.state import State
from ..prompt.commands import Confirm
from ..prompt.position import Position
from ..session.advice import AdviceView, tiles_to_enter
from ..session.picking import NextPick
from ..session.seat import NEEDS_MENDING, Seat
from ..session.sharing import Sharing
from ..text.cards import card_name, target_name
from ..text.chapters import awaited
from ..text.narration import is_correction, narrate
from ..text.words import OWN_NAMES, Words
from .labels import labels

Json = dict[str, Any]

_LOG_ENTRIES = 15


def public_view(sharing: Sharing, words: Words) -> Json:
    """Only what the record holds, and who has a phone or has answered."""
    position = Position(sharing.saved.document.steps)
    state, other = position.state, words.other.language
    is_a_day = state.day <= LAST_DAY and not state.result
    has_clock = is_a_day and not state.is_by_days
    day = words.say("Day {day} of {days}", day=state.day, days=LAST_DAY)
    event, is_unread = state.event, bool(sharing.saved.document.unread)
    return {
        "revision": sharing.saved.revision,
        "language": words.language,
        "other_language": {"id": other, "name": OWN_NAMES[other]},
        "labels": labels(words),
        "day": day if is_a_day else words.say("Day 7: the verdict"),
        "hour": state.hour,
        "day_hours": DAY_HOURS,
        "clock": f"{state.hour}:00" if has_clock else "",
        "left": words.say("{hours} h left", hours=state.hours_left) if has_clock else "",
        "status": words.say(NEEDS_MENDING) if is_unread else awaited(state, words),
        "event": event and {"id": event, "title": words.title(event), "text": words.text(event)},
        "monks": _monks(position, sharing.settings.show_tonight, words),
        "players": _players(sharing, words),
        "buildings": [_building(state, building, words) for building in words.buildings],
        "log": _log(position, words),
        "day_end": _day_end(position, words),
        "result": _result(position, words),
        "waiting": sharing.waiting(words),
    }


def _named(figure: str, words: Words) -> Json:
    return {"id": figure, "name": words.figure(figure)}


def _monks(position: Position, shows_tonight: bool, words: Words) -> list[Json]:
    state = position.state
    before = position.last_move[0].before if position.last_move else state
    is_shown = shows_tonight and state.event and not position.unstated
    tonight = {row.monk: row.award for row in awards(state) if is_shown}
    return [
        {
            **_named(monk, words),
            "suspicion": None if monk in position.unstated else state.suspicion[monk],
            "clues": state.clues[monk],
            "suspicion_before": None if monk in position.unstated else before.suspicion[monk],
            "clues_before": before.clues[monk],
            "tonight": tonight.get(monk),
        }
        for monk in MONKS
    ]


def _players(sharing: Sharing, words: Words) -> list[Json]:
    state = sharing.state
    return [
        {
            "seat": seat,
            "name": player.name,
            "held": None if state.is_by_days else player.held,
            "cards": player.cards,
            "revealed": [_named(monk, words) for monk in player.revealed],
            "is_moving": seat == state.mover,
            "has_phone": seat in sharing.chairs,
            "has_answered": seat in sharing.ballots,
        }
        for seat, player in state.players.items()
    ]


def _building(state: State, building: str, words: Words) -> Json:
    tiles = state.tiles[building]
    return {
        "id": building,
        "name": words.building(building),
        "tiles": None
        if tiles is None
        else [{"colour": t.colour, "label": words.tile(t)} for t in tiles],
        "figures": [_named(figure, words) for figure in state.figures_in(building)],
    }


def _log(position: Position, words: Words) -> list[Json]:
    return [
        {"is_correction": is_correction(step), "sentences": [s._asdict() for s in sentences]}
        for step in reversed(position.steps[-_LOG_ENTRIES:])
        if not isinstance(step.entry, Date | Join) and (sentences := narrate(step, words))
    ]


def _day_end(position: Position, words: Words) -> Json | None:
    step = None if position.open_day_end is None else position.steps[position.open_day_end]
    if step is None or (ended := step.find(DayEnded)) is None:
        return None
    return {
        "title": words.say("Day {day} is over", day=ended.dusk.day),
        "note": words.say("{player} takes the event card.", player=step.after.names[ended.seat]),
        "rows": [
            {
                **_named(row.monk, words),
                "suspicion": row.suspicion,
                "award": row.award,
                "clues": row.clues_after,
            }
            for row in step.find_all(Converted)[-1].awards
        ],
    }


def _result(position: Position, words: Words) -> Json | None:
    if position.state.result is None:
        return None
    *scores, winners = narrate(position.steps[-1], words)
    return {"title": winners.text, "lines": [sentence.text for sentence in scores]}


def private_view(seat: Seat, words: Words) -> Json:
    """For this seat's own phone alone."""
    chair, task, wanted = seat.chair, seat.task(words), seat.cards_wanted
    return {
        "seat": seat.letter,
        "name": seat.sharing.state.names[seat.letter],
        "monk": chair.monk,
        "notes": dict(chair.notes),
        "task": task and pick_view(task, words),
        "sealed": seat.sealed(words),
        "may_advise": wanted is not None,
        "cards_wanted": wanted or 0,
        "cards": [
            {"id": target or WILLIAM, "name": target_name(target, words), "has_hours": bool(target)}
            for target in (*words.buildings, *MONKS, None)
        ],
        "hours": list(CARD_HOURS),
        "cards_in_play": [
            {"id": card.target or WILLIAM, "hours": card.hours, "name": card_name(card, words)}
            for card in seat.cards_in_play
        ],
        "advice": chair.advising and _advice(chair.advising.view(words), words),
    }


def pick_view(asked: NextPick, words: Words) -> Json:
    return {
        "question": asked.question,
        "notes": [{"text": note.text, "tone": note.tone} for note in asked.notes],
        "options": [
            {
                "value": option.value,
                "label": option.label,
                "detail": _both_texts(str(option.answer), words) if option.kind == "event" else "",
                "id": "" if option.answer is None else str(option.answer),
                "kind": "confirm" if option.command == Confirm() else option.kind,
            }
            for option in asked.options
        ],
    }


def _both_texts(event: str, words: Words) -> str:
    return f"{words.text(event)}\n{words.other.text(event)}"


def _advice(advice: AdviceView, words: Words) -> Json:
    plays = [
        {
            "chance": play.chance,
            "title": play.title,
            "card": play.card,
            "gap": play.gap,
            "reasons": [reason._asdict() for reason in play.reasons],
        }
        for play in advice.plays
    ]
    return {
        "status": advice.status if advice.is_final else words.say("Thinking ⋯"),
        "is_final": advice.is_final,
        "notes": [*filter(None, [advice.hand, advice.in_common, tiles_to_enter(advice, words)])],
        "plays": plays,
    }
