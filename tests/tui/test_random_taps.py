"""From every screen: the arrows reach every control, and random input never spoils a record."""

import importlib
import pkgutil
import random

import pytest

import rose_companion
from rose_companion.tui import screens
from rose_companion.tui.screens.focus import nearest
from rose_companion.tui.screens.page import Page
from tests.support.games import by_days, opening, random_game, record_of
from tests.support.laptop import laptop

KEYS = [
    *("enter", "down", "right", "tab") * 4,
    *("up", "left", "escape", "backspace", "pagedown", "home", "end", "ctrl+z", "ctrl+y"),
    *(
        "f1",
        "f2",
        "f3",
        "f4",
        "f5",
        "f6",
        "shift+tab",
        "ctrl+n",
        "ctrl+d",
        "ctrl+u",
        "ctrl+b",
        "ctrl+p",
    ),
    *"rlbm3+ x紅",
]
STEPS = random_game(5, 3)
MIDWAY, FINISHED = record_of(STEPS[:40]), record_of(STEPS)
DUSK = [*opening(), "end day"]
# Each screen, a record to open (or none, for home), and the way there. `>` chooses a control.
WAYS = {
    "HomeScreen": (None, ""),
    "NewGameScreen": (None, ">New game|U|tab|V|tab|W|tab|X|tab|Y"),
    "AskFirst": (None, ">New game|U|escape"),
    "JoinScreen": (None, ">Join a game|U|down|V"),
    "LessonsDialog": (None, ">Tutorial"),
    "LessonScreen": (None, ">Tutorial|enter"),
    "RulebookScreen": (None, "f1"),
    "QuizScreen": (None, ">Quiz"),
    "PracticeScreen": (None, ">Practice"),
    "PastGamesScreen": (None, ">Past games"),
    "DeletedDialog": (None, ">Past games|ctrl+d"),
    "StandingsScreen": (None, ">Standings"),
    "AliasesDialog": (None, ">Standings|ctrl+n"),
    "CalculatorDialog": (None, ">Work out a day"),
    "GameScreen as a calculator": (None, ">Work out the verdict|3"),
    "KeepDialog": (None, ">Work out a day|2|escape|>Keep it"),
    "NewGameScreen for a result": (None, ">New game|U|tab|V|>Only the result"),
    "NewGameScreen for a rematch": (FINISHED, "escape|>Rematch"),
    "FilterDialog": (None, ">Standings|ctrl+f"),
    "GameScreen by days": (by_days(), "1|2| |9"),
    "GameScreen with a result": ([*opening(None)[:3], "result A 3, B 4 red, C 5"], ""),
    "LedgerScreen": (MIDWAY, "f6"),
    "PackingScreen": (MIDWAY, "escape|>Pack away"),
    "DetailsDialog": (MIDWAY, "escape|>Place and note"),
    "FinalScoresDialog": (MIDWAY, "escape|>Enter only"),
    "SettingsDialog": (None, ">Settings"),
    "PickerList": (None, ">Settings|down|enter"),
    "OwnBoxScreen": (None, ">Settings|>Match"),
    "KeysScreen": (None, ">Keys"),
    "GameScreen": (MIDWAY, ""),
    "GameScreen in set-up": (opening(None)[:3], ""),
    "GameScreen in practice": (None, ">Practice|enter"),
    "GameMenu": (MIDWAY, "escape"),
    "SavingDialog": (MIDWAY, "escape|>Save elsewhere"),
    "ExportDialog": (FINISHED, "escape|>Export"),
    "FolderDialog": (FINISHED, "escape|>Export|>Choose"),
    "WrongTurnDialog": (opening(), "escape|>Not Ann"),
    "NamesDialog": (MIDWAY, "escape|>Players' names"),
    "NotOverDialog": (DUSK, "escape|>The day is not over"),
    "WrongRevealDialog": ([*opening(), "set revealed A red", "set day 7"], "r|enter|enter"),
    "HistoryScreen": (FINISHED, "f3"),
    "EntryScreen": (MIDWAY, "f3|up|enter|enter"),
    "MisfitScreen": ([*opening(), "red libary 3"], "escape|>Repair the record"),
    "ChoresDialog": (MIDWAY, "f3|>Delete"),
    "ReviewScreen": (FINISHED, "enter|enter"),
    "AssistantMenu": (opening(), "f4"),
    "SecretScreen": (opening(), "f4|enter"),
    "AdviceScreen": (opening(), "f4|enter|r| |m|enter"),
    "MissingTilesScreen": (opening(), "f4|enter|r| |l|3|enter|advised|t"),
    "PlaysScreen": (opening(), "f4|>What can"),
    "BeliefsScreen": (MIDWAY, "f4|>Who is who"),
    "SharingScreen": (DUSK, "escape|>Share with|wait"),
    "BallotScreen": (DUSK, "escape|>Share with|wait|sit|escape|enter"),
}
TAPS = 18


def test_every_screen_is_walked():
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        importlib.import_module(module.name)
    kinds = [Page]
    for kind in kinds:
        kinds += kind.__subclasses__()
    assert {kind.__name__ for kind in kinds if not kind.__subclasses__()} - set(WAYS) == set()


async def go(table, way):
    for step in filter(None, way.split("|")):
        if step == "wait":
            await table.until(lambda: "Stop sharing" in table.screen)
        elif step == "advised":
            await table.until(lambda: "The best" in table.screen)
        elif step == "sit":
            table.app.hosting.sharing.sit("A", "a" * 16)
        else:
            await (table.choose(step[1:]) if step.startswith(">") else table.press(step))


def out_of_the_arrows_reach(page):
    controls, reached = page.focus_chain, [page.focused] * bool(page.focused)
    for control in reached:
        ways = (nearest(control, controls, *way) for way in ((0, 1), (0, -1), (1, 0), (-1, 0)))
        reached += [found for found in dict.fromkeys(ways) if found and found not in reached]
    return [control for control in controls if control not in reached]


async def tap_at_random(table, rng):
    for _ in range(TAPS):
        spots = [(x, y) for x, y, run in table.cells() if run.text.strip()]
        if rng.random() < 0.7:
            await table.press(*rng.choices(KEYS, k=rng.choice((1, 1, 3))))
        else:
            await table.click_at(*rng.choice(spots), times=rng.choice((1, 1, 2)))


@pytest.mark.parametrize("screen", WAYS)
async def test_a_random_walk_from(screen, path, home, monkeypatch, request):
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PATH", "")  # So that no export is opened.
    monkeypatch.chdir(home)
    for folder in ("games", "deleted"):
        (home / folder).mkdir()
        for seed in range(2):
            (home / folder / f"{seed}.rose").write_text(record_of(random_game(seed)), "utf-8")
    (home / "games" / "begun.rose").write_text(MIDWAY, "utf-8")
    record, way = WAYS[screen]
    rng = random.Random(f"{screen} {request.config.getoption('--walk-seed')}")
    random.seed(rng.random())
    async with laptop(record and path, record) as table:
        await go(table, way)
        assert type(table.page).__name__ == screen.split()[0], table.screen
        assert out_of_the_arrows_reach(table.page) == []
        await table.resize(*rng.choice([(80, 24), (80, 24), (120, 36), (50, 16)]))
        monkeypatch.setattr(table.app, "_quit", lambda: None)
        await tap_at_random(table, rng)
    saved = [*(home / "games").glob("*.rose"), *[path] * (bool(record) and "Misfit" not in screen)]
    assert [rose_companion.replay(file)["error"] for file in saved] == [None] * len(saved)
