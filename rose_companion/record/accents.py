"""Removes accents, so that a filter can be typed on any keyboard."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"\u0131": "i", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "þ": "th"}
)


def without_accents(lower_case_text: str) -> str:
    decomposed = unicodedata.normalize("NFD", lower_case_text)
    plain = _ACCENTS.sub("", decomposed).translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", plain)
