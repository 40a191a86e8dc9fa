"""The report of a game, as a real browser shows and prints it."""

import io
from itertools import pairwise

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from rose_companion.content.files import LANGUAGES
from rose_companion.engine.entries import Move
from rose_companion.export.chart import clues_by_day
from rose_companion.record.document import replay_lines
from rose_companion.session.library.exports import export
from rose_companion.text.words import Words
from tests.support.browser import browser  # noqa: F401
from tests.support.games import opening
from tools.driving.games import random_game, record_of

NAMES = ("<script>", "=1+1", "W" * 40, "薔" * 40, "小明")
GAME = replay_lines(record_of(random_game(3, players=5, names=NAMES)).splitlines())


@pytest.fixture
def show(browser):  # noqa: F811
    page = browser.new_page(viewport={"width": 360, "height": 740})

    def show(document, language="en"):
        page.set_content(export(document, "html", Words(language)).decode())
        return page

    yield show
    page.close()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_game_fits_a_phone_and_names_stay_text(show, language):
    page = show(GAME, language)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    expect(page.locator(".result-picture img")).to_have_js_property("naturalWidth", 1080)
    outside = "link, [src]:not([src^='data:']), [href]:not([href^='data:'])"
    assert page.locator(outside).count() == 0
    assert sorted(page.locator("#result bdi").all_inner_texts()) == sorted(NAMES)
    totals = sorted(score.total for score in GAME.state.result.scores)
    assert page.locator(".total").all_inner_texts() == list(map(str, totals))
    assert page.locator(".move").count() == sum(isinstance(s.entry, Move) for s in GAME.steps)
    assert page.locator(".event").count() == page.locator(".dusk table").count() == 6


def test_tied_monks_are_told_apart_without_colour(show):
    page = show(replay_lines(opening()))
    dashes = "lines => lines.map(line => getComputedStyle(line).strokeDasharray)"
    assert len(set(page.locator("polyline").evaluate_all(dashes))) == 6
    boxes = [label.bounding_box() for label in page.locator(".label").all()]
    assert all(upper["y"] + 14 <= lower["y"] for upper, lower in pairwise(boxes))


def test_an_unfinished_game_shows_its_corrections_and_where_it_stops(show):
    page = show(replay_lines([*opening(), "set clues red 9", "end day", "nonsense"]))
    assert page.locator(".correction").count() == 2
    assert "9 + 5 = 14" in page.inner_text(".dusk")
    assert "not finished" in page.inner_text("header")
    assert "Line 8 " in page.inner_text("header")


def test_the_result_prints_on_the_first_page(show):
    first = PdfReader(io.BytesIO(show(GAME).pdf(format="A4"))).pages[0].extract_text()
    assert "<script>" in first
    assert "The lowest score wins." in first
    assert "Save the picture" not in first


def test_the_chart_has_only_the_days_that_were_recorded():
    assert list(clues_by_day(GAME.steps)) == list(range(7))
    joined = replay_lines([*opening(None), "set day 4", "event moved-monk"])
    assert list(clues_by_day(joined.steps)) == [3, 4]
