"""The short phrases that the rulebook puts round its own texts, from data/rulebook/."""

from ...content.rulebook import rulebook
from ...text.words import Words


def label(label_id: str, words: Words, /, **values: str) -> str:
    return rulebook().labels[label_id][words.language].format(**values)


def variant_label(label_id: str, variant: str, words: Words) -> str:
    """Return a label with the title and text of an event or a house rule filled in."""
    return label(label_id, words, title=words.title(variant), text=words.text(variant))
