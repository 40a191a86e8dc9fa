"""Making entries in Chromium, while other phones, the laptop and the network get in the way."""

import re

from playwright.sync_api import expect

from tests.support.games import opening
from tests.web.phones import eventually

GAME = [*opening(), "tiles library red4", "tiles pigsty white2 black3"]
IS_NEXT_QUESTION_UNDER_THE_FINGER = """() => new Promise((resolve) => {
  new MutationObserver(() => {
    const box = document.querySelector(".option[data-id=pigsty]")?.getBoundingClientRect();
    if (box) resolve(Boolean(document.elementFromPoint(box.x + 9, box.y + 9).closest(".option")));
  }).observe(document.getElementById("play"), { subtree: true, childList: true });
  document.querySelector("#play .option[data-id=grey]").click();
})"""


def test_nobodys_half_made_entry_is_lost_to_one_that_does_not_conflict(table):
    laptop = table.share(opening(None))
    ann, ben = table.seat("AB")
    laptop.send("r4b2 g3")
    laptop.sees("r4b2 g3")
    ann.enter("church-discard")
    table.has("event church-discard")
    laptop.send("w5\r")
    eventually(lambda: sum(map(bool, table.standing["tiles"].values())), 2)

    laptop.enter("tiles library red4")
    table.has("tiles library red4")
    ann.enter("red", "library", 3)
    ann.pick("blue")
    ben.pick("grey", "baths")
    laptop.enter("set clues white 7")
    ann.enter(2, "grey", 5)
    table.has("tiles library blue2 grey5")
    ben.shows("#play .trail", "Grey › Baths")
    ben.tap("#language")
    ben.shows("#play .trail", "灰色 › 澡堂")
    ben.reload()
    ben.pick(2)
    ben.shows("#play .trail", "2 小時")

    laptop.enter("place grey baths")
    ben.shows("#message", "不能選了")
    expect(ben("#play .trail")).to_have_text("灰色")


def test_a_refill_can_be_finished_after_the_next_player_has_moved(table):
    table.share([*GAME, "red library 3"])
    ann, ben = table.seat("AB")
    ann.pick("blue", 2)
    ben.enter("grey", "pigsty", 2)
    table.has("grey pigsty 2")
    ann.enter("grey", 5)
    table.has("tiles library blue2 grey5")


def test_a_move_counts_once_whether_the_request_or_its_reply_is_lost(table):
    table.share(GAME)
    ann, ben = table.seat("AB")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    # Ann hears nothing more from the laptop, and so has to ask again.
    ann.pick("grey", "pigsty", 2)
    expect(ann("[data-kind=confirm]")).to_be_enabled()
    ann.page.route("**/events?*", lambda route: route.abort())
    ann.page.evaluate("dispatchEvent(new Event('online'))")
    ann.page.route("**/step?*", lose_the_reply, times=1)
    ann.enter()
    ann.shows("#unsent", "keeps trying")
    ann.shows("#message", "Your entry is in")
    ann.page.unroute_all()
    table.has("grey pigsty 2")

    ben.pick("blue", "pigsty", 1)
    expect(ben("[data-kind=confirm]")).to_be_enabled()
    ben.context.set_offline(True)
    ben.enter()
    ben.shows("#unsent", "keeps trying")
    assert table.standing["hour"] == 2
    ben.context.set_offline(False)
    ben.shows("#message", "Your entry is in")
    assert (table.standing["hour"], table.standing["turn"]) == (3, "C")


def test_spending_tiles_is_a_question_and_a_double_tap_answers_only_once(table):
    table.share([*GAME, "set held A 2", "set hour 22"])
    ann, _ = table.seat("AB")
    ann("#play .option[data-id=grey]").click(trial=True)
    assert ann.page.evaluate(IS_NEXT_QUESTION_UNDER_THE_FINGER) is False
    ann(".option[data-id=pigsty]").click()
    expect(ann("#play .trail")).to_have_text("Grey › Pigsty")

    ann.pick(3)
    ann.shows("#play .optional .question", "Do you want to spend time tiles?")
    ann.shows("#play [data-tone=warning]", "Spending 2 time tiles would avoid it.")
    assert not re.search(r"\bs\d\b|Ctrl|Esc", ann("#play").inner_text())
    spend, confirm = (ann(s).bounding_box() for s in (".optional .options", "[data-kind=confirm]"))
    assert confirm["y"] - (spend["y"] + spend["height"]) >= 16
    ann.pick(1)
    expect(ann(".option[aria-pressed]")).to_have_text("Spend 1")
    ann.enter(2)
    table.has("grey pigsty 3 spend 2")


def test_a_move_is_taken_back_and_everyone_is_told_of_that_and_of_an_undo(table):
    laptop = table.share(GAME)
    ann, ben = table.join().sit("A"), table.join("zh-TW").sit("B")
    display = table.join(page="table", size=(1280, 720))
    ann.enter("grey", "pigsty", 2)
    display.shows(".latest", "Ann: Grey to the Pigsty.")
    display.shows(".status", "Ben's turn")
    expect(ben(".take-back")).to_have_count(0)
    ann.tap(".take-back")
    ann.tap("#agree")
    ben.shows("#news", "Ann 收回了一步")
    display.shows(".latest", "Ann took a move back.")
    laptop.sees("Ann took a move back")
    table.has("grey pigsty 2", 0)
    ben.tap("#news button")
    expect(ben("#news")).to_be_empty()

    ann.enter("blue", "pigsty", 1)
    ben.enter("grey", "pigsty", 1)
    table.has("grey pigsty 1")
    expect(ann(".take-back")).to_have_count(0)
    laptop.send("\x1a")
    ann.shows("#news", "Undone: Ben: Grey to the Pigsty.")
    ann.shows("#news", "Move Grey to the")


def test_back_goes_back_inside_the_page_and_a_number_opens_its_ledger(table):
    table.share([*GAME, "rule ties-skip", "grey pigsty 2"])
    (ben,) = table.seat("B")
    ben.pick("blue", "pigsty")
    ben.shows("#play .trail", "Blue › Pigsty")
    ben.page.go_back()
    expect(ben("#play .trail")).to_have_text("Blue")
    ben.page.go_back()
    ben.page.go_back()
    expect(ben("#board")).to_be_visible()

    ben.tap("#board [data-monk=grey]")
    ben.shows("#sheet .sum", "10 + 5 = 15")
    assert ben.misfits == []
    ben.tap("#sheet [data-field=clues]")
    expect(ben("#sheet .ledger li")).to_have_count(1)
    ben.page.go_back()
    expect(ben("#sheet")).to_be_hidden()
    ben.tap("#board .event")
    expect(ben("article")).to_be_visible()
    ben.page.go_back()
    expect(ben("#board")).to_be_visible()

    ben.open("rules")
    ben("#search").fill("what happens when monks are tied")
    ben.shows(".answer", "get 5, 4, 4, 2, 1, 0.")
    ben("#search").fill("how many points if I am guessed")
    ben.shows(".answer", "With 3 players, each opponent who guesses your monk costs you 6")


def test_advice_fills_in_the_move_and_says_when_it_is_out_of_date(table):
    laptop = table.share([*opening("card-twice"), "tiles library grey4 blue2"])
    (ann,) = table.seat("A")
    ann.open("private")
    ann.tap("#advise")
    ann.shows("#message", "First choose your monk")
    ann.set_monk("blue")
    ann(".held-card > select").first.select_option("library")
    ann(".held-card label select").first.select_option("3")
    ann.tap("#advise")
    expect(ann("#advice .status")).to_have_attribute("aria-busy", "false")
    assert ann.misfits == []
    laptop.enter("set clues red 9")
    ann.shows("#stale", "out of date")
    expect(ann(".plays button:enabled")).to_have_count(0)

    ann.tap("#advise")
    expect(ann("#advice .status")).to_have_attribute("aria-busy", "false")
    figure = ann(".plays span > b").first.inner_text().split()[0]
    ann.tap(".plays button")
    ann.shows("#play .trail", f"{figure} › Library › 3 h card")
    ann.enter()
    ann.shows("#play .trail", "Use the card again")
    stored = ann.page.evaluate("JSON.stringify({...localStorage})")
    assert "library" not in stored.partition("handBefore")[0]

    for card, is_a_building in ((f"{figure} 3 h", False), ("Library 3 h", True)):
        ann.shows(
            "#play .trail, #private .trail >> visible=true", "A" if is_a_building else "again"
        )
        ann.open("private")
        ann(".card-played").filter(has_text=card).click()
        ann.shows("#advice", f"Your card is {card}.")
        expect(ann("#advice .status")).to_have_attribute("aria-busy", "false")
        assert ("to the Library" in ann(".plays").inner_text()) == is_a_building


def test_a_turn_is_announced_in_the_ways_that_are_switched_on(table):
    laptop = table.share(GAME)
    ben = table.join()
    ben.context.add_init_script(
        """window.rung = [];
        navigator.vibrate = () => rung.push("vibration");
        const tone = OscillatorNode.prototype;
        tone.start = tone.stop = () => rung.push("sound");"""
    )
    ben.page.reload()
    ben.sit("B").open("private")
    ben("[data-alert=sound]").click()
    rung = lambda: set(ben.page.evaluate("rung.splice(0)"))  # noqa: E731
    assert rung() == {"sound"}
    laptop.enter("grey pigsty 2")
    expect(ben.page).to_have_title(re.compile("Your turn"))
    assert rung() == {"sound", "vibration"}

    ben.open("private")
    for way in ("sound", "vibration", "title"):
        ben.tap(f"[data-alert={way}]")
    laptop.send("\x1a")
    ben.shows("#news", "Undone")
    laptop.send("\x19")
    expect(ben("#play")).to_be_visible()
    assert (rung(), ben.page.title()) == (set(), "The Name of the Rose")
