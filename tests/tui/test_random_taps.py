"""Random keys and clicks on every page, with past games present, never crash or spoil a record."""

import importlib
import pkgutil
import random

import pytest
from rich.cells import cell_len
from rose_companion.tui.kit.page import Page

import rose_companion
from rose_companion.tui import pages
from tests.support.games import opening, random_game, record_of
from tests.support.laptop import laptop

KEYS = [
    *("enter", "down", "right", "tab") * 4,
    *("up", "left", "escape", "backspace", "pagedown", "home", "end", "ctrl+z", "ctrl+y"),
    *("f1", "f2", "f3", "f4", "shift+tab", "ctrl+n", "ctrl+d", "ctrl+u", *"rlbm3+ x紅"),
]
STEPS = random_game(5, 3)
MIDWAY, FINISHED = record_of(STEPS[:40]), record_of(STEPS)
DUSK = [*opening(), "end day"]
# Each page, a record to open (or none, for home), and the way there. `>` chooses a button.
WAYS = {
    "HomePage": (None, ""),
    "NewGamePage": (None, ">New game|U|tab|V|tab|W|tab|X|tab|Y"),
    "ChecklistPage": (None, ">New game|U|enter|V|enter|enter|enter"),
    "AskFirstPage": (None, ">New game|U|escape"),
    "JoinPage": (None, ">Join a game|U|>>V"),
    "TutorialPage": (None, ">Tutorial"),
    "LessonPage": (None, ">Tutorial|enter"),
    "RulebookPage": (None, "f1"),
    "TopicPage": (None, "f1|enter"),
    "QuizPage": (None, ">Quiz"),
    "PracticeSetupPage": (None, ">Practice"),
    "PracticePage": (None, ">Practice|enter"),
    "PastGamesPage": (None, ">Past games"),
    "DeletedPage": (None, ">Past games|ctrl+d"),
    "StandingsPage": (None, ">Standings"),
    "AliasesPage": (None, ">Standings|ctrl+n"),
    "DayEndCalculator": (None, ">Work out a day"),
    "VerdictCalculator": (None, ">Work out the verdict"),
    "SettingsPage": (None, ">Settings"),
    "BuildingNamesPage": (None, ">Settings|>Rename"),
    "GamePage": (MIDWAY, ""),
    "MenuPage": (MIDWAY, "escape"),
    "KeysPage": (MIDWAY, "escape|>Keys"),
    "SavingPage": (MIDWAY, "escape|>Save elsewhere"),
    "ExportPage": (FINISHED, "escape|>Export"),
    "WrongTurnPage": (opening(), "escape|>Not Ann"),
    "NamesPage": (MIDWAY, "escape|>Players' names"),
    "NotOverPage": (DUSK, "escape|>The day is not over"),
    "WrongRevealPage": ([*opening(), "set revealed A red", "set day 7"], "r|enter|enter"),
    "HistoryPage": (FINISHED, "f3"),
    "EntryPage": (MIDWAY, "f3|up|enter"),
    "MisfitPage": ([*opening(), "red libary 3"], "escape|>Repair the record"),
    "ChoresPage": (MIDWAY, "f3|right|right|enter"),
    "ReviewPage": (FINISHED, "enter|enter"),
    "AssistantPage": (opening(), "f4"),
    "SecretPage": (opening(), "f4|enter"),
    "AdvicePage": (opening(), "f4|enter|r| |m|enter"),
    "PlaysPage": (opening(), "f4|>What can"),
    "BeliefsPage": (MIDWAY, "f4|>Who is who"),
    "SharingPage": (DUSK, "escape|>Share with|wait"),
    "BallotPage": (DUSK, "escape|>Share with|wait|sit|escape|enter"),
}


def full_name(kind):
    return f"{kind.__module__}.{kind.__name__}"


def test_every_page_is_walked():
    for module in pkgutil.walk_packages(pages.__path__, f"{pages.__name__}."):
        importlib.import_module(module.name)
    kinds = [Page]
    for kind in kinds:
        kinds += kind.__subclasses__()
    leaves = {full_name(kind) for kind in kinds if not kind.__subclasses__()}
    assert [leaf for leaf in leaves if not leaf.endswith(tuple(f".{n}" for n in WAYS))] == []


async def go(table, way):
    for step in filter(None, way.split("|")):
        if step == "wait":
            while "Stop sharing" not in table.screen:
                await table.pilot.pause(0.02)
        elif step == "sit":
            table.page.game.sharing.sit("A")
            await table.pilot.pause(0.05)
        elif step.startswith(">>"):
            await table.press("down", step[2:])
        else:
            await (table.choose(step[1:]) if step.startswith(">") else table.press(step))


async def tap_at_random(table, rng, taps):
    table.app.ask_to_quit = lambda: None
    for _ in range(taps):
        spots = [
            (cell_len("".join(span.text for span in row[:index])), y)
            for y, row in enumerate(table.app.sheet.rows)
            for index, span in enumerate(row)
            if span.action and span.text.strip()
        ]
        if rng.random() < 0.7:
            await table.press(rng.choice(KEYS))
        else:
            x, y = rng.choice(spots)
            await table.click_at(min(x, table.app.size.width - 1), y)


@pytest.mark.parametrize("page", WAYS)
async def test_a_random_walk_from(page, path, home, monkeypatch, request):
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.chdir(home)
    for folder in ("games", "deleted"):
        (home / folder).mkdir()
        for seed in range(2):
            (home / folder / f"{seed}.rose").write_text(record_of(random_game(seed)), "utf-8")
    (home / "games" / "begun.rose").write_text(MIDWAY, "utf-8")
    record, way = WAYS[page]
    rng = random.Random(f"{page} {request.config.getoption('--walk-seed')}")
    random.seed(rng.random())
    async with laptop(record and path, record) as table:
        await go(table, way)
        assert full_name(type(table.page)).endswith(f".{page}"), table.screen
        await table.pilot.resize_terminal(*rng.choice([(80, 24), (120, 40), (50, 16)]))
        await tap_at_random(table, rng, 80)
    saved = [*(home / "games").glob("*.rose"), *[path] * (bool(record) and page != "MisfitPage")]
    assert [rose_companion.replay(file)["error"] for file in saved] == [None] * len(saved)
