"""The review's tabs and charts, on whole games and on odd records."""

import asyncio
import re
import unicodedata

import pytest
from rose_companion.tui.kit.lines import Span, width_of
from rose_companion.tui.kit.palette import style_of
from rose_companion.tui.pages.review import ReviewPage
from rose_companion.tui.panels.charts import Band, chart

from rose_companion.advisor.counsel import Secret
from rose_companion.engine.cards import Card
from rose_companion.engine.pieces import MONKS
from rose_companion.record.document import replay_lines
from rose_companion.text.words import Words
from tests.support.games import opening, random_game
from tests.support.laptop import laptop

LONG_NAMES = ["歐陽小美" * 10, "W" * 40, "[b]{x}" * 6, "上官靜香" * 10, "Bartholomew " * 3 + "Esq."]
IDENTITY = "identity A red, B blue"
LAST_TURN = [*opening(None, 2), "set day 6", "set hour 22", "event double-investigators"]
BLUNDER = [*LAST_TURN, "william stable red+", IDENTITY]
SET_BACK = [
    *("adso pigsty", "set day 5", "set clues red 999", "william stable red-", "end day", "skip"),
    *("set day 2", "event moved-monk", "adso gate black+", "set revealed A white", "set day 7"),
]


def steps_of(lines):
    document = replay_lines(lines)
    assert document.state.result, document.problem
    return document.steps


GAMES = {
    "five long names": lambda: random_game(3, 5, names=LONG_NAMES),
    "two players": lambda: random_game(4, 2),
    "joined late": lambda: steps_of(BLUNDER),
    "corrections": lambda: steps_of([*opening(players=2), *SET_BACK, IDENTITY]),
    "no moves": lambda: steps_of(["player A Ann", "player B Ben", "set day 7", IDENTITY]),
}


def show(table, steps, known_hands=None):
    table.app.open(ReviewPage(table.app, steps, known_hands or {}))
    table.app.redraw()


def test_bars_show_their_height_without_colour():
    band = Band([[Span("Red")]], {1: [0, 2, 3, 6, 8, 8], 2: [4]}, "red")
    drawn = [
        "".join(
            span.text.replace(" ", "#") if style_of(span.style, False).reverse else span.text
            for span in line
        ).rstrip()
        for line in chart([band], 8, 3, 18, Words("en"))
    ]
    assert drawn == ["    Day 1  Day 2", "        ▪▪", "       ### ______", "Red _▪###8 #####4"]


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
@pytest.mark.parametrize("game", GAMES)
async def test_every_tab_fits_in_glyphs_of_certain_width(game, lang):
    async with laptop(lang=lang) as table:
        show(table, GAMES[game]())
        for _ in range(4):
            for width, height in ((80, 24), (120, 40)):
                lines = [line for part in table.page.draw(width, height) for line in part]
                assert len(lines) <= height
                assert max(map(width_of, lines)) <= width
            table.page.draw(20, 6)
            assert not [c for c in table.screen if unicodedata.east_asian_width(c) == "A"]
            await table.press("right")


async def test_each_monk_has_his_owner_and_his_last_count():
    steps = random_game(1, 3)
    async with laptop() as table:
        show(table, steps)
        rows = [row.strip() for row in table.rows]
    state = steps[-1].after
    owners = {s.monk: f"{s.seat} {state.names[s.seat]}" for s in state.result.scores}
    for monk in MONKS:
        at = next(y for y, row in enumerate(rows) if row.startswith(monk.title()))
        assert rows[at].endswith(str(state.clues[monk]))
        assert rows[at - 1].startswith(owners.get(monk, "Nobody's"))


async def test_keys_and_clicks_reach_every_tab_and_player():
    async with laptop() as table:
        table.app.companion.change_settings(ascii=True)
        show(table, random_game(4, 2))
        assert "Better plays" not in table.screen
        await table.press("left")
        assert re.search(r"Day \d, turn \d+ +(Ann|Ben) gained", table.screen)
        await table.press("tab", "tab")
        assert "> Suspicion" in table.screen
        await table.click("Giveaways")
        await table.press("down")
        assert ">B Ben" in table.screen
        await table.click("A Ann")
        assert ">A Ann" in table.screen
        assert table.screen.replace("中文", "").isascii()


async def test_a_practice_game_shows_the_better_play():
    async with laptop() as table:
        show(table, steps_of(BLUNDER), {len(LAST_TURN): Secret("A", "red", (Card(),))})
        await table.press("left")
        async with asyncio.timeout(120):
            while "Weighing your turns: 0/1" in table.screen:
                await asyncio.sleep(0.05)
        played, best = re.search(r"You played +(\d+)%.*Better +(\d+)%", table.prose).groups()
        assert int(best) > int(played)
        await table.press("escape")
        assert "Better plays" not in table.screen
