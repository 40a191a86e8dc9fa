"""A file that another program holds is refused on Windows just as a forbidden one is."""

import errno
import os
from pathlib import Path

import pytest

from rose_companion.cli import main
from tests.support.games import opening
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop


def hold(monkeypatch, owner, method, name, times):
    """The next calls that name this file fail."""
    real, left = getattr(owner, method), iter(range(times))

    def held(*arguments, **options):
        is_named = any(isinstance(a, Path) and a.name == name for a in arguments)
        if is_named and next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments, **options)

    monkeypatch.setattr(owner, method, held)


@pytest.mark.parametrize(("owner", "method"), [(os, "replace"), (Path, "open")])
async def test_a_record_held_for_a_moment_is_saved(tmp_path, monkeypatch, owner, method):
    async with laptop(tmp_path / "game.rose", opening()) as table:
        hold(monkeypatch, owner, method, "game.rose", 3)
        await table.enter("mp")
        assert "✓ saved" in table.screen and table.saved["hour"] == 5


@pytest.mark.parametrize(("owner", "method"), [(os, "replace"), (Path, "open")])
async def test_one_that_stays_held_is_neither_read_only_nor_changed(
    tmp_path, monkeypatch, owner, method
):
    async with laptop(tmp_path / "game.rose", opening()) as table:
        hold(monkeypatch, owner, method, "game.rose", 1000)
        await table.enter("mp")
        assert "Another program is using the file." in table.prose


def test_held_settings_are_not_damaged(home, monkeypatch, capsys):
    (home / "settings.json").write_text('{"language": "zh-TW"}')
    hold(monkeypatch, Path, "open", "settings.json", 3)
    assert main(["stats"]) == 0
    out, err = capsys.readouterr()
    assert not out.isascii() and err == ""


def test_a_held_record_is_not_remembered_as_damaged(home, monkeypatch, capsys):
    (home / "games").mkdir()
    (home / "games" / "night.rose").write_text(record_of(random_game(1)), "utf-8")
    hold(monkeypatch, Path, "open", "night.rose", 5)
    assert main(["stats", "--json"]) == main(["stats", "--json"]) == 0
    assert [line[:11] for line in capsys.readouterr().out.splitlines()] == [
        '{"games": 0',
        '{"games": 1',
    ]


async def test_a_held_list_of_other_records_is_not_overwritten(home, tmp_path, monkeypatch):
    (home / "elsewhere.txt").write_text("/somewhere/old.rose\n")
    hold(monkeypatch, Path, "open", "elsewhere.txt", 5)
    async with laptop(tmp_path / "game.rose", opening()) as table:
        await table.enter("mp")
    assert "/somewhere/old.rose" in (home / "elsewhere.txt").read_text()
