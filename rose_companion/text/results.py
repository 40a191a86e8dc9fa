"""The sentences for a finished game: each score, and who won."""

from ..engine.state import BareScore, Result, Score, State
from .words import Words


def describe_score(line: Score | BareScore, state: State, words: Words) -> str:
    who = {"player": words.names(state)[line.seat], "total": line.total}
    if line.monk is None:
        return words.say("{player} scored {total}.", **who)
    if isinstance(line, BareScore):
        return words.say(
            "{player} was {monk} and scored {total}.", monk=words.figure(line.monk), **who
        )
    return words.plural(
        "{player} was {monk}: {count} clue + {guesses} for being guessed "
        "+ {cards} for event cards = {total}.",
        "{player} was {monk}: {count} clues + {guesses} for being guessed "
        "+ {cards} for event cards = {total}.",
        line.clues,
        monk=words.figure(line.monk),
        guesses=line.guess_points,
        cards=line.card_points,
        **who,
    )


def announce_winners(result: Result, state: State, words: Words) -> str:
    winners = words.all_of(words.names(state)[seat] for seat in result.winners)
    if len(result.winners) > 1:
        return words.say("{players} share the win!", players=winners)
    return words.say("{player} wins!", player=winners)
