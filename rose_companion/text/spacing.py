"""Where Chinese text needs a space: around a Latin word or a number, not around a Chinese name."""

import re
import string
from collections.abc import Mapping

_LATIN_START = re.compile(r"[A-Za-zÀ-ɏ]")
# A Latin word may end in a number, as in "Ann 2".
_LATIN_END = re.compile(r"[A-Za-zÀ-ɏ][ 0-9]*(?<! )$")
_CONJUNCTION_AFTER_ASCII = re.compile(r"(?<=[!-~])([和或])")
_CONJUNCTION_BEFORE_ASCII = re.compile(r"([和或])(?=[!-~])")


def fill_template(template: str, values: Mapping[str, object]) -> str:
    """Format a sentence as `str.format` does, with the right spaces around each value.

    A Chinese template has spaces around any value that may be Latin. They go if it is Chinese.
    """
    if template.isascii() or not values:
        return template.format(**values)
    filled = ""
    previous_value = ""
    for literal, name, _, _ in string.Formatter().parse(template):
        value = "" if name is None else str(values[name])
        if literal.startswith(" ") and _are_both_han(filled, literal[1:]):
            literal = literal[1:]
        if literal.endswith(" ") and _are_both_han(literal[:-1], value):
            literal = literal[:-1]
        filled += space_between(previous_value, literal) + literal
        filled += space_between(literal or previous_value, value) + value
        previous_value = value
    return filled


def space_between(before: str, after: str) -> str:
    """Return a space if a Latin word would touch a Han character, or else ""."""
    if _ends_with_han(before) and _LATIN_START.match(after):
        return " "
    if _starts_with_han(after) and _LATIN_END.search(before):
        return " "
    return ""


def space_conjunctions(text: str) -> str:
    """Set the Chinese "and" or "or" of a list apart from the Latin words and numbers beside it."""
    text = _CONJUNCTION_BEFORE_ASCII.sub(r"\1 ", text)
    return _CONJUNCTION_AFTER_ASCII.sub(r" \1", text)


def _are_both_han(before: str, after: str) -> bool:
    """Return whether two Han characters would meet if these texts were joined."""
    return _ends_with_han(before) and _starts_with_han(after)


def _starts_with_han(text: str) -> bool:
    return _is_han(text[:1])


def _ends_with_han(text: str) -> bool:
    return _is_han(text[-1:])


def _is_han(character: str) -> bool:
    return "\u3400" <= character <= "\u9fff"
