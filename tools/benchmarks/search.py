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

from .setting import percentile_95

# As in the app, the catalogue and the components are already loaded.
LOAD = """
import time
from rose_companion.learn.search.search import warm_up
from rose_companion.text.words import Words
Words("zh-TW").figure("red")
start = time.perf_counter()
warm_up()
print((time.perf_counter() - start) * 1000)
"""


def plain(text):
    return re.sub(r"\W", "", text.lower())


def accuracy(words):
    held_out = labelled(HELD_OUT)
    outcomes = [outcome_of(example, words) for example in held_out]
    print_figures("held out", outcomes)
    # Short questions recur, so some were also written, independently, as examples.
    seen = {plain(example.text) for example in all_examples()}
    unseen = [each for each in outcomes if plain(each.example.text) not in seen]
    print_figures("held out, and not word for word among the examples", unseen)


def query_ms(query, words):
    start = time.perf_counter()
    search(query, words)
    return (time.perf_counter() - start) * 1000


def speed(words):
    warm_up()
    loads = [float(subprocess.check_output([sys.executable, "-c", LOAD])) for _ in range(7)]
    print(f"loading: median {median(loads):.0f} ms of 7 fresh processes")
    asked = [example.text for example in labelled(AWKWARD)[::5]]
    typed = [q[:n] for q in asked for n in range(1, len(q) + 1)]
    odd = ["x" * 10**6, " ".join(asked), "威廉時間" * 10**5, "suspxcxxn cxnvxrsxxn " * 50 + "s"]
    for name, queries in (("each key of some questions", typed), ("long and odd", odd * 5)):
        times = [query_ms(query, words) for query in queries]
        print(
            f"{name}: median {median(times):.1f} ms, 95th {percentile_95(times):.1f} ms, "
            f"worst {max(times):.1f} ms of {len(times)}"
        )


def main():
    words = Words("zh-TW")
    accuracy(words)
    speed(words)
