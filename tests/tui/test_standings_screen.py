import re

import pytest

from rose_companion.storage.folders import games_folder
from rose_companion.storage.settings import SettingsFile
from tests.support.games import opening
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop


def save(*tables):
    games_folder().mkdir(parents=True, exist_ok=True)
    for seed, names in enumerate(tables):
        record = record_of(random_game(seed, len(names), names=names))
        (games_folder() / f"{seed}.rose").write_text(record, encoding="utf-8")


async def open_standings(user):
    await user.command("standings")
    await user.until(lambda: not user.page.scorebook.loaded.unread)


async def test_with_no_games_both_pages_say_what_is_needed():
    async with laptop() as user:
        await open_standings(user)
        assert "No standings yet" in user.prose
        await user.press("ctrl+n", "down", "enter")
        assert "Merging needs two names" in user.prose


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_many_players_and_opponents_can_all_be_reached(lang):
    save(
        *(["Ann", *(f"P{game}{seat}" for seat in range(4))] for game in range(4)),
        ["Ann", "名" * 40],
    )
    async with laptop(lang=lang) as user:
        await open_standings(user)
        seen = ""
        for player in user.page.players:
            assert user.page.highlighted_player == player
            assert player.name[:3] in user.text_of("#ranks")
            if player.name == "Ann":
                await user.press("enter", "shift+tab")
                for _ in range(5):
                    seen += user.text_of("#rivals")
                    await user.press("pagedown")
                await user.press("escape")
            await user.press("down")
        assert all(f"P{game}{seat}" in seen for game in range(4) for seat in range(4))


async def test_a_merge_by_mouse_is_kept_and_can_be_taken_back_by_keys():
    save(["Ann", "[b]Ben"], ["Annie", "[b]Ben"])
    async with laptop() as user:
        await open_standings(user)
        await user.click("Annie", row="%")
        assert user.page.highlighted_player.name == "Annie"
        await user.click("Merge names")
        await user.click("Annie")
        await user.click("Ann")
        assert SettingsFile().now.aliases == {"Annie": "Ann"}
        await user.press("escape")
        assert "Annie" not in user.screen and "[b]Ben" in user.screen
        await user.press("ctrl+n", "down", "down", "enter", "escape")
        assert SettingsFile().now.aliases == {} and "Annie" in user.screen


async def test_a_player_is_hidden_and_shown_again_and_their_page_opens_a_game():
    games_folder().mkdir()
    four_way_tie = [*opening(None, 4)[:4], "set day 7", "identity A red, B blue, C grey, D white"]
    (games_folder() / "tie.rose").write_text("\n".join(four_way_tie), "utf-8")
    async with laptop() as user:
        await open_standings(user)
        rows = re.findall(r"1 (\S+) 1 1 1 100%", user.text_of("#ranks"))
        assert rows == ["Ann", "Ben", "Dee", "小美"]
        await user.press("enter")
        await user.choose("Hide this player")
        await user.press("escape")
        assert "Ann" not in user.text_of("#ranks")
        await user.choose("1 player is hidden")
        await user.press("enter", "escape")
        assert "Ann" in user.text_of("#ranks")
        await user.press("up", "home", "enter", "enter")
        assert "share the win!" in user.prose
