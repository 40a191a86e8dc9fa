"""Guesses, identities and the final score."""

import pytest

from rose_companion.engine.effects import Scored
from rose_companion.engine.refusals import Reason
from rose_companion.engine.state import Score
from tests.support.games import position, refusal, step

IDENTITIES = ("A white", "B red", "C blue", "D grey", "E black")


def verdict(*lines, players=3):
    identity = "identity " + ", ".join(IDENTITIES[:players])
    return step(position("set day 7", *lines, players=players), identity)


def totals(made):
    return [line.total for line in made.after.result.scores]


@pytest.mark.parametrize(("players", "cost"), [(2, 12), (3, 6), (4, 4), (5, 3)])
def test_each_correct_guess_costs_the_player_who_was_guessed(players, cost):
    everyone = [f"guess {seat}: A white" for seat in "BCDE"[: players - 1]]
    assert totals(verdict(everyone[0], players=players)) == [5 + cost] + [5] * (players - 1)
    assert totals(verdict(*everyone, players=players))[0] == 5 + 12


def test_a_wrong_or_missing_guess_costs_nothing():
    assert totals(verdict("guess A: B blue, C red", "guess B: C white", "guess C:")) == [5, 5, 5]


def test_a_score_shows_its_parts_and_leaves_the_clue_track_alone():
    made = verdict("set clues white 20", "set cards A 3", "set held A 9", "guess C: A white")
    score = made.find(Scored).result.scores[0]
    assert score == Score("A", "white", 20, ("C",), guess_points=6, cards=3, card_points=6)
    assert score.total == 32
    assert made.after.clues == made.before.clues


def test_the_lowest_score_wins_and_a_monk_nobody_owns_cannot():
    made = verdict("set clues red 4", "set clues orange 0", "set suspicion red 50")
    assert (made.after.phase, made.after.result.winners) == ("over", ("B",))


def test_tied_players_share_the_win():
    made = verdict("set clues white 3", "set cards A 1", "set clues red 6")
    assert made.after.result.winners == ("A", "C")


def test_a_later_guess_line_replaces_the_whole_earlier_one():
    assert totals(verdict("guess A: B red", "guess A: C blue")) == [5, 5, 11]


def test_a_revealed_colour_may_be_guessed_and_stays_revealed():
    made = verdict("set revealed A red", "set revealed C grey", "guess A: B red, C grey")
    assert totals(made) == [5, 11, 5]
    assert made.after.players["A"].revealed == ("red",)


def test_identities_may_come_in_any_order():
    made = step(position("set day 7", "set clues red 1", players=2), "identity B red, A white")
    assert [(line.seat, line.total) for line in made.after.result.scores] == [("A", 5), ("B", 1)]


@pytest.mark.parametrize(
    "line",
    [
        *("rule ties-skip", "place red gate", "tiles gate none", "set clues red 1", "set day 6"),
        *("guess A: B red", "identity A white, B red, C blue", "skip", "date 2026-12-25"),
    ],
)
def test_no_entry_follows_the_identities(line):
    assert refusal(verdict().after, line).reason == Reason.GAME_OVER
