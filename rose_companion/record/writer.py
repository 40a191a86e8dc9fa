"""Writes an entry in its one canonical form."""

from collections.abc import Sequence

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
    Winners,
)
from ..engine.pieces import DOWN, UP
from ..engine.state import BareScore

SIGNS = {UP: "+", DOWN: "-"}


def write_line(entry: Entry, comment: str = "") -> str:
    return f"{write_entry(entry)}  {comment}" if comment else write_entry(entry)


def write_entry(entry: Entry) -> str:
    return " ".join(str(word) for word in _words_of(entry) if word not in (None, ""))


def _words_of(entry: Entry) -> list[object]:
    """Return the words of the entry's line. None stands for a word that is left out."""
    match entry:
        case Move():
            return _words_of_move(entry)
        case Version(number):
            return ["rose", number]
        case Date(day, time):
            return ["date", day, time]
        case Join(seat, name):
            return ["player", seat, name]
        case SwitchRule(rule, on):
            return ["rule", rule, None if on else "off"]
        case Place(places):
            return ["place", _write_pairs(places)]
        case Tiles(building, tiles):
            if tiles is None:
                return ["tiles", building, "unknown"]
            return ["tiles", building, _write_list(tiles)]
        case TurnUp(event):
            return ["event", event]
        case Skip():
            return ["skip"]
        case EndDay(seat):
            return ["end day", seat]
        case Convert():
            return ["convert now"]
        case SwitchTracking(tracking):
            return ["track", tracking]
        case FinalScores(scores):
            return ["result", ", ".join(_write_score(score) for score in scores)]
        case Winners(seats):
            return ["winner", ", ".join(seats)]
        case Reveal(colours):
            return ["reveal", _write_pairs(colours)]
        case Guess(seat, guesses):
            return ["guess", f"{seat}:", _write_pairs(guesses)]
        case Identity(monks):
            return ["identity", _write_pairs(monks)]
        case Correct(field, value, subject):
            if isinstance(value, tuple):
                return ["set", field, subject, _write_list(value)]
            return ["set", field, subject, value]


def _words_of_move(move: Move) -> list[object]:
    words: list[object] = []
    if move.again:
        words.append("again")
    words += [move.figure, move.building, move.hours]
    if move.direction_for_all:
        words.append(SIGNS[move.direction_for_all])
    for monk, direction in move.directions:
        words.append(monk + SIGNS[direction])
    if move.take is not None:
        words += ["take", move.take]
    if move.spend:
        words += ["spend", move.spend]
    if move.give:
        words += ["give", *move.give]
    return words


def _write_list(items: Sequence[object]) -> str:
    if not items:
        return "none"
    return " ".join(str(item) for item in items)


def _write_pairs(pairs: Pairs) -> str:
    return ", ".join(" ".join(pair) for pair in pairs)


def _write_score(score: BareScore) -> str:
    text = f"{score.seat} {score.total}"
    return f"{text} {score.monk}" if score.monk else text
