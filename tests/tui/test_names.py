"""Wherever a screen has to cut names, the players can still be told apart."""

import re

import pytest

from tests.support.games import PLACES
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop

NAMES = ["Kevin", "Alexandria Montgomery-Smith", "Alexandria Montgomery-Jones", "Maria", "Dee"]
SEATED = [*(f"player {seat} {name}" for seat, name in zip("ABCDE", NAMES, strict=True)), PLACES]
MIDWAY = record_of(random_game(1, 5, names=NAMES)[:30])
GUESSED = [*SEATED, "set day 7", "guess A B white", "guess D B white", "guess E B white"]
FINISHED = [*GUESSED, "identity A red, B white, C blue, D grey, E black"]


def assert_told_apart(text):
    assert "Kevin" in text and "Smith" in text and "Jones" in text, text


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_in_play(path, lang):
    async with laptop(path, MIDWAY, lang=lang) as table:
        assert_told_apart(table.text_of("PlayerRows"))
        await table.press("f6")
        assert_told_apart(table.text_of("SubjectButtons"))
        await table.press("escape", "f4")
        await table.choose(table.page.words.say("Who is who?"))
        assert_told_apart(table.rows[1])


async def test_in_the_history(path):
    async with laptop(path, [*SEATED, "event church-discard", "mg+", "ml+", "mg+"]) as table:
        await table.press("f3")
        assert_told_apart(table.text_of("MoveList"))


async def test_among_the_answers(path):
    async with laptop(path, [*SEATED[:-1], "track days", "event moved-monk"]) as table:
        await table.type("20 15 15 13 12 11 ")
        assert_told_apart(table.text_of("Answers"))


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_the_winners_screen_has_names_and_no_seat_letters(path, lang):
    async with laptop(path, FINISHED, lang=lang) as table:
        cards = table.text_of("Podium")
        assert_told_apart(cards)
        assert [cards.count(name) for name in ("Kevin", "Maria", "Dee")] == [2, 2, 2]
        assert not re.search(r"\b[A-E]\b", table.screen), table.screen
