"""The command with the files, disks and shells that people have."""

import json
import os
import resource
import shutil

import pytest

import rose_companion
from tests.support.games import opening
from tools.driving.games import random_game, record_of

GBK = "rose 1\r\nplayer A Ann\r\nplayer B 王磊\r\n".encode("gbk")


@pytest.mark.parametrize(
    ("codec", "called", "name"),
    [
        ("cp950", "big5", "許功碁"),  # Only Windows's Big5 has the last of them.
        ("gbk", "GBK", "王磊"),
        ("cp1252", "windows-1252", "Zoë"),
        ("shift_jis", "shift-jis", "さくら"),
    ],
)
def test_an_old_encoding_is_read_once_it_is_named(run, codec, called, name):
    record = f"player A {name}\r\n".encode(codec)
    done = run("replay", "-", "--json", "--encoding", called, stdin=record)
    assert json.loads(done.stdout)["players"]["A"]["name"] == name
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("command", ["replay", "play", "advise --monk red", "export --as csv"])
def test_no_command_guesses_an_encoding(run, tmp_path, command):
    (tmp_path / "old.rose").write_bytes(GBK)
    done = run(*command.split(), "old.rose")
    assert done.returncode == 1 and done.stderr.startswith("old.rose:3: Line 3 is not UTF-8.")
    assert "With --encoding gbk it reads “player B 王磊”." in done.stderr
    assert (tmp_path / "old.rose").read_bytes() == GBK


@pytest.mark.parametrize("command", ["advise --monk red --hand william", "export --as html"])
def test_advice_and_exports_take_an_encoding(run, command):
    record = "\n".join(opening()).encode("gbk")
    done = run(*command.split(), "-", "--encoding", "gbk", stdin=record)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("name", ["klingon", "base64", "punycode", "idna", ""])
def test_an_unknown_encoding_is_bad_usage(run, name):
    done = run("replay", "game.rose", "--encoding", name)
    assert done.returncode == 2 and "Try big5, gbk or windows-1252." in done.stderr
    with pytest.raises(ValueError):
        rose_companion.replay(GBK, encoding=name)


def test_stats_say_that_a_game_awaits_its_encoding(run, home):
    (home / "games").mkdir()
    (home / "games" / "old.rose").write_bytes(GBK + b"result A 31, B 27")
    assert "1 game is not counted yet." in run("stats").stdout
    done = run("stats", "--json")
    assert json.loads(done.stdout)["games"] == 0 and "not counted yet" in done.stderr


def test_replay_says_that_it_passed_over_a_remark(run):
    done = run("replay", "-", stdin=b"player A Ann\nplayer B Ben\nresult A 3, B 4\nGreat game!")
    assert done.returncode == 0 and "“Great game!” stands below the end" in done.stderr


def test_a_place_that_is_too_long_is_refused(run):
    done = run("stats", "--place", "a" + "\u0301\u0316" * 20_000)
    assert (done.returncode, done.stderr) == (1, "A place has at most 60 characters.\n")


def test_replay_says_that_it_passed_over_a_title(run):
    done = run("replay", "-", stdin=b"Friday\nplayer A Ann\n")
    assert (done.returncode, done.stderr) == (0, "-: “Friday” was taken as a title and ignored.\n")


def test_an_empty_file_is_a_game_not_yet_begun_and_replay_says_so(run):
    done = run("replay", "-", stdin=b"# Nothing yet\n")
    assert (done.returncode, done.stderr) == (0, "-: The file has no entries yet.\n")


@pytest.mark.parametrize("header", ["", "#: id 1\n"])
def test_copies_of_a_record_count_once(run, home, tmp_path, header):
    (games := home / "games").mkdir()
    record = header + record_of(random_game(1))
    (games / "night.rose").write_text(record, "utf-8")
    os.utime(shutil.copy(games / "night.rose", games / "copy.rose"), (1e9, 1e9))
    (games / "link.rose").symlink_to(games / "night.rose")
    (games / "resaved.rose").write_text(f"# Fun\n#: id 1\n{record}", "utf-16")
    (home / "elsewhere.txt").write_text(f"{shutil.copy(games / 'night.rose', tmp_path)}\n")
    (games / "another.rose").write_text(record_of(random_game(2)), "utf-8")
    assert json.loads(run("stats", "--json").stdout)["games"] == 2


@pytest.mark.parametrize("command", ["aid", "export game.rose --as html"])
def test_a_full_disk_leaves_nothing_to_block_the_retry(run, tmp_path, command):
    arguments = (*command.split(), "-o", "out.html")
    done = run(*arguments, before=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
    assert done.returncode == 1 and not (tmp_path / "out.html").exists()
    assert run(*arguments).returncode == 0


@pytest.mark.parametrize("closed", [0, 1, 2])
@pytest.mark.parametrize("command", ["aid", "export game.rose --as csv", "stats", "replay -"])
def test_a_closed_stream_is_no_fault(run, command, closed):
    assert run(*command.split(), before=lambda: os.close(closed)).returncode == 0


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"language": ', "are damaged, so the defaults apply"),
        ('{"last_game": "\\ud800", "coach": "yes"}', "they are ignored: last_game, coach."),
    ],
)
def test_a_command_says_that_the_settings_are_damaged_and_leaves_them(run, home, text, said):
    (home / "settings.json").write_text(text)
    done = run("replay", "game.rose")
    assert done.returncode == 0 and said in done.stderr
    assert (home / "settings.json").read_text() == text


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_settings_saved_by_an_editor_are_read(run, home, encoding):
    (home / "settings.json").write_text('{"buildings": {"gate": "正門"}}', encoding)
    done = run("replay", "game.rose")
    assert "正門" in done.stdout and done.stderr == ""


def test_settings_in_an_old_encoding_lose_only_what_it_garbles(run, home):
    (home / "settings.json").write_text(
        '{"buildings": {"gate": "正門"}, "language": "zh-TW"}', "cp950"
    )
    done = run("replay", "game.rose")
    assert done.returncode == 0 and "buildings" in done.stderr and "圖書館" in done.stdout


def advise(run):
    return run(
        "advise", "-", "--monk", "red", "--hand", "william", stdin="\n".join(opening()).encode()
    )


@pytest.mark.parametrize(
    "text",
    ["!!bool x", "tiles: !!timestamp x", 'tiles: !!int ""', "[" * 9000, "#" * 70_000],
    ids=lambda text: text[:20],
)
def test_a_bad_mix_is_explained(run, home, text):
    (home / "assumed-mix.yaml").write_text(text)
    done = advise(run)
    assert done.returncode == 1 and "Your mix of cards and tiles" in done.stderr


def test_a_mix_with_a_big5_comment_is_read(run, home, request):
    mix = (request.config.rootpath / "data" / "assumed-mix.yaml").read_text("utf-8")
    (home / "assumed-mix.yaml").write_text(f"# 我們這一盒的牌\n{mix}", "cp950")
    assert advise(run).returncode == 0


@pytest.mark.parametrize(
    ("variables", "said"),
    [
        ({"LANGUAGE": "de:zh_TW:en", "LANG": "en_GB.UTF-8"}, "找不到"),
        ({"LANGUAGE": "en_GB:zh_TW", "LANG": "zh_TW.UTF-8"}, "no such file"),
        ({"LANGUAGE": "de:fr", "LANG": "zh_TW.UTF-8"}, "找不到"),
        ({"LANGUAGE": "zh_TW", "LC_ALL": "C"}, "no such file"),
    ],
    ids=ascii,
)
def test_the_first_listed_language_that_we_have_is_spoken(run, variables, said):
    assert said in run("replay", "absent.rose", **variables).stderr
