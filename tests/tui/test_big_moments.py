"""The day's end, the reveal and the result say what they show."""

import pytest

from tests.support.games import opening
from tests.support.ways import FINISHED
from tools.driving.laptop import laptop


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_the_days_end_labels_its_clues_and_the_reveal_is_shown(path, lang):
    record = [*opening(), "set clues red 14", "end day"]
    async with laptop(path, record, lang=lang) as table:
        words = table.page.words
        assert table.text_of("RankedMonks").count(words.say("Clues")) == 6
        assert "14 + 5" in table.screen

        await table.enter("reveal A white, B grey, C red")
        denials = [
            words.say("is not {monk}", monk=words.figure(monk)) for monk in ("white", "grey", "red")
        ]
        assert table.text_of("RevealedColours").endswith(" ".join(denials))


async def test_the_result_labels_each_score(path):
    async with laptop(path, FINISHED) as table:
        assert table.text_of("Podium").count("Score") == len(table.saved["players"])


async def test_digits_stand_in_the_same_cells_when_their_panel_is_shown_again(path):
    async with laptop(path, opening()) as table:
        await table.press("f5")
        first_time = table.screen
        await table.press("f5")
        await table.press("f5")
        assert table.screen == first_time
