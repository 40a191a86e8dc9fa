"""Fits the rulebook's search, and writes data/search-weights.json. Needs the `fit` extra.

1. The scorer: for each fact, and for there being no answer, a linear support vector machine.
2. The judge: a logistic regression on the evidence of rankings, each made by a scorer that had not
   seen its question.
3. The chance from which search is sure: the one that meets all three targets by the widest margin
   on the tuning set, which is ranked in the same way and has no part in the judge.
"""

import argparse
import json
import zlib
from collections import Counter
from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from rose_companion.content.facts import facts
from rose_companion.content.search_weights import (
    NO_ANSWER,
    WEIGHT_UNIT,
    WEIGHTS_FILE,
    Judge,
    Scorer,
    SearchWeights,
)
from rose_companion.learn.search.judge import chance_of_answering
from rose_companion.learn.search.ranker import Evidence, Ranker, Ranking
from tools.questions import TUNING, Example, labelled

from .examples import all_examples, book_examples, digest, features, written_examples
from .targets import Outcome, figures, print_figures

FOLDS = 10
# The support vector machine's C: what a wrongly scored example costs.
ERROR_COST = 2
# How much a question counts for a fact that answers it, but not best.
LESSER_ANSWER = 0.3
# In units of weight. Smaller ones are left out, to keep the file small.
SMALLEST = 4
THRESHOLDS = [percent / 100 for percent in range(50, 96)]

# By the text of a question. None where it was taken to be about something else.
Rankings = dict[str, Ranking | None]


def fit_scorer(examples: Sequence[Example]) -> Scorer:
    rows = [features(example.text) for example in examples]
    times_seen = Counter(name for row in rows for name in row)
    # A word counts even if it was seen once, so that it is not mended into another.
    kept = {name for name, times in times_seen.items() if times > 1 or name.isalpha()}
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        {name: row[name] for name in row.keys() & kept} for row in rows
    )
    # LinearSVC takes no 64-bit indices.
    matrix.indices = matrix.indices.astype(np.int32)
    matrix.indptr = matrix.indptr.astype(np.int32)

    names = vectorizer.feature_names_
    scorer = Scorer([*facts(), NO_ANSWER], [], {name: [] for name in names})
    labels = [example.right or [NO_ANSWER] for example in examples]
    for place, answer in enumerate(scorer.answers):
        is_right = [answer in right for right in labels]
        importance = [LESSER_ANSWER if answer in right[1:] else 1 for right in labels]
        machine = LinearSVC(C=ERROR_COST, dual=True, tol=0.05, random_state=0)
        machine.fit(matrix, is_right, sample_weight=importance)
        scorer.biases.append(round(float(machine.intercept_[0]), 2))
        weights = np.rint(machine.coef_[0] / WEIGHT_UNIT)
        for column in np.flatnonzero(abs(weights) >= SMALLEST):
            scorer.weights[names[column]] += [place, int(weights[column])]
    return scorer


def rank_unseen(examples: Sequence[Example]) -> Rankings:
    """Ranks each example with a scorer that was fitted to the other folds."""
    rankings = {}
    for fold in range(FOLDS):
        seen = [example for example in examples if fold_of(example) != fold]
        ranker = Ranker(fit_scorer(book_examples() + seen))
        for example in examples:
            if fold_of(example) == fold:
                rankings[example.text] = ranker.rank(example.text)
    return rankings


def fold_of(example: Example) -> int:
    """By its text, so that adding an example moves no other."""
    return zlib.crc32(example.text.encode()) % FOLDS


def fit_judge(examples: Sequence[Example], rankings: Rankings) -> Judge:
    evidence = []
    is_right = []
    for example in examples:
        ranking = rankings[example.text]
        if ranking and not ranking.is_asked_by_name:
            evidence.append(ranking.evidence)
            is_right.append(ranking.facts[0] in example.right)
    model = LogisticRegression(max_iter=1000).fit(evidence, is_right)
    weights = dict(zip(Evidence._fields, model.coef_[0].round(2).tolist(), strict=True))
    return Judge(round(float(model.intercept_[0]), 2), weights)


def outcomes_at(
    sure_from: float, examples: Sequence[Example], rankings: Rankings, judge: Judge
) -> list[Outcome]:
    outcomes = []
    for example in examples:
        ranking = rankings[example.text]
        answer = None
        if ranking and chance_of_answering(ranking, judge) >= sure_from:
            answer = ranking.facts[0]
        outcomes.append(Outcome(example, answer))
    return outcomes


def choose_threshold(tuning: Sequence[Example], rankings: Rankings, judge: Judge) -> float:
    def narrowest_margin(sure_from: float) -> float:
        outcomes = outcomes_at(sure_from, tuning, rankings, judge)
        return min(figure.margin() for figure in figures(outcomes))

    return max(THRESHOLDS, key=narrowest_margin)


def write(weights: SearchWeights) -> None:
    stored = weights._asdict()
    stored["judge"] = weights.judge._asdict()
    stored["scorer"] = weights.scorer._asdict()
    text = json.dumps(stored, ensure_ascii=False, separators=(",", ":"))
    # A line for each feature.
    WEIGHTS_FILE.write_text(text.replace('],"', '],\n"') + "\n", "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits data/search-weights.json.")
    parser.add_argument("--misses", action="store_true", help="list the wrong sure answers")
    arguments = parser.parse_args()

    written = written_examples()
    tuning = labelled(TUNING)
    rankings = rank_unseen(written + tuning)
    judge = fit_judge(written, rankings)
    sure_from = choose_threshold(tuning, rankings, judge)
    write(SearchWeights(digest(), sure_from, judge, fit_scorer(all_examples())))

    outcomes = outcomes_at(sure_from, tuning, rankings, judge)
    print(f"Sure from a chance of {sure_from:.0%}")
    print_figures("tuning set, cross-validated", outcomes)
    if arguments.misses:
        for example, answer in outcomes:
            if answer and answer not in example.right:
                print(f"{example.text}: {answer}, not {example.right}")


if __name__ == "__main__":
    main()
