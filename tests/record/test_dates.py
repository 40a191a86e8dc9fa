"""Dates as people write them."""

import pytest

import rose_companion
from rose_companion.record.parse.reader import read_line
from rose_companion.record.writer import write_entry

EVENING = (
    *(
        "2026年12月20日 晚上8:15",
        "2026年12月20日（日）下午8點15分",
        "二〇二六年十二月二十日 晚上八點十五分",
    ),
    *("民國115年12月20日 20:15", "115/12/20 20:15", "2026/12/20 星期日 PM 8:15", "20261220 2015"),
    *("20 Dec 2026 8:15 pm", "Sunday, December 20th, 2026 at 8.15 p.m.", "20-Dec-26 20:15"),
    *("20/12/2026 20:15", "12/20/2026 8:15PM", "20.12.2026, 20:15", "2026-12-20T20:15:30+08:00"),
    "\u200e2026/\u200e12/\u200e20 \u200f20:15。",
)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        *((text, "2026-12-20 20:15") for text in EVENING),
        ("2026年1月2號", "2026-01-02"),
        ("2026/3/4 晚上12:15", "2026-03-04 00:15"),
        ("04/04/2026", "2026-04-04"),
        ("Sept 3 2026 12 am", "2026-09-03 00:00"),
        ("2026/3/4 中午12點半", "2026-03-04 12:30"),
    ],
)
def test_a_date_is_read_with_or_without_its_word(written, read):
    for line in (f"date {written}", f"日期：{written} # a comment", written):
        assert write_entry(read_line(line, {}).entry) == f"date {read}"


@pytest.mark.parametrize(
    ("lang", "readings"),
    [("en", ("4 March 2026", "3 April 2026")), ("zh-TW", ("2026年3月4日", "2026年4月3日"))],
)
def test_an_ambiguous_date_shows_both_readings(lang, readings):
    message = rose_companion.replay(b"date 03/04/2026", lang)["error"]["message"]
    assert all(reading in message for reading in readings)


@pytest.mark.parametrize(
    "text", ["20 Dec", "31 Feb 2026", "13/13/2026", "2026-12-20 8", "20 Foo 2026"]
)
def test_what_is_no_date_is_refused(text):
    assert "not a date" in rose_companion.replay(f"date {text}".encode())["error"]["message"]
