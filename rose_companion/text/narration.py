"""What an entry did, as sentences that show their arithmetic and name their rule."""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine.day_scores import is_a_days_score, is_scoring
from ..engine.effects import (
    Converted,
    DayEnded,
    Effect,
    Moved,
    Noted,
    Scored,
    TileReturned,
    TileTaken,
    TimePassed,
    TrackChanged,
)
from ..engine.entries import Convert, Correct, Date, EndDay, Move, Place, Reveal, Skip, Tiles
from ..engine.events import MEETING
from ..engine.game import Step
from ..engine.pieces import INVESTIGATORS
from ..engine.state import Phase, Result, State
from .facts import describe_noted
from .numbers import format_sum
from .results import announce_winners, describe_score
from .words import Words


class Sentence(NamedTuple):
    text: str
    rule: str


def is_correction(step: Step) -> bool:
    """Whether the entry overrode what the app had worked out, once play had begun."""
    if is_scoring(step) or is_a_days_score(step):
        return False
    match step.entry:
        case Correct() | EndDay():
            return step.before.begun or step.before.phase == Phase.VERDICT
        case Place():
            return step.before.begun and step.before.phase != Phase.SETUP
        case Tiles(building):
            return step.before.begun and step.before.tiles[building] is not None
    return False


def describe_step(step: Step, words: Words, with_day_end: bool = True) -> str:
    return words.sentences(sentence.text for sentence in narrate(step, words, with_day_end))


def narrate(
    step: Step, words: Words, with_day_end: bool = True, itemised: bool = False
) -> list[Sentence]:
    """With `itemised`, a conversion has a sentence for each monk."""
    turn, day_end = list(step.effects), []
    if ended := step.find(DayEnded):
        at = turn.index(ended)
        turn, day_end = turn[:at], turn[at:]
    # Time moves first, but the figure is what a player looks for in the log.
    turn.sort(key=lambda effect: isinstance(effect, TimePassed))
    effects = turn + day_end if with_day_end else turn
    sentences = list(_opening(step, words))
    if not isinstance(step.entry, Place | Reveal):
        for effect in effects:
            if itemised and isinstance(effect, Converted):
                texts = _awards(effect, words)
            else:
                texts = _effect(effect, step, words)
            sentences += [Sentence(text, effect.rule) for text in texts]
    if is_correction(step):
        first = sentences[0]
        sentences[0] = first._replace(text=words.say("Correction: {fact}", fact=first.text))
    return sentences


def _opening(step: Step, words: Words) -> Iterator[Sentence]:
    names = words.names(step.before)
    match step.entry:
        case Date(day, time):
            date = f"{day} {time}" if time else day
            began = words.say("The game began on {date}.", date=date)
            yield Sentence(began, "setup")
        case Place(places):
            stands = (
                words.say(
                    "{figure} in the {building}", figure=words.figure(f), building=words.building(b)
                )
                for f, b in places
            )
            yield Sentence(words.say("Figures: {places}.", places=words.series(stands)), "setup")
        case Reveal(colours):
            denials = (
                words.say("{player} is not {monk}", player=names[seat], monk=words.figure(monk))
                for seat, monk in colours
            )
            yield Sentence(words.say("Reveal: {denials}.", denials=words.series(denials)), "reveal")
        case Skip() if step.before.phase == Phase.AGAIN:
            text = words.say("{player} uses the card only once.", player=names[step.before.turn])
            yield Sentence(text, "card-twice")
        case Skip():
            yield Sentence(words.say("The reveal is not recorded."), "reveal")
        case EndDay() if not is_scoring(step):
            yield Sentence(words.say("The board says that the day is over."), "day-end")
        case Convert():
            yield Sentence(words.say("William and Adso meet."), MEETING)


def _effect(effect: Effect, step: Step, words: Words) -> Iterator[str]:
    names = words.names(step.after)
    match effect:
        case Moved():
            yield _moved(effect, step, words)
        case TimePassed() if effect.hours:
            yield _time(effect, words)
        case TrackChanged():
            yield _track(effect, words)
        case TileTaken(was_last=True):
            yield words.say("Refill the {building}.", building=words.building(effect.building))
        case TileReturned(seat, before, after):
            yield words.say(
                "{player} returns a time tile: {sum}.",
                player=names[seat],
                sum=format_sum(before, [-1], after, words),
            )
        case DayEnded(dusk, seat, next_hour):
            yield words.say(
                "Day {day} ends, and {player} takes the event card.",
                day=dusk.day,
                player=names[seat],
            )
            if next_hour:
                yield words.say("The next day starts at {hour}:00.", hour=next_hour)
        case Converted(awards):
            rows = (
                f"{words.figure(row.monk)} "
                + format_sum(row.clues_before, [row.award], row.clues_after, words)
                for row in awards
            )
            yield words.say("Suspicion becomes clues: {sums}.", sums=words.series(rows))
        case Scored(result):
            yield from _scores(result, step.after, words)
        case Noted("suspicion", str(monk), _, after) if is_a_days_score(step):
            yield words.say("{monk}'s suspicion is {count}.", monk=words.figure(monk), count=after)
        case Noted("clues", str(monk), before, after) if is_a_days_score(step):
            moved = {"monk": words.figure(monk), "before": before, "after": after}
            yield words.say("On the board, {monk}'s clues went from {before} to {after}.", **moved)
        case Noted():
            yield describe_noted(effect, names, words)


def _awards(effect: Converted, words: Words) -> Iterator[str]:
    yield words.say("Suspicion becomes clues.")
    for row in effect.awards:
        sum_ = format_sum(row.clues_before, [row.award], row.clues_after, words)
        yield words.say("{monk}'s clues: {sum}.", monk=words.figure(row.monk), sum=sum_)


def _moved(effect: Moved, step: Step, words: Words) -> str:
    values = {
        "player": words.names(step.before)[step.before.turn],
        "figure": words.figure(effect.figure),
        "building": words.building(effect.building),
    }
    if isinstance(step.entry, Move) and step.entry.again:
        return words.say("{player} again: {figure} to the {building}.", **values)
    return words.say("{player}: {figure} to the {building}.", **values)


def _time(effect: TimePassed, words: Words) -> str:
    terms = [effect.hours, -effect.spent] if effect.spent else [effect.hours]
    sum_ = format_sum(effect.before, terms, effect.after, words)
    if not effect.spent:
        return words.say("Time: {sum}.", sum=sum_)
    return words.plural(
        "Time, with {count} tile spent: {sum}.",
        "Time, with {count} tiles spent: {sum}.",
        effect.spent,
        sum=sum_,
    )


def _track(effect: TrackChanged, words: Words) -> str:
    monk, colour = words.figure(effect.monk), words.colour(effect.monk)
    sum_ = format_sum(effect.before, effect.terms, effect.after, words)
    if effect.rule == "monk-move":
        if not effect.terms:
            return words.say("No tiles lie there, so suspicion stays {after}.", after=effect.after)
        if effect.terms[0] > 0:
            return words.say("No {colour} tile: {sum}.", colour=colour, sum=sum_)
        return words.say(
            "Takes the {colour} {value}: {sum}.", colour=colour, value=-effect.terms[0], sum=sum_
        )
    if effect.track == "clues":
        change = words.say("{monk}'s clues: {sum}.", monk=monk, sum=sum_)
    else:
        change = words.say("{monk}'s suspicion: {sum}.", monk=monk, sum=sum_)
    if effect.rule in (*INVESTIGATORS, "double-investigators"):
        return change
    return words.say("Event! {change}", change=change)


def _scores(result: Result, state: State, words: Words) -> Iterator[str]:
    yield from (describe_score(line, state, words) for line in result.scores)
    yield announce_winners(result, state, words)
