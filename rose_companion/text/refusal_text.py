"""Why the rules forbid an entry, and what to do instead."""

from typing import Any

from ..engine.events import EVENTS
from ..engine.pieces import FIGURES
from ..engine.refusals import Reason, Refusal
from ..engine.state import Phase, State
from .cards import card_name
from .words import Words, message

_REFUSALS = {
    Reason.GAME_OVER: message("The game is over. Undo the verdict to change anything."),
    Reason.NAMED_TWICE: message("{item} is named twice. Name each only once."),
    Reason.NO_SUCH_SEAT: message(
        "Nobody sits at {letter}. Use the letter of a player in the game."
    ),
    Reason.OUT_OF_RANGE: message("{value} is out of range. Use a number from {low} to {high}."),
    Reason.SEAT_ORDER: message("Seats are filled in order, and the next one is {letter}."),
    Reason.TABLE_FULL: message("The table is full. At most five can play."),
    Reason.TOO_LATE_TO_JOIN: message("The game has begun. Players join before the first event."),
    Reason.NAME_LENGTH: message("A name needs 1 to {longest} characters."),
    Reason.NAME_CHARACTERS: message(
        "A name cannot hold tabs or control characters. Type it again."
    ),
    Reason.NAME_TAKEN: message("Another player is called {name}. Choose a different name."),
    Reason.TOO_FEW_PLAYERS: message("The game needs two players first, as in “player A Ann”."),
    Reason.FIGURES_UNPLACED: message(
        "Not yet on the board: {figures}. Place them first, as in “place red stable”."
    ),
    Reason.TOO_MANY_TILES: message("A building holds at most two tiles."),
    Reason.TILE_VALUE: message("No tile shows {value}. Tiles show 2 to 6."),
    Reason.EVENT_PLAYED: message("“{event}” has been played already. Still to come: {events}."),
    Reason.STAYING_PUT: message("{figure} is in the {building} already. Choose another building."),
    Reason.HOURS_MISSING: message("The card's hours are missing. Add 0 to 5 after the building."),
    Reason.HOURS_RANGE: message("No card shows {hours} hours. Cards show 0 to 5."),
    Reason.HOURS_ON_OWN_CARD: message(
        "{figure} always takes {hours} hours, so leave the hours out. "
        "A building card moves him only under the house rule “Any figure”."
    ),
    Reason.HOURS_ON_SECOND_USE: message("A card's time counts once. Leave the hours out."),
    Reason.SECOND_USE_OF_OWN_CARD: message("This card can only move William or Adso again."),
    Reason.SECOND_USE_FIGURE: message("This card cannot move {figure} now. It can move {choices}."),
    Reason.SECOND_USE_BUILDING: message("This card can only bring {figure} to the {building}."),
    Reason.SPENDING_FORBIDDEN: message(
        "Nobody may spend time tiles under today's event. Leave “spend” out."
    ),
    Reason.SPEND_MORE_THAN_HELD: message(
        "{seat} cannot spend {spend}. Time tiles held before this move: {held}."
    ),
    Reason.SPEND_MORE_THAN_HOURS: message(
        "Each time tile takes one hour off the card, so at most {hours} can be spent here."
    ),
    Reason.TILES_UNKNOWN: message(
        "The tiles in the {building} are not known. Enter them first, "
        "as in “tiles {building_word} red4 blue2”."
    ),
    Reason.TAKE_MISSING: message("{figure} has two tiles there. Add “take” with {values}."),
    Reason.TAKE_ABSENT: message("{figure} has no {take} there. Take the {values}."),
    Reason.NOTHING_TO_TAKE: message(
        "{figure} has no tile to take in the {building}. Leave “take” out."
    ),
    Reason.DIRECTION_ON_MONK: message("Only William and Adso need + or −. Leave the signs out."),
    Reason.DIRECTION_MISSING: message(
        "Every monk there goes up or down. Add + or − for {figures}."
    ),
    Reason.DIRECTION_ABSENT: message(
        "{figure} is not in the {building}. Give + or − only for the monks there."
    ),
    Reason.DIRECTIONS_MIXED: message(
        "By the house rule, all monks there go the same way. Use only + or only −."
    ),
    Reason.GIVE_MISSING: message(
        "This move hands out 2 clues. Add “give” with one or two monks, as in “give red”."
    ),
    Reason.GIVE_TOO_MANY: message("There are only 2 clues. Give them to one monk or two."),
    Reason.NOTHING_TO_GIVE: message("This move hands out no clues. Leave “give” out."),
    Reason.PLAYERS_MISSING: message("Every player needs a colour. Still missing: {seats}."),
    Reason.ALREADY_REVEALED: message("{seat} has revealed {figure} before. Choose {choices}."),
    Reason.TOO_MANY_REVEALED: message("A player reveals at most three colours in a game."),
    Reason.GUESS_SELF: message("{seat} can only guess the other players."),
    Reason.GUESS_COLOUR_TWICE: message(
        "{seat} has only one marker for {figure}. Guess each colour at most once."
    ),
    Reason.MONK_SHARED: message("Two players cannot both be {figure}. Check the identity cards."),
    Reason.IDENTITY_REVEALED: message(
        "{seat} revealed {figure}, and so cannot be that monk. Choose {choices}, or correct that "
        "reveal."
    ),
    Reason.OWN_MONK_SHOWN: message("That is your own monk. Reveal another colour."),
    Reason.NO_CARD_FOR_FIGURE: message("No card that you can play moves {figure}."),
    Reason.NO_CARD_FOR_BUILDING: message(
        "No card that you can play takes {figure} to the {building}."
    ),
    Reason.NOT_THE_CARDS_HOURS: message(
        "Your card shows different hours. This move needs {cards}."
    ),
    Reason.SECOND_USE_UNSAID: message("To use the card a second time, start with “again”."),
    Reason.NOT_OWN_PLAY: message(
        "In a practice game you enter only your own play. The app does the rest."
    ),
    Reason.EVENT_UP_ALREADY: message(
        "Today's event is “{event}” already. To change it, use “set event”."
    ),
    Reason.DAY_HAS_NO_EVENT: message(
        "Today is entered as having no event. If it has one, correct it with “set event”."
    ),
    Reason.CARD_TAKER_MISSING: message("Say who takes the event card, as in “end day B”."),
    Reason.MEETING_IS_A_MOVE: message(
        "You are entering every move. Move William or Adso, and the app converts by itself."
    ),
    Reason.NO_MEETING_TODAY: message(
        "Today's event is “{event}”, so suspicion becomes clues only when the day ends."
    ),
    Reason.MEETING_IS_THE_EVENT: message(
        "William met Adso today, so today's event is “{event}”. If he did not, delete the meeting "
        "in History."
    ),
    Reason.MEETING_CARD_USED: message(
        "“{event}” was the event of an earlier day, and no event comes twice. If that day is "
        "wrong, change it in History."
    ),
    Reason.SCORES_MISSING: message("Every player needs a score. Still missing: {seats}."),
    Reason.NO_CLOCK_AT_VERDICT: message("There is no time on day 7. Correct the day first."),
}

_NOT_NOW = {
    Phase.SETUP: message("Not yet: the players, the eight figures and the first event come first."),
    Phase.EVENT: message("Not now: the day's event comes first, as in “event moved-monk”."),
    Phase.MOVE: message("Not now: the day is not over, and it is {player}'s move."),
    Phase.AGAIN: message("Not now: {player} may use the card again. Enter “again …” or “skip”."),
    Phase.DAY: message(
        "Not now: you are entering only each day's scores. To enter moves, put “track moves” first."
    ),
    Phase.REVEAL: message(
        "Not now: the reveal comes first. Enter “reveal A blue, B red …” or “skip”."
    ),
    Phase.VERDICT: message("Not now: the six days are over. Enter the guesses and identities."),
}


def explain_refusal(refusal: Refusal, state: State, words: Words) -> str:
    if refusal.reason == Reason.NOT_NOW:
        sentence = _NOT_NOW[refusal.values["phase"]]
        return words.say(sentence, player=words.names(state).get(state.turn))
    values = {
        key: _value_in_words(key, value, state, words) for key, value in refusal.values.items()
    }
    if "building" in refusal.values:
        values["building_word"] = words.spelling("building", refusal.values["building"])
    return words.say(_REFUSALS[refusal.reason], **values)


def _value_in_words(key: str, value: Any, state: State, words: Words) -> object:
    """Return one of a refusal's values as its sentence shows it. The key says what it holds."""
    match key:
        case "figure":
            return words.figure(value)
        case "figures":
            return words.all_of(map(words.figure, value))
        case "choices":
            return words.any_of(map(words.figure, value))
        case "building":
            return words.building(value)
        case "seat":
            return words.names(state)[value]
        case "seats":
            return words.all_of(words.names(state)[seat] for seat in value)
        case "event":
            return words.title(value)
        case "events":
            return words.series(map(words.title, value))
        case "cards":
            return words.any_of(card_name(card, words) for card in value)
        case "values":
            return words.any_of(value)
        case "item" if value in FIGURES:
            return words.figure(value)
        case "item" if value in EVENTS:
            return words.title(value)
    return value
