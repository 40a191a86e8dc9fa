"""The picture of a result: what it is given, and what a browser draws from the report."""

import base64

import pytest
from playwright.sync_api import expect

from rose_companion.export.result_picture import result_picture
from rose_companion.record.document import replay_lines
from rose_companion.session.library.exports import export
from rose_companion.text.words import Words
from tests.support.browser import browser  # noqa: F401
from tests.support.games import by_days, opening, suspicions
from tools.driving.games import random_game, record_of

SEATED = ["player A Ann", "player B Ben", "player C 小明"]
FAMILY = "👨\u200d👩\u200d👧"
NAMES = ("</script><!--", "مريم عبد الله!", "W" * 39 + "1", "W" * 39 + "2", FAMILY * 8)
WHOLE_GAME = record_of(random_game(3, players=5, names=NAMES)).splitlines()

# Notes each text that is drawn, with its left and right edges.
_WATCH_THE_CANVAS = """
window.written = [];
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
  const { actualBoundingBoxLeft, actualBoundingBoxRight } = this.measureText(text);
  written.push([text.slice(1, -1), x - actualBoundingBoxLeft, x + actualBoundingBoxRight]);
  fillText.call(this, text, x, y);
};"""
_OFFER_SHARING = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.shared = [file.name, file.size]; };"""


def picture_of(lines, language="en"):
    document = replay_lines(lines)
    assert document.problem is None
    return result_picture(document, Words(language))


def rows(picture):
    return [(row["place"], row["name"], row["total"]) for row in picture["players"]]


@pytest.fixture
def open_report(browser, tmp_path):  # noqa: F811
    page = browser.new_page()

    def open_report(lines, first_script):
        path = tmp_path / "report.html"
        path.write_bytes(export(replay_lines(lines), "html", Words("en")))
        page.add_init_script(first_script)
        page.goto(path.as_uri())
        expect(page.locator(".result-picture img")).to_be_visible()
        return page

    yield open_report
    page.close()


def test_an_unfinished_game_has_no_picture():
    assert picture_of(opening()) is None


def test_a_shared_win_with_only_scores_has_its_date_and_place_and_no_race():
    lines = ["date 2026-12-25 20:15", "#: place 台北", *SEATED, "result A 31 red, B 27, C 27"]
    picture = picture_of(lines, "zh-TW")
    assert rows(picture) == [(1, "Ben", 27), (1, "小明", 27), (3, "Ann", 31)]
    assert [row["is_winner"] for row in picture["players"]] == [True, True, False]
    assert picture["players"][2]["monk"] == {"id": "red", "name": "紅色"}
    assert picture["outcome"] == "共同獲勝"
    assert (picture["date"], picture["place"]) == ("2026年12月25日", "台北")
    assert picture["race"] is None


def test_a_game_kept_by_days_has_the_race_of_the_days_that_were_recorded():
    first_day = [*by_days(players=2), *suspicions(20, 15, 14, 13, 12, 11), "end day A"]
    race = picture_of([*first_day, "result A 30 white, B 20 orange"])["race"]
    assert [day["label"] for day in race["days"]] == ["At start", "1"]
    played = {line["label"]: line["clues"] for line in race["lines"] if not line["is_bystander"]}
    assert played == {"Ann": [5, 10], "Ben": [5, 5]}


def test_a_game_with_only_its_winner_ranks_nobody_else():
    picture = picture_of([*SEATED, "winner B"])
    assert rows(picture) == [(1, "Ben", None), (None, "Ann", None), (None, "小明", None)]
    assert (picture["date"], picture["footnote"], picture["race"]) == ("", "", None)


def test_a_practice_game_says_so():
    picture = picture_of(["#: practice", *SEATED, "result A 1, B 2, C 3"])
    assert "practice" in picture["footnote"]


def test_any_name_is_drawn_as_text_inside_the_picture(open_report):
    page = open_report([WHOLE_GAME[0], "#: place " + "遠" * 60, *WHOLE_GAME[1:]], _WATCH_THE_CANVAS)
    written = page.evaluate("written")
    assert all(left >= 0 and right <= 1080 for _, left, right in written)
    texts = [text for text, _, _ in written]
    assert {NAMES[0], NAMES[1]} <= set(texts)
    assert {"1", "2"} <= {text[-1] for text in texts if text.startswith("WW")}
    families = [text for text in texts if "👨" in text]
    assert {text.replace(FAMILY, "") for text in families} <= {"", "…"}
    totals = [score.total for score in replay_lines(WHOLE_GAME).state.result.scores]
    assert set(map(str, totals)) <= set(texts)


def test_the_picture_that_is_shown_is_the_one_saved_and_shared(open_report):
    page = open_report(["date 2026-12-25", *SEATED, "result A 31, B 27, C 28"], _OFFER_SHARING)
    address = page.get_by_alt_text("Ben wins!").get_attribute("src")
    shown = base64.b64decode(address.removeprefix("data:image/png;base64,"))
    with page.expect_download() as download:
        page.get_by_text("Save the picture").click()
    assert download.value.suggested_filename == "rose-2026-12-25.png"
    assert download.value.path().read_bytes() == shown
    page.get_by_text("Share the picture").click()
    assert page.evaluate("shared") == ["rose-2026-12-25.png", len(shown)]
