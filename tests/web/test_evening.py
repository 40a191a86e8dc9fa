"""One scan an evening, and each player's secrets through it, in Chromium."""

from playwright.sync_api import expect

from tests.support.games import opening

VERDICT = [*opening(), "end day", "reveal A grey, B grey, C black", "set day 7"]


def stored(phone):
    return phone.page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")


def test_seats_monks_and_notes_outlast_a_reload_a_second_tab_and_a_restart(table, home):
    laptop = table.share([*opening(), "tiles pigsty none"])
    ann, ben = table.join().sit("A"), table.join("zh-TW").sit("B")
    ann.pick("grey", "pigsty")
    ann.set_monk("blue")
    note = ann("textarea").first
    note.press_sequentially("shields ")
    laptop.enter("set held C 1")
    expect(ann("#news")).not_to_be_empty()
    ann.page.keyboard.type("grey")

    first_tab, ann.page = ann.page, ann.context.new_page()
    ann.page.goto(table.address)
    ann.open("private")
    expect(ann("textarea").first).to_have_value("shields grey")
    ann.page.close()
    ann.page = first_tab
    ann.reload()

    laptop.quit()
    ann.shows("#connection", "The app on the laptop has closed")
    expect(ann("#seats")).to_be_hidden()
    laptop = table.start()
    expect(ben("#connection")).to_be_hidden()
    laptop.sees("Continue the last game")
    laptop.send("\r")
    ann.open("play")
    ann.enter(2)
    table.has("grey pigsty 2")
    ann.open("private")
    ann.tap("#peek")
    ann.shows("#peek", "Blue")
    expect(note).to_have_value("shields grey")
    on_disk = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())
    assert b"shields" not in on_disk

    assert ben.page.goto(table.address[:-2] + "/").status == 404
    ben.shows("h1", "這個網址已經失效")
    assert ben.misfits == []

    laptop.send("\x10phones\r")
    laptop.click("Stop sharing")
    ann.shows("#connection", "Sharing has ended")
    assert "shields" not in stored(ann) and "blue" not in stored(ann)


def test_a_reveal_looks_alike_for_all_warns_in_private_and_can_be_changed(table):
    laptop = table.share([*opening(players=2), "end day"])
    ann, ben = table.seat("AB")
    ann.set_monk("blue")
    ben.set_monk("red")
    for phone in (ann, ben):
        phone.open("play")
        expect(phone("#play .option")).to_have_count(6)
    assert ann("#play .asked").inner_html() == ben("#play .asked").inner_html()

    ann.pick("blue")
    ann.shows("#play [data-tone=warning]", "may not reveal your own colour")
    ann.shows("[data-kind=confirm]", "anyway")
    ann.tap("#back")
    ann.enter("white")
    ann.shows("#play", "Your answer is in")
    expect(ann("#play")).not_to_contain_text("White")
    ann.tap("#change")
    expect(ben("#board .players .letter")).to_have_text(["A", "B"])
    ben.enter("grey")
    ben.shows("#play", "Waiting for Ann")
    laptop.terminal.kill()
    ben.shows("#connection", "out of reach")
    table.start("play", table.path)
    expect(ann("#connection")).to_be_hidden()
    ann.enter("orange")
    table.has("reveal A orange, B grey")


def test_a_verdict_with_a_clash_and_then_a_rematch_in_other_seats(table):
    laptop = table.share(VERDICT)
    ann, ben, mei = phones = table.seat("ABC")
    ann.set_monk("blue")
    ann("textarea").first.fill("spares Red")
    ann.open("play")
    ann.shows(".opponents [data-seat=B]", "spares Red")
    ann.shows(".opponents [data-seat=C] .chips", "Black")
    assert ann.misfits == []
    ann.pick("red", "white", "red")
    ann.shows("#play [data-tone=warning]", "Earlier you said that your monk is Blue")
    ann.enter()
    ben.enter("blue", "orange", "red")
    mei.enter("none", "none", "white")

    told = set()
    for phone in phones:
        phone.shows("#play [data-tone=warning]", "Two players claimed the same monk")
        told.add(phone("#play [data-tone=warning]").inner_text())
    assert len(told) == 1 and "Red" not in told.pop()
    expect(ann(".guess")).to_have_text(["Red", "White"])
    for phone, monk in zip(phones, ("blue", "red", "white"), strict=True):
        phone.enter(monk)
    table.has("guess A: B red, C white")
    expect(ann(".result .name")).to_have_text(["Ann", "Ben", "小美"])
    assert "blue" not in stored(ann)

    laptop.click("Rematch")
    laptop.click("▾")
    laptop.sees("C  Ben")
    laptop.click("Every move")
    laptop.sees("the checklist was skipped")
    expect(ben("#board .players .name")).to_have_text(["Ann", "小美", "Ben"])
    expect(ben("#board .players [data-seat=C] u")).to_have_text("Ben")
    ann.open("private")
    ann.shows("#peek", "Not chosen")
    expect(ann("#notes label")).to_have_text(["小美", "BenLast game spares Red"])
