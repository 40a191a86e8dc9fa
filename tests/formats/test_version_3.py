"""A record as version 3 wrote it. Every later release must open it: never edit the file."""

import shutil
from pathlib import Path

import rose_companion
from rose_companion.storage.saved_game import SavedGame

STORED = Path(__file__).parent / "version-3" / "game.rose"


def test_the_record_replays_to_its_winners():
    standing = rose_companion.replay(STORED)
    assert standing["error"] is None
    # Three conversions give 5 each. Red was second on day 1, and Blue on day 2.
    assert list(standing["clues"].values()) == [20, 20, 20, 19, 19, 20]
    assert [player["cards"] for player in standing["players"].values()] == [1, 1, 1]
    assert standing["result"] == {"scores": {}, "winners": ["A", "C"]}


def test_the_record_opens_whole_and_is_saved_unchanged(tmp_path):
    path = Path(shutil.copy(STORED, tmp_path))
    SavedGame.open(path).save()
    assert path.read_text("utf-8") == STORED.read_text("utf-8")
