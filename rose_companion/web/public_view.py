"""What every page is shown. It lists what may be seen; nothing is copied whole and pruned."""

from collections.abc import Collection
from itertools import islice

from ..engine.catching_up import merged_steps
from ..engine.conversions import total_awards
from ..engine.day import awards
from ..engine.day_scores import is_a_days_suspicion
from ..engine.effects import Converted, DayEnded, TileTaken
from ..engine.entries import Date, Join, Move, Reveal, TurnUp
from ..engine.events import rule_of_event
from ..engine.game import Step
from ..engine.pieces import DAY_HOURS, LAST_DAY, MONKS
from ..engine.state import Phase, State
from ..export.result_picture import result_picture
from ..prompt.position import Position
from ..session.game.ledgers import ledgers_of, subjects_of
from ..session.phones.sharing import CLASH, Sharing
from ..text.chapters import describe_status
from ..text.languages import LANGUAGE_NAMES
from ..text.ledger_text import ledger_rows, ledger_sum, ledger_title
from ..text.narration import CAUGHT_UP, is_correction, narrate
from ..text.words import Words
from .labels import labels
from .result_view import bg_stats_view, result_view
from .view_parts import Json, figure_view

_MOST_LOG_ENTRIES = 15


def public_view(sharing: Sharing, words: Words) -> Json:
    """Return only what the record holds, and who has a phone or has answered."""
    position = Position(sharing.document.steps)
    state = position.state
    other_language = words.other.language
    is_during_a_day = state.phase in (Phase.EVENT, Phase.MOVE, Phase.AGAIN)
    has_clock = is_during_a_day and state.begun and not state.is_by_days
    return {
        "game": sharing.game_key,
        "revision": sharing.revision,
        "language": words.language,
        "other_language": {"id": other_language, "name": LANGUAGE_NAMES[other_language]},
        "labels": labels(words),
        "day": _day_title(state, words),
        "hour": state.hour,
        "day_hours": DAY_HOURS,
        "clock": f"{state.hour}:00" if has_clock else "",
        "left": words.say("{hours} h left", hours=state.hours_left) if has_clock else "",
        "house_rules": sorted(state.house_rules),
        "is_paused": bool(sharing.blocked_reason),
        "status": _status(sharing, words),
        "starter": _who_starts(position, words),
        "reveal": _latest_reveal(position, words),
        "is_polling": sharing.is_polling,
        "clash": words.say(CLASH) if sharing.poll.has_clashed else "",
        "event": _event(state, words),
        "has_board": not state.is_only_a_result,
        "monks": _monks(position, sharing.settings.show_tonight, words),
        "players": _players(sharing, words),
        "buildings": _buildings(state, words),
        "last_move": _last_move(position, words),
        "log": _log(position, words),
        "conversion": _open_conversion(position, words),
        "result": result_view(state, words),
        "picture": result_picture(sharing.document, words),
        "bg_stats": bg_stats_view(sharing, words),
        "news": _news(sharing, words),
    }


def _day_title(state: State, words: Words) -> str:
    if not (state.begun or state.result):
        return words.say("The Name of the Rose")
    if state.result and state.result.is_bare:
        return words.say("The result")
    if state.day > LAST_DAY or state.result:
        return words.say("Day 7: the verdict")
    # During a reveal the state is already at the next day, but the table is not.
    day = state.day - 1 if state.phase == Phase.REVEAL else state.day
    return words.say("Day {day} of {days}", day=day, days=LAST_DAY)


def _status(sharing: Sharing, words: Words) -> str:
    state = sharing.state
    if sharing.blocked_reason:
        return words.say(sharing.blocked_reason)
    if state.phase == Phase.MOVE:
        return words.say("It is {player}'s turn.", player=words.names(state)[state.turn])
    if state.result:
        return ""
    return sharing.waiting(words) or describe_status(state, words)


def _who_starts(position: Position, words: Words) -> str:
    """Return who starts the coming day, or an empty string while a day is being played."""
    state = position.state
    has_day_just_ended = state.phase == Phase.DAY and position.open_day_end is not None
    if not (has_day_just_ended or state.phase in (Phase.REVEAL, Phase.EVENT)):
        return ""
    return words.say(
        "{player} starts day {day}.", player=words.names(state)[state.turn], day=state.day
    )


def _latest_reveal(position: Position, words: Words) -> list[Json]:
    """Return what each player has just revealed, until the next day's play begins."""
    for _, step in position.backwards():
        has_begun_by_days = step.after.is_by_days and isinstance(step.entry, TurnUp)
        if isinstance(step.entry, Move) or step.find(Converted) or has_begun_by_days:
            break
        if step.after.day != step.before.day or step.after.result:
            break
        if isinstance(step.entry, Reveal):
            return [
                {"name": player.name, "monk": figure_view(player.revealed[-1], words)}
                for player in position.state.players.values()
                if player.revealed
            ]
    return []


def _event(state: State, words: Words) -> Json | None:
    if not state.event:
        return None
    return {
        "id": state.event,
        "title": words.title(state.event),
        "text": words.text(state.event),
        "rule": rule_of_event(state.event),
    }


def _monks(position: Position, shows_tonight: bool, words: Words) -> list[Json]:
    state = position.state
    before = position.last_move[0].before if position.last_move else state
    clues_tonight = {}
    if shows_tonight and state.event and not position.unstated:
        clues_tonight = {row.monk: row.award for row in awards(state)}
    rows = tracks_view(state, before, position.unstated, words)
    return [{**row, "tonight": clues_tonight.get(row["id"])} for row in rows]


def tracks_view(state: State, before: State, unstated: Collection[str], words: Words) -> list[Json]:
    """Return each monk's suspicion and clues. Those in `unstated` have no known suspicion."""
    return [
        {
            **figure_view(monk, words),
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
            "revealed": [figure_view(monk, words) for monk in player.revealed],
            "is_moving": seat == moves_next,
            "has_ledger": seat in subjects_of(state),
            "has_phone": seat in sharing.roster.with_phones,
            "has_answered": seat in sharing.poll.ballots,
        }
        for seat, player in state.players.items()
    ]


def _buildings(state: State, words: Words) -> list[Json]:
    if state.is_by_days or state.is_only_a_result:
        return []
    return [
        {
            "id": building,
            "name": words.building(building),
            "tiles": _tiles(state, building, words),
            "figures": [figure_view(figure, words) for figure in state.figures_in(building)],
        }
        for building in words.buildings
    ]


def _tiles(state: State, building: str, words: Words) -> list[Json] | None:
    """Return the tiles at a building, or None if they are not known."""
    tiles = state.tiles[building]
    if tiles is None:
        return None
    return [{"colour": tile.colour, "label": words.tile(tile)} for tile in tiles]


def _last_move(position: Position, words: Words) -> list[str]:
    """Describe the last move until the next day begins, even after a refill or a correction."""
    for _, step in position.backwards():
        if isinstance(step.entry, TurnUp | Reveal) or step.after.is_by_days or step.after.result:
            break
        if step.is_catch_up:
            return [words.say(CAUGHT_UP)]
        if isinstance(step.entry, Move):
            if position.open_refill is None:
                step = _without_refill_reminder(step)
            return [sentence.text for sentence in narrate(step, words, with_day_end=False)]
    return []


def _without_refill_reminder(step: Step) -> Step:
    effects = tuple(effect for effect in step.effects if not isinstance(effect, TileTaken))
    return step._replace(effects=effects)


def _log(position: Position, words: Words) -> list[Json]:
    """Return the latest entries as sentences, the newest first."""
    log = []
    newest_first = reversed(merged_steps(position.steps).items())
    for number, step in islice(newest_first, _MOST_LOG_ENTRIES):
        if not _belongs_in_log(step):
            continue
        sentences = [sentence._asdict() for sentence in narrate(step, words)]
        if sentences:
            log.append(
                {"number": number, "is_correction": is_correction(step), "sentences": sentences}
            )
    return log


def _belongs_in_log(step: Step) -> bool:
    if isinstance(step.entry, Date | Join):
        return False
    # The result has a place of its own, and a day's conversion repeats its six suspicions.
    return not step.after.result and not is_a_days_suspicion(step)


def _open_conversion(position: Position, words: Words) -> Json | None:
    step_index = position.open_conversion
    if step_index is None:
        return None
    return conversion_view(position.steps[step_index], words)


def conversion_view(step: Step, words: Words) -> Json:
    """Return the table of how this step turned suspicion into clues."""
    day_end = step.find(DayEnded)
    if day_end:
        player = words.names(step.after)[day_end.seat]
        title = words.say("Day {day} is over", day=day_end.dusk.day)
        note = words.say("{player} takes the event card.", player=player)
        if len(step.find_all(Converted)) > 1:
            twice = words.say("William met Adso too, so suspicion became clues twice.")
            note = words.sentences([twice, note])
    else:
        title = words.say("William meets Adso")
        note = words.say("Suspicion becomes clues.")
    rows = [
        {
            **figure_view(row.monk, words),
            "suspicion": row.suspicion,
            "award": row.award,
            "clues": row.clues_after,
        }
        for row in total_awards(step)
    ]
    return {"title": title, "note": note, "rows": rows}


def _news(sharing: Sharing, words: Words) -> Json | None:
    news = sharing.news
    if news is None:
        return None
    return {
        "id": news.id,
        "amendments": news.describe(words),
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
