"""Why one play was better than the one that was made: each respect, with both numbers."""

from collections.abc import Iterator

from ..advisor.explanations import Explanation
from ..engine.cards import Card
from ..engine.pieces import LAST_DAY, MONKS
from ..engine.state import State
from .numbers import percent
from .reasons import is_near_dusk, supposition
from .words import Words

# A smaller difference between two chances is not given as a reason.
_NOTICEABLE = 0.04
# Nor is harm to a monk who is less likely than this to be an opponent's.
_WORTH_HARMING = 0.1


def why_better(best: Explanation, played: Explanation, state: State, words: Words) -> str:
    if best.play.guesses:
        return words.sentences(_of_guesses(best, played, state, words))
    said = [*_of_tracks(best, played, words), *_of_cover(best, played, words)]
    said += _of_the_day(best, played, words)
    said += _of_what_is_kept(best, played, words) if state.day < LAST_DAY else ()
    return words.sentences(said) or words.say(
        "No single number shows why. The assistant expects it to work out better later."
    )


def _of_guesses(
    best: Explanation, played: Explanation, state: State, words: Words
) -> Iterator[str]:
    made = dict(zip(played.play.guesses, played.likelihoods, strict=True))
    chances = {seat: chance for (seat, _), chance in made.items()}
    for (seat, monk), chance in zip(best.play.guesses, best.likelihoods, strict=True):
        if (seat, monk) not in made:
            yield words.say(
                "The chance that {player} was {monk} was {chance}. For the colour that you "
                "guessed, it was {yours}.",
                player=words.names(state)[seat],
                monk=words.figure(monk),
                chance=percent(chance),
                yours=percent(chances[seat]),
            )
    if sum(best.likelihoods) - sum(played.likelihoods) < _NOTICEABLE:
        yield words.say("A right guess matters most against a player who could beat you.")


def _of_tracks(best: Explanation, played: Explanation, words: Words) -> list[str]:
    said = [*_of_own_clues(best, played, words), *_of_a_rivals_clues(best, played, words)]
    if said:
        gambles = dict.fromkeys([*best.gambles, *played.gambles])
        said += [supposition(gamble, words) for gamble in gambles]
    return said


def _of_own_clues(best: Explanation, played: Explanation, words: Words) -> Iterator[str]:
    if best.own_clues < played.own_clues:
        yield words.plural(
            "If the day had ended then, your monk would have had {count} clue fewer than "
            "after your play.",
            "If the day had ended then, your monk would have had {count} clues fewer than "
            "after your play.",
            played.own_clues - best.own_clues,
        )


def _of_a_rivals_clues(best: Explanation, played: Explanation, words: Words) -> Iterator[str]:
    if best.play.reveal:
        return
    owned = best.owned_by_a_rival
    extra = {monk: best.clues_by_tonight[monk] - played.clues_by_tonight[monk] for monk in MONKS}
    harmed = [monk for monk in MONKS if extra[monk] > 0 and owned[monk] >= _WORTH_HARMING]
    if not harmed:
        return
    monk = max(harmed, key=lambda monk: owned[monk] * extra[monk])
    yield words.plural(
        "If the day had ended then, {monk} would have had {count} clue more than after your play.",
        "If the day had ended then, {monk} would have had {count} clues more than after your play.",
        extra[monk],
        monk=words.figure(monk),
    )
    yield words.say(
        "The chance that he was an opponent's monk was {chance}.", chance=percent(owned[monk])
    )


def _of_cover(best: Explanation, played: Explanation, words: Words) -> Iterator[str]:
    if (
        best.exposure
        and played.exposure
        and played.exposure.after - best.exposure.after > _NOTICEABLE
    ):
        yield words.say(
            "The others would be {best} sure of your monk, not {yours}.",
            best=percent(best.exposure.after),
            yours=percent(played.exposure.after),
        )
    if played.play.reveal:
        yield words.say(
            "You could still pretend to be {monk}.", monk=words.figure(played.play.reveal)
        )


def _of_the_day(best: Explanation, played: Explanation, words: Words) -> Iterator[str]:
    risk, yours = (1.0 if each.clock[1] is None else each.card_risk for each in (best, played))
    if is_near_dusk(played) and yours - risk > _NOTICEABLE:
        yield words.say(
            "Your risk of ending the day would be {best}, not {yours}.",
            best=percent(risk),
            yours=percent(yours),
        )


def _of_what_is_kept(best: Explanation, played: Explanation, words: Words) -> Iterator[str]:
    if best.held_tiles[1] > played.held_tiles[1]:
        yield words.plural(
            "You would hold {count} time tile, not {yours}.",
            "You would hold {count} time tiles, not {yours}.",
            best.held_tiles[1],
            yours=played.held_tiles[1],
        )
    if (
        (move := played.play.move)
        and move.hours is None
        and best.play.card not in (None, Card())
        and not move.again
    ):
        yield words.say("It keeps the William/Adso card for later.")
