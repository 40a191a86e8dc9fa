"""`rules --html`."""

import pytest

from rose_companion.cli.arguments import parse
from rose_companion.text.words import Words


def test_it_writes_the_book_in_one_language_or_both(run, tmp_path):
    alone = run("rules", "--html", "--lang", "zh-TW").stdout
    assert '<html lang="zh-TW">' in alone and '<div lang="en">' not in alone
    assert run("rules", "--html", "--both", "-o", "book.html").returncode == 0
    both = (tmp_path / "book.html").read_text("utf-8")
    assert both.count("<figure") == 2 * alone.count("<figure") > 0


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--html ties", "leave out the query"),
        ("--html --json", "either --html or --json"),
        ("--both", "--both works only together with --html"),
        ("ties -o out.html", "-o works only together with --html"),
    ],
)
def test_what_does_not_go_together_is_refused(arguments, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(["rules", *arguments.split()], Words("en"))
    assert complaint in capsys.readouterr().err
