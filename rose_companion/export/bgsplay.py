"""A finished game as a play for the BG Stats app, which has no official schema."""

import json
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

BGG_ID, BGG_NAME, BGG_YEAR = 35488, "The Name of the Rose", 2008
_SHORTEST_PLAY, _LONGEST_PLAY = 60, 90


def play_file(
    document: Document,
    result: Result,
    played: datetime,
    words: Words,
    aliases: Mapping[str, str],
    me: str = "",
) -> str:
    """`me` owns the phone, and need not have played. By default it is seat A."""
    _, place, note = details_of(document)
    modified = _stamp(ended_at(document) or played)
    length = length_of(document)
    names = _merged(document.state.names, aliases)
    owner = _seat_of(me, document.state.names, aliases) if me else SEATS[0]
    if not owner:
        names[owner] = People(aliases, ()).name_of(me)
    ids = {seat: number for number, seat in enumerate(names, 1)}

    def item(number: int, key: str, name: str) -> dict[str, object]:
        return {"id": number, "uuid": uuid_for(key), "name": name, "modificationDate": modified}

    game = {
        **item(1, "game", words.say("The Name of the Rose")),
        "bggId": BGG_ID,
        "bggName": BGG_NAME,
        "bggYear": BGG_YEAR,
        **dict.fromkeys(("highestWins", "noPoints", "cooperative", "usesTeams"), False),
        "isBaseGame": 1,
        "isExpansion": 0,
        "minPlayerCount": FEWEST_PLAYERS,
        "maxPlayerCount": len(SEATS),
        "minPlayTime": _SHORTEST_PLAY,
        "maxPlayTime": _LONGEST_PLAY,
        "minAge": 0,
        "rating": 0,
        "preferredImage": 0,
        "copies": [],
    }
    play = {
        "uuid": uuid_of_game(document),
        "gameRefId": 1,
        "locationRefId": 1,
        "playDate": _stamp(played),
        "entryDate": modified,
        "modificationDate": modified,
        # BG Stats takes 0 for a length that is not known.
        "durationMin": length // timedelta(minutes=1) if length else 0,
        "rounds": 0 if result.is_bare else LAST_DAY,
        **({"comments": note} if note else {}),
        "rating": 0,
        "scoringSetting": 0,
        "playImages": "[]",
        "ignored": document.fact("practice") is not None,
        "manualWinner": False,
        "usesTeams": False,
        "bggId": 0,
        "nemestatsId": 0,
        "importPlayId": 0,
        "expansionPlays": [],
        "playerScores": _scores(document, result, ids, words),
    }
    # A public reader fails on a play with no location.
    location = item(1, f"location {likeness(place)}".rstrip(), place or words.say("Unknown place"))
    content = {
        "about": words.say("A play from Rose Companion, for the BG Stats app to import."),
        "games": [game],
        "players": [
            {**item(ids[seat], f"player {likeness(name)}", name), "isAnonymous": False}
            for seat, name in names.items()
        ],
        "locations": [location],
        "plays": [play],
        "userInfo": {"meRefId": ids[owner]},
    }
    return json.dumps(content, ensure_ascii=False, indent=2) + "\n"


def _scores(
    document: Document, result: Result, ids: Mapping[str, int], words: Words
) -> list[dict[str, object]]:
    starter = _start_player(document)
    return [
        {
            "playerRefId": ids[score.seat],
            "score": str(score.total),
            "winner": score.seat in result.winners,
            "rank": result.place_of(score),
            "startPlayer": score.seat == starter,
            "newPlayer": False,
            "seatOrder": 0,
            "role": words.figure(score.monk) if score.monk else "",
        }
        for score in result.scores
    ]


def _start_player(document: Document) -> str | None:
    """None unless the record has the game from its first turn."""
    for step in document.steps:
        if isinstance(step.entry, Move) or is_scoring(step):
            is_the_start = step.before.day == 1 and step.before.time == 0
            return step.before.turn if is_the_start else None
    return None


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


def _stamp(moment: datetime) -> str:
    """Local time, with no offset."""
    return moment.replace(tzinfo=None).isoformat(" ", "seconds")
