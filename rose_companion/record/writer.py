"""Writes an entry in its one canonical form."""

from ..engine.entries import (
    Convert,
    Correct,
    Date,
    EndDay,
    Entry,
    FinalScores,
    Guess,
    Identity,
    Join,
    Move,
    Pairs,
    Place,
    Reveal,
    Skip,
    SwitchRule,
    SwitchTracking,
    Tiles,
    TurnUp,
    Version,
)
from ..engine.pieces import DOWN, UP

SIGNS = {UP: "+", DOWN: "-"}


def write_line(entry: Entry, comment: str = "") -> str:
    return f"{write_entry(entry)}  {comment}" if comment else write_entry(entry)


def write_entry(entry: Entry) -> str:
    return " ".join(str(word) for word in _words(entry) if word not in (None, ""))


def _words(entry: Entry) -> tuple[object, ...]:
    match entry:
        case Move():
            return _move(entry)
        case Version(number):
            return "rose", number
        case Date(day, time):
            return "date", day, time
        case Join(seat, name):
            return "player", seat, name
        case SwitchRule(rule, on):
            return "rule", rule, None if on else "off"
        case Place(places):
            return "place", _pairs(places)
        case Tiles(building, tiles):
            return "tiles", building, *(("unknown",) if tiles is None else tiles or ("none",))
        case TurnUp(event):
            return "event", event
        case Skip():
            return ("skip",)
        case EndDay(seat):
            return "end day", seat
        case Convert():
            return ("convert now",)
        case SwitchTracking(tracking):
            return "track", tracking
        case FinalScores(scores):
            lines = (f"{seat} {total} {monk or ''}".rstrip() for seat, total, monk in scores)
            return "result", ", ".join(lines)
        case Reveal(colours):
            return "reveal", _pairs(colours)
        case Guess(seat, guesses):
            return "guess", f"{seat}:", _pairs(guesses)
        case Identity(monks):
            return "identity", _pairs(monks)
        case Correct(field, value, subject):
            values = (value or ("none",)) if isinstance(value, tuple) else (value,)
            return "set", field, subject, *values


def _pairs(pairs: Pairs) -> str:
    return ", ".join(" ".join(pair) for pair in pairs)


def _move(move: Move) -> tuple[object, ...]:
    return (
        "again" if move.again else None,
        move.figure,
        move.building,
        move.hours,
        SIGNS[move.direction_for_all] if move.direction_for_all else None,
        *(monk + SIGNS[direction] for monk, direction in move.directions),
        *(("take", move.take) if move.take is not None else ()),
        *(("spend", move.spend) if move.spend else ()),
        *(("give", *move.give) if move.give else ()),
    )
