"""Fits data/search-weights.json to the example questions. It needs `pip install -e ".[fit]"`.

With --trial it writes nothing, and reports on each fifth of the tuning set after fitting the rest.
"""

import itertools
import json
import re
import sys
from collections import Counter

import numpy as np

from rose_companion.content.facts import facts, leading_fact
from rose_companion.content.files import LANGUAGES
from rose_companion.content.synonyms import WEIGHT_UNIT, WEIGHTS_FILE, synonyms
from rose_companion.engine.events import EVENTS
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.learn.search_terms import Lexicon, features_of
from rose_companion.text.words import Words
from tests.support.questions import questions

ANSWERS = [*facts(), ""]
LEXICON = Lexicon(synonyms())
ROUNDS, RATE, MOMENTUM, SHRINKING = 50, 0.3, 0.9, 0.02
# A feature seen fewer times is left out; one seen more often may also count against a fact.
FEWEST, COMMON = 2, 20
# In units of weight. Leaving out the smaller ones halves the file and costs nothing.
SMALLEST = 4
FOLDS = 5
BY_TITLE = {
    "en": ("what is {}", "what does {} do", "how does {} work", "explain {}", "{} rule"),
    "zh-TW": ("{}是什麼", "{}怎麼算", "{}的效果", "什麼是{}"),
}


def features(text):
    return features_of(LEXICON.units(text), list(LEXICON.terms(text)))


def examples():
    """Each is a question and the facts that answer it."""
    asked = [(text, [fact]) for fact, texts in questions("asked").items() for text in texts]
    for fact in facts().values():
        # What follows the first sentence is often about a neighbouring fact.
        firsts = (re.split("[.。]", text)[0] for text in fact.wordings[-1][1].values())
        asked += [(text, [fact.id]) for text in (*fact.question.values(), *firsts)]
    for topic, words in itertools.product((*EVENTS, *HOUSE_RULES), map(Words, LANGUAGES)):
        name, fact = words.title(topic), leading_fact(topic).id
        asked += [(question.format(name), [fact]) for question in BY_TITLE[words.language]]
    return asked


def fit(labelled):
    """Softmax regression, in which the facts that answer a question share its weight."""
    rows = [features(text) for text, _ in labelled]
    seen = Counter(feature for row in rows for feature in row)
    names = sorted(feature for feature, count in seen.items() if count >= FEWEST)
    columns = {name: at for at, name in enumerate(names)}
    given = np.zeros((len(rows), len(names)), np.float32)
    wanted = np.zeros((len(rows), len(ANSWERS)), np.float32)
    for at, (row, (_, right)) in enumerate(zip(rows, labelled, strict=True)):
        for feature in row.keys() & columns.keys():
            given[at, columns[feature]] = row[feature]
        # The best answer comes first, and counts twice.
        for fact in [right[0], *right]:
            wanted[at, ANSWERS.index(fact)] += 1 / (len(right) + 1)
    is_free = (given.T @ wanted > 0) | (np.array([seen[n] for n in names]) >= COMMON)[:, None]
    weights, speed = np.zeros((2, len(names), len(ANSWERS)), np.float32)
    for _ in range(ROUNDS):
        odds = np.exp(given @ (weights + MOMENTUM * speed))
        slope = given.T @ (odds / odds.sum(1, keepdims=True) - wanted) + SHRINKING * weights
        speed = MOMENTUM * speed - RATE * slope * is_free
        weights += speed
    whole = np.rint(weights / WEIGHT_UNIT).astype(int)
    return dict(zip(names, whole * (abs(whole) >= SMALLEST), strict=True))


def trial(tuning):
    for fold in range(FOLDS):
        weights = fit(examples() + [pair for at, pair in enumerate(tuning) if at % FOLDS != fold])
        for text, right in tuning[fold::FOLDS]:
            known = {name: value for name, value in features(text).items() if name in weights}
            scores = sum((weights[n] * value for n, value in known.items()), np.zeros(len(ANSWERS)))
            odds = np.exp(scores * WEIGHT_UNIT)
            yield text, ANSWERS[odds.argmax()], right, odds.max() / odds.sum()


def main():
    tuning = list(questions("tuning").items())
    if "--trial" in sys.argv:
        misses = [found for found in trial(tuning) if found[1] not in found[2]]
        print(
            *(f"{chance:.2f} {text}: {got}, not {right}" for text, got, right, chance in misses),
            sep="\n",
        )
        print(f"{len(tuning) - len(misses)} of {len(tuning)} right")
        return
    lines = []
    for name, row in fit(examples() + tuning).items():
        numbers = ",".join(f"{place},{row[place]}" for place in row.nonzero()[0])
        lines.append(f"{json.dumps(name, ensure_ascii=False)}:[{numbers}]")
    body = ",\n".join(lines)
    WEIGHTS_FILE.write_text(
        f'{{"answers":{json.dumps(ANSWERS)},\n"weights":{{\n{body}\n}}}}\n', "utf-8"
    )


if __name__ == "__main__":
    main()
