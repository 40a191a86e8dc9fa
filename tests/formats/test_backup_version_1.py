"""A backup as version 1 wrote it. Every later release must restore it: never edit the file."""

from pathlib import Path

from rose_companion.session.companion import Companion
from rose_companion.session.library.opening import open_game
from rose_companion.storage.own_mix import load_mix
from tests.support.backups import restore, standings

BACKUP = Path(__file__).parent / "backup-1" / "backup.zip"


def test_the_games_settings_deal_and_mix_are_restored(home):
    assert restore(BACKUP).startswith("Added 3 games.")
    assert (home / "games" / "週五.rose").stat().st_mtime_ns == 1_700_000_060_123_456_700

    # Ben wins in the copy that was changed last, and Annie counts as Ann.
    wins = {player["name"]: player["wins"] for player in standings()["players"]}
    assert wins == {"Ann": 1, "Ben": 1, "小美": 0}

    companion = Companion()
    assert (companion.settings.theme, companion.settings.lessons_done) == ("light", ["moving"])
    assert companion.settings.last_game == str(home / "games" / "practice.rose")
    assert open_game(companion, companion.settings.last_game).state.day == 6
    assert (home / "games" / "practice.deal").exists()
    assert (home / "assumed-mix.yaml").exists() and load_mix().cards
