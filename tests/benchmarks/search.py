"""How often the first answer answers, and how fast. It never shows a held-out question."""

import subprocess
import sys
import time
from collections import Counter
from statistics import median

from rose_companion.learn.search import search, warm_up
from rose_companion.text.words import Words
from tests.support.questions import questions

from .setting import percentile_95

# As in the app, the catalogue and the components are already loaded.
LOAD = """
import time
from rose_companion.learn.search import warm_up
from rose_companion.text.words import Words
Words("zh-TW").figure("red")
start = time.perf_counter()
warm_up()
print((time.perf_counter() - start) * 1000)
"""


def accuracy(labelled, words):
    """An answer that is only offered among the nearest questions does not count as the first."""
    count = Counter()
    for text, (right, misleading) in labelled:
        found, is_sure = search(text, words)
        ids = [each.fact for each in found]
        count["answered first"] += is_sure and ids[0] in right
        count["among three"] += any(fact in right for fact in ids[:3])
        count["not sure"] += not is_sure
        count["contradicted"] += is_sure and ids[0] in misleading
    return f"of {len(labelled)}, " + ", ".join(f"{name} {n}" for name, n in count.items())


def query_ms(query, words):
    start = time.perf_counter()
    search(query, words)
    return (time.perf_counter() - start) * 1000


def speed(words):
    warm_up()
    loads = [float(subprocess.check_output([sys.executable, "-c", LOAD])) for _ in range(7)]
    print(f"loading: median {median(loads):.0f} ms of 7 fresh processes")
    tuning = list(questions("tuning"))[::5]
    typed = [q[:n] for q in tuning for n in range(1, len(q) + 1)]
    odd = ["x" * 10**6, " ".join(tuning), "威廉時間" * 10**5, "suspxcxxn cxnvxrsxxn " * 50 + "s"]
    for name, queries in (("each key of some questions", typed), ("long and odd", odd * 5)):
        times = [query_ms(query, words) for query in queries]
        print(
            f"{name}: median {median(times):.1f} ms, 95th {percentile_95(times):.1f} ms, "
            f"worst {max(times):.1f} ms of {len(times)}"
        )


def main():
    words, held_out = Words("zh-TW"), questions("held-out").items()
    for name, is_english in (("English", True), ("Chinese", False)):
        labelled = [(q, right) for q, right in held_out if (max(q) < "\u3400") == is_english]
        print(f"held out, {name}: {accuracy(labelled, words)}")
    unanswerable = questions("unanswerable")
    empty = sum(not search(query, words).found for query in unanswerable)
    print(f"no answer: {empty}/{len(unanswerable)} come back empty")
    speed(words)
