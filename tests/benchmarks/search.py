"""How often search finds the right topic, and how fast. It never shows a held-out question."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import yaml

from rose_companion.learn.search import search, warm_up
from rose_companion.text.words import Words

from .setting import percentile_95

QUESTIONS = Path(__file__).parent.parent / "learn" / "questions"
# As in the app, the catalogue and the components are already loaded.
BUILD = """
import time
from rose_companion.learn.search import warm_up
from rose_companion.text.words import Words
Words("zh-TW").figure("red")
start = time.perf_counter()
warm_up()
print((time.perf_counter() - start) * 1000)
"""


def questions(name):
    return yaml.safe_load((QUESTIONS / f"{name}.yaml").read_bytes())


def accuracy(labelled, words):
    found = [([m.id for m in search(q, words)], right) for q, right in labelled.items()]
    first, three = (sum(bool({*ids[:n]} & {*right}) for ids, right in found) for n in (1, 3))
    total = len(found)
    return f"first {first}/{total} ({first / total:.1%}), in three {three} ({three / total:.1%})"


def query_ms(query, words):
    start = time.perf_counter()
    search(query, words)
    return (time.perf_counter() - start) * 1000


def speed():
    words = Words("zh-TW")
    warm_up()
    builds = [float(subprocess.check_output([sys.executable, "-c", BUILD])) for _ in range(7)]
    print(f"index build: median {median(builds):.0f} ms of 7 fresh processes")
    tuning = questions("tuning")
    typed = [q[:n] for q in tuning for n in range(1, len(q) + 1)]
    odd = ["x" * 10**6, " ".join(tuning), "威廉時間" * 10**5, "suspxcxxn cxnvxrsxxn " * 50 + "s"]
    for name, queries in (("each key of the tuning set", typed), ("long and odd", odd * 5)):
        times = [query_ms(query, words) for query in queries]
        print(
            f"{name}: median {median(times):.1f} ms, 95th {percentile_95(times):.1f} ms, "
            f"worst {max(times):.1f} ms of {len(times)}"
        )


def main():
    words = Words("zh-TW")
    for name in ("tuning", "held-out"):
        print(f"{name}: {accuracy(questions(name), words)}")
    unanswerable = questions("unanswerable")
    empty = sum(not search(query, words) for query in unanswerable)
    print(f"no answer: {empty}/{len(unanswerable)} come back empty")
    speed()
