"""Exports of games kept by each day's scores or by their result, with a place and a note."""

import csv
import io
import json

import pytest
from pypdf import PdfReader

from rose_companion.export.chart import clues_by_day
from rose_companion.record.document import replay_lines
from rose_companion.session.library.exports import export
from rose_companion.text.words import Words
from tests.support.browser import browser  # noqa: F401
from tests.support.games import by_days, opening
from tools.driving.games import random_game, record_of

ENGLISH = Words("en")
FACTS = ["#: place <b>=Club</b>", "#: note <script>1</script>\x1b"]
RESULT = ["date 2026-03-01", *opening(None)[:3], *FACTS, "result A 31 white, B 27, C 27 blue"]
DAYS = [*by_days(), "set suspicion red 14", "end day B", "skip", "set clues red 20", "convert now"]


def exported(lines, kind, **options):
    return export(replay_lines(lines), kind, ENGLISH, **options).decode("utf-8-sig")


def test_the_play_has_the_place_and_note_and_leaves_out_what_is_not_known():
    content = json.loads(exported(RESULT, "bgsplay"))
    (play,), (place,) = content["plays"], content["locations"]
    assert (place["name"], play["comments"]) == ("<b>=Club</b>", "<script>1</script>")
    assert [score["role"] for score in play["playerScores"]] == ["White", "", "Blue"]
    assert not any(score["startPlayer"] for score in play["playerScores"])


@pytest.mark.parametrize(
    ("me", "owner"), [("", "Ann"), ("ben", "Ben"), ("Mei", "小美"), ("Zed", "Zed")]
)
def test_the_phones_owner_is_whoever_says_so_even_if_they_did_not_play(me, owner):
    content = json.loads(exported(RESULT, "bgsplay", me=me, aliases={"Mei": "小美"}))
    names = {player["id"]: player["name"] for player in content["players"]}
    assert names[content["userInfo"]["meRefId"]] == owner
    assert len(content["plays"][0]["playerScores"]) == 3


def test_the_report_of_a_result_has_no_chart_and_its_texts_stay_text():
    page = exported(RESULT, "html")
    assert "&lt;b&gt;=Club" in page and "&lt;script&gt;" in page
    assert "<b>=Club" not in page and "<script>" not in page
    assert "<polyline" not in page and "Guessed" not in page


def test_the_chart_has_only_the_days_that_are_over():
    assert {d: row["red"] for d, row in clues_by_day(replay_lines(DAYS).steps).items()} == {
        0: 5,
        1: 10,
    }


def test_the_table_has_a_row_for_each_conversion_and_each_final_score():
    rows = list(csv.DictReader(io.StringIO(exported([*DAYS, RESULT[-1]], "csv"))))
    columns = ("Day", "Hours", "Player", "Red's suspicion", "Red's clues")
    assert [tuple(row[column] for column in columns) for row in rows[:3]] == [
        ("1", "", "Ben", "14", "10"),
        ("2", "", "", "10", "25"),
        ("", "", "Ann", "", ""),
    ]
    assert rows[-1]["What happened"] == "小美 was Blue and scored 27."


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_board_to_rebuild_prints_on_one_page(language, browser):  # noqa: F811
    names = [start * 40 for start in "W歐<諸X"]
    steps = random_game(3, 5, ["ties-skip", "carry-time"], names)[:70]
    words, page = Words(language), browser.new_page()
    page.set_content(export(replay_lines(record_of(steps).splitlines()), "board", words).decode())
    state = steps[-1].after
    for figure, building in state.figures.items():
        row = page.locator(".buildings tr", has_text=words.building(building)).inner_text()
        assert words.figure(figure) in row.split("\t")[2]
        assert all(
            f"{words.figure(t.colour)} {t.value}" in row for t in state.tiles[building] or ()
        )
    assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 1
