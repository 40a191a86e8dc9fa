"""A game whose winner is known, and whose scores are not."""

import csv
import json

import pytest

import rose_companion
from rose_companion.cli import main
from rose_companion.session.companion import Companion
from rose_companion.session.declined import Declined
from rose_companion.session.game.ledgers import subjects_of
from rose_companion.session.library.exports import export
from rose_companion.session.review.review import Review
from rose_companion.session.review.tabs import tabs_of, view_of_tab
from rose_companion.session.setup.levels import Level
from rose_companion.session.setup.new_game import NewGame
from rose_companion.session.setup.result_forms import FinalScoresForm
from rose_companion.storage.folders import games_folder
from tests.support.games import by_days, opening
from tests.support.sessions import enter, entries, game_of, replayed

SEATED = ["date 2025-03-08", "player A Ann", "player B Ben", "player C Cy"]


def replay(*lines):
    return rose_companion.replay("\n".join(lines).encode())


@pytest.mark.parametrize(
    "line", ["winner C A", "Winners: Ann and Cy", "贏家是 Ann、Cy", "赢家 A，C"]
)
def test_it_is_typed_in_either_language(path, line):
    game = game_of(path, SEATED)
    enter(game, line)
    assert replayed(game)["result"] == {"scores": {}, "winners": ["A", "C"]}


@pytest.mark.parametrize("line", ["winner", "winner A, A", "winner D", "winner Zed", "winner A 31"])
def test_a_winner_who_is_missing_repeated_or_unknown_is_refused(line):
    assert replay(*SEATED, line)["error"]["line"] == 5


@pytest.mark.parametrize(
    "note", ["Winner: Ben", "Winner B", "贏家：Ben", "Dinner B", "Event: none"]
)
def test_a_title_or_remark_of_an_older_record_is_still_no_entry(note):
    saved = replay(note, "rose 2", *SEATED, "result A 31, B 27, C 40", note)
    assert saved["error"] is None and saved["result"]["scores"]["B"] == 27


def test_a_second_result_is_refused():
    assert replay(*SEATED, "winner A", "winner B")["error"]["line"] == 6


def test_new_game_asks_for_a_winner_and_follows_the_seats():
    form = NewGame(Companion("en"))
    form.seating.fill_rows_from("A", ["Ann", "Ben", "Cy"])
    form.fill_in("starter", "C")
    form.choose_level(Level.RESULT)
    form.fill_in("score-A", "half typed")
    form.tick("only-the-winner")
    with pytest.raises(Declined) as refusal:
        form.go_on()
    assert refusal.value.about == "won-A"
    form.tick("won-A")
    form.go_on()
    saved = replayed(form.start())
    assert saved["result"] == {"scores": {}, "winners": ["B"]}
    assert saved["players"]["B"]["name"] == "Ann"


def test_scores_are_added_later_and_taken_away_again(path):
    game = game_of(path, [*SEATED, "winner B"])
    form = FinalScoresForm(game)
    form.tick("only-the-winner", False)
    for seat, total in {"A": "20", "B": "27", "C": "20"}.items():
        form.fill_in(f"score-{seat}", total)
    form.save()
    assert entries(path)[-1] == "result A 20, B 27, C 20"
    assert path.read_text("utf-8").startswith("rose 2\n")

    form = FinalScoresForm(game)
    form.tick("only-the-winner")
    form.save()
    assert entries(path)[-2:] == ["player C Cy", "winner A, C"]
    assert path.read_text("utf-8").startswith("rose 3\n")


def test_an_undone_winner_is_offered_again(path):
    game = game_of(path, SEATED)
    enter(game, "winner B")
    game.undo()
    FinalScoresForm(game).save()
    assert entries(path)[-1] == "winner B"


@pytest.mark.parametrize(
    "play",
    [SEATED, [*by_days(), "end day A"], [*opening(), "tiles library red4 blue2", "rl3"]],
    ids=["no play", "days", "moves"],
)
def test_the_review_the_ledgers_and_the_story_give_nobody_a_score(path, play, capsys):
    game = game_of(path, [*play, "winner B"])
    review = Review(game.document.steps)
    (tab,) = tabs_of(review)
    assert all(line.owner is None for line in view_of_tab(review, tab, game.words).lines)
    assert "B" not in subjects_of(game.state)
    assert main(["replay", str(path)]) == 0
    assert capsys.readouterr().out.endswith("  The scores are not known.\n  Ben wins!\n")


def test_the_exports_say_who_won_and_no_more(path):
    game = game_of(path, [*SEATED, "winner B"])

    def exported(kind):
        return export(game.document, kind, game.words).decode("utf-8-sig")

    rows = csv.DictReader(exported("csv").splitlines())
    assert [(row["Player"], row["Score"], row["Won the game"]) for row in rows] == [
        ("Ann", "", "No"),
        ("Ben", "", "Yes"),
        ("Cy", "", "No"),
    ]
    (play,) = json.loads(exported("bgsplay"))["plays"]
    scores = [(row["score"], row["winner"], row["rank"]) for row in play["playerScores"]]
    assert play["manualWinner"] and scores == [("", False, 0), ("", True, 1), ("", False, 0)]
    page = exported("html")
    assert "Ben wins!" in page and "The scores are not known." in page and "lowest" not in page


def test_the_standings_count_its_games_and_wins_but_no_order_among_the_others(capsys):
    games_folder().mkdir(parents=True, exist_ok=True)
    for number, end in enumerate(["winner B", "winner A, B", "result A 20, B 30, C 40"], 1):
        lines = [f"date 2025-03-0{number}", *SEATED[1:], end]
        (games_folder() / f"{number}.rose").write_text("\n".join(lines), "utf-8")
    for _ in ("from the files", "from the cache"):
        assert main(["stats", "--json"]) == 0
        players = json.loads(capsys.readouterr().out)["players"]
        ann = next(player for player in players if player["name"] == "Ann")
        assert (ann["games"], ann["wins"], ann["wins_by_chance"]) == (3, 1.5, 1)
        assert ann["scores"] == [{"players": 3, "games": 1, "mean": 20, "best": 20}]
        assert ann["head_to_head"] == [
            {"opponent": "Ben", "ahead": 1, "level": 1, "behind": 1},
            {"opponent": "Cy", "ahead": 2, "level": 0, "behind": 0},
        ]
        recent = [(game["place"], game["score"]) for game in ann["recent"]]
        assert recent == [(None, None), (1, None), (1, 20)]
    assert main(["stats"]) == 0
    assert "None" not in capsys.readouterr().out
