"""The bundled data is sound, and damage to it is named."""

import shutil

import pytest
from rich.cells import cell_len

from rose_companion.content import files
from rose_companion.content.components import components
from rose_companion.content.files import ContentError
from rose_companion.record.parse.lexicon import parts_of


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A copy of data/ that `components.__wrapped__` reads, leaving the cached original alone."""
    shutil.copytree(files.ROOT / "data", tmp_path / "data")
    monkeypatch.setattr(files, "ROOT", tmp_path)
    return tmp_path / "data"


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_every_event_and_house_rule_text_fits_56_columns(language):
    variants = {**components().events, **components().house_rules}
    assert len(variants) == 19
    assert [item for item, c in variants.items() if cell_len(c.text[language]) > 56] == []


def test_no_spelling_names_two_things_that_could_stand_in_one_place():
    known = components()

    def spellings(group):
        return {item: (*c.name.values(), *c.also) for item, c in group.items()}

    groups = (known.buildings, known.events, known.house_rules)
    line_starts = {**spellings(known.figures), **known.keywords}
    for group in (*map(spellings, groups), known.fields, line_starts):
        owners = {}
        for item, words in group.items():
            for word in (item, *words):
                assert owners.setdefault("".join(parts_of(word)), item) == item


def test_an_undamaged_copy_loads(data):
    assert components.__wrapped__() == components()


@pytest.mark.parametrize(
    ("name", "old", "new", "where"),
    [
        ("components.yaml", "figures:", "figures: [", ""),
        ("components.yaml", "buildings:", "houses:", ": buildings"),
        ("components.yaml", "  pigsty:", "  sty:", ": buildings.pigsty"),
        ("components.yaml", "  pigsty:", "  mill: {}\n  pigsty:", ": buildings.mill"),
        ("components.yaml", "key: p,", "key: c,", ": buildings"),
        ("components.yaml", "key: p,", "key: P,", ": buildings.pigsty.key"),
        ("components.yaml", "key: p,", "key: pp,", ": buildings.pigsty.key"),
        ("components.yaml", "key: p,", "", ": buildings.pigsty.key"),
        ("components.yaml", "key: p,", "key: p, size: 2,", ": buildings.pigsty.size"),
        ("components.yaml", "en: Pigsty, ", "", ": buildings.pigsty.name.en"),
        ("components.yaml", "en: Pigsty", "en: no", ": buildings.pigsty.name.en"),
        ("components.yaml", "en: Pigsty", "en: ' '", ": buildings.pigsty.name.en"),
        ("components.yaml", "en: Pigsty", "en: 2026-13-45", ""),
        ("components.yaml", "[埃森]", "埃森", ": figures.adso.also"),
        ("events.yaml", "  moved-monk:", "  moved-nun:", ": events.moved-monk"),
        ("events.yaml", "{en: Footprints, zh-TW: 移動留線索}", "x", ": events.moved-monk.name"),
        ("keywords.yaml", '"on":', "on:", ": keywords.True"),
        ("keywords.yaml", "[回合]", "[22:30]", ": fields.turn[0]"),
        ("keywords.yaml", "蓝藍", "蓝", ": simplified"),
    ],
)
def test_damage_is_rejected_with_its_place(data, name, old, new, where):
    text = (data / name).read_text("utf-8")
    assert text.count(old) == 1
    (data / name).write_text(text.replace(old, new), "utf-8")
    with pytest.raises(ContentError) as caught:
        components.__wrapped__()
    assert caught.value.where == name + where


@pytest.mark.parametrize("content", [None, b"", b"- a list", b"\xff\x00\xfe"])
def test_a_file_that_is_missing_or_not_ours_is_rejected(data, content):
    (data / "events.yaml").unlink()
    if content is not None:
        (data / "events.yaml").write_bytes(content)
    with pytest.raises(ContentError) as caught:
        components.__wrapped__()
    assert caught.value.where == "events.yaml"
