import json
import sys

import pytest

from rose_companion.cli import main
from rose_companion.storage.folders import games_folder
from rose_companion.storage.settings import SettingsFile
from tests.support.games import random_game, record_of


@pytest.fixture
def result():
    steps = random_game(1, 3)
    games_folder().mkdir(parents=True, exist_ok=True)
    (games_folder() / "one.rose").write_text(record_of(steps), encoding="utf-8")
    (games_folder() / "half.rose").write_text(record_of(steps[:40]), encoding="utf-8")
    (games_folder() / "damaged.rose").write_bytes(b"\xff\x00")
    return steps[-1].after.result


def test_the_json_has_the_public_keys_and_the_engines_scores(result, capsys):
    SettingsFile().change(aliases={"Ann": "Anna"})
    assert main(["stats", "--json"]) == 0
    out, err = capsys.readouterr()
    found = json.loads(out)
    anna = next(player for player in found["players"] if player["name"] == "Anna")
    assert (found["games"], err) == (1, "")
    assert set(anna) == {
        *("name", "rank", "games", "wins", "wins_by_chance", "opponents_faced", "unmasked"),
        *("guessed_right", "scores", "head_to_head", "recent"),
    }
    total = result.scores[0].total
    assert anna["scores"] == [{"players": 3, "games": 1, "mean": total, "best": total}]
    assert set(anna["head_to_head"][0]) == {"opponent", "ahead", "level", "behind"}
    assert set(anna["recent"][0]) == {"date", "players", "place", "score"}


def test_a_terminal_sees_progress_only_while_the_cache_is_cold(result, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["stats"])
    out, err = capsys.readouterr()
    assert f"best {result.scores[0].total}" in out and "Reading the records" in err
    main(["stats"])
    assert capsys.readouterr() == (out, "")


def test_no_games(capsys):
    assert main(["stats"]) == main(["stats", "--json"]) == 0
    text, data = capsys.readouterr().out.splitlines()
    assert "No standings yet" in text and json.loads(data) == {"games": 0, "players": []}
