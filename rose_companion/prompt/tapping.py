"""A flow walked by taps. Each request brings all its picks, so the laptop keeps no half entry."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..engine import questions as q
from ..engine.entries import Move, Pairs
from ..engine.flows import Asking
from ..engine.questions import NONE, Question
from ..engine.state import State
from ..engine.variants import hooks_of
from ..text.words import Words
from .options import Option, answers_to, value_of
from .phrasing import ask, label

Answer = str | int


class Pick(NamedTuple):
    question: Question
    answer: Answer

    @property
    def value(self) -> str:
        return value_of(type(self.question), self.answer)


class Walk(NamedTuple):
    # The picks for as long as they are legal, and those after that.
    picks: tuple[Pick, ...]
    unused: tuple[str, ...]
    # The optional questions since the last pick, then the one that must be answered, if any.
    open: tuple[Question, ...]
    # What the flow gives if nothing more is picked.
    outcome: Any = None


class Asked(NamedTuple):
    text: str
    options: tuple[Option, ...]
    is_optional: bool
    # The player that it is about.
    seat: str = ""
    # The last pick, if that answered this question and another tap may replace it.
    chosen: str = ""


def walk(flow: Asking[Any], values: Sequence[str]) -> Walk:
    picks: list[Pick] = []
    passed: list[Question] = []
    left, answer = tuple(values), None
    try:
        while True:
            question = flow.send(answer)
            offered: dict[str, Any] = {value_of(type(question), a): a for a in question.answers}
            if (answer := offered.get(left[0]) if left else None) is not None:
                picks, passed, left = [*picks, Pick(question, answer)], [], left[1:]
            elif question.optional:
                passed.append(question)
            else:
                return Walk(tuple(picks), left, (*passed, question))
    except StopIteration as finished:
        return Walk(tuple(picks), left, tuple(passed), finished.value)


def questions_after(walked: Walk, state: State, words: Words) -> Iterator[Asked]:
    def asked(question: Question, chosen: str = "") -> Asked:
        options = tuple(answers_to(question, state, words))
        seat = question.opponent if isinstance(question, q.WhichGuess) else ""
        return Asked(_ask(question, state, words), options, question.optional, seat, chosen)

    for question in walked.open:
        # Most optional questions can wait until the rest is answered, and so come one at a time.
        is_in_turn = walked.outcome is not None or isinstance(question, q.HowManyHours)
        is_a_choice = bool(question.answers) and not isinstance(question, q.WhichTile)
        if not question.optional or (is_in_turn and is_a_choice):
            yield asked(question)
    for last in walked.picks[-1:]:
        if isinstance(last.question, q.HowManySpent):
            yield asked(last.question, last.value)


def _ask(question: Question, state: State, words: Words) -> str:
    """The prompt's own question, unless that speaks of keys or to the whole table."""
    say = words.say
    match question:
        case q.WhoMoves(again=True):
            return say("If you use the card again, which figure do you move?")
        case q.WhoMoves():
            return say("Which figure do you move?")
        case q.HowManyHours(optional=True):
            return say("If you played a building card, how many hours are on it?")
        case q.HowManyHours():
            return say("How many hours are on the card?")
        case q.WhichTile():
            return say("Which tile do you take?")
        case q.HowManySpent():
            return say("Do you want to spend time tiles? Each one saves an hour.")
        case q.WhoTookTheCard():
            return say("Who takes the event card?")
        case q.WhoseCluesMoved():
            return say("Did any monk's clues change today? If so, pick him.")
        case q.WhichEventWasUp():
            return say("Was this today's event? If so, pick it, because it changes the conversion.")
        case q.WhatIsShown():
            return say("Which colour do you reveal? It must not be your own monk's.")
        case q.WhichGuess(opponent=seat):
            return say("Which monk do you guess for {player}?", player=words.names(state)[seat])
        case q.WhichIdentity():
            return say("Which monk is yours?")
    return ask(question, state, words)


def recall(pick: Pick, state: State, words: Words) -> str:
    """A pick as it reads in the row of those made so far."""
    question, answer = pick
    plain = label(question, answer, state, words)
    match question:
        case q.HowManyHours():
            return words.say("{hours} h card", hours=answer)
        case q.WhichTile():
            return words.say("Tile {value}", value=answer)
        case q.UpOrDown(monks):
            return f"{words.series(map(words.figure, monks))} {plain}"
        case q.WhatItShows(field="suspicion", subject=str(monk)):
            return f"{words.figure(monk)} {plain}"
    return plain


def picks_of_move(move: Move, state: State) -> list[str]:
    """What would be tapped to make it, but for the tiles of a building that are not known."""
    turned, monks = dict(move.directions), state.monks_in(move.building)
    asked_about = monks if hooks_of(state).mixed_directions else monks[:1]
    answers: list[tuple[type[Question], Answer | None]] = [
        (q.WhoMoves, move.figure),
        (q.WhereTo, move.building),
        (q.HowManyHours, move.hours),
        (q.WhichTile, move.take if state.tiles[move.building] else None),
        *((q.UpOrDown, turned.get(monk)) for monk in asked_about),
        *zip((q.WhoGetsClues, q.WhoShares), move.give, strict=False),
        (q.HowManySpent, move.spend or None),
    ]
    return [value_of(question, answer) for question, answer in answers if answer is not None]


def picks_of_guesses(guesses: Pairs, seat: str, state: State) -> list[str]:
    others = (other for other in state.players if other != seat)
    return [value_of(q.WhichGuess, dict(guesses).get(other, NONE)) for other in others]
