"""A finished game as a play for the BG Stats app, which has no official schema."""

import json
from collections.abc import Mapping
from datetime import datetime

from ..engine.pieces import FEWEST_PLAYERS, LAST_DAY, SEATS
from ..engine.setup import likeness
from ..engine.state import Result
from ..record.details import details_of
from ..record.document import Document
from ..record.ids import uuid_for, uuid_of_game
from ..record.times import ended_at
from ..scorebook.people import People
from ..text.words import Words
from .bgstats import (
    BGG_ID,
    GAME_UUID,
    SeatResult,
    apply_aliases,
    duration_in_minutes,
    format_time,
    seat_results,
    uuid_of_player,
)

# The game's entry on BoardGameGeek.
BGG_NAME = "The Name of the Rose"
BGG_YEAR = 2008
_SHORTEST_PLAY_MINUTES = 60
_LONGEST_PLAY_MINUTES = 90
# The key that stands in for a seat letter, for a phone's owner who did not play.
_NO_SEAT = ""
_NO_RANK = 0
# The ids by which the play refers to the file's only game and only location.
_GAME_ID = 1
_LOCATION_ID = 1

Json = dict[str, object]


def play_file(
    document: Document,
    result: Result,
    played: datetime,
    words: Words,
    aliases: Mapping[str, str],
    me: str = "",
) -> str:
    """Return the file's JSON. `me` owns the phone, need not have played, and defaults to seat A."""
    modified = format_time(ended_at(document) or played)
    names = apply_aliases(document.state.names, aliases)
    owners_seat = _find_seat(me, document.state.names, aliases) if me else SEATS[0]
    if owners_seat == _NO_SEAT:
        names[_NO_SEAT] = People(aliases, ()).name_of(me)
    ids = {seat: number for number, seat in enumerate(names, 1)}
    content = {
        "about": words.say("A play from Rose Companion, for the BG Stats app to import."),
        "games": [_game(modified, words)],
        "players": [_player(ids[seat], name, modified) for seat, name in names.items()],
        "locations": [_location(details_of(document).place, modified, words)],
        "plays": [_play(document, result, played, modified, ids, words)],
        "userInfo": {"meRefId": ids[owners_seat]},
    }
    return json.dumps(content, ensure_ascii=False, indent=2) + "\n"


def _common_fields(number: int, uuid: str, name: str, modified: str) -> Json:
    """Return the fields that a game, a player and a location all begin with."""
    return {"id": number, "uuid": uuid, "name": name, "modificationDate": modified}


def _game(modified: str, words: Words) -> Json:
    return {
        **_common_fields(_GAME_ID, GAME_UUID, words.say("The Name of the Rose"), modified),
        "bggId": BGG_ID,
        "bggName": BGG_NAME,
        "bggYear": BGG_YEAR,
        "highestWins": False,
        "noPoints": False,
        "cooperative": False,
        "usesTeams": False,
        "isBaseGame": 1,
        "isExpansion": 0,
        "minPlayerCount": FEWEST_PLAYERS,
        "maxPlayerCount": len(SEATS),
        "minPlayTime": _SHORTEST_PLAY_MINUTES,
        "maxPlayTime": _LONGEST_PLAY_MINUTES,
        "minAge": 0,
        "rating": 0,
        "preferredImage": 0,
        "copies": [],
    }


def _player(number: int, name: str, modified: str) -> Json:
    fields = _common_fields(number, uuid_of_player(name), name, modified)
    return {**fields, "isAnonymous": False}


def _location(place: str, modified: str, words: Words) -> Json:
    # A public reader fails on a play with no location, so an unknown place gets one too.
    name = place or words.say("Unknown place")
    uuid_key = f"location {likeness(place)}".rstrip()
    return _common_fields(_LOCATION_ID, uuid_for(uuid_key), name, modified)


def _play(
    document: Document,
    result: Result,
    played: datetime,
    modified: str,
    ids: Mapping[str, int],
    words: Words,
) -> Json:
    rows = seat_results(document, result, words)
    note = details_of(document).note
    comments = {"comments": note} if note else {}
    return {
        "uuid": uuid_of_game(document),
        "gameRefId": _GAME_ID,
        "locationRefId": _LOCATION_ID,
        "playDate": format_time(played),
        "entryDate": modified,
        "modificationDate": modified,
        "durationMin": duration_in_minutes(document),
        "rounds": 0 if result.is_bare else LAST_DAY,
        **comments,
        "rating": 0,
        "scoringSetting": 0,
        "playImages": "[]",
        "ignored": document.fact("practice") is not None,
        "manualWinner": not result.scores,
        "usesTeams": False,
        "bggId": 0,
        "nemestatsId": 0,
        "importPlayId": 0,
        "expansionPlays": [],
        "playerScores": [_score(row, ids[row.seat]) for row in rows],
    }


def _score(row: SeatResult, player_id: int) -> Json:
    return {
        "playerRefId": player_id,
        "score": "" if row.score is None else str(row.score),
        "winner": row.is_winner,
        "rank": row.rank or _NO_RANK,
        "startPlayer": row.is_start_player,
        "newPlayer": False,
        "seatOrder": 0,
        "role": row.role,
    }


def _find_seat(me: str, names: Mapping[str, str], aliases: Mapping[str, str]) -> str:
    """Return this person's seat, or `_NO_SEAT`. Their own spelling wins over a merged one."""
    without_aliases = People({}, ())
    with_aliases = People(aliases, ())
    for people in (without_aliases, with_aliases):
        for seat, name in names.items():
            if people.name_of(name) == people.name_of(me):
                return seat
    return _NO_SEAT
