"""Which of the prompt's options is highlighted at first, and where the arrow keys lead."""

from collections.abc import Mapping, Sequence

from ...engine import questions as q
from ...engine.pieces import BUILDINGS
from ...record.faults import Unreadable
from ..parsing.parsed_line import ParsedLine
from ..pending_entries import PAUSE
from .options import AnswerMenu, Option


def ends_with_typed_answer(parsed: ParsedLine) -> bool:
    """Return whether Enter, on a line that was typed, would be ending a monk or a number.

    That Enter must not also give the default answer to the next question.
    """
    question = parsed.question
    if isinstance(question, q.WhoGuessed):
        previous = parsed.last_answered
        is_same_player = isinstance(previous, q.WhoGuessed) and previous.seat == question.seat
        return not is_same_player
    return isinstance(question, q.WhatItShows | q.WhoseTurn)


def may_highlight_first_option(
    text: str, parsed: ParsedLine, answers: AnswerMenu, has_completions: bool
) -> bool:
    """Return False after most typing, so that a hasty Enter takes no answer that nobody saw."""
    if text:
        return has_completions and isinstance(parsed.problem, Unreadable)
    return parsed.pending is PAUSE or bool(answers.options)


def index_of_suggested_reveal(
    parsed: ParsedLine, options: Sequence[Option], monk_by_seat: Mapping[str, str]
) -> int | None:
    """Return the option that was suggested for the seat whose reveal is being asked, if any."""
    if not isinstance(parsed.question, q.WhatIsShown):
        return None
    monk = monk_by_seat.get(parsed.question.seat)
    answers = [option.answer for option in options]
    return answers.index(monk) if monk and monk in answers else None


def index_after_step(
    options: Sequence[Option], current: int | None, step: int, with_cards: bool
) -> int | None:
    """Return the index `step` places further on, wrapping round at either end."""
    if not with_cards:
        # Building cards come last, so leaving them out changes no other option's index.
        options = [option for option in options if option.question is not q.WhichBuildingCard]
    if not options:
        return current
    if current is None:
        current = -1 if step > 0 else 0
    return (current + step) % len(options)


def index_in_other_column(
    options: Sequence[Option], current: int | None, buildings: Sequence[str]
) -> int | None:
    """Return the index of the building beside this one, where they stand in two columns."""
    place_by_index = {
        index: buildings.index(str(option.answer))
        for index, option in enumerate(options)
        if option.kind == "building"
    }
    if current not in place_by_index:
        return current
    column_height = len(BUILDINGS) // 2
    place_across = (place_by_index[current] + column_height) % len(BUILDINGS)
    # That building may not be on offer, so take the nearest one that is.
    return min(place_by_index, key=lambda index: abs(place_by_index[index] - place_across))
