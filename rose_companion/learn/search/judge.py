"""Decides how likely it is that the best fact answers what was asked."""

import math

from ...content.search_weights import Judge
from .ranker import Ranking


def chance_of_answering(ranking: Ranking, judge: Judge) -> float:
    """Return a chance from 0 to 1, by a logistic regression on the ranking's evidence."""
    if ranking.is_asked_by_name:
        return 1.0
    log_odds = judge.bias
    for name, value in ranking.evidence._asdict().items():
        log_odds += judge.weights[name] * value
    return 1 / (1 + math.exp(-log_odds))
