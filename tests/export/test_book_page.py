"""The printable rulebook, as HTML and as a real browser prints it, and a table's own aid."""

import html
import io
import re

import pytest
from pypdf import PdfReader

from rose_companion.content.files import LANGUAGES
from rose_companion.content.rulebook import rulebook
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.export.aid import player_aid
from rose_companion.export.book_page import book_page
from rose_companion.learn.book import book
from rose_companion.text.words import Words
from tests.support.browser import browser  # noqa: F401

WORDS = Words("en", {"library": "<i>Libri"})
# A4 less the page's margins, in CSS pixels.
PRINTED = {"width": 695, "height": 1009}


@pytest.fixture(scope="module")
def both():
    return book_page(WORDS, HOUSE_RULES, both=True)


def test_it_holds_every_passage_and_picture_in_both_languages(both):
    articles = [
        book.article(topic, words, HOUSE_RULES)
        for topic in rulebook().topics
        for words in (WORDS, WORDS.other)
    ]
    passages = [passage for article in articles for passage in article.passages]
    text = html.unescape(both)
    assert [passage.text for passage in passages if passage.text not in text] == []
    assert both.count("<figure") == sum(len(passage.pictures) for passage in passages) > 50


def test_it_loads_nothing_and_its_links_lead_to_its_topics(both):
    assert not re.search(r"src=|url\(|@import|<script|<link|<i>", both)
    assert re.findall(r'<article id="(.*?)"', both) == list(rulebook().topics)
    assert set(re.findall(r'href="(.*?)"', both)) == {f"#{topic}" for topic in rulebook().topics}


def test_every_example_fits_a_sheet_with_its_pictures(both, browser):  # noqa: F811
    page = browser.new_page(viewport=PRINTED)
    page.emulate_media(media="print")
    page.set_content(both)
    examples = page.locator(".example").evaluate_all(
        "all => all.map((one) => [one.offsetHeight, getComputedStyle(one).breakInside])"
    )
    assert max(height for height, _ in examples) < PRINTED["height"]
    assert {rule for _, rule in examples} == {"avoid"}
    assert page.evaluate("document.documentElement.scrollWidth") <= PRINTED["width"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_tables_aid_has_its_house_rules_on_one_page(language, browser):  # noqa: F811
    words = Words(language)
    aid = player_aid(words, HOUSE_RULES)
    text = html.unescape(aid)
    paragraphs = [p for topic in rulebook().topics.values() for p in topic.paragraphs if p.on_aid]
    changed = [(p, replacement) for p in paragraphs for replacement in p.under.values()]
    assert changed
    for usual, replacement in changed:
        assert f"<li>{usual.text[language]}</li>" not in text
        assert replacement.text[language] in text
    assert words.series(map(words.title, HOUSE_RULES)) in text
    page = browser.new_page()
    page.set_content(aid)
    assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 1
