"""The play file for BG Stats."""

import json

import pytest

from rose_companion.record.document import replay_lines
from rose_companion.record.edit.bookkeeping import with_header
from rose_companion.session.declined import Declined
from rose_companion.session.library.exports import export
from rose_companion.text.words import Words
from tests.support.games import opening

ID = "0b9c1f0e-6a53-4c5b-8d0e-2f4a7c1d9e36"
GAME = (
    *("player A Ann", "player B =1+1", "player C 小明", "set day 7", "set clues red 9"),
    "identity A white, B red, C blue",
)


# Those that real exports have, and without which a public reader fails.
KEYS = {
    "games": "id uuid name modificationDate bggId bggName bggYear highestWins noPoints cooperative "
    "usesTeams isBaseGame isExpansion minPlayerCount maxPlayerCount minPlayTime maxPlayTime "
    "minAge rating preferredImage copies",
    "players": "id uuid name isAnonymous modificationDate",
    "locations": "id uuid name modificationDate",
    "plays": "uuid gameRefId locationRefId playDate entryDate modificationDate durationMin rounds "
    "rating scoringSetting playImages ignored manualWinner usesTeams bggId nemestatsId "
    "importPlayId expansionPlays playerScores",
    "playerScores": "playerRefId score winner rank startPlayer newPlayer seatOrder role",
}


def file_of(*header, date="date 2026-03-01", game=GAME, language="en", aliases=None):
    document = replay_lines([date, *header, *game])
    return json.loads(export(document, "bgsplay", Words(language), aliases or {}))


def uuids(content):
    return [i["uuid"] for key in ("games", "locations", "plays", "players") for i in content[key]]


@pytest.mark.parametrize("game", [GAME, [*GAME[:3], "result A 31, B 27, C 27"]])
def test_every_key_is_written(game):
    content = file_of(game=game)
    lists = content | {"playerScores": content["plays"][0]["playerScores"]}
    for name, keys in KEYS.items():
        assert {frozenset(item) for item in lists[name]} == {frozenset(keys.split())}


@pytest.mark.parametrize(("language", "name"), [("en", "Unknown place"), ("zh-TW", "地點不明")])
def test_no_place_is_invented(language, name):
    assert [place["name"] for place in file_of(language=language)["locations"]] == [name]


@pytest.mark.parametrize("ended", ["", "#: ended late"])
def test_no_date_is_invented(ended):
    with pytest.raises(Declined, match="needs a date"):
        file_of(ended, date="")


@pytest.mark.parametrize(
    ("joined", "starters"),
    [([], ["Ben"]), (["set day 3"], []), (["set hour 9"], [])],
)
def test_the_start_player_is_known_only_from_the_first_turn(joined, starters):
    game = [*opening(None), *joined, "set turn B", "event moved-monk", "adso pigsty", *GAME[3:]]
    content = file_of(game=game)
    seated = zip(content["players"], content["plays"][0]["playerScores"], strict=True)
    assert [player["name"] for player, score in seated if score["startPlayer"]] == starters


def test_a_finished_game_with_no_id_is_the_same_play_once_the_app_has_opened_it():
    opened = with_header(replay_lines(["date 2026-03-01", *GAME]))
    assert uuids(json.loads(export(opened, "bgsplay", Words("en")))) == uuids(file_of())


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
        ("", "2026-03-01 09:00+08:00", "2026-03-01 09:00:00", 0),
        ("date 0001-01-01 00:00", "9999-12-31 23:59+08:00", "0001-01-01 00:00:00", 0),
    ],
)
def test_dates_come_from_the_record(date, ended, played, minutes):
    (play,) = file_of(f"#: ended {ended}", date=date)["plays"]
    assert (play["playDate"], play["durationMin"]) == (played, minutes)


def test_only_practice_is_ignored():
    assert [file_of(line)["plays"][0]["ignored"] for line in ("#: practice", "")] == [True, False]


def test_an_unfinished_game_says_why_not():
    with pytest.raises(Declined, match="not finished"):
        export(replay_lines(opening()), "bgsplay", Words("en"))
