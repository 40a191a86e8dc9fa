"""Each question as a sentence, and each answer as a label and the text that picking it adds."""

from typing import Any

from ..engine.events import EVENTS
from ..engine.pieces import UP
from ..engine.questions import DONE, NONE, UNKNOWN, Question
from ..engine.state import State
from ..record.writer import SIGNS
from ..text.words import Words, message
from .typed_answers import VOCABULARY

_QUESTIONS = {
    "name": message("What is player {letter}'s name?"),
    "figure": message("Which figure does {player} move?"),
    "again": message("Does {player} use the card again?"),
    "building": message("Where does {figure} go?"),
    "hours": message("{figure} to the {building}. Hours on the card:"),
    "take": message("Which tile does {player} take?"),
    "direction": message("{monks}: up or down?"),
    "give": message("Who gets the 2 clues?"),
    "share": message("Share them with another monk?"),
    "spend": message("How many time tiles does {player} spend?"),
    "value": message("The number on the {colour} tile:"),
    "stand": message("Where does {figure} stand?"),
    "event": message("Which event card is turned up for day {day}?"),
    "played": message("Which event was played on an earlier day?"),
    "reveal": message("{player} is not:"),
    "identity": message("{player}'s monk:"),
    "guesser": message("Who guessed that {player} is {figure}?"),
    "guess": message("{player}'s guess for {opponent}:"),
    "piece": message("Which figure stands elsewhere on the board?"),
    "site": message("Which building's tiles?"),
    "rule": message("Which house rule?"),
    "field": message("Correct what?"),
    "monk": message("Which monk?"),
    "seat": message("Which player?"),
    "revealed": message("All that {player} has revealed:"),
    "number": message("The app has {now}. The board shows:"),
}
_FIRST_TILE = {
    "found": message("Which tiles lay in the {building} before this move?"),
    "refill": message("Refill the {building} from the supply. Which two tiles?"),
    "setup": message("Which tiles lie in the {building}?"),
    "correction": message("Which tiles lie in the {building}?"),
}
FIELD_LABELS = {
    "suspicion": message("Suspicion"),
    "clues": message("Clues"),
    "hour": message("Hour"),
    "day": message("Day"),
    "turn": message("Turn"),
    "held": message("Time tiles"),
    "cards": message("Event cards"),
    "revealed": message("Revealed"),
    "event": message("Today's event"),
    "played": message("Earlier events"),
}


def ask(question: Question, state: State, words: Words) -> str:
    kind, about = question.kind, question.about
    if kind == "switch":
        return words.text(about["rule"])
    sentence = _QUESTIONS["again"] if about.get("again") else _QUESTIONS.get(kind, "")
    if kind == "tile":
        second = message("And the second tile in the {building}?")
        sentence = second if about["tiles"] else _FIRST_TILE[about["occasion"]]
    if kind == "event" and state.earlier_events.issuperset(EVENTS):
        sentence = message("All 14 events are marked as played. Which card is turned up today?")
    move = about.get("move")
    figure = about.get("figure") or (move and move.figure)
    building = about.get("building") or (move and move.building)
    return words.say(
        sentence,
        player=words.names(state).get(about.get("seat", state.turn)),
        opponent=words.names(state).get(about.get("opponent", "")),
        figure=figure and words.figure(figure),
        building=building and words.building(building),
        colour=about.get("colour") and words.colour(about["colour"]),
        monks=words.series(map(words.figure, about.get("monks", ()))),
        letter=about.get("letter"),
        now=about.get("now"),
        day=state.day,
    )


def label(question: Question, answer: Any, state: State, words: Words) -> str:
    match question.kind, answer:
        case "guesser", _ if answer == DONE:
            has_some = question.about["scores"][-1].unmasked_by
            return words.say("Nobody else") if has_some else words.say("Nobody")
        case "seat" | "guesser", seat:
            return f"{seat} {state.names[seat]}"
        case "direction", sign:
            return words.say("+ Up") if sign == UP else words.say("− Down")
        case "hours", hours if question.optional:
            return words.say("{hours} h card", hours=hours)
        case "spend", count:
            return words.say("Spend {count}", count=count)
        case "switch", switch:
            return words.say("On") if switch == "on" else words.say("Off")
        case "field", field:
            return words.say(FIELD_LABELS[field])
        case "event" | "played" | "rule", variant:
            return words.title(variant)
        case "building" | "stand" | "site", building:
            return words.building(building)
        case _, int():
            return str(answer)
        case _ if answer == DONE:
            return words.say("That is all")
        case _ if answer == NONE:
            return words.say("None")
        case _ if answer == UNKNOWN:
            return words.say("Unknown")
    return words.figure(answer)


def spell(question: Question, answer: Any, words: Words) -> str:
    kind = question.kind
    if answer == DONE:
        return ","
    if answer in (NONE, UNKNOWN) or kind == "switch":
        return words.spelling("keyword", answer)
    if kind == "direction":
        monks = question.about["monks"]
        return (words.spelling("monk", monks[0]) if len(monks) == 1 else "") + SIGNS[answer]
    word = words.spelling(VOCABULARY[kind], answer) if kind in VOCABULARY else str(answer)
    if question.about.get("again"):
        return f"{words.spelling('keyword', 'again')} {word}"
    if kind in ("take", "spend", "give"):
        return f"{words.spelling('keyword', kind)} {word}"
    return word
