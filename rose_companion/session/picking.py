"""A seat's task, walked by a list of picks: the laptop's questions, for a phone."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..engine.ballots import Ballot, ask_ballot
from ..engine.entries import Entry
from ..engine.state import Phase, State
from ..prompt.commands import Confirm, Order
from ..prompt.matters import About, Dismissal, Matter, matters_at
from ..prompt.options import Option, answers_to, confirmation
from ..prompt.phrasing import ask
from ..prompt.position import Position
from ..prompt.preview import Note, preview
from ..prompt.prompt import Prompt
from ..text.facts import guesses_line
from ..text.words import Words, message
from .declined import Declined

_ON_A_PHONE = (About.REFILL, About.EVENT, About.MOVE, About.SECOND_USE)


class NextPick(NamedTuple):
    question: str
    options: tuple[Option, ...]
    notes: tuple[Note, ...] = ()


def walk_turn(
    position: Position, seat: str, picks: Sequence[str], words: Words
) -> NextPick | tuple[Entry, ...] | None:
    """What comes next, or what was confirmed. None if this seat has nothing to do."""
    if not (matters := _matters_of(position, seat)):
        return None
    dismissed: set[Dismissal] = set()
    prompt = Prompt(
        position, words, lambda _: [m for m in matters if m.dismissal not in dismissed][:1]
    )
    prompt.dismissed = dismissed

    def options() -> tuple[Option, ...]:
        return tuple(
            o for o in prompt.offer.options if o.command != Order.DISMISS or len(matters) > 1
        )

    for pick in picks:
        option = _picked(options(), pick)
        if option.command == Confirm():
            return prompt.reading.entries
        prompt.pick(option)
    prompt.highlight = None
    return NextPick(prompt.offer.question, options(), preview(prompt).notes)


def _matters_of(position: Position, seat: str) -> list[Matter]:
    """A refill is for the player who took the last tile, and all else for the one to move."""
    state, refill = position.state, position.open_refill
    taker = position.steps[refill[0]].before.turn if refill else None
    if state.phase == Phase.SETUP or state.unplaced:
        return []
    return [
        matter
        for matter in matters_at(position)
        if matter.about in _ON_A_PHONE
        and seat == (taker if matter.about == About.REFILL else state.turn)
    ]


def walk_ballot(
    state: State, seat: str, own_monk: str | None, picks: Sequence[str], words: Words
) -> NextPick | Ballot:
    flow, left = ask_ballot(state, seat, own_monk), list(picks)
    answer: Any = None
    try:
        while True:
            question = flow.send(answer)
            options = tuple(answers_to(question, state, words))
            if not left:
                return NextPick(ask(question, state, words), options)
            answer = _picked(options, left.pop(0)).answer
    except StopIteration as finished:
        ballot: Ballot = finished.value
    options = (confirmation(words),)
    if left and _picked(options, left[0]):
        return ballot
    return NextPick("", options, (Note(describe_ballot(ballot, seat, state, words), "preview"),))


def describe_ballot(ballot: Ballot, seat: str, state: State, words: Words) -> str:
    monk = words.figure(ballot.monk)
    if state.phase == Phase.REVEAL:
        return words.say("You show {monk}.", monk=monk)
    own = words.say("Your monk is {monk}.", monk=monk)
    return words.sentences([guesses_line(dict(ballot.guesses), seat, state, words), own])


def _picked(options: Sequence[Option], pick: str) -> Option:
    for option in options:
        if option.value == pick:
            return option
    raise Declined(message("One of your choices is no longer open. Choose again."))
