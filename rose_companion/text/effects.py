"""The sentences for each effect of an entry. They show its arithmetic."""

from ..engine.day_scores import is_a_days_score
from ..engine.effects import (
    Award,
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
from ..engine.entries import Move
from ..engine.game import Step
from ..engine.pieces import INVESTIGATORS
from .facts import describe_noted
from .numbers import format_sum
from .results import announce_winners, describe_scores
from .words import Words

# A change under these rules is the ordinary work of William or Adso, and is not announced.
_INVESTIGATORS_RULES = (*INVESTIGATORS, "double-investigators")


def describe_effect(effect: Effect, step: Step, words: Words) -> list[str]:
    """Return the sentences for one of the step's effects. Some effects need none."""
    match effect:
        case Moved():
            return [_describe_figure_moved(effect, step, words)]
        case TimePassed() if effect.hours:
            return [_describe_time_passed(effect, words)]
        case TrackChanged(rule="monk-move"):
            return [_describe_monks_arrival(effect, words)]
        case TrackChanged():
            return [_describe_track_change(effect, words)]
        case TileTaken(was_last=True):
            return [words.say("Refill the {building}.", building=words.building(effect.building))]
        case TileReturned():
            return [_describe_tile_returned(effect, step, words)]
        case DayEnded():
            return _describe_day_end(effect, step, words)
        case Converted(awards):
            sums = [f"{words.figure(award.monk)} {_award_sum(award, words)}" for award in awards]
            return [words.say("Suspicion becomes clues: {sums}.", sums=words.series(sums))]
        case Scored(result):
            scores = describe_scores(result, step.after, words)
            return [*scores, announce_winners(result, step.after, words)]
        case Noted():
            return [_describe_stated_value(effect, step, words)]
    return []


def itemise_conversion(effect: Converted, words: Words) -> list[str]:
    """Return a sentence that announces the conversion, and then one for each monk."""
    sentences = [words.say("Suspicion becomes clues.")]
    for award in effect.awards:
        monk = words.figure(award.monk)
        sentences.append(
            words.say("{monk}'s clues: {sum}.", monk=monk, sum=_award_sum(award, words))
        )
    return sentences


def _award_sum(award: Award, words: Words) -> str:
    return format_sum(award.clues_before, [award.award], award.clues_after, words)


def _describe_figure_moved(effect: Moved, step: Step, words: Words) -> str:
    values = {
        "player": words.names(step.before)[step.before.turn],
        "figure": words.figure(effect.figure),
        "building": words.building(effect.building),
    }
    if isinstance(step.entry, Move) and step.entry.again:
        return words.say("{player} again: {figure} to the {building}.", **values)
    return words.say("{player}: {figure} to the {building}.", **values)


def _describe_time_passed(effect: TimePassed, words: Words) -> str:
    if not effect.spent:
        arithmetic = format_sum(effect.before, [effect.hours], effect.after, words)
        return words.say("Time: {sum}.", sum=arithmetic)
    return words.plural(
        "Time, with {count} tile spent: {sum}.",
        "Time, with {count} tiles spent: {sum}.",
        effect.spent,
        sum=format_sum(effect.before, [effect.hours, -effect.spent], effect.after, words),
    )


def _describe_monks_arrival(effect: TrackChanged, words: Words) -> str:
    """Say what the tiles in a building did to the suspicion of the monk who came there."""
    if not effect.terms:
        return words.say("No tiles lie there, so suspicion stays {after}.", after=effect.after)
    colour = words.colour(effect.monk)
    arithmetic = format_sum(effect.before, effect.terms, effect.after, words)
    if effect.terms[0] > 0:
        return words.say("No {colour} tile: {sum}.", colour=colour, sum=arithmetic)
    tile_value = -effect.terms[0]
    return words.say(
        "Takes the {colour} {value}: {sum}.", colour=colour, value=tile_value, sum=arithmetic
    )


def _describe_track_change(effect: TrackChanged, words: Words) -> str:
    monk = words.figure(effect.monk)
    arithmetic = format_sum(effect.before, effect.terms, effect.after, words)
    if effect.track == "clues":
        change = words.say("{monk}'s clues: {sum}.", monk=monk, sum=arithmetic)
    else:
        change = words.say("{monk}'s suspicion: {sum}.", monk=monk, sum=arithmetic)
    if effect.rule in _INVESTIGATORS_RULES:
        return change
    return words.say("Event! {change}", change=change)


def _describe_tile_returned(effect: TileReturned, step: Step, words: Words) -> str:
    return words.say(
        "{player} returns a time tile: {sum}.",
        player=words.names(step.after)[effect.seat],
        sum=format_sum(effect.before, [-1], effect.after, words),
    )


def _describe_day_end(effect: DayEnded, step: Step, words: Words) -> list[str]:
    sentences = [
        words.say(
            "Day {day} ends, and {player} takes the event card.",
            day=effect.dusk.day,
            player=words.names(step.after)[effect.seat],
        )
    ]
    if effect.next_hour:
        sentences.append(words.say("The next day starts at {hour}:00.", hour=effect.next_hour))
    return sentences


def _describe_stated_value(effect: Noted, step: Step, words: Words) -> str:
    match effect:
        case Noted("suspicion", str(monk), _, after) if is_a_days_score(step):
            return words.say("{monk}'s suspicion is {count}.", monk=words.figure(monk), count=after)
        case Noted("clues", str(monk), before, after) if is_a_days_score(step):
            return words.say(
                "On the board, {monk}'s clues went from {before} to {after}.",
                monk=words.figure(monk),
                before=before,
                after=after,
            )
    return describe_noted(effect, words.names(step.after), words)
