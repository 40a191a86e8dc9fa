"""Choosing the folder, and then opening the file or copying its path."""

import subprocess

from tests.support.games import opening
from tools.driving.laptop import laptop


async def test_a_folder_is_chosen_in_a_tree_and_offered_again(path, home):
    (chosen := home / "exports" / "[b]our games").mkdir(parents=True)
    async with laptop(path, opening()) as table:
        await table.command("export")
        await table.click("Choose")
        await table.until(lambda: "[b]our games" in table.screen)
        await table.press("down", "right", "enter", "enter")
        assert [file.name for file in chosen.iterdir()] == ["game.html"]
    async with laptop(path) as table:
        await table.command("export")
        await table.choose(".csv")
        await table.click("Copy its path")
        assert table.app.clipboard == str(chosen / "game.csv")


async def test_the_file_is_handed_to_the_desktop_or_the_player_is_told_why_not(
    path, home, monkeypatch
):
    async with laptop(path, opening()) as table:
        await table.command("export")
        monkeypatch.setenv("PATH", "")
        await table.press("enter", "enter")
        assert "No program here opens that file." in table.screen
        opened = []
        monkeypatch.setattr(subprocess, "Popen", lambda command, **_: opened.append(command[1]))
        await table.press("enter")
        assert opened == [home / "exports" / "game.html"]


async def test_a_folder_that_cannot_be_used_is_explained_and_not_remembered(path):
    async with laptop(path, opening()) as table:
        await table.command("export")
        await table.press("up", "ctrl+u")
        await table.paste(str(path / "inside"))
        await table.press("enter", "enter")
        assert "✗" in table.text_of("#notice") and "Saved to" not in table.screen
        assert table.app.companion.settings.export_folder == ""
