"""The sentences for a finished game: each score, and who won."""

from ..engine.state import BareScore, Result, Score, State
from .words import Words, message

SCORES_UNKNOWN = message("The scores are not known.")


def describe_score(score: Score | BareScore, state: State, words: Words) -> str:
    player = words.names(state)[score.seat]
    if score.monk is None:
        return words.say("{player} scored {total}.", player=player, total=score.total)
    monk = words.figure(score.monk)
    if isinstance(score, BareScore):
        return words.say(
            "{player} was {monk} and scored {total}.", player=player, monk=monk, total=score.total
        )
    return words.plural(
        "{player} was {monk}: {count} clue + {guesses} for being guessed "
        "+ {cards} for event cards = {total}.",
        "{player} was {monk}: {count} clues + {guesses} for being guessed "
        "+ {cards} for event cards = {total}.",
        score.clues,
        player=player,
        monk=monk,
        guesses=score.guess_points,
        cards=score.card_points,
        total=score.total,
    )


def describe_scores(result: Result, state: State, words: Words) -> list[str]:
    """Return a sentence for each score, or one to say that there are none."""
    if not result.scores:
        return [words.say(SCORES_UNKNOWN)]
    return [describe_score(score, state, words) for score in result.scores]


def announce_winners(result: Result, state: State, words: Words) -> str:
    winners = words.all_of(words.names(state)[seat] for seat in result.winners)
    if len(result.winners) > 1:
        return words.say("{players} share the win!", players=winners)
    return words.say("{player} wins!", player=winners)
