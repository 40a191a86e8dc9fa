"""The file beside a practice game's record."""

import pytest

from rose_companion.session.practice.deal import BadDeal, Flaw, load_deal, store_deal
from tests.practice.games import begin


def test_the_deal_is_saved_beside_the_record_and_holds_no_open_secret(path):
    _, deal = begin(path)
    assert sorted(file.name for file in path.parent.iterdir()) == ["game.deal", "game.rose"]
    assert load_deal(path, deal.game) == deal
    assert "monks" not in path.with_suffix(".deal").read_text()


@pytest.mark.parametrize(
    ("spoil", "flaw"),
    [
        (lambda data: data[:100], Flaw.DAMAGED),
        (lambda data: b"[]", Flaw.DAMAGED),
        (lambda data: b"\xff\x00", Flaw.DAMAGED),
        (lambda data: b"[" * 60_000, Flaw.DAMAGED),
        (lambda data: data.replace(b'"seed": 1', b'"seed": 2'), Flaw.DAMAGED),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), Flaw.TOO_NEW),
    ],
)
def test_a_spoilt_deal_is_named_as_such(path, spoil, flaw):
    _, deal = begin(path)
    file = path.with_suffix(".deal")
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(BadDeal) as refused:
        load_deal(path, deal.game)
    assert refused.value.flaw == flaw


@pytest.mark.parametrize("name", ["game.txt", "other.deal", "bare"])
def test_a_deal_overwrites_neither_a_record_nor_another_deal(path, name):
    _, first = begin(path)
    table, second = begin(path.with_name(name), seed=2)
    assert load_deal(path, first.game) == first
    assert load_deal(path.with_name(name), second.game) == second
    assert path.with_name(name).read_text("utf-8") == table.document.text


def test_with_both_its_names_taken_a_deal_is_not_stored(path):
    _, deal = begin(path)
    store_deal(path, deal._replace(game="second"))
    with pytest.raises(FileExistsError):
        store_deal(path, deal._replace(game="third"))


def test_a_later_event_card_leaves_an_old_deal_as_it_was(path, monkeypatch):
    _, deal = begin(path)
    before = deal.dealer("ABC")
    more = (*deal.events, "a-later-event")
    monkeypatch.setattr("rose_companion.advisor.bots.dealing.EVENTS", more)
    monkeypatch.setattr("rose_companion.session.practice.deal.EVENTS", more)
    after = deal.dealer("ABC")
    assert (after.events, after.hands) == (before.events, before.hands)
