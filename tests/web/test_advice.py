"""Advice on the phone's page: the hand, the monk, and tiles that it lacks."""

from playwright.sync_api import expect

from tests.support.games import opening

GAME = [*opening(), "tiles library red4 blue2"]


def hold(phone, place, card, hours=None):
    picker = phone(".held-card").nth(place)
    picker.locator("> select").select_option(card)
    if hours is not None:
        picker.locator("label select").select_option(str(hours))


def shown_hand(phone):
    return phone(".held-card > select").evaluate_all("all => all.map((each) => each.value)")


def test_the_hours_that_the_picker_shows_are_those_that_are_used(table):
    laptop = table.share(GAME)
    (ann,) = table.seat("A")
    ann.set_monk("blue")
    hours = ann(".held-card label select").first
    hold(ann, 0, "gate", 5)
    hold(ann, 0, "library")
    expect(hours).to_have_value("")
    ann.tap("#advise")
    ann.shows("#message", "Choose the hours")

    for value in (5, 0, 5):
        hours.select_option(str(value))
        ann.tap("#advise")
        ann.shows("#advice", f"Your card is Library {value} h.")
    ann.reload()
    ann.open("private")
    expect(hours).to_have_value("5")
    hours.select_option("2")
    ann.shows("#stale", "out of date")

    # The place of a played card is filled again.
    laptop.enter("red library 2")
    expect(ann(".held-card > select").first).to_have_value("")
    ann.open("private")
    hold(ann, 0, "library")
    expect(hours).to_have_value("")


def test_the_player_says_which_of_two_cards_was_played(table):
    laptop = table.share(GAME)
    (ann,) = table.seat("A")
    ann.open("private")
    hold(ann, 0, "library", 3)
    hold(ann, 1, "red", 3)
    hold(ann, 2, "william")
    laptop.enter("red library 3")
    expect(ann(".was-played")).to_have_text(["Library 3", "Red 3"])
    ann.reload()
    ann.open("private")
    assert ann.misfits == []
    ann(".was-played").last.click()
    assert shown_hand(ann) == ["library", "", "william"]
    laptop.send("\x1a")
    expect(ann(".held-card > select").nth(1)).to_have_value("red")


def test_the_monk_that_was_advised_can_be_checked_and_changed(table):
    table.share(GAME)
    (ann,) = table.seat("A")
    ann.set_monk("blue")
    hold(ann, 0, "library", 3)
    ann.tap("#advise")
    ticked = ann("#sheet [aria-pressed=true]")
    ann.tap("#check-monk")
    expect(ticked).to_have_text("Blue")
    expect(ticked).to_be_focused()
    assert ann.misfits == []
    ann.tap("#sheet [data-colour=red]")
    expect(ticked).to_be_hidden()
    ann.tap("#check-monk")
    expect(ticked).to_have_text("Red")


def test_tiles_are_asked_for_and_then_the_advice_comes_back(table):
    table.share(GAME)
    (ann,) = table.seat("A")
    ann.set_monk("red")
    hold(ann, 0, "kitchen", 4)
    ann.tap("#advise")
    ann.shows("#tile-request", "Enter the tiles in: Kitchen.")
    assert "%" not in ann("#advice").inner_text()
    assert ann.misfits == []
    ann.tap("#enter-tiles")
    ann.enter("grey", 6, "blue", 6)
    ann.shows(".plays", "The best")
    expect(ann("#tile-request")).to_have_count(0)
