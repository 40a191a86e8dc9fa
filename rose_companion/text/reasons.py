"""The reasons for a play: its effect, its cost, and what it signals to the table.

They say "your monk", so that no glance at the screen names him.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ..advisor.explanations import SUPPOSED_SUM, Explanation, Gamble, Shift
from ..engine.cards import Card
from ..engine.pieces import DAY_HOURS, LAST_DAY
from ..engine.state import State
from .numbers import percent, signed
from .words import Words, message

# Who ends the day cannot be foreseen from further away than this.
_HOURS_NEAR_DUSK = 10
# A smaller rise in the belief in another monk is not worth a sentence.
_NOTICEABLE_RISE = 0.03

_EFFECT = message("Effect")
_COST = message("Cost")
_SIGNAL = message("Signal")

_SentencesByLabel = dict[str, list[str]]


class LabelledReason(NamedTuple):
    label: str
    text: str


class Reasons(NamedTuple):
    # What is true of every play is no reason to choose one, so it is said once.
    in_common: str
    of_each: list[tuple[LabelledReason, ...]]


def reasons(plays: Sequence[Explanation], state: State, words: Words) -> Reasons:
    """Return the reasons that all these plays share, and those of each, in the same order."""
    sentences_of_plays = [_sentences_by_label(play, state, words) for play in plays]
    common = _common_sentences(sentences_of_plays)
    of_each = [_own_reasons(sentences, common, words) for sentences in sentences_of_plays]
    return Reasons(words.sentences(common), of_each)


def effect_alone(explanation: Explanation, state: State, words: Words) -> LabelledReason:
    """Return the one reason that is given for a play that is not ranked."""
    sentences = _effect_sentences(explanation, state, words)
    return LabelledReason(words.say(_EFFECT), words.sentences(sentences))


def _sentences_by_label(explanation: Explanation, state: State, words: Words) -> _SentencesByLabel:
    return {
        _EFFECT: list(_effect_sentences(explanation, state, words)),
        _COST: list(_cost_sentences(explanation, state, words)),
        _SIGNAL: list(_signal_sentences(explanation, words)),
    }


def _common_sentences(plays: Sequence[_SentencesByLabel]) -> list[str]:
    if len(plays) < 2:
        return []
    common = _all_sentences(plays[0])
    for play in plays[1:]:
        of_this_play = _all_sentences(play)
        common = [sentence for sentence in common if sentence in of_this_play]
    return common


def _all_sentences(play: _SentencesByLabel) -> list[str]:
    return play[_EFFECT] + play[_COST] + play[_SIGNAL]


def _own_reasons(
    play: _SentencesByLabel, common: Collection[str], words: Words
) -> tuple[LabelledReason, ...]:
    own_reasons = []
    for label, sentences in play.items():
        own_sentences = [sentence for sentence in sentences if sentence not in common]
        if own_sentences:
            own_reasons.append(LabelledReason(words.say(label), words.sentences(own_sentences)))
    return tuple(own_reasons)


# The effect.


def _effect_sentences(explanation: Explanation, state: State, words: Words) -> Iterator[str]:
    if explanation.play.guesses:
        yield from _chances_of_guesses(explanation, state, words)
    elif not explanation.play.reveal:
        yield from _effects_of_a_move(explanation, state, words)


def _chances_of_guesses(explanation: Explanation, state: State, words: Words) -> Iterator[str]:
    names = words.names(state)
    for (seat, monk), chance in zip(explanation.play.guesses, explanation.likelihoods, strict=True):
        yield words.say(
            "The chance that {player} is {monk} is {chance}.",
            player=names[seat],
            monk=words.figure(monk),
            chance=percent(chance),
        )


def _effects_of_a_move(explanation: Explanation, state: State, words: Words) -> Iterator[str]:
    for gamble in explanation.gambles:
        yield describe_supposed_tiles(gamble, words)
    for monk, before, after in explanation.suspicion:
        sentence = message("{subject}'s suspicion: {before} to {after}.")
        yield words.say(sentence, subject=words.figure(monk), before=before, after=after)
    for monk, before, after in explanation.clues:
        sentence = message("{subject}'s clues: {before} to {after}.")
        yield words.say(sentence, subject=words.figure(monk), before=before, after=after)
    if explanation.converts_at_once:
        yield words.say("William and Adso meet, so suspicion becomes clues at once.")
    elif not (explanation.suspicion or explanation.clues):
        yield words.say("The play itself changes no suspicion or clues.")
    yield _describe_clues_by_tonight(explanation, state, words)


def describe_supposed_tiles(gamble: Gamble, words: Words) -> str:
    return words.say(
        "This supposes that the unknown tiles in the {building} add up to {total}, "
        "and that neither is {colour}.",
        building=words.building(gamble.building),
        total=SUPPOSED_SUM,
        colour=words.colour(gamble.monk),
    )


def _describe_clues_by_tonight(explanation: Explanation, state: State, words: Words) -> str:
    """Say what difference the play makes to tonight's clues. The numbers are not the awards."""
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


# The cost.


def _cost_sentences(explanation: Explanation, state: State, words: Words) -> Iterator[str]:
    if explanation.play.reveal or explanation.play.guesses:
        return
    yield _describe_time_taken(explanation, words)
    for gamble in explanation.gambles:
        yield words.say(
            "The chance that {monk} finds his own colour in the {building} is {chance}.",
            monk=words.figure(gamble.monk),
            building=words.building(gamble.building),
            chance=percent(gamble.chance),
        )
    plays_william_card = explanation.play.card == Card() and not state.first_use
    if plays_william_card and state.day < LAST_DAY:
        yield words.say("It uses up your strongest kind of card.")
    held_before, held_after = explanation.held_tiles
    if held_before != held_after:
        yield words.say(
            "Your time tiles: {before} to {after}.", before=held_before, after=held_after
        )
    if is_near_dusk(explanation) and not ends_the_day(explanation):
        risk = percent(explanation.card_risk)
        yield words.say("Your risk of ending the day is {risk}.", risk=risk)


def _describe_time_taken(explanation: Explanation, words: Words) -> str:
    if ends_the_day(explanation):
        return words.say("It ends the day, and you take the event card.")
    hour_before, hour_after = explanation.clock
    if hour_after == hour_before:
        return words.say("It takes no time.")
    return words.say("The clock: {before}:00 to {after}:00.", before=hour_before, after=hour_after)


def ends_the_day(explanation: Explanation) -> bool:
    _, hour_after = explanation.clock
    return hour_after is None


def is_near_dusk(explanation: Explanation) -> bool:
    """Return whether the play ends the day, or comes near enough to say who may end it."""
    _, hour_after = explanation.clock
    return hour_after is None or DAY_HOURS - hour_after <= _HOURS_NEAR_DUSK


# The signal.


def _signal_sentences(explanation: Explanation, words: Words) -> Iterator[str]:
    if explanation.exposure:
        yield _describe_exposure(explanation.exposure, words)
    decoy = explanation.decoy
    if decoy is None:
        return
    if explanation.play.reveal:
        yield words.say(
            "You can no longer pretend to be {monk}, which now looks {before} likely.",
            monk=words.figure(decoy.monk),
            before=percent(decoy.before),
        )
    elif decoy.after - decoy.before >= _NOTICEABLE_RISE:
        yield words.say(
            "You look more like {monk}: {before} to {after}.",
            monk=words.figure(decoy.monk),
            before=percent(decoy.before),
            after=percent(decoy.after),
        )


def _describe_exposure(exposure: Shift, words: Words) -> str:
    before = percent(exposure.before)
    after = percent(exposure.after)
    if before == after:
        return words.say("The others stay {after} sure of your monk.", after=after)
    return words.say(
        "The others go from {before} to {after} sure of your monk.", before=before, after=after
    )
