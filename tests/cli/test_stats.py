import json
import sys

import pytest

from rose_companion.cli import main
from rose_companion.storage.folders import games_folder
from rose_companion.storage.settings import SettingsFile
from tests.support.games import opening
from tools.driving.games import random_game, record_of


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
        *("games_won", "shared_wins", "rank_by_wins", "hidden", "monks"),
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


@pytest.fixture
def evenings():
    games_folder().mkdir(parents=True, exist_ok=True)
    for date, place, scores in (
        ("2026-10-31 23:00", "Club", "A 1, B 2"),
        ("2026-11-01", "ＣＬＵＢ", "A 2, B 1, C 3"),
        ("2026-11-30 20:00", "Home", "A 1, B 1"),
    ):
        seats = opening(None, scores.count(",") + 1)[:-1]
        lines = [f"date {date}", f"#: place {place}", *seats, f"result {scores}"]
        (games_folder() / f"{date[:10]}.rose").write_text("\n".join(lines), "utf-8")


@pytest.mark.parametrize(
    ("flags", "games"),
    [
        ("--since 2026-11-01", 2),
        ("--until 2026-10-31", 1),
        ("--since 2026-11 --until 2026-11-30", 2),
        ("--until 2026年11月", 3),
        ("--since 2027", 0),
        ("--players 3", 1),
        ("--place club --players 2", 1),
    ],
)
def test_games_are_filtered_with_both_ends_included(evenings, capsys, flags, games):
    for _ in ("reading the records", "from the cache"):
        assert main(["stats", "--json", *flags.split()]) == 0
        assert json.loads(capsys.readouterr().out)["games"] == games


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--since 2026-13", "not a date"),
        ("--until 03/04/2026", "could be"),
        ("--since 2027 --until 2026", "after"),
    ],
)
def test_a_bad_date_is_explained(capsys, flags, complaint):
    assert main(["stats", *flags.split()]) == 1
    assert complaint in capsys.readouterr().err


def test_a_result_alone_adds_nothing_to_the_guesses(result, evenings, capsys):
    main(["stats", "--json"])
    ann = next(p for p in json.loads(capsys.readouterr().out)["players"] if p["name"] == "Ann")
    assert (ann["games"], ann["opponents_faced"]) == (4, 2)
