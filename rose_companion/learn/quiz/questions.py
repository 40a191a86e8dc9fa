"""Makes a question of a given kind: a case, its answer and the choices on offer."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from ...engine.events import EVENTS
from ...engine.variants import HOUSE_RULES
from .boards import QuizBoard
from .cases import Answer, Case, answer_to, play, without_variants
from .choices import choices_for
from .kinds import KINDS
from .parts.kind import Kind

_CHANCE_OF_A_TRAP = 0.25
_MOST_TRIES = 60


class QuizQuestion(NamedTuple):
    """A question without its words, so that it can be put in either language."""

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
    """Make a random question of this kind, for a table that plays these house rules.

    In a trap, the kind's event or house rule is in force but does not change the answer.
    """
    is_trap = may_trap and rng.random() < _CHANCE_OF_A_TRAP
    case = _make_case(KINDS[kind], rng, is_trap, house_rules)
    case = _with_house_rules_that_matter(case, house_rules)
    answer = answer_to(case)
    assert answer is not None
    return QuizQuestion(kind, case, choices_for(case, answer, rng), answer)


def variant_matters(case: Case) -> bool:
    """Return whether the case's event or house rules change its answer."""
    return answer_to(case) != answer_to(without_variants(case))


def _make_case(kind: Kind, rng: Random, is_trap: bool, house_rules: Collection[str]) -> Case:
    event = kind.rule if kind.rule in EVENTS else None
    house_rule = kind.rule if kind.rule in HOUSE_RULES else None
    # Only the question about this house rule may break it.
    is_one_way = "one-direction" in house_rules and kind.rule != "one-direction"
    should_matter = not is_trap
    for _ in range(_MOST_TRIES):
        case = kind.make_case(QuizBoard(rng, event, house_rule, is_one_way))
        is_plain_rule = event is None and house_rule is None
        if is_plain_rule or variant_matters(case) == should_matter:
            break
    return case


def _with_house_rules_that_matter(case: Case, house_rules: Collection[str]) -> Case:
    """Switch on each of the table's house rules that changes what happens in this case."""
    for rule in sorted(house_rules):
        rules_so_far = case.state.house_rules
        case_with_rule = case.with_house_rules(rules_so_far | {rule})
        # The two results are compared apart from the rule itself.
        result_with_rule = play(case_with_rule).after._replace(house_rules=rules_so_far)
        if result_with_rule != play(case).after:
            case = case_with_rule
    return case
