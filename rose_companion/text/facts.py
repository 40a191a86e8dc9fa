"""The sentence for a value that was stated or changed, with what it was before."""

from collections.abc import Mapping, Sequence

from ..engine.effects import Noted
from ..engine.pieces import MONKS, Tile
from ..engine.state import State, Tracking
from .words import Words, message

_NUMBER_CHANGES = {
    "suspicion": message("{subject}'s suspicion: {before} to {after}."),
    "clues": message("{subject}'s clues: {before} to {after}."),
    "held": message("{subject}'s time tiles: {before} to {after}."),
    "cards": message("{subject}'s event cards: {before} to {after}."),
    "time": message("The clock: {before}:00 to {after}:00."),
    "day": message("The day: {before} to {after}."),
}


def describe_noted(fact: Noted, names: Mapping[str, str], words: Words) -> str:
    """Return the sentence for a stated value. `names` are the players' names, by seat."""
    subject = fact.subject or ""
    value = fact.after
    match fact.field:
        case field if field in _NUMBER_CHANGES:
            return _describe_number(fact, names, words)
        case "players":
            return words.say("{player} has seat {letter}.", player=value.name, letter=subject)
        case "figures":
            figure = words.figure(subject)
            building = words.building(value)
            return words.say("{figure} stands in the {building}.", figure=figure, building=building)
        case "tiles":
            return _describe_tiles(subject, value, words)
        case "tracking" if value == Tracking.DAYS:
            return words.say("Only each day's scores are entered.")
        case "tracking":
            return words.say("From here on, every move is entered.")
        case "turn":
            return words.say("It is {player}'s turn.", player=names[value])
        case "event":
            return describe_event(value, words)
        case "earlier_events":
            events = words.series(map(words.title, sorted(value)))
            return words.say("Events of earlier days: {events}.", events=events)
        case "house_rules" if fact.rule in value:
            return words.say("The house rule “{title}” is on.", title=words.title(fact.rule))
        case "house_rules":
            return words.say("The house rule “{title}” is off.", title=words.title(fact.rule))
        case "revealed" if value:
            monks = words.series(map(words.figure, value))
            return words.say("{player} has revealed: {monks}.", player=names[subject], monks=monks)
        case "revealed":
            return words.say("{player} has revealed nothing.", player=names[subject])
        case "guesses" if value:
            guesses = list_guesses(value, names, words)
            return words.say("{player} guesses: {guesses}.", player=names[subject], guesses=guesses)
    return words.say("{player} makes no guess.", player=names[subject])


def describe_event(event: str, words: Words) -> str:
    return words.say("{title}: {text}", title=words.title(event), text=words.text(event))


def describe_guesses(guesses: Mapping[str, str], seat: str, state: State, words: Words) -> str:
    """Return the sentence for the guesses that this seat makes."""
    fact = Noted("guesses", seat, before=None, after=guesses, rule="verdict")
    return describe_noted(fact, words.names(state), words)


def list_guesses(guesses: Mapping[str, str], names: Mapping[str, str], words: Words) -> str:
    """Return a list such as "Ann is Red, Ben is Blue"."""
    return words.series(
        words.say("{player} is {monk}", player=names[seat], monk=words.figure(monk))
        for seat, monk in guesses.items()
    )


def _describe_number(fact: Noted, names: Mapping[str, str], words: Words) -> str:
    if fact.subject is None:
        name = ""
    elif fact.subject in MONKS:
        name = words.figure(fact.subject)
    else:
        name = names[fact.subject]
    sentence = _NUMBER_CHANGES[fact.field]
    return words.say(sentence, subject=name, before=fact.before, after=fact.after)


def _describe_tiles(building: str, tiles: Sequence[Tile] | None, words: Words) -> str:
    name = words.building(building)
    if tiles is None:
        return words.say("The tiles in the {building} are unknown.", building=name)
    if not tiles:
        return words.say("No tiles lie in the {building}.", building=name)
    listed = words.series(words.tile(tile, gap=" ") for tile in tiles)
    return words.say("Tiles in the {building}: {tiles}.", building=name, tiles=listed)
