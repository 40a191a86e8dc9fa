"""Why one play was better than the one that was made: each respect, with both numbers."""

from collections.abc import Iterator

from ..advisor.grounds import Grounds
from ..engine.cards import Card
from ..engine.pieces import LAST_DAY
from ..engine.state import State
from .advice import percent, signed
from .words import Words

# A smaller difference between two chances is not given as a reason.
_NOTICEABLE = 0.04


def why_better(best: Grounds, played: Grounds, state: State, words: Words) -> str:
    if best.play.guesses:
        return words.sentences(_of_guesses(best, played, state, words))
    said = [*_of_tracks(best, played, words), *_of_cover(best, played, words)]
    said += _of_the_day(best, played, words)
    said += _of_what_is_kept(best, played, words) if state.day < LAST_DAY else ()
    return words.sentences(said) or words.say(
        "It leaves the monks better placed for the rest of the day."
    )


def _of_guesses(best: Grounds, played: Grounds, state: State, words: Words) -> Iterator[str]:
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


def _of_tracks(best: Grounds, played: Grounds, words: Words) -> Iterator[str]:
    if best.own_clues < played.own_clues:
        yield words.say(
            "If the day had ended then, your monk's clues would have changed by {best}, not "
            "{yours}.",
            best=signed(best.own_clues),
            yours=signed(played.own_clues),
        )
    harm, yours = (each.rival[2] if each.rival else 0 for each in (best, played))
    if best.rival and harm > max(0, yours):
        yield words.plural(
            "{monk}, who is probably an opponent's monk, would get {count} more clue.",
            "{monk}, who is probably an opponent's monk, would get {count} more clues.",
            harm,
            monk=words.figure(best.rival[0]),
        )
    elif played.rival and yours < min(0, harm):
        yield words.plural(
            "Your play saved {monk} from {count} clue, and he is probably an opponent's monk.",
            "Your play saved {monk} from {count} clues, and he is probably an opponent's monk.",
            -yours,
            monk=words.figure(played.rival[0]),
        )


def _of_cover(best: Grounds, played: Grounds, words: Words) -> Iterator[str]:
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


def _of_the_day(best: Grounds, played: Grounds, words: Words) -> Iterator[str]:
    risk, yours = (1.0 if each.clock[1] is None else each.card_risk for each in (best, played))
    if yours - risk > _NOTICEABLE:
        yield words.say(
            "Your risk of ending the day would be {best}, not {yours}.",
            best=percent(risk),
            yours=percent(yours),
        )


def _of_what_is_kept(best: Grounds, played: Grounds, words: Words) -> Iterator[str]:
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
