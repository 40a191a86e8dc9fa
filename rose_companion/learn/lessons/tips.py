"""What a lesson says about a position or a play. It knows only what the learner could know."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...advisor.counsel import Play
from ...advisor.explanations import Explanation
from ...engine.day import awards, unrevealed
from ...engine.effects import TrackChanged
from ...engine.entries import Move
from ...engine.game import Step
from ...engine.pieces import CARD_HOURS, DAY_HOURS, DOWN, LAST_DAY, UP
from ...engine.state import Phase, State
from ...text.advice import headline
from ...text.numbers import percent
from ...text.words import Words
from .boards import OWN_MONK, OWN_SEAT

# With no more clues than this to come, a monk needs no help today.
_FEW_CLUES = 1
# A smaller rise in the belief in another monk fools nobody.
_A_GOOD_BLUFF = 0.03
_LONGEST_CARD = CARD_HOURS[-1]
_MOST_REASONS = 2


def clues_to_come(state: State) -> int:
    """Return the clues that the learner's monk would get if the day ended now."""
    return next(row.award for row in awards(state) if row.monk == OWN_MONK)


def tip_for(state: State, is_first_turn: bool) -> str:
    """Return the id of the guided game's tip that suits the learner's turn, or the game's end."""
    if state.result:
        return "won" if OWN_SEAT in state.result.winners else "lost"
    if state.phase == Phase.REVEAL:
        return "reveal"
    if is_first_turn:
        return "last-day" if state.day == LAST_DAY else "turn"
    if state.hours_left <= _LONGEST_CARD:
        return "late"
    return "safe" if clues_to_come(state) <= _FEW_CLUES else "exposed"


def instructions_for(play: Play, state: State, words: Words) -> str:
    """Say how to make a play. A move is spelt out, since a beginner cannot read its short form."""
    if play.move:
        return words.sentences(_instructions_for_move(play.move, words))
    return words.say("{play}.", play=headline(play, state, words))


def _instructions_for_move(move: Move, words: Words) -> Iterator[str]:
    figure = words.figure(move.figure)
    building = words.building(move.building)
    yield words.say("Move {figure} to the {building}.", figure=figure, building=building)
    down = [words.figure(monk) for monk, direction in move.directions if direction == DOWN]
    if down:
        yield words.say("Choose down for {monks}.", monks=words.all_of(down))
    up = [words.figure(monk) for monk, direction in move.directions if direction == UP]
    if up:
        yield words.say("Choose up for {monks}.", monks=words.all_of(up))
    if move.take:
        yield words.say("Take the {value}.", value=move.take)
    if move.spend:
        yield words.plural("Spend {count} time tile.", "Spend {count} time tiles.", move.spend)


def reasons_for(advice: Explanation, words: Words) -> list[str]:
    """Say why a play is advised, in at most two sentences that a beginner can follow."""
    say = words.say
    if advice.play.guesses:
        chances = words.all_of(map(percent, advice.likelihoods))
        return [say("The chances that these guesses are right are {chances}.", chances=chances)]
    if advice.play.reveal:
        return [say("That leaves the others as unsure of your monk as they can be.")]
    gains = list(_describe_gains(advice, words))
    if not gains:
        return [say("No card does much good now, and this move does the least harm.")]
    return gains[:_MOST_REASONS]


def _describe_gains(advice: Explanation, words: Words) -> Iterator[str]:
    """Yield a sentence on each good thing that a move does, the weightiest first."""
    if advice.own_clues < 0:
        yield words.plural(
            "It saves your monk {count} clue, as things stand.",
            "It saves your monk {count} clues, as things stand.",
            -advice.own_clues,
        )
    if advice.rival:
        monk, likely_owner, clues = advice.rival
        if likely_owner and clues > 0:
            yield words.say("It harms {monk}, who may belong to a rival.", monk=words.figure(monk))
    decoy = advice.decoy
    if decoy and decoy.after - decoy.before >= _A_GOOD_BLUFF:
        yield words.say("It makes you look more like {monk}.", monk=words.figure(decoy.monk))

    _, hour_after = advice.clock
    if hour_after is None:  # The move ends the day.
        return
    held_before, held_after = advice.held_tiles
    if held_after > held_before:
        yield words.say("You gain a time tile.")
    if DAY_HOURS - hour_after < _LONGEST_CARD:
        yield words.say("Someone else may have to end the day.")


def describe_help_given(steps: Sequence[Step], words: Words) -> Iterator[str]:
    """Say for each opponent how often they helped each monk who could still be theirs."""
    state = steps[-1].after
    for seat, name in words.names(state).items():
        if seat == OWN_SEAT:
            continue
        times_helped = _count_help(steps, seat)
        monks = [monk for monk in unrevealed(state, seat) if monk != OWN_MONK]
        counts = words.series(f"{words.figure(monk)} {times_helped[monk]}" for monk in monks)
        yield words.say(
            "How many times {player} helped each monk: {counts}.", player=name, counts=counts
        )


def _count_help(steps: Sequence[Step], seat: str) -> Counter[str]:
    """Count how often this player chose to lower each monk's suspicion or clues."""
    times_helped: Counter[str] = Counter()
    for step in steps:
        if step.before.turn != seat:
            continue
        for change in step.find_all(TrackChanged):
            # What this event takes off is a side effect of a move, and shows no liking.
            if change.after < change.before and change.rule != "empty-building":
                times_helped[change.monk] += 1
    return times_helped
