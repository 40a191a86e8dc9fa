"""What every page is shown. It lists what may be seen; nothing is copied whole and pruned."""

from collections.abc import Collection
from itertools import islice
from typing import Any

from ..engine.day import awards
from ..engine.day_scores import is_a_days_suspicion
from ..engine.effects import Converted, DayEnded, TileTaken
from ..engine.entries import Date, Join, Move, Reveal, TurnUp
from ..engine.game import Step
from ..engine.pieces import DAY_HOURS, LAST_DAY, MONKS
from ..engine.state import BareScore, Phase, Score, State
from ..prompt.position import Position
from ..session.ledgers import ledgers_of
from ..session.sharing import CLASH, Sharing
from ..text.chapters import awaited
from ..text.ledger_text import ledger_rows, ledger_sum, ledger_title
from ..text.narration import announce_winners, is_correction, narrate
from ..text.words import OWN_NAMES, Words
from .labels import labels

Json = dict[str, Any]

_LOG_ENTRIES = 15


def public_view(sharing: Sharing, words: Words) -> Json:
    """Only what the record holds, and who has a phone or has answered."""
    position = Position(sharing.document.steps)
    state, other, event = position.state, words.other.language, position.state.event
    is_a_day = state.phase in (Phase.EVENT, Phase.MOVE, Phase.AGAIN)
    has_clock = is_a_day and state.begun and not state.is_by_days
    converted = None if (at := position.open_conversion) is None else position.steps[at]
    return {
        "game": sharing.game_key,
        "revision": sharing.revision,
        "language": words.language,
        "other_language": {"id": other, "name": OWN_NAMES[other]},
        "labels": labels(words),
        "day": _day(state, words),
        "hour": state.hour,
        "day_hours": DAY_HOURS,
        "clock": f"{state.hour}:00" if has_clock else "",
        "left": words.say("{hours} h left", hours=state.hours_left) if has_clock else "",
        "house_rules": sorted(state.house_rules),
        "is_paused": bool(sharing.blocked_reason),
        "status": _status(sharing, words),
        "starter": _starter(position, words),
        "reveal": _reveal(position, words),
        "is_polling": sharing.is_polling,
        "clash": words.say(CLASH) * sharing.poll.has_clashed,
        "event": event and {"id": event, "title": words.title(event), "text": words.text(event)},
        "monks": _monks(position, sharing.settings.show_tonight, words),
        "players": _players(sharing, words),
        "buildings": [_building(state, b, words) for b in words.buildings if not state.is_by_days],
        "last_move": _last_move(position, words),
        "log": _log(position, words),
        "conversion": converted and conversion_view(converted, words),
        "result": _result(state, words),
        "news": _news(sharing, words),
    }


def _day(state: State, words: Words) -> str:
    if not (state.begun or state.result):
        return words.say("The Name of the Rose")
    if state.day > LAST_DAY or state.result:
        return words.say("Day 7: the verdict")
    day = state.day - (state.phase == Phase.REVEAL)
    return words.say("Day {day} of {days}", day=day, days=LAST_DAY)


def _status(sharing: Sharing, words: Words) -> str:
    state = sharing.state
    if sharing.blocked_reason:
        return words.say(sharing.blocked_reason)
    if state.phase == Phase.MOVE:
        return words.say("It is {player}'s turn.", player=words.names(state)[state.turn])
    return "" if state.result else sharing.waiting(words) or awaited(state, words)


def _starter(position: Position, words: Words) -> str:
    """Between two days, and before the first."""
    state = position.state
    is_dawn = state.phase == Phase.DAY and position.open_day_end is not None
    if not (is_dawn or state.phase in (Phase.REVEAL, Phase.EVENT)):
        return ""
    return words.say(
        "{player} starts day {day}.", player=words.names(state)[state.turn], day=state.day
    )


def _reveal(position: Position, words: Words) -> list[Json]:
    """Until the next day's play begins."""
    for _, step in position.backwards():
        has_begun_by_days = step.after.is_by_days and isinstance(step.entry, TurnUp)
        if isinstance(step.entry, Move) or step.find(Converted) or has_begun_by_days:
            break
        if step.after.day != step.before.day or step.after.result:
            break
        if isinstance(step.entry, Reveal):
            return [
                {"name": player.name, "monk": _named(player.revealed[-1], words)}
                for player in position.state.players.values()
                if player.revealed
            ]
    return []


def _named(figure: str, words: Words) -> Json:
    return {"id": figure, "name": words.figure(figure)}


def _monks(position: Position, shows_tonight: bool, words: Words) -> list[Json]:
    state = position.state
    before = position.last_move[0].before if position.last_move else state
    is_shown = shows_tonight and state.event and not position.unstated
    tonight = {row.monk: row.award for row in awards(state) if is_shown}
    rows = tracks_view(state, before, position.unstated, words)
    return [{**row, "tonight": tonight.get(row["id"])} for row in rows]


def tracks_view(state: State, before: State, unstated: Collection[str], words: Words) -> list[Json]:
    return [
        {
            **_named(monk, words),
            "suspicion": None if monk in unstated else state.suspicion[monk],
            "clues": state.clues[monk],
            "suspicion_before": None if before.is_by_days else before.suspicion[monk],
            "clues_before": before.clues[monk],
        }
        for monk in MONKS
    ]


def _players(sharing: Sharing, words: Words) -> list[Json]:
    state = sharing.state
    moves_next = state.turn if state.phase == Phase.EVENT else state.mover
    return [
        {
            "seat": seat,
            "person": sharing.roster.seated[seat].number,
            "name": player.name,
            "held": None if state.is_by_days else player.held,
            "cards": player.cards,
            "revealed": [_named(monk, words) for monk in player.revealed],
            "is_moving": seat == moves_next,
            "has_phone": seat in sharing.roster.with_phones,
            "has_answered": seat in sharing.poll.ballots,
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


def _last_move(position: Position, words: Words) -> list[str]:
    """Until the next day begins. A refill or a correction does not take its place."""
    for _, step in position.backwards():
        if isinstance(step.entry, TurnUp | Reveal) or step.after.is_by_days or step.after.result:
            break
        if isinstance(step.entry, Move):
            if position.open_refill is None:
                step = _without_its_call_to_refill(step)
            return [sentence.text for sentence in narrate(step, words, with_day_end=False)]
    return []


def _without_its_call_to_refill(step: Step) -> Step:
    effects = tuple(effect for effect in step.effects if not isinstance(effect, TileTaken))
    return step._replace(effects=effects)


def _log(position: Position, words: Words) -> list[Json]:
    """The result has a place of its own, and a day's conversion repeats its six suspicions."""
    return [
        {
            "number": number,
            "is_correction": is_correction(step),
            "sentences": [s._asdict() for s in sentences],
        }
        for number, step in islice(position.backwards(), _LOG_ENTRIES)
        if not (isinstance(step.entry, Date | Join) or step.after.result)
        and not is_a_days_suspicion(step)
        and (sentences := narrate(step, words))
    ]


def conversion_view(step: Step, words: Words) -> Json:
    title, note = words.say("William meets Adso"), words.say("Suspicion becomes clues.")
    if ended := step.find(DayEnded):
        title = words.say("Day {day} is over", day=ended.dusk.day)
        note = words.say(
            "{player} takes the event card.", player=words.names(step.after)[ended.seat]
        )
    rows = [
        {
            **_named(row.monk, words),
            "suspicion": row.suspicion,
            "award": row.award,
            "clues": row.clues_after,
        }
        for row in step.find_all(Converted)[-1].awards
    ]
    return {"title": title, "note": note, "rows": rows}


def _result(state: State, words: Words) -> Json | None:
    if (result := state.result) is None:
        return None
    rows = [
        {
            "place": result.place_of(score),
            "seat": score.seat,
            "name": state.names[score.seat],
            "monk": score.monk and _named(score.monk, words),
            "parts": _parts(score, words),
            "total": score.total,
        }
        for score in sorted(result.scores, key=result.place_of)
    ]
    return {"title": announce_winners(result, state, words), "rows": rows}


def _parts(score: Score | BareScore, words: Words) -> str:
    if isinstance(score, BareScore):
        return ""
    return words.say(
        "{clues} in clues + {guesses} for being guessed + {cards} for event cards",
        clues=score.clues,
        guesses=score.guess_points,
        cards=score.card_points,
    )


def _news(sharing: Sharing, words: Words) -> Json | None:
    if (news := sharing.news) is None:
        return None
    return {
        "id": news.id,
        "amendments": news.tell(words),
        "changes": news.changes(words),
    }


def ledgers_view(sharing: Sharing, subject: str, words: Words) -> Json:
    ledgers = [
        {
            "field": ledger.field,
            "title": ledger_title(ledger, sharing.state, words),
            "sum": ledger_sum(ledger, words),
            "rows": [row._asdict() for row in ledger_rows(ledger, words)],
        }
        for ledger in ledgers_of(sharing.document.steps, subject)
    ]
    return {"ledgers": ledgers}
