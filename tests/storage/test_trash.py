"""Deleting and restoring games whose files have the same name."""

import pytest

from rose_companion.session.companion import Companion
from rose_companion.session.library.scorebook import Scorebook


@pytest.fixture
def record(home):
    (home / "games").mkdir()
    return home / "games" / "night.rose"


def save_and_delete(record, text):
    record.write_text(text)
    scorebook = Scorebook(Companion())
    (file,) = scorebook.files()
    scorebook.delete(file.game)
    return scorebook


def test_a_deleted_game_does_not_replace_one_in_the_trash(record):
    save_and_delete(record, "player A Ann\n")
    scorebook = save_and_delete(record, "player A Ben\n")
    in_trash = {path.read_text() for path in scorebook.deleted_games()}
    assert in_trash == {"player A Ann\n", "player A Ben\n"}


def test_a_restored_game_does_not_replace_one_that_has_taken_its_name(record):
    scorebook = save_and_delete(record, "player A Ann\n")
    record.write_text("player A Ben\n")
    scorebook.undelete()
    assert record.read_text() == "player A Ben\n"
    assert set(scorebook.people.everyone) == {"Ann", "Ben"}
