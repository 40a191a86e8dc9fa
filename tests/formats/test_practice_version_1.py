"""A practice game as version 1 saved it. Every later release must resume it: never edit the files.

Its mix is not the assumed one, and its deck has been made anew from the discards.
"""

from pathlib import Path

from rose_companion.session.practice.deal import load_deal
from rose_companion.session.practice.match import Match
from rose_companion.storage.saved_game import SavedGame
from tests.practice.games import play_on, use_quick_bots

RECORD = Path(__file__).parent / "version-1" / "practice.rose"


def resumed():
    document = SavedGame.open(RECORD).document
    return Match(load_deal(RECORD, document.fact("id")), document)


def test_the_game_resumes_with_the_same_monks_and_hands():
    match = resumed()
    assert (match.deal.seat, match.deal.level, match.state.day) == ("B", "normal", 6)
    assert [match.secret(seat).monk for seat in "ABCDE"] == [
        "white",
        "blue",
        "orange",
        "red",
        "black",
    ]
    assert match.secret("A").hand == (("black", 2), ("infirmary", 1), (None, None))
    assert match.secret("B").hand == (("scriptorium", 3), ("black", 3), ("black", 4))


def test_the_game_can_be_played_to_its_end(monkeypatch):
    use_quick_bots(monkeypatch)
    assert play_on(resumed()).state.result
