"""The sentence for a value that was stated or changed, with what it was before."""

from collections.abc import Mapping

from ..engine.effects import Noted
from ..engine.state import State, Tracking
from .words import Words, message

_NUMBERS = {
    "suspicion": message("{subject}'s suspicion: {before} to {after}."),
    "clues": message("{subject}'s clues: {before} to {after}."),
    "held": message("{subject}'s time tiles: {before} to {after}."),
    "cards": message("{subject}'s event cards: {before} to {after}."),
    "time": message("The clock: {before}:00 to {after}:00."),
    "day": message("The day: {before} to {after}."),
}


def describe_noted(fact: Noted, names: Mapping[str, str], words: Words) -> str:
    field, subject, after = fact.field, fact.subject or "", fact.after
    if field in _NUMBERS:
        who = words.figure(subject) if field in ("suspicion", "clues") else names.get(subject)
        return words.say(_NUMBERS[field], subject=who, before=fact.before, after=after)
    match field:
        case "players":
            return words.say("{player} has seat {letter}.", player=after.name, letter=subject)
        case "figures":
            figure, building = words.figure(subject), words.building(after)
            return words.say("{figure} stands in the {building}.", figure=figure, building=building)
        case "tiles":
            return _tiles(fact, words)
        case "tracking" if after == Tracking.DAYS:
            return words.say("Only each day's scores are entered.")
        case "tracking":
            return words.say("From here on, every move is entered.")
        case "turn":
            return words.say("It is {player}'s turn.", player=names[after])
        case "event":
            return words.say("{title}: {text}", title=words.title(after), text=words.text(after))
        case "earlier_events":
            events = words.series(map(words.title, sorted(after)))
            return words.say("Events of earlier days: {events}.", events=events)
        case "house_rules" if fact.rule in after:
            return words.say("The house rule “{title}” is on.", title=words.title(fact.rule))
        case "house_rules":
            return words.say("The house rule “{title}” is off.", title=words.title(fact.rule))
        case "revealed" if after:
            monks = words.series(map(words.figure, after))
            return words.say("{player} has revealed: {monks}.", player=names[subject], monks=monks)
        case "revealed":
            return words.say("{player} has revealed nothing.", player=names[subject])
        case "guesses" if after:
            guesses = words.series(
                words.say("{player} is {monk}", player=names[seat], monk=words.figure(monk))
                for seat, monk in after.items()
            )
            return words.say("{player} guesses: {guesses}.", player=names[subject], guesses=guesses)
    return words.say("{player} makes no guess.", player=names[subject])


def describe_guesses(guesses: Mapping[str, str], seat: str, state: State, words: Words) -> str:
    return describe_noted(
        Noted("guesses", seat, None, guesses, "verdict"), words.names(state), words
    )


def _tiles(fact: Noted, words: Words) -> str:
    building = words.building(fact.subject or "")
    if fact.after is None:
        return words.say("The tiles in the {building} are unknown.", building=building)
    if not fact.after:
        return words.say("No tiles lie in the {building}.", building=building)
    tiles = words.series(words.tile(tile, gap=" ") for tile in fact.after)
    return words.say("Tiles in the {building}: {tiles}.", building=building, tiles=tiles)
