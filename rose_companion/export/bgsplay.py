"""A finished game as a play for the BG Stats app, which has no official schema."""

import json
import uuid
from collections.abc import Mapping
from datetime import datetime, timedelta

from ..engine.day_scores import is_scoring
from ..engine.entries import Move
from ..engine.pieces import LAST_DAY, SEATS
from ..engine.setup import likeness
from ..engine.state import Result
from ..record.details import details_of
from ..record.document import Document
from ..record.writer import write_entry
from ..scorebook.people import People
from ..text.words import Words

BGG_ID, BGG_NAME, BGG_YEAR = 35488, "The Name of the Rose", 2008
# Every UUID derives from this one. Changing it would make BG Stats import everything again.
_NAMESPACE = uuid.UUID("7c0de5a1-3b6f-4e52-9d84-51f0a2c6b9e3")
# For a record with no date. The clock would make two exports of one game differ.
_UNDATED = datetime(2000, 1, 1)
# Anything longer was put away and finished on another day.
_LONGEST_SITTING = timedelta(hours=12)


def play_file(
    document: Document, result: Result, words: Words, aliases: Mapping[str, str], me: str = ""
) -> str:
    """`me` owns the phone, and need not have played. By default it is seat A."""
    (date, place, note), ended = details_of(document), _moment(document.fact("ended"))
    began = _moment(date)
    # A result alone may be entered at any time after the game.
    has_start_time = ":" in date and not document.state.is_only_a_result
    played = _stamp(began or ended or _UNDATED)
    modified = _stamp(ended) if ended else played
    names = _merged(document.state.names, aliases)
    owner = _seat_of(me, document.state.names, aliases) if me else SEATS[0]
    if not owner:
        names[owner] = People(aliases, ()).name_of(me)
    ids = {seat: number for number, seat in enumerate(names, 1)}
    about = [words.say("A play from Rose Companion, for the BG Stats app to import.")]
    if not (began or ended):
        day = _UNDATED.date()
        about.append(words.say("The record has no date, so {date} is used instead.", date=day))

    def item(number: int, key: str, name: str) -> dict[str, object]:
        return {"id": number, "uuid": _uuid(key), "name": name, "modificationDate": modified}

    game = {
        **item(1, "game", words.say("The Name of the Rose")),
        "bggId": BGG_ID,
        "bggName": BGG_NAME,
        "bggYear": BGG_YEAR,
        **dict.fromkeys(("highestWins", "noPoints", "cooperative", "usesTeams"), False),
        "isBaseGame": 1,
        "isExpansion": 0,
    }
    play = {
        "uuid": _play_uuid(document),
        "gameRefId": 1,
        "locationRefId": 1,
        "playDate": played,
        "entryDate": modified,
        "modificationDate": modified,
        "durationMin": _minutes(began, ended) if has_start_time else 0,
        "rounds": 0 if result.is_bare else LAST_DAY,
        **({"comments": note} if note else {}),
        "rating": 0,
        "scoringSetting": 0,
        "playImages": "[]",
        "ignored": document.fact("practice") is not None,
        "manualWinner": False,
        "usesTeams": False,
        "playerScores": _scores(document, result, ids, words),
    }
    content = {
        "about": words.sentences(about),
        "games": [game],
        "players": [
            {**item(ids[seat], f"player {likeness(name)}", name), "isAnonymous": False}
            for seat, name in names.items()
        ],
        "locations": [item(1, f"location {likeness(place)}".rstrip(), place or "Rose Companion")],
        "plays": [play],
        "userInfo": {"meRefId": ids[owner]},
    }
    return json.dumps(content, ensure_ascii=False, indent=2) + "\n"


def _scores(
    document: Document, result: Result, ids: Mapping[str, int], words: Words
) -> list[dict[str, object]]:
    movers = (
        step.before.turn
        for step in document.steps
        if isinstance(step.entry, Move) or (is_scoring(step) and step.before.day == 1)
    )
    starter = next(movers, None)
    return [
        {
            "playerRefId": ids[score.seat],
            "score": str(score.total),
            "winner": score.seat in result.winners,
            "rank": result.place_of(score),
            "startPlayer": score.seat == starter,
            "newPlayer": False,
            "seatOrder": 0,
            **({"role": words.figure(score.monk)} if score.monk else {}),
        }
        for score in result.scores
    ]


def _seat_of(me: str, names: Mapping[str, str], aliases: Mapping[str, str]) -> str:
    """Empty for someone who did not play. The very spelling wins over a merged one."""
    for people in (People({}, ()), People(aliases, ())):
        for seat, name in names.items():
            if people.name_of(name) == people.name_of(me):
                return seat
    return ""


def _merged(names: Mapping[str, str], aliases: Mapping[str, str]) -> dict[str, str]:
    """Two players at one table are two people, whatever the aliases say."""
    people = People(aliases, ())
    merged = {seat: people.name_of(name) for seat, name in names.items()}
    everyone = list(merged.values())
    return {
        seat: name if everyone.count(name) == 1 else names[seat] for seat, name in merged.items()
    }


def _uuid(key: str) -> str:
    return str(uuid.uuid5(_NAMESPACE, key))


def _play_uuid(document: Document) -> str:
    if not (given := (document.fact("id") or "").strip()):
        return _uuid("entries " + "\n".join(write_entry(step.entry) for step in document.steps))
    try:
        return str(uuid.UUID(given))
    except ValueError:
        return _uuid(f"play {given}")


def _moment(text: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat((text or "").strip()).replace(tzinfo=None)
    except ValueError:
        return None


def _stamp(moment: datetime) -> str:
    return moment.isoformat(" ", "seconds")


def _minutes(began: datetime | None, ended: datetime | None) -> int:
    if began and ended and timedelta() <= ended - began <= _LONGEST_SITTING:
        return (ended - began) // timedelta(minutes=1)
    return 0
