"""The buildings as a table's own board has them, and a building card as it is read."""

import json
import random
import string

import pytest

from rose_companion.content.lessons import lessons
from rose_companion.engine.cards import Card
from rose_companion.engine.entries import Move
from rose_companion.engine.pieces import BUILDINGS, MONKS
from rose_companion.session.companion import Companion
from rose_companion.session.declined import Declined
from rose_companion.session.game.assistant import read_secret
from rose_companion.session.lessons.tutorial import Tutorial
from rose_companion.session.setup.own_box import OwnBox
from rose_companion.storage.settings import Settings
from rose_companion.text.words import Words
from tests.support.games import opening
from tests.support.sessions import enter, entries, game_of, offered, pick, said
from tools.driving.typists import KEYS


def match(companion, names=(), keys=(), order=None):
    box = OwnBox(companion)
    box.names, box.keys, box.order = dict(names), dict(keys), list(order or box.order)
    box.save()


@pytest.mark.parametrize("seed", range(8))
def test_any_keys_work_at_the_prompt_and_in_a_hand(path, seed):
    letters = random.Random(seed).sample(string.ascii_lowercase, len(BUILDINGS))
    game = game_of(path, [*opening(), *(f"tiles {building} none" for building in BUILDINGS)])
    match(game.companion, keys=(keys := dict(zip(BUILDINGS, letters, strict=True))))
    for building, key in keys.items():
        assert read_secret(f"r {key}3 m", game.words)[1].cards == (Card(building, 3), Card())
        for monk in set(MONKS) - set(game.state.monks_in(building)):
            game.prompt.edit(f"{KEYS[monk]}{key}3")
            assert game.prompt.parsed.entries == (Move(monk, building, 3),)


def test_the_record_keeps_ids_and_a_file_keeps_our_keys(path):
    game = game_of(path, [*opening(), "tiles pigsty none"])
    match(game.companion, {"pigsty": "Hara"}, {"pigsty": "L", "library": "p"})
    enter(game, "rl3")
    assert entries(path)[-1] == "red pigsty 3"
    with path.open("a", encoding="utf-8") as file:
        file.write("al grey+\n")
    assert game_of(path).state.figures["adso"] == "library"


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"keys": {"library": "b"}}, "The key “b” is given to Library and Baths."),
        ({"keys": {"library": "3"}}, "one letter"),
        ({"keys": {"library": "圖"}}, "one letter"),
        ({"keys": {"gate": "z"}, "names": {"library": "Z"}}, "name or key"),
        ({"names": {"library": "Gate"}}, "name or key"),
    ],
)
def test_a_clash_is_refused_and_nothing_is_saved(changes, complaint):
    with pytest.raises(Declined) as declined:
        match(Companion("en"), **changes)
    assert complaint in declined.value.message(Words("en"))
    assert Companion("en").settings == Settings()


@pytest.mark.parametrize(
    "stored",
    [
        {"building_keys": {"library": "b"}},
        {"building_keys": {"gate": 1}},
        {"building_order": ["gate"]},
    ],
)
def test_unusable_keys_or_order_in_the_settings_give_way_to_ours(home, stored):
    (home / "settings.json").write_text(json.dumps(stored))
    companion = Companion("en")
    assert companion.words.building_keys == Words("en").building_keys
    assert next(iter(stored)) in companion.settings_problem()


def test_the_first_tiles_are_asked_for_in_the_boards_order(path):
    game = game_of(path, opening(None))
    match(game.companion, order=reversed(BUILDINGS))
    enter(game, "r4b2w3g5")
    assert entries(path)[-2:] == ["tiles pigsty red4 blue2", "tiles chapter white3 grey5"]


def test_the_tutorial_keeps_the_keys_that_its_lessons_name():
    match(companion := Companion("en"), keys={"library": "p", "pigsty": "l"})
    assert Tutorial(companion, lessons()[0]).words.building_keys["library"] == "l"


@pytest.mark.parametrize(
    "line", ["pigsty red 3", "Pigsty 3 red", "pigsty r3", "豬圈紅色3", "Ann: pigsty, 3h, red"]
)
def test_a_building_card_is_entered_building_first(path, line):
    enter(game_of(path, [*opening(), "tiles pigsty none"]), line)
    assert entries(path)[-1] == "red pigsty 3"


def test_a_picked_building_offers_only_those_whom_its_card_can_bring(path):
    game = game_of(path, opening())
    pick(game, "Gate")
    assert offered(game) == ["white", "grey", "blue", "red", "orange"]
    game.clear()
    enter(game, "rule any-figure", "pigsty william")
    assert "How many hours" in said(game)
    enter(game, "2")
    assert entries(path)[-1] == "william pigsty 2"
