"""What search has learnt from the example questions. `python -m tools.fit_search` writes it."""

import json
from functools import cache
from typing import NamedTuple

from .files import ROOT

WEIGHTS_FILE = ROOT / "data" / "search-weights.json"
# The scorer's weights are stored as whole numbers of this.
WEIGHT_UNIT = 0.04
# Stands among the facts' ids for a question that none of them answers.
NO_ANSWER = ""


class Scorer(NamedTuple):
    """How far each feature of a question points to each fact."""

    # The ids of the facts, and last NO_ANSWER.
    answers: list[str]
    # The score of each before any feature counts.
    biases: list[float]
    # By feature: a place in `answers`, its weight, another place, and so on.
    weights: dict[str, list[int]]


class Judge(NamedTuple):
    """How far each piece of evidence shows that the best fact really answers."""

    bias: float
    # By the name of the evidence.
    weights: dict[str, float]


class SearchWeights(NamedTuple):
    # A digest of all that they were fitted to, by which a test finds that they are stale.
    fitted_to: str
    # The chance from which a fact is given as the answer.
    sure_from: float
    judge: Judge
    scorer: Scorer


@cache
def search_weights() -> SearchWeights:
    stored = json.loads(WEIGHTS_FILE.read_bytes())
    judge = Judge(**stored["judge"])
    scorer = Scorer(**stored["scorer"])
    return SearchWeights(stored["fitted_to"], stored["sure_from"], judge, scorer)
