"""All that a front end needs to show a prompt and the game behind it."""

from enum import Enum, auto
from typing import NamedTuple

from ..engine import questions as q
from ..engine.entries import Correct, FinalScores, Guess, Identity, TurnUp
from ..engine.pieces import MONKS, SEATS, VERDICT_DAY
from ..engine.state import BareScore, Phase, Score, State
from .matters import EntryKind
from .options import AnswerMenu
from .position import Position, stated_in
from .preview import Note, preview
from .prompt import Prompt
from .reading import ParsedLine

_OF_A_SEAT = q.WhatIsShown | q.WhichIdentity | q.WhoGuessed | q.WhichGuess


class Stage(Enum):
    """What the question in hand is best shown with."""

    BOARD = auto()
    EVENTS = auto()
    CONVERSION = auto()
    VERDICT = auto()


class PromptView(NamedTuple):
    text: str
    menu: AnswerMenu
    highlight: int | None
    hint: str
    notes: tuple[Note, ...]
    stage: Stage
    position: Position
    # The board to draw, and the one that its marks are measured from.
    shown: State
    earlier: State
    is_foreseen: bool
    # Whose turn it is, and whose move the line would be.
    mover: str | None
    typist: str | None
    # The seat and the building that the question is about.
    seat: str | None
    building: str | None
    monk: str | None
    # The monks whose suspicion is not known.
    unstated: frozenset[str]
    # The verdict's sums so far.
    scores: tuple[Score | BareScore, ...]


def view_of(prompt: Prompt, hint: str, marked_from: State | None, last_stage: Stage) -> PromptView:
    position, parsed, foreseen = prompt.position, prompt.parsed, preview(prompt)
    state, question, last = position.state, parsed.question, position.last_move
    earlier = state if foreseen.state else marked_from or (last[0].before if last else state)
    shown = foreseen.state or state
    is_past_a_reveal = parsed.kind == EntryKind.SCORES and state.phase == Phase.REVEAL
    subject = question.subject if isinstance(question, q.WhatItShows) else None
    scores: tuple[Score | BareScore, ...] = (
        question.scores if isinstance(question, q.WhichIdentity | q.WhoGuessed) else ()
    )
    if shown.result and not state.result:  # No winner until the verdict is recorded.
        scores, shown = shown.result.scores, state
    return PromptView(
        prompt.text,
        prompt.menu,
        prompt.highlight,
        hint,
        foreseen.notes,
        _stage(parsed, position, prompt.text) or last_stage,
        position,
        shown,
        earlier,
        foreseen.state is not None,
        state.mover,
        state.mover and state.seat_after(state.turn, parsed.kind == EntryKind.NEXT_MOVE),
        question.seat
        if isinstance(question, _OF_A_SEAT)
        else subject
        if subject in SEATS
        else None,
        question.building if isinstance(question, q.TileColour | q.TileValue) else None,
        subject if subject in MONKS else None,
        (frozenset(MONKS) if is_past_a_reveal else position.unstated) - stated_in(foreseen.entries),
        scores,
    )


def _stage(parsed: ParsedLine, position: Position, text: str) -> Stage | None:
    """None for half a word, which should not make the screen jump."""
    about = None if parsed.problem else parsed.kind
    last = parsed.entries[-1] if parsed.entries else None
    names_an_event = isinstance(last, TurnUp) or (
        isinstance(last, Correct) and last.field == "event"
    )
    is_asked_one = isinstance(parsed.question, q.WhichEvent | q.WhichEarlierEvent)
    if about == EntryKind.EVENT or names_an_event or is_asked_one:
        return Stage.EVENTS
    is_dusk = position.open_day_end is not None
    if about == EntryKind.PAUSE and position.state.day == VERDICT_DAY and not is_dusk:
        return Stage.VERDICT
    if about == EntryKind.COUNTS and position.state.day == VERDICT_DAY:
        return Stage.VERDICT
    if about in (EntryKind.CORRECTION, EntryKind.COUNTS) or (
        about == EntryKind.SCORES and (text or is_dusk)
    ):
        return Stage.BOARD
    if about in (EntryKind.VERDICT, EntryKind.GUESSES, EntryKind.OVER) or isinstance(
        last, Guess | Identity | FinalScores
    ):
        return Stage.VERDICT
    # After a meeting the day goes on, so the first key of the next move brings the board back.
    is_conversion = is_dusk or (position.open_conversion is not None and not text)
    return about and (Stage.CONVERSION if is_conversion else Stage.BOARD)
