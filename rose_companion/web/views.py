"""What a phone is shown. Each view lists what may be seen; nothing is copied whole and pruned."""

from typing import Any

from ..engine.cards import HAND_SIZE
from ..engine.day import awards
from ..engine.effects import Converted, DayEnded
from ..engine.entries import Date, Join
from ..engine.pieces import BUILDINGS, CARD_HOURS, DAY_HOURS, LAST_DAY, MONKS, WILLIAM
from ..engine.state import Phase, State
from ..prompt.options import CONFIRM
from ..prompt.position import Position
from ..record.bookkeeping import allows_assistance
from ..session.seat import Turn, describe_ballot, waiting_for, walk_task
from ..session.sharing import Sharing
from ..text.advice import caveat, headline, percent, why
from ..text.cards import card_name, target_name
from ..text.chapters import awaited
from ..text.facts import guesses_line
from ..text.narration import is_correction, narrate
from ..text.words import OWN_NAMES, Words, message
from .labels import labels

Json = dict[str, Any]

_LOG_ENTRIES = 15
# A new entry would set the unread lines aside, which only the laptop can show.
NEEDS_MENDING = message("The record has a line that needs mending on the laptop first.")


def public_view(sharing: Sharing, words: Words) -> Json:
    """Only what the record holds, and who has a phone or has answered."""
    position = Position(sharing.table.document.steps)
    state, other = position.state, words.other.language
    has_clock = state.day <= LAST_DAY
    day = words.say("Day {day} of {days}", day=state.day, days=LAST_DAY)
    event, is_unread = state.event, bool(sharing.table.document.unread)
    return {
        "revision": sharing.table.revision,
        "language": words.language,
        "other_language": {"id": other, "name": OWN_NAMES[other]},
        "labels": labels(words),
        "day": day if has_clock else words.say("Day 7: the verdict"),
        "hour": state.hour,
        "day_hours": DAY_HOURS,
        "clock": f"{state.hour}:00" if has_clock else "",
        "left": words.say("{hours} h left", hours=state.hours_left) if has_clock else "",
        "status": words.say(NEEDS_MENDING) if is_unread else awaited(state, words),
        "event": event and {"id": event, "title": words.title(event), "text": words.text(event)},
        "monks": _monks(position, sharing.settings.show_tonight, words),
        "players": _players(sharing, words),
        "buildings": [_building(state, building, words) for building in BUILDINGS],
        "log": _log(position, words),
        "day_end": _day_end(position, words),
        "result": _result(position, words),
        "waiting": waiting_for(sharing, words),
    }


def _named(figure: str, words: Words) -> Json:
    return {"id": figure, "name": words.figure(figure)}


def _monks(position: Position, shows_tonight: bool, words: Words) -> list[Json]:
    state = position.state
    before = position.last_move[0].before if position.last_move else state
    tonight = {row.monk: row.award for row in awards(state) if shows_tonight and state.event}
    return [
        {
            **_named(monk, words),
            "suspicion": state.suspicion[monk],
            "clues": state.clues[monk],
            "suspicion_before": before.suspicion[monk],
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
            "held": player.held,
            "cards": player.cards,
            "revealed": [_named(monk, words) for monk in player.revealed],
            "is_moving": seat == state.turn and state.phase in (Phase.MOVE, Phase.AGAIN),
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


def cards_wanted(state: State, seat: str) -> int | None:
    """How many cards advice needs from this seat; None if there is nothing to advise on."""
    if state.phase in (Phase.REVEAL, Phase.VERDICT):
        return 0
    return {Phase.MOVE: HAND_SIZE, Phase.AGAIN: 1}.get(state.phase) if seat == state.turn else None


def private_view(sharing: Sharing, seat: str, words: Words) -> Json:
    """For this seat's own phone alone."""
    state, chair, ballot = sharing.state, sharing.chairs[seat], sharing.ballots.get(seat)
    task = None if sharing.table.document.unread else walk_task(sharing, seat, (), words)
    wanted = cards_wanted(state, seat)
    may_advise = wanted is not None and allows_assistance(sharing.table.document)
    sealed = ballot and describe_ballot(ballot, seat, state, words)
    return {
        "seat": seat,
        "name": state.names[seat],
        "monk": chair.monk,
        "notes": dict(chair.notes),
        "task": stage_view(task, words) if isinstance(task, Turn) else None,
        "sealed": words.say("Your answer is in. {answer}", answer=sealed) if sealed else "",
        "may_advise": may_advise,
        "cards_wanted": wanted or 0,
        "cards": [
            {"id": target or WILLIAM, "name": target_name(target, words), "has_hours": bool(target)}
            for target in (*BUILDINGS, *MONKS, None)
        ],
        "hours": list(CARD_HOURS),
        "advice": _advice(sharing, seat, words) if may_advise else None,
    }


def stage_view(stage: Turn, words: Words) -> Json:
    return {
        "question": stage.question,
        "notes": [{"text": note.text, "tone": note.tone} for note in stage.notes],
        "options": [
            {
                "value": option.value,
                "label": option.label,
                "detail": _both_texts(option.answer, words) if option.kind == "event" else "",
                "id": "" if option.answer is None else str(option.answer),
                "kind": "confirm" if option.command == CONFIRM else option.kind,
            }
            for option in stage.options
        ],
    }


def _both_texts(event: str, words: Words) -> str:
    return f"{words.text(event)}\n{words.other.text(event)}"


def _advice(sharing: Sharing, seat: str, words: Words) -> Json | None:
    chair, state = sharing.chairs[seat], sharing.state
    if chair.guesses is not None:
        status = guesses_line(chair.guesses, seat, state, words)
        return {"status": status, "is_final": True, "plays": []}
    if chair.search is None:
        return None
    found = chair.search.latest
    plays = [
        {
            "chance": percent(grounds.play.win_chance),
            "title": headline(grounds.play, words),
            "card": card_name(grounds.play.card, words) if grounds.play.card else "",
            "why": words.sentences(
                [
                    words.say("Too close to call.") * grounds.play.is_close,
                    why(grounds, state, words),
                ]
            ),
        }
        for grounds in (found.grounds if found else ())
    ]
    if not chair.search.is_done:
        status = words.say("Thinking ⋯")
    elif plays:
        status = caveat(words)
    else:
        status = words.say("None of these cards can be played now.")
    return {"status": status, "is_final": chair.search.is_done, "plays": plays}
