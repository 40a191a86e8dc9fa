"""The link to BG Stats, as a phone is given it. It is decoded, and never followed."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from rose_companion.session.library.exports import export
from rose_companion.web.protocol import Request
from rose_companion.web.routes import Routes
from tests.support.games import opening
from tests.support.phones import sharing_of
from tests.support.sessions import game_of

NAMES = ["A&B=1+1 %41?", "</script>", "小明 🎲"]
SEATED = [f"player {seat} {name}" for seat, name in zip("ABC", NAMES, strict=True)]
RESULT = [*SEATED, "result A 31 red, B 0, C 0"]
DATE = "date 2026-03-01"


def offer_of(game):
    response = Routes(sharing_of(game)).handle(Request("GET", "view", languages="en"))
    return json.loads(response.body)["bg_stats"]


def play_of(game):
    link = urlsplit(offer_of(game)["address"])
    assert link._replace(query="").geturl() == "https://app.bgstatsapp.com/createPlay.html"
    (data,) = parse_qs(link.query, strict_parsing=True).pop("data")
    return json.loads(data)


def column(play, key):
    return [player.get(key) for player in play["players"]]


def test_the_link_holds_the_result_and_every_flag(path):
    play = play_of(game_of(path, [DATE, "#: place Café #1", *RESULT]))
    assert column(play, "name") == NAMES
    assert column(play, "score") == [31, 0, 0]
    assert column(play, "rank") == [3, 1, 1]
    assert column(play, "winner") == [False, True, True]
    assert column(play, "startPlayer") == [False, False, False]
    assert column(play, "role") == ["Red", None, None]
    assert play["location"] == "Café #1"
    assert play["game"].items() >= {"bggId": 35488, "highestWins": False, "noPoints": False}.items()


def test_a_game_with_only_its_winner_gives_no_scores(path):
    play = play_of(game_of(path, [DATE, *SEATED, "winner B"]))
    assert column(play, "winner") == [False, True, False]
    assert not any("score" in player for player in play["players"])


def test_the_link_and_the_file_name_the_same_play_and_the_same_merged_people(path):
    game = game_of(path, [DATE, *RESULT])
    aliases = {"小明 🎲": "Ming"}
    game.companion.change_settings(aliases=aliases)
    play = play_of(game)
    file = json.loads(export(game.document, "bgsplay", game.words, aliases))
    assert column(play, "name")[2] == "Ming"
    assert column(play, "sourcePlayerId") == [player["uuid"] for player in file["players"]]
    assert play["sourcePlayId"] == file["plays"][0]["uuid"]


@pytest.mark.parametrize(
    ("header", "in_utc"),
    [
        (["date 2026-03-01 06:15", "#: began 2026-03-01 06:15+08:00"], "2026-02-28 22:15:00"),
        ([DATE, "#: began 2026-03-01 20:00-05:00"], "2026-03-01 17:00:00"),
        (["#: ended 2026-03-01 21:30+08:00"], "2026-03-01 13:30:00"),
    ],
)
def test_the_date_is_in_utc_and_a_day_alone_is_its_noon(path, header, in_utc):
    assert play_of(game_of(path, [*header, *RESULT]))["playDate"] == in_utc


def test_a_game_with_no_date_says_how_to_give_it_one(path):
    offer = offer_of(game_of(path, RESULT))
    assert offer["address"] is None
    assert "give it a date" in offer["note"]


def test_an_unfinished_game_has_no_link(path):
    assert offer_of(game_of(path, [DATE, *opening()])) is None
