"""Advice and its grounds, as sentences."""

from ..advisor.counsel import Play
from ..advisor.grounds import Grounds
from ..engine.state import State
from .cards import describe_move
from .words import Words, message

# A smaller change in what the table believes is not worth a sentence.
_NOTICEABLE = 0.03


MISSED_MOVES = message(
    "The assistant learns nothing from moves that were not entered, so you may know more."
)


def percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 < chance < 1 else f"{chance:.0%}"


def caveat(words: Words) -> str:
    return words.say("The chances suppose opponents who never bluff. Use them to compare plays.")


def headline(play: Play, words: Words) -> str:
    if play.reveal:
        return words.say("Reveal {monk}", monk=words.figure(play.reveal))
    if play.move is None:
        return words.say("No second use")
    first = describe_move(play.move, words)
    if play.then is None:
        return first
    return words.say("{first}; then {second}", first=first, second=describe_move(play.then, words))


def why(grounds: Grounds, state: State, words: Words) -> str:
    """It says "your monk", so that a glance at the screen does not name him."""
    if not grounds.is_known:
        return words.say(
            "The tiles there have not been entered, so this is an average of the possible ones."
        )
    sentences = [] if grounds.play.reveal else [_own(grounds, words), _rival(grounds, state, words)]
    before, after = grounds.exposure
    if after - before >= _NOTICEABLE:
        sentence = words.say(
            "It gives some away: the table's belief in your monk goes from {before} to {after}.",
            before=percent(before),
            after=percent(after),
        )
    elif before - after >= _NOTICEABLE:
        sentence = words.say(
            "It is good cover: the table's belief in your monk falls from {before} to {after}.",
            before=percent(before),
            after=percent(after),
        )
    else:
        sentence = words.say("It gives almost nothing away.")
    ending = words.say("It ends the day, and you take the event card.") if grounds.ends_day else ""
    return words.sentences([*sentences, sentence, ending])


def _own(grounds: Grounds, words: Words) -> str:
    clues = grounds.clues
    if clues < 0:
        return words.plural(
            "As things stand, it saves your monk {count} clue.",
            "As things stand, it saves your monk {count} clues.",
            -clues,
        )
    if clues > 0:
        return words.plural(
            "As things stand, it gives your monk {count} more clue.",
            "As things stand, it gives your monk {count} more clues.",
            clues,
        )
    if grounds.suspicion:
        change = f"{grounds.suspicion:+}".replace("-", "−")
        return words.say(
            "Your monk's suspicion changes by {change}, but not his rank.", change=change
        )
    return words.say("Your monk is no better or worse off.")


def _rival(grounds: Grounds, state: State, words: Words) -> str:
    if grounds.rival is None:
        return words.say("It costs the likely rivals nothing.")
    monk, owner, clues = grounds.rival
    who = words.figure(monk)
    if owner:
        who = words.say("{monk} (perhaps {player}'s)", monk=who, player=words.names(state)[owner])
    if clues > 0:
        return words.plural(
            "{monk} gets {count} more clue.", "{monk} gets {count} more clues.", clues, monk=who
        )
    return words.plural(
        "{monk} is spared {count} clue.", "{monk} is spared {count} clues.", -clues, monk=who
    )
