"""What the play file and the link both tell BG Stats, so that they name the same things alike."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from ..engine.day_scores import is_scoring
from ..engine.entries import Move
from ..engine.setup import likeness
from ..engine.state import Result
from ..record.document import Document
from ..record.ids import uuid_for
from ..record.times import length_of
from ..scorebook.people import People
from ..text.words import Words

# The game's entry on BoardGameGeek.
BGG_ID = 35488
GAME_UUID = uuid_for("game")


class SeatResult(NamedTuple):
    seat: str
    # In a game with only its winner, nobody has a score and only the winners have a rank.
    score: int | None
    rank: int | None
    is_winner: bool
    is_start_player: bool
    # The monk's name, or "" if it is not known.
    role: str


def seat_results(document: Document, result: Result, words: Words) -> list[SeatResult]:
    starter = _start_player(document)
    rows = []
    for seat in document.state.players:
        score = result.score_of(seat)
        row = SeatResult(
            seat=seat,
            score=score.total if score else None,
            rank=result.place_of_seat(seat),
            is_winner=seat in result.winners,
            is_start_player=seat == starter,
            role=words.figure(score.monk) if score and score.monk else "",
        )
        rows.append(row)
    return rows


def _start_player(document: Document) -> str | None:
    """Return the seat that began, or None unless the record has the game's first turn."""
    for step in document.steps:
        if isinstance(step.entry, Move) or is_scoring(step):
            is_the_start = step.before.day == 1 and step.before.time == 0
            return step.before.turn if is_the_start else None
    return None


def apply_aliases(names: Mapping[str, str], aliases: Mapping[str, str]) -> dict[str, str]:
    """Return the merged name of each seat."""
    people = People(aliases, ())
    merged = {seat: people.name_of(name) for seat, name in names.items()}
    seats_per_name = Counter(merged.values())
    for seat, name in names.items():
        # Two players at one table are two people, whatever the aliases say.
        if seats_per_name[merged[seat]] > 1:
            merged[seat] = name
    return merged


def uuid_of_player(name: str) -> str:
    return uuid_for(f"player {likeness(name)}")


def duration_in_minutes(document: Document) -> int:
    """Return the game's length. BG Stats takes 0 for one that is not known."""
    length = length_of(document)
    return length // timedelta(minutes=1) if length else 0


def format_time(moment: datetime) -> str:
    """Write a moment as its own clock shows it, with no offset."""
    return moment.replace(tzinfo=None).isoformat(" ", "seconds")
