"""The real command, in a process of its own."""

import json
import os
import re
import subprocess
import sys

import pytest

import rose_companion
from rose_companion.cli.arguments import parse
from rose_companion.cli.rules import print_rules
from rose_companion.session.companion import Companion
from rose_companion.text.words import Words
from tools.driving.games import random_game, record_of

STEPS = random_game(1, players=2)


def language_of(text):
    has_han = re.search("[\u4e00-\u9fff]", text)
    has_sentence = re.search(r"(\b[a-z]+ ){3}[a-z]+\b", text)
    return "mixed" if has_han and has_sentence else "zh-TW" if has_han else "en"


def test_replay_tells_each_day_and_the_result(run):
    done = run("replay", "game.rose")
    assert (done.returncode, done.stderr) == (0, "")
    assert re.findall(r"^Day (\d)\s*$", done.stdout, re.MULTILINE) == list("123456")
    final = STEPS[-1].after
    assert all(f"= {line.total}." in done.stdout for line in final.result.scores)
    assert final.names[final.result.winners[0]] in done.stdout.splitlines()[-1]


def test_replay_prints_one_json_object_and_writes_nothing(run, tmp_path, home):
    done = run("replay", "game.rose", "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == rose_companion.replay(tmp_path / "game.rose")
    assert list(home.iterdir()) == []


def test_a_dash_is_standard_input_in_any_encoding_whatever_the_locale(run):
    record = "player A 小美\r\n".encode("cp950")
    arguments = ("replay", "-", "--json", "--encoding", "big5")
    done = run(*arguments, stdin=record, LC_ALL="C", PYTHONIOENCODING="ascii")
    assert json.loads(done.stdout)["players"]["A"]["name"] == "小美"


def test_a_refused_line_is_located_after_the_standing_so_far(run):
    done = run("replay", "broken.rose")
    assert done.returncode == 1
    assert re.fullmatch(r"broken\.rose:5: Red is in the Stable already\..*\s*", done.stderr)
    assert "Ann to play" in done.stdout


@pytest.mark.parametrize(("file", "line"), [("broken.rose", 5), ("absent.rose", 0), (".", 0)])
def test_with_json_an_error_is_in_the_object_and_on_standard_error(run, file, line):
    done = run("replay", "--json", file)
    error = json.loads(done.stdout)["error"]
    assert (done.returncode, error["line"]) == (1, line)
    assert done.stderr.rstrip() == f"{file}:{line}: {error['message']}"


def test_a_refused_line_cannot_send_codes_to_the_terminal(run):
    done = run("replay", "-", stdin=b"\x1b[2J\x07")
    assert done.stderr.startswith("-:1: ")
    assert "\x1b" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    "arguments",
    ["dance", "replay", "replay game.rose extra", "replay game.rose --xml", "--lang de", "--lang"],
)
def test_bad_usage_is_status_two(run, arguments):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert "--help" in done.stderr


def test_play_leaves_a_file_that_is_no_record_alone(run, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy milk\n")
    done = run("play", "notes.txt")
    assert (done.returncode, (tmp_path / "notes.txt").read_text()) == (1, "Buy milk\n")
    assert done.stderr.startswith("notes.txt: ")


def test_the_app_asks_for_a_terminal(run):
    done = run()
    assert done.returncode == 1
    assert "terminal" in done.stderr


def test_version(run):
    done = run("--version")
    assert done.returncode == 0
    assert done.stdout.split() == ["rose-companion", rose_companion.__version__]


def test_help_names_the_commands(run):
    done = run("--help")
    assert (done.returncode, done.stderr) == (0, "")
    assert {"play", "replay", "--lang"} <= set(done.stdout.split())


@pytest.mark.parametrize("arguments", ["--help", "replay game.rose"])
def test_textual_is_not_imported_without_the_app(run, arguments):
    done = run(*arguments.split(), PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "rose_companion" in imported
    assert "textual" not in imported


@pytest.mark.parametrize(
    "arguments",
    [
        "--lang zh-TW replay game.rose",
        "replay game.rose --lang zh-TW",
        "replay --lang=zh-TW broken.rose",
        "--help --lang zh-TW",
        "--lang zh-TW replay --help",
        "--lang zh-TW dance",
    ],
)
def test_lang_works_before_or_after_the_command(run, arguments):
    done = run(*arguments.split())
    assert language_of(done.stdout + done.stderr) == "zh-TW"


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_TW.UTF-8"}, "zh-TW"),
        ({"LANG": "zh_CN.GB18030"}, "zh-TW"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "zh_TW.UTF-8", "LC_ALL": "C"}, "en"),
    ],
    ids=str,
)
def test_the_default_language_follows_the_locale(run, variables, language):
    assert language_of(run("replay", "broken.rose", **variables).stderr) == language


def test_the_saved_language_beats_the_locale_and_lang_beats_both(run, home):
    (home / "settings.json").write_text('{"version": 1, "language": "zh-TW"}')
    assert language_of(run("replay", "broken.rose", LANG="en_GB.UTF-8").stderr) == "zh-TW"
    assert language_of(run("replay", "broken.rose", "--lang", "en", LANG="zh_TW").stderr) == "en"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_explained():
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "rose_companion", "replay", "-"]
        done = subprocess.run(command, input=b"rose 1\n", stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (
        1,
        b"The output could not be written. The disk is full.\n",
    )


def test_rules_prints_the_best_matches_first(run):
    found = json.loads(run("rules", "what if two monks tie", "--json").stdout)
    assert list(found[0]) == ["id", "title", "question", "answer", "sure", "text"]
    assert (found[0]["id"], found[0]["sure"]) == ("day-end", True)
    answered = run("rules", "Can I guess the same colour for two people?").stdout
    assert answered.startswith("You cannot guess the same colour") and "(verdict)" in answered
    doubt, *nearest = run("rules", "what about red").stdout.splitlines()
    assert "not sure" in doubt
    assert nearest and all(line.startswith("- ") and line.endswith("?") for line in nearest)
    unsure = json.loads(run("rules", "what about red", "--json").stdout)
    assert unsure and not any(match["sure"] for match in unsure)
    assert json.loads(run("rules", "pizza", "--json").stdout) == []
    assert "no answer" in run("rules", "pizza").stdout
    assert "(time)" in run("--lang", "zh-TW", "rules").stdout


@pytest.mark.parametrize(
    ("saved", "arguments", "start"),
    [
        ("en", ["猜錯會受罰嗎"], "猜錯不會受罰"),
        ("en", ["猜錯會受罰嗎", "--lang", "en"], "A wrong guess"),
        ("en", ["猜錯會受罰嗎", "--json"], '"A wrong guess'),
        ("en", ["wrong guess？"], "A wrong guess"),
        ("zh-TW", ["wrong guess"], "猜錯不會受罰"),
    ],
)
def test_rules_answers_a_chinese_question_in_chinese(saved, arguments, start, capsys):
    print_rules(parse(["rules", *arguments], Words(saved)), Companion(saved))
    assert start in capsys.readouterr().out


def test_aid_writes_a_page_and_never_overwrites(run, tmp_path):
    assert run("aid", "-o", "aid.html").returncode == 0
    assert (tmp_path / "aid.html").read_text("utf-8") == run("aid").stdout
    assert run("aid", "-o", "game.rose").returncode == 1
    assert (tmp_path / "game.rose").read_text("utf-8") == record_of(STEPS)


@pytest.mark.parametrize("kind", ["html", "csv", "bgsplay"])
def test_export_writes_to_standard_output_or_a_new_file(run, tmp_path, kind):
    (tmp_path / "game.rose").write_text(record_of(STEPS) + "#: ended 2026-12-25 22:00\n", "utf-8")
    assert run("export", "game.rose", "--as", kind, "-o", "out").returncode == 0
    written = (tmp_path / "out").read_bytes().decode()
    assert "Ann" in written and written == run("export", "game.rose", "--as", kind).stdout
    assert run("export", "game.rose", "--as", kind, "-o", "out").returncode == 1
    assert "broken.rose:5:" in run("export", "broken.rose", "--as", kind).stderr
