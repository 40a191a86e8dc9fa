from rose_companion.session.companion import Companion
from tests.support.backups import record, store
from tools.driving.laptop import laptop


async def test_a_backup_is_made_at_home_and_restored_on_another_computer(
    home, tmp_path, monkeypatch
):
    begun = store(home / "games" / "night.rose", record("one", ending=""))
    for number in range(9):
        store(home / "games" / f"typo{number}.rose", record(number, "red libary 3"))
    Companion().change_settings(last_game=str(begun))
    async with laptop() as table:
        await table.choose("Backup and restore")
        await table.press("enter")
        await table.until(lambda: "The backup holds 10 records." in table.screen)

    monkeypatch.setenv("ROSE_COMPANION_HOME", str(tmp_path))
    (home / "exports").rename(tmp_path / "exports")
    async with laptop() as table:
        await table.command("restore")
        await table.press("tab", "enter")
        await table.until(lambda: "Choose the backup first" in table.screen)
        await table.press("tab", "enter")
        await table.until(lambda: "rose-companion-backup" in table.screen)
        await table.press("down", "enter", "enter")
        await table.until(lambda: "Added 10 games." in table.screen)
        assert "typo8.rose is damaged" in table.screen and "6 more files" in table.screen
        await table.press("escape")
        assert "Continue the last game" in table.screen
