"""What the rulebook's search is fitted to. Unlike the fit, this needs no numerical library."""

import hashlib
import itertools
import json
import re
from functools import cache

from rose_companion.content.facts import facts, leading_fact
from rose_companion.content.files import LANGUAGES
from rose_companion.content.synonyms import synonyms
from rose_companion.engine.events import EVENTS
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.learn.search.features import features_of
from rose_companion.learn.search.terms import Thesaurus
from rose_companion.text.words import Words
from tools.questions import ASKED, AWKWARD, TUNING, Example, grouped, labelled

ASKING_BY_TITLE = {
    "en": ("what is {}", "what does {} do", "how does {} work", "explain {}", "{} rule"),
    "zh-TW": ("{}是什麼", "{}怎麼算", "{}的效果", "什麼是{}"),
}


def book_examples() -> list[Example]:
    """The rulebook's own words."""
    found = []
    for fact in facts().values():
        _, usual_wording = fact.wordings[-1]
        # What follows the first sentence is often about a neighbouring fact.
        firsts = [re.split("[.。]", text)[0] for text in usual_wording.values()]
        found += [Example(text, [fact.id]) for text in (*fact.question.values(), *firsts)]
    for topic, language in itertools.product((*EVENTS, *HOUSE_RULES), LANGUAGES):
        title = Words(language).title(topic)
        for question in ASKING_BY_TITLE[language]:
            found.append(Example(question.format(title), [leading_fact(topic).id]))
    return found


def written_examples() -> list[Example]:
    """Those written with the facts in sight, or to be awkward."""
    return labelled(AWKWARD) + grouped(ASKED)


def all_examples() -> list[Example]:
    return book_examples() + written_examples() + labelled(TUNING)


@cache
def features(text: str) -> dict[str, float]:
    thesaurus = _thesaurus()
    return features_of(thesaurus.units(text), list(thesaurus.terms(text)))


@cache
def _thesaurus() -> Thesaurus:
    return Thesaurus(synonyms())


def digest() -> str:
    """Changes with any fact, example or synonym, and with how a question is cut into features."""
    inputs = [
        list(facts().values()),
        synonyms(),
        [(example, sorted(features(example.text))) for example in all_examples()],
    ]
    # Only sets are left to `default`, and their order differs from run to run.
    return hashlib.sha256(json.dumps(inputs, default=sorted).encode()).hexdigest()
