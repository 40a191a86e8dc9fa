"""The rulebook on a phone."""

import pytest
from playwright.sync_api import expect

from rose_companion.learn.book.book import title
from rose_companion.learn.search.search import NOT_SURE, search
from rose_companion.storage.settings import SettingsFile
from rose_companion.text.words import Words
from tests.support.games import opening
from tests.support.geometry import layout_faults

NAME = "<b>Bibliotheca"


def test_pictures_fit_the_phone_and_keep_a_name_as_text(table):
    SettingsFile().change(buildings={"library": NAME})
    table.share([*opening("library-clues"), "rule any-figure"])
    (phone,) = table.seat("A")
    phone.open("rules")
    for topic, text in (("cards", f"William or Adso to the {NAME}."), ("day-end", "5 + 5 = 10")):
        phone("#search").fill(topic)
        phone.shows(".answer .link", title(topic, Words("en")))
        phone.tap(".answer .link")
        phone.shows(".picture >> nth=0", text)
        assert phone(".picture .dyed").first.bounding_box()["width"] > 5
        assert phone(".picture").first.evaluate("p => getComputedStyle(p).breakInside") == "avoid"
        assert phone.misfits == []


@pytest.mark.parametrize("locale", ["en", "zh-TW"])
def test_every_topic_fits_a_phone_320_px_wide(table, locale):
    table.share(opening())
    phone = table.join(locale, size=(320, 568)).sit("B")
    phone.open("rules")
    topics = phone("#reading .topics .link")
    expect(topics.first).to_be_visible()
    titles = topics.all_inner_texts()
    faults = {"contents": layout_faults(phone.page, may_scroll_down=True)}
    for index, name in enumerate(titles):
        topics.nth(index).dispatch_event("click")
        expect(phone("article h1")).to_have_text(name)
        faults[name] = layout_faults(phone.page, may_scroll_down=True)
        phone.tap("#reading .retreat > :last-child")
        expect(topics).to_have_count(len(titles))
    assert len(titles) > 30
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize(("locale", "query"), [("en", "what about red"), ("zh-TW", "紅色那個")])
def test_in_doubt_it_says_so_and_offers_the_nearest_questions(table, locale, query):
    words = Words(locale)
    nearest = search(query, words).hits[0]
    table.share(opening())
    phone = table.join(locale, size=(320, 568)).sit("B")
    phone.open("rules")
    phone("#search").fill(query)
    phone.shows("#reading .status", words.say(NOT_SURE))
    expect(phone("#reading .answer")).to_have_count(0)
    expect(phone("#reading summary").first).to_have_text(nearest.question)
    phone("#reading summary").first.click()
    expect(phone("#reading details p").first).to_be_visible()
    assert layout_faults(phone.page, may_scroll_down=True) == []
