"""How far search can be trusted, and how fast it is. It never shows a held-out question."""

import re
import subprocess
import sys
import time
from statistics import median

from rose_companion.learn.search.search import search, warm_up
from rose_companion.text.words import Words
from tools.fit_search.examples import all_examples
from tools.fit_search.targets import outcome_of, print_figures
from tools.questions import AWKWARD, HELD_OUT, labelled

from .common import ms_since, percentile_95

LOADS = 7

# As in the app, the catalogue and the components are already loaded.
TIME_LOADING = """
import time
from rose_companion.learn.search.search import warm_up
from rose_companion.text.words import Words
Words("zh-TW").figure("red")
start = time.perf_counter()
warm_up()
print((time.perf_counter() - start) * 1000)
"""


def letters_of(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def report_accuracy(words: Words) -> None:
    outcomes = [outcome_of(example, words) for example in labelled(HELD_OUT)]
    print_figures("held out", outcomes)
    # Short questions recur, so some were also written, independently, as examples.
    seen = {letters_of(example.text) for example in all_examples()}
    unseen = [outcome for outcome in outcomes if letters_of(outcome.example.text) not in seen]
    print_figures("held out, and not word for word among the examples", unseen)


def report_loading() -> None:
    command = [sys.executable, "-c", TIME_LOADING]
    loads = [float(subprocess.check_output(command)) for _ in range(LOADS)]
    print(f"loading: median {median(loads):.0f} ms of {LOADS} fresh processes")


def report_queries(name: str, queries: list[str], words: Words) -> None:
    times = []
    for query in queries:
        start = time.perf_counter()
        search(query, words)
        times.append(ms_since(start))
    print(
        f"{name}: median {median(times):.1f} ms, 95th {percentile_95(times):.1f} ms, "
        f"worst {max(times):.1f} ms of {len(times)}"
    )


def main() -> None:
    words = Words("zh-TW")
    report_accuracy(words)
    warm_up()
    report_loading()

    questions = [example.text for example in labelled(AWKWARD)[::5]]
    as_typed = []
    for question in questions:
        as_typed += [question[:length] for length in range(1, len(question) + 1)]
    report_queries("each key of some questions", as_typed, words)

    odd = ["x" * 10**6, " ".join(questions), "威廉時間" * 10**5, "suspxcxxn cxnvxrsxxn " * 50 + "s"]
    report_queries("long and odd", odd * 5, words)
