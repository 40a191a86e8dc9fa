"""A backup is a file from outside. A refusal says why, and changes nothing."""

import contextlib
import json
import random
import stat
import struct
import zipfile

import pytest

from rose_companion.session.backup.restoring import Restoring
from rose_companion.session.companion import Companion
from rose_companion.session.declined import Declined
from rose_companion.storage.backup import contents, packing
from tests.support.backups import ENGLISH, back_up, record, restore, store, zipped

INDEX = "rose-companion-backup.json"
GOOD = {INDEX: '{"version": 1, "files": []}', "games/good.rose": record("good")}
TOO_BIG = "too much for one backup"


@pytest.fixture
def refusal(home):
    def refusal(source):
        with pytest.raises(Declined) as refused:
            restore(source)
        assert list(home.iterdir()) == []
        return refused.value.message(ENGLISH)

    return refusal


@pytest.mark.parametrize(
    "name", ["../x.rose", "games/../../x", "/x.rose", "C:x.rose", "games\\..\\..\\x", "\\x"]
)
def test_a_name_that_leaves_the_folder(refusal, name):
    assert "leads out of its folder" in refusal(zipped(GOOD | {name: ""}))
    index = {"version": 1, "files": [{"name": name, "sha256": "", "modified_ns": 0}]}
    assert "leads out of its folder" in refusal(zipped(GOOD | {INDEX: json.dumps(index)}))


def test_a_link(refusal):
    link = zipfile.ZipInfo("games/link.rose")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "“games/link.rose” is a link" in refusal(zipped(GOOD | {link: "good.rose"}))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "not a ZIP file"),
        (zipped(GOOD)[:-30], "not a ZIP file"),
        (zipped({"photo.jpg": ""}), "not a backup"),
        (zipped(GOOD | {f"other/{INDEX}": ""}), "several backups"),
        (zipped(GOOD | {INDEX: '{"version": 2}'}), "later release"),
        (zipped(GOOD | {INDEX: "[" * 100_000}), "list of files is damaged"),
        (zipped(GOOD | {INDEX: '{"version": 1, "files": [3]}'}), "list of files is damaged"),
        (zipped(GOOD, zipfile.ZIP_BZIP2), "unusual compression"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_usable_backup(refusal, data, said):
    assert said in refusal(data)


def test_a_path_that_is_no_file(refusal, tmp_path):
    assert "no such backup" in refusal(tmp_path / "nothing.zip")
    assert "That is a folder" in refusal(tmp_path)


def test_too_big_packed(refusal, tmp_path):
    with (tmp_path / "big.zip").open("wb") as stream:
        stream.truncate(contents.MAX_PACKED_BYTES + 1)
    assert TOO_BIG in refusal(tmp_path / "big.zip")


def test_too_many_files_whatever_count_is_declared(refusal):
    data = zipped(GOOD)
    start = data.index(b"PK\x01\x02")
    end = data.index(b"PK\x05\x06")
    table = data[start:end] * (contents.MAX_FILES // 2 + 1)
    ending = struct.pack("<4s4H2LH", b"PK\x05\x06", 0, 0, 2, 2, len(table), start, 0)
    assert TOO_BIG in refusal(data[:start] + table + ending)


def test_too_big_unpacked_whatever_size_is_declared(refusal):
    size = contents.MAX_UNPACKED_BYTES + 1
    data = zipped(GOOD | {"games/zeros.rose": bytes(size)})
    assert TOO_BIG in refusal(data)
    assert TOO_BIG in refusal(data.replace(struct.pack("<L", size), struct.pack("<L", 10)))


def test_no_backup_is_made_that_would_be_refused(home, monkeypatch):
    monkeypatch.setattr(packing, "MAX_FILES", 2)
    store(home / "games" / "one.rose", record("one"))
    with pytest.raises(Declined) as refused:
        back_up()
    assert TOO_BIG in refused.value.message(ENGLISH)


def test_garbled_bytes_are_refused_or_read_but_never_crash():
    companion = Companion("en")
    chance = random.Random(0)
    good = zipped(GOOD)
    for _ in range(2000):
        data = bytearray(good)
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(len(data))] = chance.choice([0, 255, chance.randrange(256)])
        with contextlib.suppress(Declined):
            Restoring(companion, bytes(data))
