"""The play file for BG Stats."""

import json

import pytest

from rose_companion.record.document import replay_lines
from rose_companion.session.declined import Declined
from rose_companion.session.exports import export
from rose_companion.text.words import Words
from tests.support.games import opening

ID = "0b9c1f0e-6a53-4c5b-8d0e-2f4a7c1d9e36"
GAME = (
    *("player A Ann", "player B =1+1", "player C 小明", "set day 7", "set clues red 9"),
    "identity A white, B red, C blue",
)


def file_of(*header, language="en", aliases=None):
    document = replay_lines([*header, *GAME])
    return json.loads(export(document, "bgsplay", Words(language), aliases or {}))


def uuids(content):
    return [i["uuid"] for key in ("games", "locations", "plays", "players") for i in content[key]]


def test_a_shared_win_shares_the_first_rank():
    content = file_of()
    names = {player["id"]: player["name"] for player in content["players"]}
    assert [
        (names[s["playerRefId"]], s["score"], s["rank"], s["winner"], s["role"])
        for s in content["plays"][0]["playerScores"]
    ] == [
        ("Ann", "5", 1, True, "White"),
        ("=1+1", "9", 3, False, "Red"),
        ("小明", "5", 1, True, "Blue"),
    ]


@pytest.mark.parametrize("header", ["# no id", "#: id friday", f"#: id {ID}"])
def test_uuids_are_distinct_and_the_same_in_either_language(header):
    found = uuids(file_of(header))
    assert found == uuids(file_of(header, language="zh-TW"))
    assert len(set(found)) == 6
    assert (ID in found) == (ID in header)


def test_a_merged_name_is_another_player_but_never_one_at_the_same_table():
    plain, merged = file_of(), file_of(aliases={"ann": "Anne"})
    assert merged["players"][0]["name"] == "Anne"
    assert merged["players"][0]["uuid"] != plain["players"][0]["uuid"]
    assert file_of(aliases={"小明": "Ann"}) == plain


@pytest.mark.parametrize(
    ("date", "ended", "played", "minutes"),
    [
        ("date 2026-03-01 23:30", "2026-03-02 00:45", "2026-03-01 23:30:00", 75),
        ("date 2026-03-01 20:00", "2026-03-08 21:00", "2026-03-01 20:00:00", 0),
        ("date 2026-03-01 20:00", "2026-03-01 19:00", "2026-03-01 20:00:00", 0),
        ("date 2026-03-01", "2026-03-01 09:00", "2026-03-01 00:00:00", 0),
        ("", "2026-03-01 09:00", "2026-03-01 09:00:00", 0),
        ("", "late", "2000-01-01 00:00:00", 0),
    ],
)
def test_dates_come_from_the_record(date, ended, played, minutes):
    (play,) = file_of(date, f"#: ended {ended}")["plays"]
    assert (play["playDate"], play["durationMin"]) == (played, minutes)


def test_only_practice_is_ignored():
    assert [file_of(line)["plays"][0]["ignored"] for line in ("#: practice", "")] == [True, False]


def test_an_unfinished_game_says_why_not():
    with pytest.raises(Declined, match="not finished"):
        export(replay_lines(opening()), "bgsplay", Words("en"))
