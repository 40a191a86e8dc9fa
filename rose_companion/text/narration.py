"""What an entry did, as sentences that show their arithmetic and name their rule."""

from typing import NamedTuple

from ..engine.day_scores import is_a_days_score, is_scoring
from ..engine.effects import (
    Converted,
    DayEnded,
    Effect,
    TimePassed,
)
from ..engine.entries import Convert, Correct, Date, EndDay, Pairs, Place, Reveal, Skip, Tiles
from ..engine.events import MEETING
from ..engine.game import Step
from ..engine.state import Phase, State
from .effects import describe_effect, itemise_conversion
from .words import Words, message

CAUGHT_UP = message("Brought up to date here.")


class Sentence(NamedTuple):
    text: str
    # The id of the rulebook's topic that explains it.
    rule: str


def is_correction(step: Step) -> bool:
    """Return whether the entry overrode what the app had worked out, once play had begun."""
    if step.is_catch_up:
        return True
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
    """Return all the step's sentences as one paragraph."""
    return words.sentences(sentence.text for sentence in narrate(step, words, with_day_end))


def narrate(
    step: Step, words: Words, with_day_end: bool = True, itemised: bool = False
) -> list[Sentence]:
    """Return the step's sentences. With `itemised`, a conversion has one for each monk."""
    sentences = []
    if opening := _opening_sentence(step, words):
        sentences.append(opening)
    for effect in _effects_to_tell(step, with_day_end):
        if itemised and isinstance(effect, Converted):
            texts = itemise_conversion(effect, words)
        else:
            texts = describe_effect(effect, step, words)
        sentences += [Sentence(text, effect.rule) for text in texts]
    if is_correction(step) and not step.is_catch_up:
        first = sentences[0]
        sentences[0] = Sentence(words.say("Correction: {fact}", fact=first.text), first.rule)
    return sentences


def _effects_to_tell(step: Step, with_day_end: bool) -> list[Effect]:
    if isinstance(step.entry, Place | Reveal):
        return []  # The opening sentence says it all.
    effects = list(step.effects)
    day_ended = step.find(DayEnded)
    start_of_day_end = effects.index(day_ended) if day_ended else len(effects)
    of_the_turn = effects[:start_of_day_end]
    # Time moves first, but the figure is what a player looks for in the log.
    of_the_turn.sort(key=lambda effect: isinstance(effect, TimePassed))
    if with_day_end:
        return of_the_turn + effects[start_of_day_end:]
    return of_the_turn


def _opening_sentence(step: Step, words: Words) -> Sentence | None:
    """Return the sentence for the entry itself, unless its effects say enough."""
    if step.is_catch_up:
        return Sentence(words.say(CAUGHT_UP), "turn")
    match step.entry:
        case Date(day, time):
            date = f"{day} {time}" if time else day
            return Sentence(words.say("The game began on {date}.", date=date), "setup")
        case Place(places):
            return Sentence(_describe_places(places, words), "setup")
        case Reveal(colours):
            return Sentence(_describe_reveal(colours, step.before, words), "reveal")
        case Skip() if step.before.phase == Phase.AGAIN:
            player = words.names(step.before)[step.before.turn]
            text = words.say("{player} uses the card only once.", player=player)
            return Sentence(text, "card-twice")
        case Skip():
            return Sentence(words.say("The reveal is not recorded."), "reveal")
        case EndDay() if not is_scoring(step):
            return Sentence(words.say("The board says that the day is over."), "day-end")
        case Convert():
            return Sentence(words.say("William and Adso meet."), MEETING)
    return None


def _describe_places(places: Pairs, words: Words) -> str:
    phrases = [
        words.say(
            "{figure} in the {building}",
            figure=words.figure(figure),
            building=words.building(building),
        )
        for figure, building in places
    ]
    return words.say("Figures: {places}.", places=words.series(phrases))


def _describe_reveal(colours: Pairs, state: State, words: Words) -> str:
    names = words.names(state)
    denials = [
        words.say("{player} is not {monk}", player=names[seat], monk=words.figure(monk))
        for seat, monk in colours
    ]
    return words.say("Reveal: {denials}.", denials=words.series(denials))
