"""A ledger in words: what each change was for, and the sum of them all."""

from typing import NamedTuple

from ..engine.effects import (
    Converted,
    DayEnded,
    Noted,
    Scored,
    TileTaken,
    TimePassed,
    TrackChanged,
)
from ..engine.events import DOUBLING
from ..engine.ledgers import Ledger, Posting
from ..engine.pieces import DOWN, MONKS, UP
from ..engine.state import State
from .chapters import day_heading
from .narration import is_correction, narrate
from .numbers import format_sum
from .results import describe_score
from .words import Words, message


class LedgerRow(NamedTuple):
    chapter: str
    change: str
    sum: str
    # The move or other entry, and what in it changed this number.
    cause: str
    # Empty for a number that the table stated.
    rule: str


_TITLES = {
    "suspicion": message("{subject}'s suspicion is {total}"),
    "clues": message("{subject}'s clues are {total}"),
    "held": message("{subject}'s time tiles: {total}"),
    "cards": message("{subject}'s event cards: {total}"),
    "score": message("{subject}'s score is {total}"),
}

_CAUSED = message("The event “{title}” caused this change.")
_DOUBLED = message("The event “{title}” doubled this change.")
_HOW_A_VARIANT_ACTS = {
    DOUBLING: _DOUBLED,
    "double-investigators": _DOUBLED,
    "card-twice": message("The event “{title}” allowed this second use."),
    "ties-skip": message("Under the house rule “{title}”, a tie above him meant fewer clues."),
}


def ledger_title(ledger: Ledger, state: State, words: Words) -> str:
    who = ledger.subject
    name = words.figure(who) if who in MONKS else words.names(state)[who]
    return words.say(_TITLES[ledger.field], subject=name, total=ledger.total)


def ledger_sum(ledger: Ledger, words: Words) -> str:
    """The start, all that was added, and all that was taken away."""
    ways = (sum(change for change in ledger.changes if change * way > 0) for way in (UP, DOWN))
    return format_sum(ledger.start, filter(None, ways), ledger.total, words)


def ledger_rows(ledger: Ledger, words: Words) -> list[LedgerRow]:
    opening = words.say("The game starts with {count}.", count=ledger.start)
    first = LedgerRow(words.say("Set-up"), str(ledger.start), "", opening, "setup")
    rows = [_row(posting, ledger, words) for posting in ledger.postings]
    return rows if ledger.field == "score" else [first, *rows]


def _row(posting: Posting, ledger: Ledger, words: Words) -> LedgerRow:
    step, effect, before, terms, after, rule, variants = posting
    sum_ = format_sum(before, terms, after, words) if terms else f"{before} › {after}"
    change = f"{after - before:+}".replace("-", "−")
    rule = "" if isinstance(effect, Noted) else rule
    causes = [_cause(posting, ledger, words)]
    for variant in variants:
        sentence = _HOW_A_VARIANT_ACTS.get(variant, _CAUSED)
        causes.append(words.say(sentence, title=words.title(variant)))
    return LedgerRow(day_heading(step, words), change, sum_, words.sentences(causes), rule)


def _cause(posting: Posting, ledger: Ledger, words: Words) -> str:
    step, say = posting.step, words.say
    match posting.effect:
        case Converted() if ledger.field == "suspicion":
            return say("After the conversion, suspicion went back to {start}.", start=posting.after)
        case Converted(awards):
            own = next(row.suspicion for row in awards if row.monk == ledger.subject)
            return say(
                "At the conversion his suspicion was {count}. The six monks had {all}.",
                count=own,
                all=words.series(str(row.suspicion) for row in awards),
            )
        case DayEnded(dusk, seat):
            player = words.names(dusk)[seat]
            return say(
                "Day {day} ends, and {player} takes the event card.", day=dusk.day, player=player
            )
        case Scored(result):
            score = next(score for score in result.scores if score.seat == ledger.subject)
            return describe_score(score, step.after, words)
        case Noted() if is_correction(step):
            return say("A correction, to match the board.")
        case Noted():
            return say("This number was copied from the board.")
    move = narrate(step, words)[0].text
    return words.sentences([f"{step.before.hour}:00 {move}", _detail(posting, words)])


def _detail(posting: Posting, words: Words) -> str:
    match posting.effect:
        case TrackChanged(monk=monk, terms=terms, rule="monk-move") if terms[0] > 0:
            return words.say("No {colour} tile lay there.", colour=words.colour(monk))
        case TrackChanged(monk=monk, terms=terms, rule="monk-move"):
            return words.say(
                "The {colour} {value} was taken.", colour=words.colour(monk), value=-terms[0]
            )
        case TileTaken(tile=tile):
            return words.say(
                "The {colour} {value} was taken.",
                colour=words.colour(tile.colour),
                value=tile.value,
            )
        case TimePassed(spent=spent):
            return words.plural(
                "{count} time tile was spent.", "{count} time tiles were spent.", spent
            )
    return ""
