"""The search's weights belong to today's facts, examples and synonyms."""

import pytest

from rose_companion.content.facts import facts
from rose_companion.content.search_weights import search_weights
from rose_companion.content.synonyms import synonyms
from rose_companion.text.words import Words
from tools.fit_search import examples as search_examples
from tools.fit_search.examples import all_examples, digest
from tools.fit_search.targets import Outcome, figures, outcome_of
from tools.questions import ASKED, HELD_OUT, TUNING, Example, grouped, labelled


def test_the_weights_are_not_stale():
    assert search_weights().fitted_to == digest(), (
        "A fact, an example or a synonym has changed. Run: python -m tools.fit_search"
    )


def with_another_wording():
    changed = dict(facts())
    changed["box"] = changed["box"]._replace(wordings=changed["figures"].wordings)
    return changed


def with_another_synonym():
    return synonyms()._replace(concepts={**synonyms().concepts, "box": ("crate",)})


def with_another_label(file):
    first, *rest = labelled(file)
    return [first._replace(right=[*first.right, "glossary"]), *rest]


@pytest.mark.parametrize(
    ("source", "changed"),
    [
        ("facts", with_another_wording),
        ("synonyms", with_another_synonym),
        ("labelled", with_another_label),
    ],
)
def test_any_change_makes_them_stale(monkeypatch, source, changed):
    before = digest()
    monkeypatch.setattr(search_examples, source, changed)
    assert digest() != before


def labels_of(examples):
    return {fact for example in examples for fact in example.right}


def test_every_fact_has_examples_and_every_label_is_a_fact():
    assert labels_of(grouped(ASKED)) == facts().keys()
    assert labels_of(all_examples() + labelled(HELD_OUT)) == facts().keys()


def test_the_stored_weights_meet_the_targets_on_questions_that_they_were_fitted_to():
    words = Words("en")
    outcomes = [outcome_of(example, words) for example in labelled(TUNING)[::2]]
    assert [str(figure) for figure in figures(outcomes) if figure.margin() < 0] == []


def test_the_figures_count_a_sure_answer_to_an_unanswerable_question_as_wrong():
    answerable = Example("how many days", ["playing-time"])
    unanswerable = Example("is it fun", [])
    outcomes = [
        Outcome(answerable, "playing-time"),
        Outcome(answerable, "box"),
        Outcome(answerable, None),
        Outcome(answerable, None),
        Outcome(unanswerable, "box"),
        Outcome(unanswerable, None),
    ]
    counts = [(figure.count, figure.total) for figure in figures(outcomes)]
    assert counts == [(1, 3), (1, 2), (2, 4)]
