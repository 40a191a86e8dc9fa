"""A mistake in an owner's own mix file is reported with the key to look at."""

import pytest
import yaml

from rose_companion.content import files
from rose_companion.content.mix import MIX_FILE, assumed_mix
from rose_companion.storage.own_mix import BadMix, load_mix


def write_mix(home, spoil):
    mix = files.load(MIX_FILE)
    spoil(mix)
    (home / MIX_FILE).write_text(yaml.safe_dump(mix), "utf-8")


def test_an_unchanged_copy_is_the_assumed_mix(home):
    write_mix(home, lambda mix: None)
    assert load_mix() == assumed_mix()


@pytest.mark.parametrize(
    ("spoil", "key"),
    [
        (lambda mix: mix["tiles"]["red"].append(7), ": tiles.red"),
        (lambda mix: mix["tiles"]["red"].append(3.0), ": tiles.red"),
        (lambda mix: mix["cards"]["gate"].append(True), ": cards.gate"),
        (lambda mix: mix["cards"].update(gate=3), ": cards.gate"),
        (lambda mix: mix["cards"].pop("gate"), ": cards.gate"),
        (lambda mix: mix["cards"].update(mill=[3]), ": cards.mill"),
        (lambda mix: mix.update(tiles=[]), ": tiles"),
        (lambda mix: mix.update(william_adso_cards=41), ": william_adso_cards"),
        (lambda mix: mix.update(cards={key: [0, 0] for key in mix["cards"]}), ": cards"),
        (lambda mix: mix.update(tiles={key: [2] for key in mix["tiles"]}), ""),
    ],
)
def test_a_mistake_is_named_by_its_key(home, spoil, key):
    write_mix(home, spoil)
    with pytest.raises(BadMix) as caught:
        load_mix()
    assert caught.value.where == f"{home / MIX_FILE}{key}"
