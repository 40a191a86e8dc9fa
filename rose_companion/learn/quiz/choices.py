"""The choices of a question. The wrong ones are mostly the engine's answers to a misread case."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from ...engine.entries import Move
from ...engine.pieces import ADSO, WILLIAM
from .cases import NO, YES, Answer, Ask, Case, answer_to, without_variants

_MOST_CHOICES = 4
_OTHER_TRACK = {Ask.SUSPICION: Ask.CLUES, Ask.CLUES: Ask.SUSPICION}
_OTHER_INVESTIGATOR = {WILLIAM: ADSO, ADSO: WILLIAM}


def choices_for(case: Case, answer: Answer, rng: Random) -> tuple[Answer, ...]:
    """Return yes and no, or else the answer and the most tempting wrong ones in random order."""
    if isinstance(answer, str):
        return YES, NO
    candidates: Iterable[Answer]
    if isinstance(answer, int):
        candidates = _tempting_numbers(case, answer, rng)
    elif case.ask == Ask.TRACKS:
        candidates = [("suspicion",), ("clues",), ("clues", "suspicion"), ()]
    else:
        candidates = _tempting_seats(case, answer, rng)

    choices: list[Answer] = [answer]
    for candidate in candidates:
        if candidate not in choices:
            choices.append(candidate)
        if len(choices) == _MOST_CHOICES:
            break
    rng.shuffle(choices)
    return tuple(choices)


def _tempting_seats(case: Case, answer: tuple[str, ...], rng: Random) -> list[tuple[str, ...]]:
    seats = list(case.state.players)
    candidates: list[tuple[str, ...]] = [(seat,) for seat in rng.sample(seats, len(seats))]
    if case.ask == Ask.WINNERS and len(answer) == 1:
        # Exactly one shared win is always on offer, so that it gives nothing away.
        pairs = list(itertools.combinations(seats, 2))
        candidates.insert(0, rng.choice(pairs))
    if case.ask == Ask.CARD_TAKER:
        candidates.append(())  # Nobody.
    return candidates


def _tempting_numbers(case: Case, answer: int, rng: Random) -> Iterator[int]:
    """Yield the results of mistakes, and then numbers ever further from the answer, without end."""
    misread_answers = [answer_to(misread) for misread in _misread_cases(case)]
    rng.shuffle(misread_answers)
    mistakes = [answer_to(without_variants(case)), *case.likely_mistakes, *misread_answers]
    for number in mistakes:
        # Only a question about stopping at 0 offers less than 0.
        if isinstance(number, int) and (number >= 0 or answer == 0):
            yield number
    for distance in itertools.count(1):
        for number in rng.sample((answer - distance, answer + distance), 2):
            if number >= 0:
                yield number


def _misread_cases(case: Case) -> Iterator[Case]:
    """Yield the case as it is seen by players who each get one thing wrong."""
    state = case.state
    # Ties are counted the other way.
    yield case.with_house_rules(state.house_rules.symmetric_difference({"ties-skip"}))
    if case.ask in _OTHER_TRACK:
        # What happens to the other track is applied to this one.
        swapped = state._replace(suspicion=state.clues, clues=state.suspicion)
        yield case._replace(state=swapped, ask=_OTHER_TRACK[case.ask])
        if not case.moves:
            yield case._replace(ask=_OTHER_TRACK[case.ask])
    if case.moves:
        for move in _misread_moves(case.moves[0]):
            yield case._replace(entries=(move, *case.entries[1:]))


def _misread_moves(move: Move) -> list[Move]:
    opposite_directions = tuple((monk, -direction) for monk, direction in move.directions)
    return [
        replace(move, spend=0),
        replace(move, give=move.give[:1]),
        replace(move, directions=opposite_directions),
        replace(move, figure=_OTHER_INVESTIGATOR.get(move.figure, move.figure)),
    ]
