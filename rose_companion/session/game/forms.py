"""Puts into a record what a table gives by hand: a date, place and note, and the result."""

import datetime

from ...engine.conflicts import check_step
from ...engine.entries import Date, ResultByHand
from ...engine.game import apply
from ...engine.refusals import Refusal
from ...engine.setup import is_control
from ...engine.state import State
from ...record.details import MAX_DETAIL_LENGTHS, Details, details_of
from ...record.document import Document
from ...record.edit import bookkeeping
from ...record.edit.edits import Edit
from ...record.faults import Fault, Unreadable
from ...record.parse.dates import parse_date
from ...record.parse.lexicon import fold
from ...storage.changes import Author
from ...storage.record_file import ChangedElsewhere
from ...storage.saved_game import Stale
from ...text.words import message
from ..declined import Declined
from ..doubts import DoubtCheck
from .game import Game


def save_result(game: Game, entry: ResultByHand, doubts: DoubtCheck) -> None:
    """End the game with this result. Raise `Declined` if it is refused or questioned."""
    document = with_result(game.document, entry)
    doubts.check(game.document, document, game.words)
    is_saved = game.change(document)
    if is_saved:
        game.clear()


def save_details(game: Game, typed: Details, doubts: DoubtCheck) -> None:
    """Save the date, place and note, without making an old game the one to continue.

    Raise `Declined` if they are refused or questioned, or if the file cannot be saved.
    """
    document = with_details(game.document, typed)
    doubts.check(game.document, document, game.words)
    try:
        game.saved.commit(document, Author.DETAILS_FORM)
    except Stale:
        raise Declined(ChangedElsewhere()) from None
    if game.saved.save_error:
        raise Declined(game.saved.save_error)


def with_details(document: Document, typed: Details) -> Document:
    """Return the record with these details. An empty date keeps the old one.

    Raise `Declined` about the detail that is at fault.
    """
    old = details_of(document)
    # Each fact goes in at the top, so the note goes first to end up below the place.
    document = _with_text_detail(document, "note", typed.note, old.note)
    document = _with_text_detail(document, "place", typed.place, old.place)
    if typed.date.strip() in ("", old.date):
        return document
    return bookkeeping.with_date(document, _parse_typed_date(typed.date))


def _with_text_detail(document: Document, key: str, typed: str, old: str) -> Document:
    text = typed.strip()
    longest = MAX_DETAIL_LENGTHS[key]
    if len(text) > longest or any(is_control(character) for character in text):
        sentence = message("Use one line of up to {longest} characters.")
        raise Declined(sentence, about=key, longest=longest)
    if text == old:
        return document
    return bookkeeping.with_fact(document, key, text)


def _parse_typed_date(typed: str) -> Date:
    try:
        date = parse_date(fold(typed), datetime.date.today())
    except Unreadable as problem:
        if problem.fault == Fault.AMBIGUOUS_DATE:
            raise Declined(problem, about="date") from None
        date = None
    if date is None:
        sentence = message("That is not a date. Write it as in 2026-12-25 20:15.")
        raise Declined(sentence, about="date")
    return date


def with_result(document: Document, entry: ResultByHand) -> Document:
    """Return the record with this result, in the place of any given by hand before.

    Raise `Declined` if the rules refuse it.
    """
    result = document.state.result
    if result and result.is_bare:
        _check_result(document.steps[-1].before, entry)
        return Edit.of(document).replacing(document.step_lines[-1], [entry]).finished
    _check_result(document.state, entry)
    return bookkeeping.with_entries(document, [entry])


def _check_result(state: State, entry: ResultByHand) -> None:
    try:
        check_step(apply(state, entry))
    except Refusal as refusal:
        raise Declined(refusal, state=state) from None
