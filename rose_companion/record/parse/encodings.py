"""Decodes a file. Nothing is guessed: it is Unicode, or else its owner names the encoding."""

import codecs
import re

from ..faults import Fault, Unreadable

# What Windows writes in Taiwan, in China and in the West. Each is also a name for `--encoding`.
OLD_ENCODINGS = ("Big5", "GBK", "Windows-1252")
LINE_END = re.compile(r"\r\n|\r|\n")
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_UTF16_WITHOUT_MARK = re.compile(rb"([^\0]\0){2}|(\0[^\0]){2}")
# Files that people call Big5 or GB 2312 hold the characters that Windows added.
_WINDOWS_CODECS = {"big5": "cp950", "gb2312": "gbk"}


def codec_named(encoding: str) -> str:
    """Return Python's codec for an encoding that a user named, or raise `ValueError`."""
    try:
        codec = codecs.lookup(encoding).name
        # Python also has codecs that are not for files of text, such as base64 and punycode.
        keeps_ascii = b"rose 1".decode(codec, "replace") == "rose 1"
    except LookupError:
        raise ValueError(f"{encoding!r} is not an encoding of text") from None
    if not keeps_ascii and not codec.startswith("utf-"):
        raise ValueError(f"{encoding!r} is not an encoding of text")
    return _WINDOWS_CODECS.get(codec, codec)


def codec_of(data: bytes, encoding: str | None = None) -> str:
    """Return the codec of the byte order mark, or else of the named encoding, or else UTF-8."""
    if data.startswith(_UTF16_MARKS):
        return "utf-16"
    if encoding is None or data.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    return codec_named(encoding)


def decode(data: bytes, encoding: str | None = None) -> str:
    """Return the text, or raise `Unreadable` with the first line that cannot be decoded."""
    if encoding is None and _UTF16_WITHOUT_MARK.match(data):
        raise Unreadable(Fault.UTF16_WITHOUT_MARK)
    codec = codec_of(data, encoding)
    try:
        return data.decode(codec)
    except UnicodeDecodeError as error:
        readable = error.object[: error.start].decode(codec, "replace")
    line_number = len(LINE_END.split(readable))
    has_byte_order_mark = data.startswith((*_UTF16_MARKS, codecs.BOM_UTF8))
    if encoding is not None or has_byte_order_mark:
        raise Unreadable(Fault.ENCODING, line=line_number)
    spellings = _line_in_old_encodings(data, line_number)
    raise Unreadable(Fault.NOT_UTF8, line=line_number, spellings=spellings)


def _line_in_old_encodings(data: bytes, line_number: int) -> dict[str, str]:
    """Return how the line reads in each old encoding that the whole file could be in."""
    spellings = {}
    for encoding in OLD_ENCODINGS:
        try:
            text = data.decode(codec_named(encoding))
        except UnicodeDecodeError:
            continue
        spellings[encoding] = LINE_END.split(text)[line_number - 1]
    return spellings


def is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True
