"""A slip in data/rulebook/ is reported with its file and key."""

import pytest

from rose_companion.content import files
from rose_companion.content.files import ContentError
from rose_companion.content.rulebook import rulebook

BOTH = {"en": "Text", "zh-TW": "文字"}


def under(replacement):
    return lambda data: data["time"]["passages"][0].update(under=replacement)


def test_topics_come_in_the_order_of_the_contents():
    book = rulebook()
    assert list(book.topics) == [topic for chapter in book.chapters for topic in chapter.topics]


@pytest.mark.parametrize(
    ("file", "spoil", "complaint"),
    [
        (
            "rules",
            lambda d: d["time"]["passages"][1].pop("zh-TW"),
            r"time.passages\[1\].zh-TW: required",
        ),
        (
            "rules",
            lambda d: d["time"]["passages"][0].update(kind="bold"),
            "kind: value must be one of",
        ),
        ("rules", lambda d: d["time"]["passages"][0].update(link="tim"), "link: no topic"),
        ("rules", lambda d: d["time"]["passages"][0].update(aid="yes"), "aid: expected bool"),
        ("rules", lambda d: d["time"].update(see="turn"), "time.see: expected a list"),
        (
            "rules",
            lambda d: d["time"]["examples"][0].update(shown=[]),
            "shown: length .* at least 1",
        ),
        ("rules", lambda d: d["time"].pop("title"), "time.title: required"),
        ("rules", lambda d: d.pop("time"), "no file holds"),
        ("rules", under({"ties": BOTH}), "under.ties: no house rule"),
        ("rules", under({"ties-skip": BOTH, "carry-time": BOTH}), "under: expected one house rule"),
        ("rules", under({"ties-skip": "Text"}), "under.ties-skip: expected a dictionary"),
        ("rules", under({"ties-skip": {"en": "Text"}}), "under.ties-skip: missing"),
        ("events", lambda d: d["moved-monk"].update(title=BOTH), "moved-monk.title: extra"),
        ("events", lambda d: d.update(time=d["events"]), "events.yaml: time: extra"),
        ("house-rules", lambda d: d["ties-skip"].update(bears_on=["dusk"]), "bears_on.*no topic"),
        ("glossary", lambda d: d[0].update(topic="nowhere"), r"glossary.yaml: \[0\].topic"),
        ("glossary", lambda d: d[0].pop("meaning"), r"glossary.yaml: \[0\].meaning: required"),
        ("contents", lambda d: d["sections"][0]["topics"].append("time"), "listed twice"),
        ("contents", lambda d: d["sections"][2]["topics"].pop(), "missing .'william-meets-adso"),
    ],
)
def test_a_slip_is_named(monkeypatch, file, spoil, complaint):
    load = files.load

    def spoilt(name):
        data = load(name)
        if name == f"rulebook/{file}.yaml":
            spoil(data)
        return data

    monkeypatch.setattr(files, "load", spoilt)
    with pytest.raises(ContentError, match=complaint):
        rulebook.__wrapped__()
