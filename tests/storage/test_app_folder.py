"""The app's folder when it is moved, cannot be written, or is on a Mac."""

import errno
import json
import os
import shutil
import sys

import pytest

from rose_companion.session.companion import Companion
from rose_companion.session.library.last_game import find_last_game
from rose_companion.session.library.opening import open_game
from rose_companion.session.library.scorebook import Scorebook
from rose_companion.storage.disk import write_atomically
from tests.support.games import opening
from tests.support.sessions import game_of, new_game


@pytest.fixture
def user_folder(tmp_path, monkeypatch):
    folder = tmp_path / "user"
    folder.mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    return folder


def listed():
    return [file.game.path for file in Scorebook(Companion()).files()]


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_everything_follows_the_folder_to_a_new_place(home, tmp_path, monkeypatch, carry):
    game_of(home / "club.rose", opening()).close()
    game = new_game(Companion(), ["Ann", "Ben"])
    game.companion.change_settings(export_folder=str(home / "pages"))
    game.enter("set clues red 9")
    game.undo()
    moved = tmp_path / "moved"
    carry(home, moved)
    monkeypatch.setenv("ROSE_COMPANION_HOME", str(moved))

    settings = Companion().settings
    assert settings.last_game == str(moved / "games" / game.autosave.path.name)
    assert settings.export_folder == str(moved / "pages")
    assert set(listed()) == {settings.last_game, str(moved / "club.rose")}
    game = open_game(Companion(), settings.last_game)
    game.redo()
    assert game.state.clues["red"] == 9


@pytest.mark.parametrize("old", ["/gone/rose-companion/games/", "C:\\Users\\games\\rose\\games\\"])
def test_an_absolute_path_from_before_the_move_is_found(home, old):
    (home / "games").mkdir()
    (home / "games" / "night.rose").write_text("player A Ann\n")
    (home / "settings.json").write_text(json.dumps({"version": 1, "last_game": old + "night.rose"}))
    assert find_last_game(Companion()).state.names == {"A": "Ann"}


@pytest.mark.parametrize("how", ["ended", "saved elsewhere"])
def test_a_game_rescued_from_a_folder_that_cannot_be_written_is_continued(
    home, user_folder, monkeypatch, how
):
    game = new_game(Companion(), ["Ann", "Ben"])
    stale, replace = game.autosave.path, type(home).replace
    os.utime(stale, (1e9, 1e9))

    def refuse_in_home(path, target):
        if path.is_relative_to(home):
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(path, target)

    with monkeypatch.context() as full_disk:
        full_disk.setattr(type(home), "replace", refuse_in_home)
        game.enter("set clues red 9")
        if how == "ended":
            game.autosave.rescue()
        else:
            game.autosave.save_as(str(game.autosave.spare_path()))
        rescued = game.autosave.path
        assert find_last_game(Companion()).state.clues["red"] == 9
        assert listed() == [str(rescued), str(stale)]

    assert find_last_game(Companion()).state.clues["red"] == 9
    other = new_game(Companion(), ["Cy", "Dee"])
    assert Companion().settings.last_game == str(other.autosave.path)
    assert str(rescued) in listed() and list(user_folder.iterdir()) == [rescued]


@pytest.mark.parametrize("used", [["library"], ["xdg"], ["library", "xdg"], ["xdg", "library"]])
def test_on_a_mac_games_are_found_in_either_folder(user_folder, monkeypatch, used):
    bases = {"library": user_folder / "Library/Application Support", "xdg": user_folder / "data"}
    for time, name in enumerate(used, 1):
        folder = bases[name] / "rose-companion"
        (folder / "games").mkdir(parents=True)
        (folder / "games" / "night.rose").write_text(f"player A {name}\n")
        (folder / "settings.json").write_text(json.dumps({"me": name}))
        os.utime(folder / "settings.json", (time, time))
    monkeypatch.delenv("ROSE_COMPANION_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(bases["xdg"]))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert Companion().settings.me == used[-1]
    assert set(Scorebook(Companion()).people.everyone) == set(used)


def test_on_a_mac_a_save_asks_the_drive_to_empty_its_cache(path, monkeypatch):
    fcntl = pytest.importorskip("fcntl")
    asked = []

    def refuse(descriptor, command):
        asked.append((command, path.exists()))
        raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", refuse)
    write_atomically(path, b"rose 1\n")
    assert asked == [(51, False), (51, True)] and path.read_bytes() == b"rose 1\n"
