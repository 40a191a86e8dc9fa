from tests.support.backups import record, store


def test_a_backup_is_made_and_restored_elsewhere(run, home, tmp_path):
    store(home / "games" / "night.rose", record("one"))
    store(home / "games" / "typo.rose", record("two", "red libary 3"))
    made = run("backup")
    (backup,) = tmp_path.glob("rose-companion-backup-*.zip")
    assert made.stdout == f"The backup holds 2 records.\nSaved to {backup}\n"

    done = run("restore", "-", stdin=backup.read_bytes(), ROSE_COMPANION_HOME=str(tmp_path / "new"))
    assert (done.returncode, done.stdout) == (0, "Added 2 games.\n")
    assert done.stderr.startswith("typo.rose is damaged")


def test_an_existing_file_is_neither_overwritten_nor_taken_for_a_backup(run, tmp_path):
    before = (tmp_path / "game.rose").read_bytes()
    refused = run("backup", "-o", "game.rose")
    assert (refused.returncode, (tmp_path / "game.rose").read_bytes()) == (1, before)
    refused = run("restore", "game.rose")
    assert refused.returncode == 1
    assert refused.stderr.startswith("game.rose: This is not a ZIP file")
