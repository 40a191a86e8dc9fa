"""In Chromium: what a phone keeps, what it lets go of, and what it tells a screen reader."""

from playwright.sync_api import expect

from tests.support.games import by_days, opening
from tests.web.phones import eventually

GAME = [*opening(), "tiles library red4", "tiles pigsty white2 black3"]
REVEAL = [*opening(players=2), "end day"]
UNDO = "\x1a"


def take_back(phone, label):
    phone.open("board")
    phone.shows("#board .take-back", label)
    phone.tap("#board .take-back")
    phone.tap("#agree")


def test_a_phone_that_was_away_is_asked_again_after_an_undo_and_a_restart(table):
    laptop = table.share(REVEAL)
    ann, ben = table.seat("AB")
    for restarts in (False, True):
        ann.enter("white")
        ann.shows("#play", "Your answer is in")
        ann.context.set_offline(True)
        ben.enter("grey")
        table.has("reveal A white, B grey")
        laptop.send(UNDO)
        table.has("reveal A white, B grey", 0)
        if restarts:
            laptop.quit()
            laptop = table.start("play", table.path)
        ann.context.set_offline(False)
        ann.shows("#play .question", "Which colour do you reveal?")
        expect(ann("#play .option:enabled")).to_have_count(6)
    ben.enter("grey")
    ann.enter("red")
    table.has("reveal A red, B grey")


def test_a_changed_answer_outlasts_a_restart_and_one_being_changed_is_asked_again(table):
    laptop = table.share([*opening(), "end day"])
    ann, ben, mei = table.seat("ABC")
    ann.enter("white")
    ann.tap("#change")
    ann.enter("orange")
    ben.enter("grey")
    for phone in (ann, ben):
        phone.shows("#play", "Your answer is in")
    laptop.terminal.kill()
    ben.tap("#change")
    ben.shows("#message", "The laptop did not answer")
    table.start("play", table.path)
    mei.enter("red")
    mei.shows("#play .status", "Waiting for Ben.")
    ben.enter("blue")
    table.has("reveal A orange, B blue, C red")

    # Whoever answered early is shown the colours, as is whoever has the next question.
    for phone in (ann, ben, mei):
        expect(phone(".reveal .robe >> visible=true")).to_have_text(["Orange", "Blue", "Red"])
        phone.shows(".starter >> visible=true", "Ann starts day 2.")
    ann.enter("moved-monk")
    ann.enter("william", "pigsty")
    expect(ben(".reveal")).to_have_count(0)


def test_an_event_and_a_days_scores_are_taken_back(table):
    table.share(by_days(players=2))
    ann, ben = table.seat("AB")
    before = table.standing
    ann.tap("[data-task=event]")
    ann.enter("moved-monk")
    ben.shows("#board .event", "")
    ben.tap("[data-task=scores]")
    ben.enter(20, 15, 15, 13, 12, 11, "A")
    table.has("end day A")
    # The reveal brings the Play tab to the front, so it must come before Board is opened.
    ben.shows("#play .trail", "Ben · Your reveal")
    take_back(ben, "Take back the day's scores")
    ann.shows("#news", "Ben took the day's scores back.")
    take_back(ann, "Take back the event")
    eventually(lambda: table.standing, before)


def test_a_closed_tab_keeps_its_move_and_back_never_leaves_the_game(table):
    table.share(GAME)
    (ann,) = table.seat("A")
    ann.shows("#play .trail", "Ann · Your move")
    ann.pick("grey", "pigsty")
    ann.shows("#play .trail", "Grey › Pigsty")
    ann.reopen()
    ann.enter(2)
    table.has("grey pigsty 2")
    expect(ann("#board")).to_be_visible()

    def depth():
        return ann.page.evaluate("history.state?.depth")

    for tab in ("private", "rules", "play"):
        eventually(depth, 1)
        ann.open(tab)
        eventually(depth, 2)
        for _ in range(3):
            ann.page.go_back()
            eventually(depth, 1)
        expect(ann("#board")).to_be_visible()


def test_advice_news_and_a_call_to_refill_end_with_their_moment(table):
    laptop = table.share(GAME)
    (ann,) = table.seat("A")
    ann.open("private")
    ann.tap("#advise")
    ann.shows("#message", "First choose your monk")
    ann.set_monk("blue")
    assert ann("#message").inner_text() == ""
    ann(".held-card > select").first.select_option("william")
    ann.tap("#advise")
    expect(ann(".plays li").first).to_be_visible()
    laptop.enter("set clues red 9")
    ann.shows("#news", "Correction")

    ann.open("play")
    ann.enter("red", "library", 3)
    expect(ann("#board .latest")).to_contain_text("Refill")
    expect(ann("#news")).to_be_empty()
    expect(ann(".plays, #stale")).to_have_count(0)
    ann.enter("blue", 2, "grey", 5)
    expect(ann("#board .latest")).not_to_contain_text("Refill")


def test_a_move_that_is_taken_back_takes_its_tiles_and_returns_its_card(table):
    laptop = table.share(opening())
    (ann,) = table.seat("A")
    before = table.standing
    ann.open("private")
    card = ann(".held-card > select").first
    card.select_option("pigsty")
    ann(".held-card label select").first.select_option("3")
    ann.open("play")
    ann.enter("red", "pigsty", 3, "red", 2, "grey", 3)
    expect(card).to_have_value("")
    laptop.quit()
    table.start("play", table.path)
    expect(ann("#connection")).to_be_hidden()
    take_back(ann, "Take back my move")
    eventually(lambda: table.standing, before)
    expect(card).to_have_value("pigsty")


def test_a_screen_reader_is_told_of_moves_and_the_focus_is_kept(table):
    laptop = table.share(GAME)
    ann, mei = table.seat("AC")
    expect(ann("#play .question")).to_be_focused()
    for answer, then in (("grey", "Where does Grey go?"), ("pigsty", "hours"), (2, "= 15")):
        ann(f'#play .option[data-id="{answer}"]:enabled').press("Enter")
        expect(ann(":focus")).to_contain_text(then)
    ann("[data-kind=confirm]").focus()
    mei(".log button").first.focus()
    read = mei(":focus").inner_text()
    laptop.enter("tiles gate none")
    mei.shows(".log", "Gate")
    expect(ann("[data-kind=confirm]")).to_be_focused()

    ann.page.keyboard.press("Enter")
    expect(mei("#announcer")).to_contain_text("Ann: Grey to the Pigsty.")
    expect(mei("#announcer")).to_contain_text("It is Ben's turn.")
    expect(mei("#announcer")).not_to_contain_text("Gate")
    expect(mei(":focus")).to_have_text(read)
    expect(ann("#board")).to_be_focused()
