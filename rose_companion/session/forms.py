"""What a form gives of a game: its date, place and note, and scores that the table added up."""

import datetime
from collections.abc import Collection, Sequence
from enum import Enum
from typing import NamedTuple

from ..engine.conflicts import check_step
from ..engine.entries import FinalScores, SwitchTracking
from ..engine.game import apply
from ..engine.refusals import Refusal
from ..engine.setup import is_control
from ..engine.state import BareScore, Tracking
from ..record import bookkeeping
from ..record.dates import parse_date
from ..record.details import MAX_DETAIL_LENGTHS, Details, details_of
from ..record.document import Document
from ..record.edits import Edit
from ..record.faults import Fault, Unreadable
from ..record.lexicon import fold
from ..storage.changes import Author
from ..storage.record_file import ChangedElsewhere
from ..storage.saved_game import Stale
from ..text.words import message
from .declined import Declined
from .doubts import DoubtCheck
from .game import Game


class Level(Enum):
    """How much a table enters."""

    MOVES = message("Every move")
    DAYS = message("Each day's scores")
    RESULT = message("Only the result")


class Beginning(NamedTuple):
    """What the form for a new game starts with."""

    names: Sequence[str] = ()
    rules: Collection[str] = ()
    place: str = ""
    level: Level = Level.MOVES


def rematch_of(document: Document) -> Beginning:
    state = document.state
    level = Level.DAYS if state.is_by_days else Level.MOVES
    if state.is_only_a_result:
        level = Level.RESULT
    return Beginning([*state.names.values()], state.house_rules, details_of(document).place, level)


def at_level(document: Document, level: Level, scores: Sequence[BareScore]) -> Document:
    """Raises `Declined`."""
    if level == Level.DAYS:
        return bookkeeping.with_entries(document, [SwitchTracking(Tracking.DAYS)])
    return with_scores(document, scores) if level == Level.RESULT else document


def save_scores(game: Game, scores: Sequence[BareScore], doubts: DoubtCheck) -> None:
    """Raises `Declined`."""
    document = with_scores(game.document, scores)
    doubts.check(game.document, document, game.words)
    if game.change(document):
        game.clear()


def save_details(game: Game, typed: Details, doubts: DoubtCheck) -> None:
    """It does not make an old game the one to continue. Raises `Declined`."""
    document = with_details(game.document, typed)
    doubts.check(game.document, document, game.words)
    try:
        game.saved.commit(document, Author.DETAILS_FORM)
    except Stale:
        raise Declined(ChangedElsewhere()) from None
    if error := game.saved.save_error:
        raise Declined(error)


def with_details(document: Document, typed: Details) -> Document:
    """An empty date keeps the old one. Raises `Declined`, about the part at fault."""
    old = details_of(document)
    for key, most in reversed(MAX_DETAIL_LENGTHS.items()):
        text = getattr(typed, key).strip()
        if len(text) > most or any(map(is_control, text)):
            raise Declined(
                message("Use one line of up to {longest} characters."), key, longest=most
            )
        if text != getattr(old, key):
            document = bookkeeping.with_fact(document, key, text)
    if typed.date.strip() in ("", old.date):
        return document
    try:
        date = parse_date(fold(typed.date), datetime.date.today())
    except Unreadable as problem:
        if problem.fault == Fault.AMBIGUOUS_DATE:
            raise Declined(problem, "date") from None
        date = None
    if date is None:
        raise Declined(message("That is not a date. Write it as in 2026-12-25 20:15."), "date")
    return bookkeeping.with_date(document, date)


def with_scores(document: Document, scores: Sequence[BareScore]) -> Document:
    """In the place of any that were given by hand before. Raises `Declined`."""
    result = document.state.result
    is_replacing = result is not None and result.is_bare
    state = document.steps[-1].before if is_replacing else document.state
    entry = FinalScores(tuple(scores))
    try:
        check_step(apply(state, entry))
    except Refusal as refusal:
        raise Declined(refusal, state=state) from None
    if is_replacing:
        return Edit.of(document).replacing(document.step_lines[-1], [entry]).finished
    return bookkeeping.with_entries(document, [entry])
