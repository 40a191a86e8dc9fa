"""No guess is offered that the reveals, or the player's own monk, rule out."""

import random

import pytest

from rose_companion.engine.day import unrevealed
from rose_companion.engine.pieces import MONKS
from rose_companion.record.document import replay_lines
from rose_companion.session.advice.advising import advise
from rose_companion.text.words import Words
from tests.support.games import opening

ENGLISH = Words("en")


def verdict(revealed):
    shown = [f"set revealed {seat} {' '.join(monks)}" for seat, monks in revealed.items()]
    return replay_lines([*opening(players=len(revealed)), *shown, "set day 7"])


@pytest.mark.parametrize("seed", range(12))
def test_every_set_of_guesses_on_offer_could_be_right(seed):
    rng = random.Random(seed)
    seats = "ABCDE"[: 2 + seed % 4]
    owners = dict(zip(seats, rng.sample(MONKS, len(seats)), strict=True))
    document = verdict(
        {seat: rng.sample([m for m in MONKS if m != own], 3) for seat, own in owners.items()}
    )
    plays = advise(document, "A", owners["A"]).wait().view(ENGLISH).plays
    assert plays
    for advised in plays:
        guesses = dict(advised.play.guesses)
        assert len({owners["A"], *guesses.values()}) == len(seats)
        assert all(monk in unrevealed(document.state, seat) for seat, monk in guesses.items())


def test_two_possible_guesses_are_not_made_up_to_three():
    document = verdict({"A": ["white"], "B": ["white", "grey", "black"]})
    plays = advise(document, "A", "red").wait().view(ENGLISH).plays
    assert sorted(advised.title for advised in plays) == ["Ben is Blue", "Ben is Orange"]


def test_reveals_that_allow_no_full_set_are_said_to():
    shown = ["white", "grey", "black"]
    advice = advise(verdict(dict.fromkeys("ABCD", shown)), "A", "red").wait().view(ENGLISH)
    assert "allow no full set of guesses" in advice.status
    for advised in advice.plays:
        assert {monk for _, monk in advised.play.guesses} == {"blue", "orange"}
