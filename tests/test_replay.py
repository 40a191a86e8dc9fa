"""`rose_companion.replay`, the public function, and the object that it returns."""

import json
import re

import pytest

import rose_companion
from tests.support.games import opening
from tools.driving.games import random_game, record_of

MONKS = ("white", "grey", "black", "blue", "red", "orange")


def replay(*lines, **options):
    return rose_companion.replay("\n".join(lines).encode(), **options)


def test_the_standing_of_a_game_in_progress():
    standing = replay(*opening("moved-monk", 2), "tiles gate red4 blue2", "white gate 3")
    expected = {
        "waiting_for": "move",
        "day": 1,
        "hour": 3,
        "turn": "B",
        "event": "moved-monk",
        "suspicion": dict.fromkeys(MONKS, 10) | {"white": 16},
        "clues": dict.fromkeys(MONKS, 5) | {"white": 6},
        "players": {
            "A": {"name": "Ann", "held": 0, "cards": 0, "revealed": []},
            "B": {"name": "Ben", "held": 0, "cards": 0, "revealed": []},
        },
        "result": None,
        "error": None,
    }
    assert {key: standing[key] for key in expected} == expected
    assert (standing["figures"]["white"], standing["figures"]["adso"]) == ("gate", "dormitory")
    assert (standing["tiles"]["gate"], standing["tiles"]["church"]) == (["blue2", "red4"], None)


def test_an_empty_record_is_a_game_not_yet_set_up():
    standing = replay()
    assert (standing["waiting_for"], standing["turn"], standing["error"]) == ("setup", "A", None)
    assert list(standing["figures"].values()) == [None] * 8


def test_a_finished_game_is_plain_json_from_a_path_a_string_or_bytes(tmp_path):
    steps, path = random_game(5), tmp_path / "game.rose"
    path.write_text(record_of(steps), "utf-8")
    standing = rose_companion.replay(path)
    assert standing == rose_companion.replay(str(path)) == rose_companion.replay(path.read_bytes())
    assert standing == json.loads(json.dumps(standing))
    assert (standing["waiting_for"], standing["day"], standing["hour"]) == ("over", 7, 0)
    assert standing["result"]["winners"] == list(steps[-1].after.result.winners)
    assert [len(player["revealed"]) for player in standing["players"].values()] == [3] * 4


def test_a_refused_line_is_reported_with_the_state_before_it_and_comments_count_as_lines():
    standing = replay("# Christmas", "", *opening(), "red stable 1", "set clues red 9")
    assert standing["error"]["line"] == len(opening()) + 3
    assert standing | {"error": None} == replay(*opening())


def test_a_file_refused_whole_has_line_zero(tmp_path):
    for record in (tmp_path / "absent.rose", tmp_path, b"\n" * 20_001, b"\xff\n" * 20_001):
        assert rose_companion.replay(record)["error"]["line"] == 0


def test_a_newer_format_is_refused_as_too_new():
    assert "too new" in replay("rose 4", "player A Ann")["error"]["message"]


def test_only_the_message_depends_on_the_language():
    english, chinese = (replay(*opening(), "skip", lang=lang) for lang in ("en", "zh-TW"))
    assert english | {"error": None} == chinese | {"error": None}
    assert re.search("[\u4e00-\u9fff]", chinese["error"]["message"])


def test_an_unknown_language_is_the_callers_mistake():
    with pytest.raises(ValueError, match="lang"):
        replay(lang="de")
