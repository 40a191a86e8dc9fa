"""Moving to a new computer, and adding a backup to one that has games of its own."""

import errno
import itertools
import json
import os
import shutil
import time
import zipfile
from pathlib import Path

import pytest

from rose_companion.session.backup.restoring import Restoring
from rose_companion.session.companion import Companion
from rose_companion.session.declined import Declined
from rose_companion.session.library.opening import open_game
from rose_companion.session.practice.deal import load_deal
from rose_companion.storage.folders import list_elsewhere
from rose_companion.storage.loading import load
from tests.support.backups import (
    ENGLISH,
    LONG_AGO_NS,
    back_up,
    entries_of,
    files_in,
    record,
    restore,
    standings,
    store,
    zipped,
)

VERSION_1 = Path(__file__).parent.parent / "formats" / "version-1"


@pytest.fixture
def move(tmp_path, monkeypatch):
    """Switches to another computer, and returns its app folder."""

    def move(name="new"):
        monkeypatch.setenv("ROSE_COMPANION_HOME", str(tmp_path / name))
        return tmp_path / name

    return move


@pytest.fixture
def club(home, tmp_path):
    """A computer with a little of everything."""
    games = home / "games"
    store(games / "night.rose", record("one", "result A 9, B 4"), LONG_AGO_NS + 100)
    store(games / "night (conflicted copy).rose", record("one"))
    store(games / "週五.rose", record("two", names=("Annie", "小美")))
    store(games / "週五 2.rose", record("two", names=("Annie", "小美")))
    for folder, score in (("a", 1), ("b", 7)):
        list_elsewhere(
            store(tmp_path / folder / "club.txt", record(folder, f"result A {score}, B 5"))
        )
    begun = store(tmp_path / "begun.rose", record("begun", ending=""))
    list_elsewhere(begun)
    shutil.copy(VERSION_1 / "practice.rose", games)
    shutil.copy(VERSION_1 / "practice.deal", games / "practice.rose.deal")
    store(home / "assumed-mix.yaml", "# ours")
    Companion().change_settings(
        aliases={"Annie": "Ann"},
        lessons_done=["moving"],
        coach=False,
        last_game=str(begun),
        export_folder=str(home / "exports" / "club"),
    )
    return home


def test_a_new_computer_comes_out_the_same(club, move):
    before = standings()
    settings = Companion().settings
    data = back_up().data
    new = move()
    assert "Added 6 games." in restore(data)
    assert standings() == before
    assert Companion().settings == settings._replace(
        last_game=str(new / "games" / "begun.rose"), export_folder=str(new / "exports" / "club")
    )
    assert (new / "assumed-mix.yaml").read_text() == "# ours"
    practice = new / "games" / "practice.rose"
    assert load_deal(practice, load(practice).fact("id")).seat == "B"
    assert len(list(new.glob("games/*.rose"))) == 8


def test_a_backup_has_no_token_cache_or_deleted_game(club):
    for name in ("sharing.json", "cache/a.undo", "deleted/gone.rose", "games/._night.rose"):
        store(club / name, "secret")
    assert not any(b"secret" in content for content in entries_of(back_up().data).values())


def test_restoring_twice_or_on_the_same_computer_changes_nothing(club, move):
    data = back_up().data
    before = files_in(club)
    assert restore(data) == "Nothing was added. 6 games were here already."
    assert files_in(club) == before
    new = move()
    restore(data)
    before = files_in(new)
    assert restore(data) == "Nothing was added. 6 games were here already."
    assert files_in(new) == before


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="It sets the time zone.")
def test_times_are_exact_in_another_zone(home, move, monkeypatch):
    store(home / "games" / "a.rose", record("a"))
    store(home / "games" / "b.rose", record("b"), modified_ns=0)
    try:
        with monkeypatch.context() as zone:
            zone.setenv("TZ", "CST-8")
            time.tzset()
            data = back_up().data
    finally:
        time.tzset()
    new = move()
    restore(data)
    assert files_in(new) == files_in(home)


def test_a_restore_that_is_killed_at_any_file_can_be_run_again(club, move, monkeypatch):
    data = back_up().data
    whole = move()
    restore(data)
    expected = files_in(whole / "games")
    real_utime = os.utime

    for last_file in range(len(expected) + 1):
        new = move(f"killed-{last_file}")
        calls = itertools.count()

        def utime(path, ns, calls=calls, last_file=last_file):
            if next(calls) == last_file:
                shutil.copy(path, path.with_name(".new-file.1.saving"))  # As a kill leaves it.
                raise KeyboardInterrupt
            real_utime(path, ns=ns)

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(os, "utime", utime)
            restore(data)
        restore(data)
        assert files_in(new / "games") == expected
        assert files_in(new).keys() == files_in(whole).keys()


@pytest.mark.parametrize(
    ("ending", "later_ns", "best", "said"),
    [
        ("result A 8, B 9", 100, 8, "the one here still counts"),
        ("result A 8, B 9", -100, 3, "which now counts"),
        ("", 100, 3, "which now counts"),
    ],
)
def test_the_rule_for_copies_decides_and_both_are_kept(home, move, ending, later_ns, best, said):
    store(home / "games" / "night.rose", record("one"))
    data = back_up().data
    own = store(
        move() / "games" / "night.rose", record("one", ending), LONG_AGO_NS + later_ns * 10**4
    )
    assert said in restore(data)
    assert own.read_text() == record("one", ending)
    assert own.with_name("night-2.rose").read_text() == record("one")
    assert standings()["players"][0]["scores"][0]["best"] == best


@pytest.mark.parametrize("later_ns", [10**9, -(10**9)])
def test_continue_follows_the_copy_that_was_played_further(home, move, later_ns):
    theirs = store(home / "games" / "night.rose", record("one", "set clues red 9"))
    Companion().change_settings(last_game=str(theirs))
    data = back_up().data
    ours = store(
        move() / "games" / "x.rose", record("one", "set clues red 7"), LONG_AGO_NS + later_ns
    )
    if later_ns < 0:
        Companion().change_settings(last_game=str(ours))
    for _ in range(2):
        restore(data)
        game = open_game(Companion(), Companion().settings.last_game)
        assert game.state.clues["red"] == (7 if later_ns > 0 else 9)


def test_settings_set_here_stay_while_progress_and_merged_names_add_up(move):
    Companion().change_settings(
        theme="light",
        coach=False,
        ascii=True,
        buildings={"gate": "Door"},
        lessons_done=["a", "b"],
        aliases={"BOB": "Rob", "Ann": "Annie", "Cy": "Cyril"},
    )
    data = back_up().data
    move()
    Companion().change_settings(
        theme="dark",
        ascii=False,
        buildings={"pigsty": "Door"},
        lessons_done=["c", "a"],
        aliases={"Bob": "Ben", "Annie": "Ann"},
    )
    restore(data)
    settings = Companion().settings
    assert (settings.theme, settings.ascii, settings.coach) == ("dark", False, False)
    assert settings.buildings == {"pigsty": "Door"}
    assert settings.lessons_done == ["c", "a", "b"]
    assert settings.aliases == {"Bob": "Ben", "Annie": "Ann", "Cy": "Cyril"}


def test_the_mix_here_stays(club, move):
    data = back_up().data
    mix = store(move() / "assumed-mix.yaml", "# mine")
    assert "keeps its own mix" in restore(data)
    assert mix.read_text() == "# mine"


def test_the_export_folder_follows_the_users_own_folder_if_it_is_there(move, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "ann"))
    Companion().change_settings(export_folder=str(tmp_path / "ann" / "club"))
    data = back_up().data
    move()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "ben"))
    restore(data)
    assert Companion().settings.export_folder == ""
    (tmp_path / "ben" / "club").mkdir(parents=True)
    restore(data)
    assert Companion().settings.export_folder == str(tmp_path / "ben" / "club")


def test_paths_in_a_backups_settings_lead_nowhere_else(home, tmp_path):
    outside = store(tmp_path / "outside.rose", record("x"))
    settings = {"last_game": str(outside), "export_folder": "../..", "theme": 3, "ascii": True}
    told = restore(zipped(entries_of(back_up().data) | {"settings.json": json.dumps(settings)}))
    assert "settings are damaged" in told
    assert json.loads((home / "settings.json").read_bytes()) == {"version": 1, "ascii": True}


def test_names_are_made_fit_for_every_system(home):
    stems = [
        "Night",
        "night",
        "CON",
        "nul.x",
        "a:b?",
        "dot.",
        "e\u0301",
        "é",
        "長" * 200,
        "\x1b[2J",
    ]
    games = {f"games/{stem}.rose": record(number) for number, stem in enumerate(stems)}
    store(home / "games" / "dot.deal", "another game's")
    restore(zipped(entries_of(back_up().data) | games))
    assert {path.stem for path in home.glob("games/*.rose")} == {
        *("Night", "night-2", "_CON", "_nul.x", "a_b_", "dot-2", "é", "é-2", "長" * 50, "_[2J")
    }


@pytest.mark.parametrize(("separator", "encoding"), [("/", "utf-8"), ("\\", "cp950")])
def test_a_backup_that_was_unpacked_and_zipped_again_restores_the_same(
    club, move, separator, encoding
):
    data = back_up().data
    again = {"my backup/": b"", "my backup/.DS_Store": b"\0"}
    for name, content in entries_of(data).items():
        garbled = name.encode(encoding).decode("cp437")
        again[f"my backup/{garbled}".replace("/", separator)] = content
        again[f"__MACOSX/my backup/._{Path(garbled).name}"] = b"\0"
    direct = move("direct")
    told = restore(data)
    new = move()
    assert restore(zipped(again)) == told
    assert files_in(new / "games") == files_in(direct / "games")


def test_damaged_games_are_named_and_the_rest_restored(home, move):
    for name in ("good", "flipped", "gone", "huge"):
        store(home / "games" / f"{name}.rose", record(name))
    store(home / "games" / "typo.rose", record("typo", "red libary 3"))
    (home / "games" / "big5.rose").write_bytes(
        record("big5", names=("小美", "Ben")).encode("cp950")
    )
    entries = entries_of(back_up().data)
    del entries["games/gone.rose"]
    entries["games/huge.rose"] = b"#" * (2**20 + 1)
    data = zipped(entries, zipfile.ZIP_STORED).replace(b"id flipped", b"id flopped")
    new = move()
    told = restore(data)
    for name in ("flipped", "gone", "huge"):
        assert f"games/{name}.rose is damaged or missing" in told
    assert "typo.rose is damaged, and is kept" in told
    assert "big5.rose needs its encoding" in told
    assert {path.stem for path in new.glob("games/*")} == {"good", "typo", "big5"}


def test_a_backup_names_the_games_that_it_could_not_take(club, tmp_path):
    (tmp_path / "begun.rose").unlink()
    store(club / "games" / "huge.rose", "#" * (2**20 + 1))
    warnings = back_up().warnings(ENGLISH)
    assert len(warnings) == 2
    assert "begun.rose is missing" in warnings[0] and "huge.rose" in warnings[1]


def test_no_backup_is_made_if_the_games_cannot_be_listed(home):
    store(home / "games", "not a folder")
    with pytest.raises(Declined) as refusal:
        back_up()
    assert "would miss games" in refusal.value.message(ENGLISH)


def test_a_full_disk_stops_a_restore_with_advice(club, move, monkeypatch):
    restoring = Restoring(Companion(), back_up().data)
    new = move()

    def fail(path, data):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(Path, "write_bytes", fail)
    with pytest.raises(Declined) as refusal:
        list(restoring.steps())
    assert refusal.value.message(ENGLISH).startswith("The disk is full. The restore stopped.")
    assert files_in(new) == {}
