"""A case with its choices. The wrong ones are mostly the engine's answers to a misread case."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations, count
from random import Random
from typing import NamedTuple

from ...engine.events import EVENTS
from ...engine.pieces import ADSO, WILLIAM
from ...engine.variants import HOUSE_RULES
from .boards import QuizBoard
from .cases import NO, YES, Answer, Ask, Case, answer_to, forgetting_variants, play
from .kinds import KINDS

MOST_CHOICES = 4
_TRAP_ODDS = 0.25
_TRIES = 60
_OTHER_TRACK = {Ask.SUSPICION: Ask.CLUES, Ask.CLUES: Ask.SUSPICION}
_OTHER_INVESTIGATOR = {WILLIAM: ADSO, ADSO: WILLIAM}


class QuizQuestion(NamedTuple):
    """Holds no words, so that it can be put in either language."""

    kind: str
    case: Case
    choices: tuple[Answer, ...]
    answer: Answer

    @property
    def rule(self) -> str:
        return KINDS[self.kind].rule


def make_question(
    kind: str, rng: Random, may_trap: bool = True, house_rules: Collection[str] = ()
) -> QuizQuestion:
    """In a trap, the event or house rule is in force but changes nothing."""
    rule, make = KINDS[kind].rule, KINDS[kind].make
    event, house_rule = (rule if rule in known else None for known in (EVENTS, HOUSE_RULES))
    is_one_way = "one-direction" in house_rules and rule != "one-direction"
    is_trap = may_trap and rng.random() < _TRAP_ODDS
    for _try in range(_TRIES):
        case = make(QuizBoard(rng, event, house_rule, is_one_way))
        if not (event or house_rule) or variant_matters(case) != is_trap:
            break
    case = _as_the_table_plays(case, house_rules)
    answer = answer_to(case)
    assert answer is not None
    return QuizQuestion(kind, case, _choices(case, answer, rng), answer)


def _as_the_table_plays(case: Case, house_rules: Collection[str]) -> Case:
    """With those of the table's house rules in force that change what happens here."""
    for rule in sorted(house_rules):
        rules = case.state.house_rules
        ruled = case._replace(state=case.state._replace(house_rules=rules | {rule}))
        if play(ruled).after._replace(house_rules=rules) != play(case).after:
            case = ruled
    return case


def variant_matters(case: Case) -> bool:
    return answer_to(case) != answer_to(forgetting_variants(case))


def _choices(case: Case, answer: Answer, rng: Random) -> tuple[Answer, ...]:
    if isinstance(answer, str):
        return YES, NO
    choices: list[Answer] = [answer]
    wrongs = _numbers(case, answer, rng) if isinstance(answer, int) else _sets(case, answer, rng)
    for wrong in wrongs:
        if wrong not in choices:
            choices.append(wrong)
        if len(choices) == MOST_CHOICES:
            break
    rng.shuffle(choices)
    return tuple(choices)


def _sets(case: Case, answer: tuple[str, ...], rng: Random) -> list[tuple[str, ...]]:
    if case.ask == Ask.TRACKS:
        return [("suspicion",), ("clues",), ("clues", "suspicion"), ()]
    seats = list(case.state.players)
    singles: list[tuple[str, ...]] = [(seat,) for seat in rng.sample(seats, len(seats))]
    if case.ask == Ask.WINNERS and len(answer) == 1:
        # Exactly one shared win is always on offer, so that it gives nothing away.
        return [rng.choice(list(combinations(seats, 2))), *singles]
    return [*singles, ()] if case.ask == Ask.CARD_TAKER else singles


def _numbers(case: Case, answer: int, rng: Random) -> Iterator[int]:
    forgotten = answer_to(forgetting_variants(case))
    misread = [answer_to(other) for other in _misreadings(case)]
    rng.shuffle(misread)
    for number in (forgotten, *case.likely_mistakes, *misread):
        # Only a question about stopping at 0 offers less.
        if isinstance(number, int) and (number >= 0 or answer == 0):
            yield number
    for distance in count(1):
        near = rng.sample((answer - distance, answer + distance), 2)
        yield from (number for number in near if number >= 0)


def _misreadings(case: Case) -> Iterator[Case]:
    state = case.state
    yield case._replace(state=state._replace(house_rules=state.house_rules ^ {"ties-skip"}))
    if case.ask in _OTHER_TRACK:
        # What happens to the other track, applied to this one.
        swapped = state._replace(suspicion=state.clues, clues=state.suspicion)
        yield case._replace(state=swapped, ask=_OTHER_TRACK[case.ask])
        if not case.moves:
            yield case._replace(ask=_OTHER_TRACK[case.ask])
    for move in case.moves[:1]:
        for wrong in (
            replace(move, spend=0),
            replace(move, give=move.give[:1]),
            replace(move, directions=tuple((monk, -sign) for monk, sign in move.directions)),
            replace(move, figure=_OTHER_INVESTIGATOR.get(move.figure, move.figure)),
        ):
            yield case._replace(entries=(wrong, *case.entries[1:]))
