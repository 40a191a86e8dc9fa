"""Encodings, line ends and limits, and that no bytes get past them unexplained."""

import codecs
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rose_companion.export.replay_json import error_of
from rose_companion.record.faults import Fault, Unreadable
from rose_companion.record.parse.source import decode_lines as lines_of
from rose_companion.storage.loading import load, read_file
from rose_companion.text.story import story_lines
from rose_companion.text.words import Words
from tools.driving.games import random_game, record_of

# In Big5 the second byte of 許 and 功 is a backslash; in UTF-16 上 holds the byte of LF.
LINES = ["rose 1", "player A 許功上", "", "player B 小美"]
MEGABYTE = 1024 * 1024
ENCODINGS = {
    "utf-8": (b"", "utf-8"),
    "utf-8 with a mark": (codecs.BOM_UTF8, "utf-8"),
    "utf-16 little-endian": (codecs.BOM_UTF16_LE, "utf-16-le"),
    "utf-16 big-endian": (codecs.BOM_UTF16_BE, "utf-16-be"),
    "big5": (b"", "cp950"),
}


def refused(read, source):
    with pytest.raises(Unreadable) as caught:
        read(source)
    return caught.value


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"], ids=repr)
@pytest.mark.parametrize("name", ENCODINGS)
def test_every_encoding_with_every_line_end(name, end):
    mark, encoding = ENCODINGS[name]
    named = "big5" if name == "big5" else None
    assert lines_of(mark + end.join(LINES).encode(encoding), named) == LINES
    assert lines_of(mark + (end.join(LINES) + end).encode(encoding), named) == LINES


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"], ids=repr)
@pytest.mark.parametrize("name", ENCODINGS)
def test_a_byte_that_fits_no_encoding_is_located(name, end):
    mark, encoding = ENCODINGS[name]
    data = mark + (end.join(LINES) + end).encode(encoding) + b"\xff"
    document = load(data, None if mark else encoding)
    assert (document.problem.fault, document.problem.values) == (Fault.ENCODING, {"line": 5})
    assert document.state.names == {"A": "許功上", "B": "小美"}


def test_a_mark_outranks_the_encoding_that_is_named():
    for encoding in ("utf-8-sig", "utf-16"):
        assert lines_of("\n".join(LINES).encode(encoding), "gbk") == LINES


def test_the_named_encoding_holds_for_a_file_that_is_utf8_by_accident():
    assert lines_of("player A 小".encode("gbk"), "gbk") == ["player A 小"]


def test_no_other_character_ends_a_line():
    line = "# a\x0bb\x0cc\x1cd\x85e\u2028f\u2029g"
    assert lines_of(line.encode()) == [line]


def test_an_empty_file_has_no_lines():
    assert lines_of(b"") == lines_of(codecs.BOM_UTF8) == []


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_needs_its_mark(encoding):
    assert refused(lines_of, "rose 1\n".encode(encoding)).fault == Fault.UTF16_WITHOUT_MARK


def test_one_megabyte_is_the_most():
    assert len(lines_of(b"#" * MEGABYTE)) == 1
    assert refused(lines_of, b"#" * (MEGABYTE + 1)).fault == Fault.TOO_BIG


def test_twenty_thousand_lines_are_the_most():
    assert len(lines_of(b"#\r\n" * 20_000)) == 20_000
    assert refused(lines_of, b"#\r\n" * 20_000 + b"#").fault == Fault.TOO_MANY_LINES


def test_a_long_stream_is_refused_without_being_read_to_its_end():
    stream = io.BytesIO(b"#" * 3 * MEGABYTE)
    assert load(stream).problem.fault == Fault.TOO_BIG
    assert stream.tell() < 2 * MEGABYTE


def test_a_path_that_gives_no_record_says_why(tmp_path):
    big = tmp_path / "big.rose"
    big.write_bytes(b"#" * (MEGABYTE + 1))
    assert refused(read_file, big).fault == Fault.TOO_BIG
    assert refused(read_file, tmp_path).fault == Fault.NOT_A_FILE
    assert refused(read_file, tmp_path / "absent.rose").fault == Fault.NO_SUCH_FILE
    assert refused(read_file, tmp_path / "a\0b").fault == Fault.NO_SUCH_FILE
    assert refused(read_file, big / "inside.rose").fault in (Fault.CANNOT_OPEN, Fault.NO_SUCH_FILE)


def check_entries_or_a_located_error(data):
    words = Words("en")
    document = load(data)
    assert all(isinstance(line, str) for line in story_lines(document, words))
    error = error_of(document, words)
    if error is None:
        assert document.lines_read == len(lines_of(data))
    elif getattr(document.problem, "fault", None) in (Fault.NOT_UTF8, Fault.ENCODING):
        assert refused(lines_of, data).values["line"] == error["line"]
        assert error["message"]
        return
    elif error["line"] == 0:
        assert refused(lines_of, data)
    else:
        assert document.unread[0] == lines_of(data)[error["line"] - 1]
    assert error is None or error["message"]
    assert load(document.text.encode()).steps == document.steps


GAME = record_of(random_game(3)).encode()
WORDS = sorted(
    {*GAME.decode().split(), "set", "day", "7", "turn", "hour", "held", "played", "none", "skip"}
    | {"date", "rule", "again", "give", "+", "-", "#", "紅", "修正", "２", "İ", "\ufeff", "\n"}
)


@settings(max_examples=200)
@given(st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE]), st.binary(max_size=60))
def test_any_bytes(mark, data):
    check_entries_or_a_located_error(mark + data)


@settings(max_examples=200)
@given(st.lists(st.sampled_from(WORDS) | st.text("az09 ,:#_紅３ß\x1b", max_size=3), max_size=8))
def test_any_words_in_the_middle_of_a_game(words):
    start = b"\n".join(GAME.split(b"\n")[:24])
    check_entries_or_a_located_error(start + b"\n" + " ".join(words).encode())


@settings(max_examples=60)
@given(st.integers(0, len(GAME)), st.integers(0, 30), st.binary(max_size=2))
def test_any_damage_to_a_real_record(at, lost, put):
    check_entries_or_a_located_error(GAME[:at] + put + GAME[at + lost :])
