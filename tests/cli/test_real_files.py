"""The command with the files, disks and shells that people have."""

import json
import os
import resource
import shutil

import pytest

from tests.support.games import opening, random_game, record_of

NAMES = [
    *(
        ("cp950", "Big5", names)
        for names in (
            "小美 阿明",
            "許功蓋 冠霖",
            "怡君 Ann",
            "鈺婷 宥翔",
            "姵璇 翊瑄",
            "嘟嘟 Ann",
            "喵喵 婕",
            "茜茜 Ann",
        )
    ),
    *(("gbk", "GBK", names) for names in ("小美 张伟", "王芳 Ann", "阿明 小红", "陳怡君 小美")),
    *(("cp1252", "Windows-1252", n) for n in ("Renée François", "Zoë O’Neil", "Jürgen Åsa")),
]


@pytest.mark.parametrize(("encoding", "called", "names"), NAMES)
def test_an_old_encoding_is_told_by_its_text_and_named(run, encoding, called, names):
    record = "player A {}\r\nplayer B {}\r\n".format(*names.split())
    done = run("replay", "-", "--json", stdin=record.encode(encoding))
    assert [p["name"] for p in json.loads(done.stdout)["players"].values()] == names.split()
    assert done.returncode == 0 and f"read as {called}." in done.stderr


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


@pytest.mark.parametrize("encoding", ["cp950", "utf-16", "utf-8-sig"])
def test_settings_saved_by_an_editor_are_read(run, home, encoding):
    (home / "settings.json").write_text('{"buildings": {"gate": "正門"}}', encoding)
    done = run("replay", "game.rose")
    assert "正門" in done.stdout and done.stderr == ""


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
