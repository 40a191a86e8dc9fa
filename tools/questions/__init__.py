"""The model-labelled questions that the rulebook's search is fitted to and measured by."""

from pathlib import Path
from typing import NamedTuple

import yaml

from rose_companion.content.search_weights import NO_ANSWER

ASKED = Path(__file__).with_name("asked.yaml")
AWKWARD = Path(__file__).with_name("awkward.yaml")
TUNING = Path(__file__).with_name("tuning.yaml")
# For measuring only. The fit must never read these.
HELD_OUT = Path(__file__).with_name("held-out.yaml")


class Example(NamedTuple):
    text: str
    # The facts that answer it, the best first. Empty if none does.
    right: list[str]


def labelled(file: Path) -> list[Example]:
    """From a file that gives each question its facts."""
    return [Example(text, right) for text, right in _read(file).items()]


def grouped(file: Path) -> list[Example]:
    """From a file that gives each fact its questions."""
    found = []
    for fact, texts in _read(file).items():
        right = [] if fact == NO_ANSWER else [fact]
        found += [Example(text, right) for text in texts]
    return found


def _read(file: Path) -> dict[str, list[str]]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    lists: dict[str, list[str]] = yaml.load(file.read_bytes(), loader)
    return lists
