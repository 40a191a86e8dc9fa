"""A record as version 2 wrote it. Every later release must open it: never edit the file."""

import shutil
from pathlib import Path

import rose_companion
from rose_companion.record.details import details_of
from rose_companion.storage.saved_game import SavedGame

STORED = Path(__file__).parent / "version-2" / "game.rose"


def test_the_record_replays_to_its_result():
    standing = rose_companion.replay(STORED)
    assert standing["error"] is None
    # White: 5, then 5, 4, 5 and 5 from four conversions. Grey was alone on top at the meeting.
    assert list(standing["clues"].values()) == [24, 24, 23, 26, 23, 23]
    assert [player["cards"] for player in standing["players"].values()] == [1, 1, 1]
    assert standing["result"] == {"scores": {"A": 31, "B": 27, "C": 27}, "winners": ["B", "C"]}


def test_the_record_opens_whole_and_is_saved_unchanged(tmp_path):
    path = Path(shutil.copy(STORED, tmp_path))
    table = SavedGame.open(path)
    table.save()
    assert details_of(table.document) == ("2026-12-25 20:15", "小美家 #2", "We tired on day 1.")
    assert path.read_text("utf-8") == STORED.read_text("utf-8")
