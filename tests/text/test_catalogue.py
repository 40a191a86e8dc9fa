"""Every sentence has its translation, and the catalogue holds nothing else."""

import ast
import re
import string

import pytest

from locales.update import LOCALES, stored, template
from rose_companion.text.words import Words

MESSAGES = [message for message in stored() if message.id]
MAINLAND_WORDS = re.compile(
    "數據|文件|默認|網絡|屏幕|撤銷|信息|視頻|軟件|程序|用戶|保存|設置檔|鼠標"
)


def first(text):
    return text if isinstance(text, str) else text[0]


def fields(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_no_translation_is_missing_or_stale():
    assert {m.id for m in MESSAGES} == {m.id for m in template() if m.id}
    assert not stored().obsolete


def test_no_translation_is_empty_or_fuzzy():
    assert [m.id for m in MESSAGES if m.fuzzy or not first(m.string)] == []


def test_translations_keep_their_values():
    assert [m.id for m in MESSAGES if fields(first(m.string)) != fields(first(m.id))] == []


def test_the_extractor_sees_every_sentence():
    """Before Python 3.12 it cannot look inside an f-string."""
    known = {first(message.id) for message in template()}
    unseen = [
        node.args[0].value
        for path in (LOCALES.parent / "rose_companion").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] in ("say", "message", "plural")
        and isinstance(node.args[0], ast.Constant)
        and node.args[0].value not in known
    ]
    assert unseen == []


@pytest.mark.parametrize("folder", ["locales", "data"])
def test_the_chinese_is_taiwans(folder):
    files = [p for p in (LOCALES.parent / folder).rglob("*") if p.suffix in (".po", ".yaml")]
    assert files
    assert [hit for p in files for hit in MAINLAND_WORDS.findall(p.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("name", "said"), [("小美", "輪到小美"), ("Ann", "輪到 Ann"), ("{x}", "輪到 {x}")]
)
def test_only_a_latin_name_is_set_off_by_spaces(name, said):
    assert Words("zh-TW").say("{player} to play", player=name) == said
