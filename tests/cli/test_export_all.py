import csv
import io
import json

import pytest

from rose_companion.cli import main
from rose_companion.storage.settings import SettingsFile
from tools.driving.games import random_game, record_of

RECORDS = {
    "full": record_of(random_game(1, 2)).replace(
        "\n", "\ndate 2026-01-01 20:15\n#: place Club\n", 1
    ),
    "winner": "date 2026-02-02\nplayer A =1+1\nplayer B Annie\nplayer C 007\nwinner A, B",
    "undated": "player A Ann\nplayer B Ben\nresult A 3 red, B 4",
    "unfinished": "date 2026-03-03\nplayer A Ann\nplayer B Zed",
}


@pytest.fixture
def games(home):
    folder = home / "games"
    folder.mkdir()
    for name, record in RECORDS.items():
        (folder / f"{name}.rose").write_text(record, "utf-8")
    (folder / "copy.rose").write_text(RECORDS["full"], "utf-8")
    SettingsFile().change(aliases={"Annie": "Ann"}, hidden_players=["Ben"])
    return folder


def export(capsys, *arguments):
    assert main(["export", *arguments]) == 0
    return capsys.readouterr()


def rows_of(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:])))


def test_the_csv_has_a_row_for_each_player_of_each_counted_game(games, capsys):
    out, err = export(capsys, "--all", "--as", "csv")
    rows = {(row["Date"], row["Player"]): row for row in rows_of(out)}
    assert (len(rows_of(out)), err) == (7, "")
    ann = rows["2026-01-01", "Ann"]
    score = random_game(1, 2)[-1].after.result.scores[0]
    assert (ann["Time of day"], ann["Place"], ann["Score"]) == (
        "20:15:00",
        "Club",
        str(score.total),
    )
    columns = ("Score", "Rank", "Won the game", "Shared the win")
    assert [rows["2026-02-02", "Ann"][column] for column in columns] == ["", "1", "Yes", "Yes"]
    assert [rows["2026-02-02", "'007"][column] for column in columns] == ["", "", "No", "No"]
    assert ("2026-02-02", "'=1+1") in rows
    assert rows["", "Ann"]["Monk"] == "Red"


@pytest.mark.parametrize(
    ("flags", "count"), [("--players 3", 3), ("--place club", 2), ("--until 2025", 0)]
)
def test_the_filters_of_stats_apply(games, capsys, flags, count):
    assert len(rows_of(export(capsys, "--all", "--as", "csv", *flags.split()).out)) == count


def resolved_plays(content):
    """Return the plays with UUIDs in place of the numbers that join them within one file."""
    players = {player["id"]: player["uuid"] for player in content["players"]}
    locations = {location["id"]: location["uuid"] for location in content["locations"]}
    for play in content["plays"]:
        play["locationRefId"] = locations[play["locationRefId"]]
        for score in play["playerScores"]:
            score["playerRefId"] = players[score["playerRefId"]]
    return content["plays"]


def test_the_plays_are_those_of_the_single_exports_and_an_undated_one_is_named(games, capsys):
    singles = []
    for name in ("full", "winner"):
        single = export(capsys, str(games / f"{name}.rose"), "--as", "bgsplay").out
        singles += resolved_plays(json.loads(single))
    out, err = export(capsys, "--all", "--as", "bgsplay", "--me", "annie")
    content = json.loads(out)
    assert resolved_plays(content) == singles
    names = {player["id"]: player["name"] for player in content["players"]}
    assert sorted(names.values()) == ["007", "=1+1", "Ann", "Ben"]
    assert names[content["userInfo"]["meRefId"]] == "Ann"
    assert "undated.rose has no date" in err


def test_two_games_with_one_id_are_pointed_out(home, capsys):
    (home / "games").mkdir()
    for day, name in enumerate(("Ann", "Cy"), 1):
        record = f"#: id one\ndate 2026-01-0{day}\nplayer A {name}\nplayer B Ben\nwinner A"
        (home / "games" / f"{name}.rose").write_text(record)
    out, err = export(capsys, "--all", "--as", "bgsplay")
    assert len(json.loads(out)["plays"]) == 2 and "Cy.rose has the id of another game" in err


def test_no_games_give_an_empty_file_and_say_so(capsys):
    out, err = export(capsys, "--all", "--as", "bgsplay")
    assert json.loads(out)["plays"] == [] and "no finished game" in err


def test_an_existing_file_or_an_unknown_owner_is_refused(games, capsys):
    assert main(["export", "--all", "--as", "csv", "-o", str(games / "winner.rose")]) == 1
    assert (games / "winner.rose").read_text("utf-8") == RECORDS["winner"]
    assert main(["export", "--all", "--as", "bgsplay", "--me", "Nemo"]) == 1
    assert "Nemo" in capsys.readouterr().err


@pytest.mark.parametrize(
    "flags",
    ["--as csv", "--all --as html", "--all --as csv x.rose", "x.rose --as csv --since 2026"],
)
def test_options_that_do_not_go_together_are_bad_usage(flags):
    with pytest.raises(SystemExit, match="2"):
        main(["export", *flags.split()])
