"""Which encoding a file is in. The old ones often all decode, so the likeliest text wins.

Detection libraries need far more text than a record's two or three names.
"""

import codecs
import re
import unicodedata
from collections import Counter
from functools import cache
from typing import NamedTuple

from ..content import files
from .faults import Fault, Unreadable

BIG5, GBK, WESTERN = "cp950", "gbk", "cp1252"
OLD_ENCODINGS = {BIG5: "Big5", GBK: "GBK", WESTERN: "Windows-1252"}
LINE_END = re.compile(r"\r\n|\r|\n")
# A character's cost is about minus the logarithm of how often it is met.
_COMMON = (6.0, 8.0, 9.5, 9.5)
_EVERYDAY, _RARE, _ODD, _BROKEN = 12.0, 14.5, 18.0, 24.0
_ACCENTED, _PUNCTUATION, _SYMBOL = 5.0, 6.0, 13.0
_OUT_OF_PLACE = 4.0
# Big5 is what Taiwan's Windows writes, so it wins anything close.
_HEAD_START = {BIG5: 3.0, GBK: -2.0, WESTERN: -1.5}
_USUAL_PUNCTUATION = "\u3000\xa0，。、：；！？（）「」『』【】“”‘’–—…•·→－＋＃°€¡¿"
_SAMPLE = 4000
_AGAIN = 0.3
# Accents seldom come in runs, and Chinese seldom stands inside a Latin word.
_RUN_OF_ACCENTS = r"[^\0-\x7f](?=[^\0-\x7f]|[A-Z][^A-Z]|[@\[-`{-~])|[a-z][À-Þ]"
_HAN = "[\u4e00-\u9fff]"
_INSIDE_A_WORD = f"[A-Za-z](?={_HAN}(?!{_HAN}))|(?<!{_HAN}){_HAN}(?=[a-z])|(?<={_HAN})[a-z]"


class Decoded(NamedTuple):
    text: str
    # One of `OLD_ENCODINGS`, if the file was not Unicode.
    assumed: str | None = None


def decode(data: bytes) -> Decoded:
    """Raises `Unreadable`."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return Decoded(_strictly(data, "utf-16"))
    if data.startswith(codecs.BOM_UTF8):
        return Decoded(_strictly(data, "utf-8-sig"))
    if re.match(rb"([^\0]\0){2}|(\0[^\0]){2}", data):
        raise Unreadable(Fault.UTF16_WITHOUT_MARK)
    try:
        return Decoded(data.decode("utf-8"))
    except UnicodeDecodeError:
        # A damaged file competes too, so that it is refused and not read as another encoding.
        likeliest = min((*OLD_ENCODINGS, "utf-8"), key=lambda encoding: _cost(data, encoding))
    return Decoded(_strictly(data, likeliest), likeliest)


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        readable = error.object[: error.start].decode(encoding)
        raise Unreadable(Fault.ENCODING, line=len(LINE_END.split(readable))) from None


def _cost(data: bytes, encoding: str) -> float:
    lines = b"\n".join([line for line in data.splitlines() if not line.isascii()][:_SAMPLE])
    text = lines.decode(encoding, "replace")
    # A name said twice is hardly more evidence than once.
    cost = sum(
        _cost_of(character, encoding) * (1 + (times - 1) * (1 if character == "\ufffd" else _AGAIN))
        for character, times in Counter(text).items()
        if not character.isascii()
    )
    misplaced = _RUN_OF_ACCENTS if encoding == WESTERN else _INSIDE_A_WORD
    return cost + _OUT_OF_PLACE * len(re.findall(misplaced, text)) - _HEAD_START.get(encoding, 0)


def _cost_of(character: str, encoding: str) -> float:
    if character == "\ufffd":
        return _BROKEN
    if character in _USUAL_PUNCTUATION or "！" <= character <= "～":
        return _PUNCTUATION
    if "\u4e00" <= character <= "\u9fff":
        return _cost_of_chinese(character, encoding)
    if encoding in (BIG5, GBK):
        return _RARE if unicodedata.category(character)[0] in "PS" else _ODD
    return _ACCENTED if character.isalpha() and character >= "À" else _SYMBOL


def _cost_of_chinese(character: str, encoding: str) -> float:
    """Big5 and GB 2312 each list their everyday characters first."""
    big5, gb = character.encode(BIG5, "ignore"), character.encode("gb2312", "ignore")
    usual = _common().get(character)
    if encoding == GBK:
        if not gb:
            return usual + 1.5 * _OUT_OF_PLACE if usual else _ODD
        return usual or (_EVERYDAY if gb < b"\xd8" else _RARE)
    return usual or (_EVERYDAY if b"\xa4" < big5 < b"\xc7" else _RARE)


@cache
def _common() -> dict[str, float]:
    name = "common-characters.yaml"
    bands = zip(files.texts(files.load(name), name), _COMMON, strict=True)
    return {character: cost for band, cost in reversed(list(bands)) for character in band}
