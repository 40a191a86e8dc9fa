"""What one seat may do now, walked by a list of picks: the laptop's questions, for a phone."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from ..engine.ballots import Ballot, ask_ballot
from ..engine.entries import Entry
from ..engine.state import Phase, State
from ..prompt.matters import Dismissal, Matter, matters_at
from ..prompt.options import CONFIRM, DISMISS, Option, answers_to, confirmation
from ..prompt.phrasing import ask
from ..prompt.position import Position
from ..prompt.preview import Note, preview
from ..prompt.prompt import Prompt
from ..text.facts import guesses_line
from ..text.words import Words
from .sharing import SECRET_PHASES, Sharing

_ON_A_PHONE = ("refill", "event", "move", "again")


class Turn(NamedTuple):
    question: str
    options: tuple[Option, ...]
    notes: tuple[Note, ...] = ()


class BadPick(Exception):
    """The pick was not among the options."""


def walk_task(
    sharing: Sharing, seat: str, picks: Sequence[str], words: Words
) -> Turn | Ballot | tuple[Entry, ...] | None:
    """The next stage, or what was confirmed. None if this seat has nothing to do."""
    position = Position(sharing.table.document.steps)
    if position.state.phase in SECRET_PHASES:
        return walk_ballot(position.state, seat, sharing.chairs[seat].monk, picks, words)
    matters = _matters_of(position, seat)
    if not matters:
        return None

    def remaining(_: Position, dismissed: Collection[Dismissal]) -> list[Matter]:
        return [matter for matter in matters if matter.dismissal not in dismissed][:1]

    prompt = Prompt(position, words)
    prompt.matters = remaining
    prompt.refresh()

    def options() -> tuple[Option, ...]:
        return tuple(o for o in prompt.offer.options if o.command != DISMISS or len(matters) > 1)

    for pick in picks:
        option = _picked(options(), pick)
        if option.command == CONFIRM:
            return prompt.reading.entries
        prompt.pick(option)
    prompt.highlight = None
    return Turn(prompt.offer.question, options(), preview(prompt).notes)


def _matters_of(position: Position, seat: str) -> list[Matter]:
    """A refill is for the player who took the last tile, and all else for the one to move."""
    state, refill = position.state, position.open_refill
    taker = position.steps[refill[0]].before.turn if refill else None
    if state.phase == Phase.SETUP or state.unplaced:
        return []
    return [
        matter
        for matter in matters_at(position, ())
        if matter.name in _ON_A_PHONE and seat == (taker if matter.name == "refill" else state.turn)
    ]


def walk_ballot(
    state: State, seat: str, own_monk: str | None, picks: Sequence[str], words: Words
) -> Turn | Ballot:
    flow, left = ask_ballot(state, seat, own_monk), list(picks)
    answer: Any = None
    try:
        while True:
            question = flow.send(answer)
            options = tuple(answers_to(question, state, words))
            if not left:
                return Turn(ask(question, state, words), options)
            answer = _picked(options, left.pop(0)).answer
    except StopIteration as finished:
        ballot: Ballot = finished.value
    options = (confirmation(words),)
    if left and _picked(options, left[0]):
        return ballot
    return Turn("", options, (Note(describe_ballot(ballot, seat, state, words), "preview"),))


def describe_ballot(ballot: Ballot, seat: str, state: State, words: Words) -> str:
    monk = words.figure(ballot.monk)
    if state.phase == Phase.REVEAL:
        return words.say("You show {monk}.", monk=monk)
    own = words.say("Your monk is {monk}.", monk=monk)
    return words.sentences([guesses_line(dict(ballot.guesses), seat, state, words), own])


def waiting_for(sharing: Sharing, words: Words) -> str:
    if not sharing.is_polling:
        return ""
    names = words.names(sharing.state)
    clash = words.say("Two players claimed the same monk. Check your cards, and all answer again.")
    waiting = words.say(
        "Answers stay secret until all are in. Waiting for {players}.",
        players=words.all_of(names[seat] for seat in sharing.awaited),
    )
    return words.sentences([clash if sharing.has_clashed else "", waiting])


def _picked(options: Sequence[Option], pick: str) -> Option:
    for option in options:
        if option.value == pick:
            return option
    raise BadPick
