"""The rulebook's pictures and its pages to print, through the real app."""

from rose_companion.text.words import Words
from tests.support.games import opening
from tools.driving.laptop import laptop


async def test_a_picture_is_drawn_in_each_language_that_is_shown():
    def drawn():
        return "\n".join(row.plain for row in table.page.query_one("ArticleText").drawn)

    async with laptop() as table:
        await table.press("f1", *"cards", "enter")
        assert "Building card │" in drawn() and "建築物牌   │" not in drawn()
        await table.press("tab")
        assert "Building card │" in drawn() and "建築物牌   │" in drawn()


async def test_pages_saved_from_a_game_have_its_house_rules(path, home):
    async with laptop(path, [*opening("library-clues"), "rule ties-skip"]) as table:
        await table.press("f1", "ctrl+s", "tab")
        await table.press("f1", *"pizza", "down", "down", "enter")
    for name in ("rose-player-aid-en.html", "rose-rulebook-en-zh-TW.html"):
        page = (home / "exports" / name).read_text("utf-8")
        assert f"house rules: {Words('en').title('ties-skip')}<" in page
