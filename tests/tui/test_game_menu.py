"""The game's menu keeps a few items in sight, and has all the others one step further."""

import pytest

from rose_companion.tui.widgets.controls import translate_label
from rose_companion.tui.widgets.menu import Menu, MenuItem
from tests.support.games import opening
from tools.driving.laptop import laptop

GROUPS = [
    "The board is right, the app is wrong",
    "More for this game",
    "Help, settings and quitting",
]


def items_in_sight(table):
    return [row for row in table.page.query_one(Menu).values if isinstance(row, MenuItem)]


def labels_in_sight(table):
    return [translate_label(item.label, table.page.words).plain for item in items_in_sight(table)]


async def test_an_evenings_items_are_in_sight_and_every_key_of_the_game_is_in_the_menu(path):
    async with laptop(path, opening()) as table:
        await table.press("escape")
        assert labels_in_sight(table) == [
            *("Back to the game", "Undo", "History: change any entry"),
            *("Check against the board", "We missed some moves", "Assistant", "Table view"),
            *("The rule for this moment", "Share with phones", "Pack away for another day", "Home"),
            *GROUPS,
        ]
        keys = {item.key for item in items_in_sight(table)}
        for group in GROUPS:
            await table.choose(group)
            keys |= {item.key for item in items_in_sight(table)}
            await table.press("escape")
        assert keys >= {"f1", "f3", "f4", "f5", "f6", "f7", "^z", "^y", "^q"}


async def test_escape_leaves_a_group_for_its_title_and_then_leaves_the_menu(path):
    async with laptop(path, opening()) as table:
        await table.press("escape", "end", "up", "enter")
        assert "Place and note" in table.screen
        await table.press("escape")
        assert "Place and note" not in table.screen
        await table.press("enter")
        assert "Place and note" in table.screen
        await table.press("escape", "escape")
        assert "Back to the game" not in table.screen


@pytest.mark.parametrize("is_damaged", [False, True])
async def test_the_repair_of_a_record_is_in_sight_only_when_it_is_needed(path, is_damaged):
    async with laptop(path, [*opening(), "red libary 3" if is_damaged else "mp"]) as table:
        await table.press("escape")
        assert ("Repair the record" in labels_in_sight(table)) == is_damaged
