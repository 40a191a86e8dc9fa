"""The rulebook's pictures on a phone."""

from rose_companion.learn.book import title
from rose_companion.storage.settings import SettingsFile
from rose_companion.text.words import Words
from tests.support.games import opening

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
