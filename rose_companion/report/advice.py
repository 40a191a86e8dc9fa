"""Advice with its grounds, and those grounds as sentences."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..advisor.beliefs import beliefs
from ..advisor.counsel import Advice, Beliefs, Play, Secret
from ..advisor.search import advise
from ..content.mix import Mix
from ..engine.cards import Card
from ..engine.entries import Entry, Move, Reveal, Skip
from ..engine.game import Step
from ..engine.pieces import MONKS
from ..engine.state import State
from ..record.hands import write_card
from ..record.writer import write_entry
from ..text.cards import describe_move
from ..text.words import Words
from .outlook import outlook

# A smaller change in what the table believes is not worth a sentence.
_NOTICEABLE = 0.03
_LIKELY = 0.3


class Grounds(NamedTuple):
    play: Play
    # The rest stays as it is when the play depends on unknown tiles.
    is_known: bool = False
    suspicion: int = 0
    clues: int = 0
    # The monk whose fate matters most for the rivals, his likeliest owner, and his clues.
    rival: tuple[str, str | None, int] | None = None
    # The table's belief in the player's real monk, before and after.
    exposure: tuple[float, float] = (0, 0)
    ends_day: bool = False


class Counsel(NamedTuple):
    advice: Advice
    grounds: tuple[Grounds, ...]
    beliefs: Beliefs


def entries_of(play: Play, seat: str) -> tuple[Entry, ...]:
    if play.reveal:
        return (Reveal(((seat, play.reveal),)),)
    return tuple(filter(None, (play.move, play.then))) or (Skip(),)


def card_in_play(steps: Sequence[Step], hand: Sequence[Card]) -> Card:
    """Before a second use: the card among these that made the first, or else the likelier kind."""
    move = next(step.entry for step in reversed(steps) if isinstance(step.entry, Move))
    if move.hours is None:
        return Card()
    as_a_monk_card = move.figure in MONKS and any(card.target == move.figure for card in hand)
    return Card(move.figure if as_a_monk_card else move.building, move.hours)


def counsel(steps: Sequence[Step], secret: Secret, mix: Mix, seed: int) -> Iterator[Counsel]:
    table = beliefs(steps, mix, (secret.seat, secret.monk))
    rivals = {seat: chances for seat, chances in table.items() if seat != secret.seat}
    known: dict[tuple[Entry, ...], Grounds] = {}
    for advice in advise(steps, secret, mix, seed):
        grounds = []
        for play in advice.plays:
            entries = entries_of(play, secret.seat)
            if entries not in known:
                known[entries] = _grounds(play, steps, secret, rivals, mix)
            grounds.append(known[entries]._replace(play=play))
        yield Counsel(advice, tuple(grounds), rivals)


def _grounds(
    play: Play, steps: Sequence[Step], secret: Secret, rivals: Beliefs, mix: Mix
) -> Grounds:
    state, (seat, monk, _) = steps[-1].after, secret
    public = beliefs(steps, mix)[seat]
    if play.reveal:
        after = public[monk] / max(public[monk], 1 - public[play.reveal], 1e-9)
        return Grounds(play, True, exposure=(public[monk], after))
    entries = entries_of(play, seat)
    seen = outlook(state, entries) or (outlook(state, entries[:1]) if play.then else None)
    if seen is None:
        return Grounds(play)
    owned = {other: sum(chances[other] for chances in rivals.values()) for other in MONKS}
    touched = max(
        MONKS, key=lambda other: (abs(owned[other] * seen.clues[other]), seen.clues[other])
    )
    owner = max(rivals, key=lambda other: rivals[other][touched])
    rival = (touched, owner if rivals[owner][touched] >= _LIKELY else None, seen.clues[touched])
    return Grounds(
        play,
        True,
        seen.suspicion[monk],
        seen.clues[monk],
        rival if owned[touched] * seen.clues[touched] else None,
        (public[monk], beliefs([*steps, *seen.steps], mix)[seat][monk]),
        seen.ends_day,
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


def as_json(found: Counsel, seat: str, state: State, words: Words) -> dict[str, Any]:
    """What `advise --json` prints. Its keys are public."""
    plays = [
        {
            "entry": write_entry(entries_of(grounds.play, seat)[0]),
            "then": write_entry(grounds.play.then) if grounds.play.then else None,
            "card": write_card(grounds.play.card) if grounds.play.card else None,
            "win_chance": round(grounds.play.win_chance, 3),
            "too_close_to_call": grounds.play.is_close,
            "why": why(grounds, state, words),
        }
        for grounds in found.grounds
    ]
    table = {s: {m: round(p, 4) for m, p in row.items()} for s, row in found.beliefs.items()}
    return {"plays": plays, "beliefs": table}
