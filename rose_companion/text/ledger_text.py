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
from ..engine.pieces import MONKS
from ..engine.state import State
from .chapters import day_heading
from .narration import CAUGHT_UP, is_correction, narrate
from .numbers import format_sum, signed
from .results import describe_score
from .words import Words, message


class LedgerRow(NamedTuple):
    # The heading that it stands under, such as "Day 2".
    chapter: str
    change: str
    sum: str
    # The move or other entry, and what in it changed this number.
    cause: str
    # The id of the rulebook's topic. It is empty for a number that the table stated.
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
    subject = ledger.subject
    name = words.figure(subject) if subject in MONKS else words.names(state)[subject]
    return words.say(_TITLES[ledger.field], subject=name, total=ledger.total)


def ledger_sum(ledger: Ledger, words: Words) -> str:
    """Return one sum of the start, all that was added, and all that was taken away."""
    added = sum(change for change in ledger.changes if change > 0)
    taken_away = sum(change for change in ledger.changes if change < 0)
    terms = [term for term in (added, taken_away) if term != 0]
    return format_sum(ledger.start, terms, ledger.total, words)


def ledger_rows(ledger: Ledger, words: Words) -> list[LedgerRow]:
    rows = [_row_of_posting(posting, ledger, words) for posting in ledger.postings]
    if ledger.field == "score":
        return rows
    starting_row = LedgerRow(
        chapter=words.say("Set-up"),
        change=str(ledger.start),
        sum="",
        cause=words.say("The game starts with {count}.", count=ledger.start),
        rule="setup",
    )
    return [starting_row, *rows]


def _row_of_posting(posting: Posting, ledger: Ledger, words: Words) -> LedgerRow:
    if posting.terms:
        arithmetic = format_sum(posting.before, posting.terms, posting.after, words)
    else:
        arithmetic = f"{posting.before} › {posting.after}"
    causes = [_describe_cause(posting, ledger, words)]
    for variant in posting.variants:
        sentence = _HOW_A_VARIANT_ACTS.get(variant, _CAUSED)
        causes.append(words.say(sentence, title=words.title(variant)))
    return LedgerRow(
        chapter=day_heading(posting.step, words),
        change=signed(posting.after - posting.before, zero="+0"),
        sum=arithmetic,
        cause=words.sentences(causes),
        rule="" if isinstance(posting.effect, Noted) else posting.rule,
    )


def _describe_cause(posting: Posting, ledger: Ledger, words: Words) -> str:
    step = posting.step
    match posting.effect:
        case Converted() if ledger.field == "suspicion":
            return words.say(
                "After the conversion, suspicion went back to {start}.", start=posting.after
            )
        case Converted(awards):
            suspicion_by_monk = {award.monk: str(award.suspicion) for award in awards}
            return words.say(
                "At the conversion his suspicion was {count}. The six monks had {all}.",
                count=suspicion_by_monk[ledger.subject],
                all=words.series(suspicion_by_monk.values()),
            )
        case DayEnded(dusk, seat):
            player = words.names(dusk)[seat]
            return words.say(
                "Day {day} ends, and {player} takes the event card.", day=dusk.day, player=player
            )
        case Scored(result):
            score = next(score for score in result.scores if score.seat == ledger.subject)
            return describe_score(score, step.after, words)
        case Noted() if step.is_catch_up:
            return words.say(CAUGHT_UP)
        case Noted() if is_correction(step):
            return words.say("A correction, to match the board.")
        case Noted():
            return words.say("This number was copied from the board.")
    move = narrate(step, words)[0].text
    timed_move = f"{step.before.hour}:00 {move}"
    return words.sentences([timed_move, _describe_tiles_involved(posting, words)])


def _describe_tiles_involved(posting: Posting, words: Words) -> str:
    """Say which tile a move took, missed or spent, or return "" if none made this change."""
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
