"""The reasons for a play: its effect, its cost, and what it signals to the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..advisor.explanations import SUPPOSED_SUM, Explanation, Gamble, Shift
from ..engine.cards import Card
from ..engine.pieces import DAY_HOURS, LAST_DAY
from ..engine.state import State
from .numbers import percent, signed
from .words import Words, message

# Who ends the day cannot be foreseen from further away than this many hours.
_DUSK = 10

# A smaller rise in the belief in another monk is not worth a sentence.
_NOTICEABLE = 0.03

_EFFECT = message("Effect")

_LABELS = (_EFFECT, message("Cost"), message("Signal"))


class LabelledReason(NamedTuple):
    label: str
    text: str


class Reasons(NamedTuple):
    # What is true of every play is no reason to choose one, so it is said once.
    in_common: str
    of_each: list[tuple[LabelledReason, ...]]


def effect_alone(explanation: Explanation, state: State, words: Words) -> LabelledReason:
    """For a play that is not ranked, and so comes with no chances."""
    return LabelledReason(words.say(_EFFECT), words.sentences(_effect(explanation, state, words)))


def reasons(plays: Sequence[Explanation], state: State, words: Words) -> Reasons:
    said = [
        (
            [*_effect(explanation, state, words)],
            [*_cost(explanation, state, words)],
            [*_signal(explanation, words)],
        )
        for explanation in plays
    ]
    flat = [[sentence for part in parts for sentence in part] for parts in said]
    common = [s for s in flat[0] if all(s in other for other in flat)] if flat[1:] else []

    def labelled(parts: Sequence[list[str]]) -> Iterator[LabelledReason]:
        for label, part in zip(_LABELS, parts, strict=True):
            if own := [sentence for sentence in part if sentence not in common]:
                yield LabelledReason(words.say(label), words.sentences(own))

    return Reasons(words.sentences(common), [tuple(labelled(parts)) for parts in said])


def _effect(explanation: Explanation, state: State, words: Words) -> Iterator[str]:
    play, names = explanation.play, words.names(state)
    for (seat, monk), chance in zip(play.guesses, explanation.likelihoods, strict=True):
        yield words.say(
            "The chance that {player} is {monk} is {chance}.",
            player=names[seat],
            monk=words.figure(monk),
            chance=percent(chance),
        )
    if play.reveal or play.guesses:
        return
    yield from (supposition(gamble, words) for gamble in explanation.gambles)
    for sentence, shifts in (
        (message("{subject}'s suspicion: {before} to {after}."), explanation.suspicion),
        (message("{subject}'s clues: {before} to {after}."), explanation.clues),
    ):
        for monk, before, after in shifts:
            yield words.say(sentence, subject=words.figure(monk), before=before, after=after)
    if explanation.converts_at_once:
        yield words.say("William and Adso meet, so suspicion becomes clues at once.")
    elif not (explanation.suspicion or explanation.clues):
        yield words.say("The play itself changes no suspicion or clues.")
    yield _by_tonight(explanation, state, words)


def supposition(gamble: Gamble, words: Words) -> str:
    return words.say(
        "This supposes that the unknown tiles in the {building} add up to {total}, "
        "and that neither is {colour}.",
        building=words.building(gamble.building),
        total=SUPPOSED_SUM,
        colour=words.colour(gamble.monk),
    )


def _by_tonight(explanation: Explanation, state: State, words: Words) -> str:
    """The numbers are the difference that the play makes, and not tonight's awards."""
    own = signed(explanation.own_clues)
    if explanation.rival is None:
        return words.say("Effect on clues if the day ended now: your monk {own}.", own=own)
    monk, owner, clues = explanation.rival
    values = {"own": own, "monk": words.figure(monk), "change": signed(clues)}
    if owner is None:
        return words.say(
            "Effect on clues if the day ended now: your monk {own}, {monk} {change}.", **values
        )
    return words.say(
        "Effect on clues if the day ended now: your monk {own}, "
        "{monk} (perhaps {player}'s) {change}.",
        player=words.names(state)[owner],
        **values,
    )


def _cost(explanation: Explanation, state: State, words: Words) -> Iterator[str]:
    if explanation.play.reveal or explanation.play.guesses:
        return
    (hour, later), (held, kept) = explanation.clock, explanation.held_tiles
    if later is None:
        yield words.say("It ends the day, and you take the event card.")
    elif later == hour:
        yield words.say("It takes no time.")
    else:
        yield words.say("The clock: {before}:00 to {after}:00.", before=hour, after=later)
    for gamble in explanation.gambles:
        yield words.say(
            "The chance that {monk} finds his own colour in the {building} is {chance}.",
            monk=words.figure(gamble.monk),
            building=words.building(gamble.building),
            chance=percent(gamble.chance),
        )
    if explanation.play.card == Card() and not state.first_use and state.day < LAST_DAY:
        yield words.say("It uses up your strongest kind of card.")
    if held != kept:
        yield words.say("Your time tiles: {before} to {after}.", before=held, after=kept)
    if later is not None and is_near_dusk(explanation):
        yield words.say(
            "Your risk of ending the day is {risk}.", risk=percent(explanation.card_risk)
        )


def is_near_dusk(explanation: Explanation) -> bool:
    """Whether the play leaves the day near enough to its end to say who may end it."""
    _, later = explanation.clock
    return later is None or DAY_HOURS - later <= _DUSK


def _signal(explanation: Explanation, words: Words) -> Iterator[str]:
    def shifted(sentence: str, shift: Shift) -> str:
        before, after = percent(shift.before), percent(shift.after)
        return words.say(sentence, monk=words.figure(shift.monk), before=before, after=after)

    if (exposure := explanation.exposure) and percent(exposure.before) == percent(exposure.after):
        yield shifted(message("The others stay {after} sure of your monk."), exposure)
    elif exposure:
        yield shifted(
            message("The others go from {before} to {after} sure of your monk."), exposure
        )
    if (decoy := explanation.decoy) and explanation.play.reveal:
        yield shifted(
            message("You can no longer pretend to be {monk}, which now looks {before} likely."),
            decoy,
        )
    elif decoy and decoy.after - decoy.before >= _NOTICEABLE:
        yield shifted(message("You look more like {monk}: {before} to {after}."), decoy)
