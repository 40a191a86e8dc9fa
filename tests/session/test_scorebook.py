"""The standings, players' pages, hiding, and deleting for good."""

import json
import os
import shutil
from pathlib import Path

import pytest

from rose_companion.cli import main
from rose_companion.session.companion import Companion
from rose_companion.session.declined import Declined
from rose_companion.session.library.erasing import Erasure
from rose_companion.session.library.opening import open_game
from rose_companion.session.library.player_page import PlayerPage
from rose_companion.session.library.scorebook import Scorebook
from rose_companion.session.practice.deal import deal_paths
from rose_companion.storage.folders import external_records
from tests.support.games import opening

VERDICT = "set day 7\nguess B A red\nidentity A red, B blue"


def write(path, names, ending, day=1):
    seats = [f"player {seat} {name}" for seat, name in zip("ABCDE", names.split(), strict=False)]
    path.parent.mkdir(exist_ok=True)
    lines = [f"date 2026-01-{day:02}", f"#: id game-{day}", *seats, ending]
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path


@pytest.fixture
def club(home):
    """Ann wins most but is behind chance. Cy has one game and no win."""
    games = [
        ("Ann Ben", "result A 20 red, B 30"),
        ("Ann Ben Cy", "winner A, B"),
        ("Ann Dee", "result A 31 red, B 25 blue"),
        ("Ann Ben", "winner A"),
        *[("Ann Eve", "winner B")] * 2,
    ]
    for day, (names, ending) in enumerate(games, 1):
        write(home / "games" / f"{day}.rose", names, ending, day)
    assert main(["stats", "--json"]) == 0  # It fills the cache, so that no process is needed.


def table_of(scorebook):
    return [
        (player.rank_by_wins, player.name, player.games, player.games_won, player.shared_wins)
        for player in scorebook.standings.by_wins
    ]


def test_the_standings_go_by_whole_wins_and_the_json_still_by_chance(club, capsys):
    assert table_of(Scorebook(Companion())) == [
        (1, "Ann", 6, 3, 1),
        (2, "Eve", 2, 2, 0),
        (3, "Dee", 1, 1, 0),
        (3, "Ben", 3, 1, 1),
        (5, "Cy", 1, 0, 0),
    ]
    main(["stats"])
    assert "1. Ann: games 6, wins 3 (1 shared), win rate 50%\n2. Eve" in capsys.readouterr().out
    main(["stats", "--json"])
    players = json.loads(capsys.readouterr().out)["players"]
    assert [(player["name"], player["rank"], player["wins"]) for player in players] == [
        ("Eve", 1, 2),
        ("Dee", 2, 1),
        ("Ann", 3, 2.5),
        ("Cy", 3, 0),
        ("Ben", 5, 0.5),
    ]


def test_a_players_page_is_plain_data_and_leads_to_their_games(club, home):
    companion = Companion()
    page = PlayerPage(Scorebook(companion), "Ann")
    view = page.view(companion.words)
    statistics = dict(view.statistics[0] + view.statistics[1])
    assert (statistics["Best score"], statistics["Found others out"]) == ("20", "-")
    assert (statistics["Expected wins"], statistics["Wins above expected"]) == ("2.8", "−0.3")
    assert view.monks == (("red", "Red", 2, 1),)
    assert view.rivals[0] == ("Ben", 2, 1, 0)
    outcomes = [game.outcome for game in view.last_games]
    assert outcomes == ["Did not win", "Did not win", "Won", "Place 2", "Shared the win", "Won"]
    assert page.path_of(view.last_games[0].key).endswith("6.rose")
    assert home.name not in json.dumps(view)
    with pytest.raises(Declined):
        page.path_of("../settings.json")


def test_a_page_counts_who_found_whom_out(home):
    write(home / "games" / "1.rose", "Ann Ben", VERDICT)
    companion = Companion()
    _, guesses = PlayerPage(Scorebook(companion), "Ann").view(companion.words).statistics
    assert dict(guesses)["Found out by others"] == "1 of 1 (100%)"
    assert dict(guesses)["Found others out"] == "0 of 1 (0%)"


def test_a_hidden_player_leaves_the_standings_and_suggestions_but_still_counts(club, capsys):
    before = table_of(Scorebook(Companion()))
    Scorebook(Companion()).hide("Eve")

    scorebook = Scorebook(Companion())
    assert table_of(scorebook)[:2] == [(1, "Ann", 6, 3, 1), (2, "Dee", 1, 1, 0)]
    assert "Eve" not in scorebook.suggest_players([], "e")
    main(["stats"])
    assert "Hidden: Eve." in capsys.readouterr().out
    main(["stats", "--json"])
    eve = json.loads(capsys.readouterr().out)["players"][0]
    assert (eve["rank"], eve["hidden"], eve["rank_by_wins"]) == (1, True, None)

    scorebook.show_again("EVE")
    assert table_of(scorebook) == before


def files_in(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def erase(path):
    """Delete for good, and return the question."""
    companion = Companion()
    erasure = Erasure(companion, Scorebook(companion), path)
    question = " ".join(erasure.consequences(companion.words))
    erasure.carry_out()
    return question


def play_a_move(path):
    game = open_game(Companion(), str(path))
    game.enter("mp")


@pytest.mark.parametrize("is_in_trash", [False, True])
def test_nothing_of_a_game_is_left_and_other_games_keep_everything(home, is_in_trash):
    games = home / "games"
    other = write(games / "other.rose", "", "\n".join(opening()), day=2)
    play_a_move(other)
    Scorebook(Companion())
    before = files_in(home)

    record = write(games / "night.rose", "", "\n".join(opening()).replace("Ann", "Zelda"))
    play_a_move(record)
    (games / "night.rose.original").write_text("Zelda")
    deal_paths(record)[0].write_text("Zelda")
    (home / "deleted").mkdir()
    shutil.copy(record, home / "deleted" / "older.rose")
    scorebook = Scorebook(Companion())
    if is_in_trash:
        scorebook.delete(next(game for game, _ in scorebook.games if "Zelda" in game.names))
        record = home / "deleted" / "night.rose"
    else:
        os.utime(shutil.copy(record, games / "spare.rose"), (1e9, 1e9))

    question = erase(record)
    assert all(name in question for name in ("older.rose", "night.deal", "night.rose.original"))
    assert files_in(home) == before
    assert not any(b"Zelda" in path.read_bytes() for path in files_in(home))
    assert Companion().settings.last_game == ""


@pytest.mark.parametrize("folder", ["games", "deleted"])
def test_a_spare_copy_goes_alone(home, folder):
    record = write(home / "games" / "night.rose", "Ann Ben", "winner A")
    spare = write(home / folder / "spare.rose", "Ann Ben", "winner B")
    os.utime(spare, (1e9, 1e9))
    assert "Only this copy goes." in erase(spare)
    assert record.exists() and not spare.exists()


def test_a_game_made_from_the_same_template_stays(home):
    record = write(home / "games" / "night.rose", "Ann Ben", "winner A")
    text = record.read_text().replace("Ann", "Cy").replace("01-01", "02-02")
    (home / "games" / "next.rose").write_text(text)
    erase(record)
    assert [path.name for path in (home / "games").iterdir()] == ["next.rose"]


def test_a_file_kept_elsewhere_is_only_taken_off_the_list(home, path):
    write(path, "Ann Ben", "winner A")
    open_game(Companion(), str(path)).autosave.remember()
    assert external_records()
    assert f"Delete it yourself: {path}" in erase(path)
    assert path.exists() and not Scorebook(Companion()).games
    assert Companion().settings.last_game == ""


def test_a_game_stays_while_any_copy_of_it_is_open(home):
    record = write(home / "games" / "night.rose", "Ann Ben", "winner A")
    spare = write(home / "games" / "spare.rose", "Ann Ben", "")
    companion = Companion()
    with pytest.raises(Declined, match="open"):
        Erasure(companion, Scorebook(companion), record, is_open=lambda path: path == str(spare))


@pytest.mark.skipif(os.name == "nt", reason="Making a link needs a privilege there.")
@pytest.mark.parametrize("is_listed_too", [False, True])
def test_a_link_goes_and_the_file_that_it_leads_to_stays(home, path, is_listed_too):
    write(path, "Ann Ben", "winner A")
    (home / "games").mkdir()
    (home / "games" / "link.rose").symlink_to(path)
    if is_listed_too:
        open_game(Companion(), str(path)).autosave.remember()
    (game,) = Scorebook(Companion()).games
    assert f"Delete it yourself: {path}" in erase(Path(game.chosen.path))
    assert path.exists() and not Scorebook(Companion()).games
