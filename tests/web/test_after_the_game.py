"""What a phone can take away from a finished game."""

from playwright.sync_api import expect

RESULT = ["date 2026-12-25", "player A Ann", "player B </script>", "result A 31, B 27"]


def test_the_picture_follows_the_language_and_nothing_is_sent_to_bg_stats_unasked(table):
    table.share(RESULT)
    phone = table.join()
    requested = []
    phone.context.on("request", lambda request: requested.append(request.url))
    phone.page.reload()
    phone.sit("A")
    picture = phone(".result-picture img")
    expect(picture).to_have_js_property("naturalWidth", 1080)
    in_english = picture.get_attribute("src")

    phone("#language").click()
    expect(picture).to_have_attribute("alt", "</script> 獲勝！")
    assert picture.get_attribute("src") != in_english
    with phone.page.expect_download() as download:
        phone.page.get_by_text("儲存圖片").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    expect(phone(".bg-stats a")).to_have_attribute("rel", "noreferrer")
    phone.shows(".bg-stats", "玩家的名字")
    assert phone.misfits == []
    assert all(address.startswith(table.address) for address in requested)
