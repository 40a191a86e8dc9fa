"""The docs' examples run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import rose_companion

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def test_the_python_example_gives_what_it_shows():
    result = doctest.testfile(str(ROOT / "docs/record.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_sample_record_replays():
    sample = re.search(r"```\n(rose 1\n.*?)```", (ROOT / "docs/record.md").read_text("utf-8"), re.S)
    report = rose_companion.replay(sample[1].encode())
    assert (report["error"], report["hour"]) == (None, 8)


def test_every_link_leads_to_a_file():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links and [link for link in links if not link.exists()] == []


def test_ci_runs_the_test_command_of_both_readmes():
    command = next(line for line in (ROOT / ".ci/run").read_text().splitlines() if "pytest" in line)
    assert all(command in page.read_text("utf-8") for page in ROOT.glob("README*.md"))
