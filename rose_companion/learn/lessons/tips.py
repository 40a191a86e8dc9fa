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


def clues_to_come(state: State) -> int:
    return next(row.award for row in awards(state) if row.monk == OWN_MONK)


def tip_for(state: State, is_first_turn: bool) -> str:
    """Which of the game's tips suits the learner's turn, or the game's end."""
    if state.result:
        return "won" if OWN_SEAT in state.result.winners else "lost"
    if state.phase == Phase.REVEAL:
        return "reveal"
    if is_first_turn:
        return "last-day" if state.day == LAST_DAY else "turn"
    if state.hours_left <= CARD_HOURS[-1]:
        return "late"
    return "safe" if clues_to_come(state) <= _FEW_CLUES else "exposed"


def instructions_for(play: Play, state: State, words: Words) -> str:
    """A move is spelt out, since a beginner cannot read the advisor's short form."""
    if play.move:
        return words.sentences(_parts_of(play.move, words))
    return words.say("{play}.", play=headline(play, state, words))


def _parts_of(move: Move, words: Words) -> Iterator[str]:
    figure, building = words.figure(move.figure), words.building(move.building)
    yield words.say("Move {figure} to the {building}.", figure=figure, building=building)
    if down := [words.figure(monk) for monk, way in move.directions if way == DOWN]:
        yield words.say("Choose down for {monks}.", monks=words.all_of(down))
    if up := [words.figure(monk) for monk, way in move.directions if way == UP]:
        yield words.say("Choose up for {monks}.", monks=words.all_of(up))
    if move.take:
        yield words.say("Take the {value}.", value=move.take)
    if move.spend:
        yield words.plural("Spend {count} time tile.", "Spend {count} time tiles.", move.spend)


def reasons_for(advice: Explanation, words: Words) -> list[str]:
    """Why a play is advised, in at most two sentences that a beginner can follow."""
    say, play = words.say, advice.play
    if play.guesses:
        chances = words.all_of(map(percent, advice.likelihoods))
        return [say("The chances that these guesses are right are {chances}.", chances=chances)]
    if play.reveal:
        return [say("That leaves the others as unsure of your monk as they can be.")]
    quiet = say("No card does much good now, and this move does the least harm.")
    return [*_gains(advice, words)][:2] or [quiet]


def _gains(advice: Explanation, words: Words) -> Iterator[str]:
    if advice.own_clues < 0:
        yield words.plural(
            "It saves your monk {count} clue, as things stand.",
            "It saves your monk {count} clues, as things stand.",
            -advice.own_clues,
        )
    monk, owner, clues = advice.rival or ("", None, 0)
    if owner and clues > 0:
        yield words.say("It harms {monk}, who may belong to a rival.", monk=words.figure(monk))
    if (decoy := advice.decoy) and decoy.after - decoy.before >= _A_GOOD_BLUFF:
        yield words.say("It makes you look more like {monk}.", monk=words.figure(decoy.monk))
    if advice.held_tiles[1] > advice.held_tiles[0] and advice.clock[1] is not None:
        yield words.say("You gain a time tile.")
    if (later := advice.clock[1]) is not None and DAY_HOURS - later < CARD_HOURS[-1]:
        yield words.say("Someone else may have to end the day.")


def describe_help_given(steps: Sequence[Step], words: Words) -> Iterator[str]:
    """For each opponent, how often they helped each monk who could still be theirs."""
    state = steps[-1].after
    for seat, name in words.names(state).items():
        if seat != OWN_SEAT:
            helped = Counter(
                change.monk
                for step in steps
                for change in step.find_all(TrackChanged)
                if step.before.turn == seat and _is_help(change)
            )
            monks = (monk for monk in unrevealed(state, seat) if monk != OWN_MONK)
            counts = words.series(f"{words.figure(monk)} {helped[monk]}" for monk in monks)
            yield words.say(
                "How many times {player} helped each monk: {counts}.", player=name, counts=counts
            )


def _is_help(change: TrackChanged) -> bool:
    """By a tile or an investigator, which a player chooses; not by the way, through an event."""
    return change.after < change.before and change.rule != "empty-building"
