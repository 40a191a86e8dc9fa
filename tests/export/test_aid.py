"""The player aid, as HTML and as a real browser prints it."""

import html
import io
import re
import unicodedata

import pytest
from pypdf import PdfReader

from rose_companion.content.files import LANGUAGES
from rose_companion.content.rulebook import rulebook
from rose_companion.engine.events import EVENTS
from rose_companion.export.aid import player_aid
from rose_companion.text.words import Words
from tests.support.browser import browser  # noqa: F401

A4_POINTS = (595, 842)

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).split())


def test_it_holds_every_event_and_every_passage_marked_for_it(language):
    words = Words(language)
    page = html.unescape(player_aid(words))
    topics = rulebook().topics.values()
    marked = [p.text[language] for topic in topics for p in topic.paragraphs if p.on_aid]
    assert marked
    for text in (*marked, *map(words.title, EVENTS), *map(words.text, EVENTS)):
        assert text in page


def test_its_tables_give_the_awards_and_the_cost_of_being_guessed(language):
    cells = " ".join(re.findall(r"<td>(\+?\d+)</td>", player_aid(Words(language))))
    assert cells == "1 2 3 4 5 6 5 4 3 2 1 0 2 3 4 5 +12 +6 +4 +3"


def test_it_loads_nothing_else(language):
    assert not re.search(r"src=|href=|url\(|@import|<script", player_aid(Words(language)))


def test_it_prints_on_one_a4_page(language, browser):  # noqa: F811
    words = Words(language)
    page = browser.new_page()
    page.set_content(player_aid(words))
    (sheet,) = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert (sheet.mediabox.width, sheet.mediabox.height) == pytest.approx(A4_POINTS, abs=2)
    printed = squeezed(sheet.extract_text())
    # The footer comes last, so nothing was cut off.
    assert "rose-companionrules" in printed
    if language == "en":  # Chinese is extracted only where a Chinese font is installed.
        assert [event for event in EVENTS if squeezed(words.text(event)) not in printed] == []
