import pytest

from rose_companion.advisor.beliefs.inference import infer
from rose_companion.advisor.counsel import Secret
from rose_companion.advisor.search.chances import own_chance, win_chances
from rose_companion.engine.cards import Card
from tests.advisor.positions import plays_for, steps_of
from tools.driving.games import random_game


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_an_opening_is_near_one_in_the_number_of_players(players):
    secret = Secret("A", "red", (Card(), Card("kitchen", 4), Card("blue", 1)))
    best = plays_for(steps_of(players=players), secret)[0]
    assert best.win_chance == pytest.approx(1 / players, abs=0.07)


@pytest.mark.parametrize("players", [2, 5])
def test_public_chances_sum_to_one_and_end_with_the_winners(players):
    game = random_game(2, players)
    for end in range(1, len(game) + 1, 3):
        if (inference := infer(game[:end])).state.players:
            assert sum(win_chances(inference).values()) == pytest.approx(1)
    last = win_chances(infer(game))
    assert tuple(seat for seat in last if last[seat]) == game[-1].after.result.winners


def test_clues_and_event_cards_lower_a_chance():
    inference = infer(steps_of("set clues red 15", "set cards B 3"))
    assert own_chance(inference, "A", "red") < 0.25 < 0.35 < own_chance(inference, "A", "blue")
    public = win_chances(inference)
    assert public["B"] < public["C"]
