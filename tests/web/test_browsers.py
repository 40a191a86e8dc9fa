"""Many tabs of one browser, and browsers that are too old."""

from playwright.sync_api import expect

from tests.support.games import opening

GAME = [*opening(), "tiles pigsty none", "tiles library none"]
# A headless browser never hides a tab by itself.
_SET_HIDDEN = """(isHidden) => {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
AFTER_CHROME_92 = (
    *("Object.hasOwn", "Array.prototype.findLast", "Array.prototype.findLastIndex"),
    *("Array.prototype.toSorted", "Array.prototype.toReversed", "window.structuredClone"),
    *("AbortSignal.timeout", "Object.groupBy", "Promise.withResolvers"),
)
AFTER_CHROME_85 = (
    *AFTER_CHROME_92,
    *("Array.prototype.at", "String.prototype.at", "Element.prototype.replaceChildren"),
)


def join_without(table, features, page="", locale="en"):
    """A stand-in for an older browser."""
    phone = table.join(locale, page, size=(320, 568))
    phone.context.add_init_script("".join(f"delete {feature};" for feature in features))
    phone.page.reload(wait_until="commit")
    return phone


def test_a_seventh_tab_still_plays_and_the_phone_counts_once(table):
    laptop = table.share(GAME)
    (ann,) = table.seat("A")
    first_tab = ann.page
    for _ in range(6):
        ann.page.evaluate(_SET_HIDDEN, True)
        ann.page = ann.context.new_page()
        ann.page.goto(table.address)
        expect(ann("nav")).to_be_visible()
    laptop.sees("phones: 1")
    ann.open("play")
    ann.enter("grey", "pigsty", 2)
    table.has("grey pigsty 2")

    ann.page = first_tab
    with first_tab.expect_request("**/events?*"):
        first_tab.evaluate(_SET_HIDDEN, False)
    expect(ann("#dial .past")).to_have_count(2)


def test_a_hidden_tab_stays_connected_tells_of_its_turn_and_learns_of_the_end(table):
    laptop = table.share(GAME)
    (ben,) = table.seat("B")
    with ben.page.expect_response("**/view?*"):
        ben.page.evaluate(_SET_HIDDEN, True)
    assert "●" not in ben.page.title()
    laptop.enter("grey pigsty 2")
    ben.page.wait_for_function("() => document.title.startsWith('●')")

    laptop.send("\x10phones\r")
    laptop.sees("B Ben: connected")
    laptop.click("Stop sharing")
    ben.shows("#connection", "Sharing has ended")


def test_an_older_browser_is_told_so_in_both_languages(table):
    table.share(GAME)
    for page, missing in [
        ("", "window.HTMLDialogElement"),
        ("", "Array.prototype.at"),
        ("table", "Promise.any"),
    ]:
        phone = join_without(table, [missing], page, "zh-TW")
        expect(phone("h1")).to_have_text(["這個瀏覽器太舊了", "This browser is too old"])
        assert phone.misfits == []


def test_the_oldest_browsers_that_are_let_in_have_all_that_the_pages_call(table):
    laptop = table.share(GAME)
    display = join_without(table, AFTER_CHROME_85, "table")
    ann = join_without(table, AFTER_CHROME_92).sit("A")
    ann.enter("grey", "pigsty", 2)
    display.shows(".latest", "Grey")
    laptop.send("\x1a")
    display.shows(".amended", "Undone")
    for tab in ("board", "private", "rules"):
        ann.open(tab)
        expect(ann(f"#{tab}")).to_be_visible()
