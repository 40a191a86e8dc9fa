"""The features of a question, which the ranker has weights for.

A feature is a string, and data/search-weights.json is keyed by them:

| `tile`      | a unit: an English stem, a number or a Han character |
| `time tile` | two units in a row                                   |
| `#monk`     | a concept                                            |
| `monk>tile` | two concepts near each other, in this order          |
| `monk&tile` | two concepts near each other, in either order        |
"""

import math
from collections.abc import Sequence
from itertools import pairwise, product

from .terms import Phrase, SearchTerm, is_han

# How strongly each sort of feature counts.
_WORD = 1.0
_HAN_CHARACTER = 0.6
_TWO_UNITS = 0.6
_CONCEPT = 1.0
_CONCEPTS_NEAR = 0.5
_CONCEPTS_IN_ORDER = 0.3
# A concept is near those of this many following terms. Unknown terms do not count.
_NEIGHBOURS = 2


def features_of(units: Phrase, terms: Sequence[SearchTerm]) -> dict[str, float]:
    """Return the strength of each feature of a text that has these units and terms.

    As a vector they have a length of 1, so that a long question is no surer than a short one.
    """
    strengths = {unit: _HAN_CHARACTER if is_han(unit) else _WORD for unit in units}
    for pair in _pairs(units):
        strengths[pair] = _TWO_UNITS
    strengths.update(_concept_features(terms))
    strengths.update(_colour_features(terms))
    length = math.hypot(*strengths.values())
    return {feature: strength / length for feature, strength in strengths.items()}


def features_of_term(term: SearchTerm) -> list[str]:
    """Return those of a text's features that come from this term alone."""
    concepts = [f"#{concept}" for concept in sorted(term.concepts)]
    return [*term.units, *_pairs(term.units), *concepts]


def _pairs(units: Phrase) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(units)]


def _concept_features(terms: Sequence[SearchTerm]) -> dict[str, float]:
    strengths = {}
    concepts_by_term = [sorted(term.concepts) for term in terms if term.concepts]
    for index, concepts in enumerate(concepts_by_term):
        for concept in concepts:
            strengths[f"#{concept}"] = _CONCEPT
        following = concepts_by_term[index + 1 :]
        for later_concepts in following[:_NEIGHBOURS]:
            for pair in product(concepts, later_concepts):
                strengths[">".join(pair)] = _CONCEPTS_IN_ORDER
                strengths["&".join(sorted(pair))] = _CONCEPTS_NEAR
    return strengths


def _colour_features(terms: Sequence[SearchTerm]) -> dict[str, float]:
    """Tell "Red goes to a red 4" from "Red goes to a blue 4", which has another answer."""
    colours = [term.units[0] for term in terms if "hue" in term.concepts]
    if len(colours) < 2:
        return {}
    if colours[0] in colours[1:]:
        return {"#same-hue": _CONCEPT}
    return {"#other-hues": _CONCEPT}
