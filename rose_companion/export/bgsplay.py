"""A finished game as a play for the BG Stats app, which has no official schema."""

import json
from collections import Counter
from collections.abc import Mapping
from datetime import datetime, timedelta

from ..engine.day_scores import is_scoring
from ..engine.entries import Move
from ..engine.pieces import FEWEST_PLAYERS, LAST_DAY, SEATS
from ..engine.setup import likeness
from ..engine.state import Result
from ..record.details import details_of
from ..record.document import Document
from ..record.ids import uuid_for, uuid_of_game
from ..record.times import ended_at, length_of
from ..scorebook.people import People
from ..text.words import Words

# The game's entry on BoardGameGeek.
BGG_ID = 35488
BGG_NAME = "The Name of the Rose"
BGG_YEAR = 2008
_SHORTEST_PLAY_MINUTES = 60
_LONGEST_PLAY_MINUTES = 90
# The key that stands in for a seat letter, for a phone's owner who did not play.
_NO_SEAT = ""
_NO_RANK = 0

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
    modified = _format_time(ended_at(document) or played)
    names = _apply_aliases(document.state.names, aliases)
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


def _common_fields(number: int, uuid_key: str, name: str, modified: str) -> Json:
    """Return the fields that a game, a player and a location all begin with."""
    return {"id": number, "uuid": uuid_for(uuid_key), "name": name, "modificationDate": modified}


def _game(modified: str, words: Words) -> Json:
    return {
        **_common_fields(1, "game", words.say("The Name of the Rose"), modified),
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
    fields = _common_fields(number, f"player {likeness(name)}", name, modified)
    return {**fields, "isAnonymous": False}


def _location(place: str, modified: str, words: Words) -> Json:
    # A public reader fails on a play with no location, so an unknown place gets one too.
    name = place or words.say("Unknown place")
    uuid_key = f"location {likeness(place)}".rstrip()
    return _common_fields(1, uuid_key, name, modified)


def _play(
    document: Document,
    result: Result,
    played: datetime,
    modified: str,
    ids: Mapping[str, int],
    words: Words,
) -> Json:
    length = length_of(document)
    note = details_of(document).note
    comments = {"comments": note} if note else {}
    return {
        "uuid": uuid_of_game(document),
        "gameRefId": 1,
        "locationRefId": 1,
        "playDate": _format_time(played),
        "entryDate": modified,
        "modificationDate": modified,
        # BG Stats takes 0 for a length that is not known.
        "durationMin": length // timedelta(minutes=1) if length else 0,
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
        "playerScores": _scores(document, result, ids, words),
    }


def _scores(document: Document, result: Result, ids: Mapping[str, int], words: Words) -> list[Json]:
    starter = _start_player(document)
    rows: list[Json] = []
    for seat in document.state.players:
        score = result.score_of(seat)
        rows.append(
            {
                "playerRefId": ids[seat],
                "score": str(score.total) if score else "",
                "winner": seat in result.winners,
                "rank": result.place_of_seat(seat) or _NO_RANK,
                "startPlayer": seat == starter,
                "newPlayer": False,
                "seatOrder": 0,
                "role": words.figure(score.monk) if score and score.monk else "",
            }
        )
    return rows


def _start_player(document: Document) -> str | None:
    """Return the seat that began, or None unless the record has the game's first turn."""
    for step in document.steps:
        if isinstance(step.entry, Move) or is_scoring(step):
            is_the_start = step.before.day == 1 and step.before.time == 0
            return step.before.turn if is_the_start else None
    return None


def _find_seat(me: str, names: Mapping[str, str], aliases: Mapping[str, str]) -> str:
    """Return this person's seat, or `_NO_SEAT`. Their own spelling wins over a merged one."""
    without_aliases = People({}, ())
    with_aliases = People(aliases, ())
    for people in (without_aliases, with_aliases):
        for seat, name in names.items():
            if people.name_of(name) == people.name_of(me):
                return seat
    return _NO_SEAT


def _apply_aliases(names: Mapping[str, str], aliases: Mapping[str, str]) -> dict[str, str]:
    """Return the merged name of each seat."""
    people = People(aliases, ())
    merged = {seat: people.name_of(name) for seat, name in names.items()}
    seats_per_name = Counter(merged.values())
    for seat, name in names.items():
        # Two players at one table are two people, whatever the aliases say.
        if seats_per_name[merged[seat]] > 1:
            merged[seat] = name
    return merged


def _format_time(moment: datetime) -> str:
    """Write a moment as local time, with no offset."""
    return moment.replace(tzinfo=None).isoformat(" ", "seconds")
