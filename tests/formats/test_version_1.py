"""Files as version 1 wrote them. Every later release must open them: never edit the files."""

import json
import shutil
from pathlib import Path

import rose_companion
from rose_companion.storage.saved_game import SavedGame
from rose_companion.storage.settings import SettingsFile

STORED = Path(__file__).parent / "version-1"


def test_the_record_replays_to_its_result():
    standing = rose_companion.replay(STORED / "game.rose")
    assert standing["error"] is None
    assert list(standing["clues"].values()) == [14, 16, 10, 13, 12, 11]
    assert standing["players"] == {
        "A": {"name": "Ann #1", "held": 2, "cards": 1, "revealed": ["blue", "red"]},
        "B": {"name": "小美", "held": 2, "cards": 2, "revealed": []},
    }
    assert standing["result"] == {"scores": {"A": 11 + 2, "B": 14 + 12 + 4}, "winners": ["A"]}


def test_the_record_opens_whole_and_is_saved_unchanged(tmp_path):
    path = Path(shutil.copy(STORED / "game.rose", tmp_path))
    table = SavedGame.open(path)
    table.save()
    assert (table.document.problem, table.save_error) == (None, None)
    assert path.read_text("utf-8") == (STORED / "game.rose").read_text("utf-8")


def test_every_setting_is_read_and_survives_a_change_to_another(home):
    shutil.copy(STORED / "settings.json", home)
    stored = json.loads((STORED / "settings.json").read_bytes())
    del stored["version"]
    stored["last_game"] = str(home / stored["last_game"])
    assert {key: getattr(SettingsFile().now, key) for key in stored} == stored
    SettingsFile().change(language="en")
    assert {key: getattr(SettingsFile().now, key) for key in stored} == stored | {"language": "en"}
