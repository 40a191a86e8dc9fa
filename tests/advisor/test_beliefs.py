from statistics import mean

import pytest

from rose_companion.advisor.beliefs.inference import infer
from rose_companion.advisor.beliefs.public import belief_trail, beliefs, best_guesses, telling_moves
from rose_companion.advisor.bots.habits import play_for_aims, play_in_style
from rose_companion.advisor.styles import STYLES
from rose_companion.engine.pieces import MONKS
from tests.advisor.positions import steps_of
from tools.arena.games import match, play_game
from tools.arena.players import PLAYERS
from tools.driving.games import random_game


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_beliefs_obey_reveals_sum_to_one_and_share_no_monk(players):
    steps = random_game(players, players, ["any-figure"])
    trail = belief_trail(steps)
    for index, table in trail:
        for seat, player in steps[index].after.players.items():
            assert sum(table[seat].values()) == pytest.approx(1)
            assert {monk for monk in MONKS if table[seat][monk] == 0} == set(player.revealed)
        assert all(sum(row[monk] for row in table.values()) < 1 + 1e-9 for monk in MONKS)
    assert trail[-1][1] == beliefs(steps)


def test_knowing_a_monk_takes_him_from_the_others():
    table = beliefs(steps_of(), knowing=("A", "red"))
    assert table["A"]["red"] == pytest.approx(1)
    assert table["B"] == pytest.approx({monk: 0.2 * (monk != "red") for monk in MONKS})


def test_help_points_to_a_monk_and_harm_away_from_him():
    helped, hurt = (steps_of(f"william stable red{sign}") for sign in "-+")
    assert beliefs(hurt)["A"]["red"] < 1 / 6 < beliefs(helped)["A"]["red"]
    (tell,) = telling_moves(helped)
    assert (tell.step, tell.seat, tell.monk) == (len(helped) - 1, "A", "red")


def test_greedy_players_are_found_out_and_random_ones_are_not_accused():
    game = play_game([PLAYERS["greedy"], PLAYERS["random"]] * 2, seed=3)
    table = beliefs(game.steps)
    assert all(table[seat][game.monks[seat]] > 0.65 for seat in "AC")
    early = beliefs(game.evenings()[1])
    assert all(max(early[seat].values()) < 0.7 for seat in "BD")
    rises = [tell.after - tell.before for tell in telling_moves(game.steps)]
    assert rises and rises == sorted(rises, reverse=True)


def test_the_likeliest_monk_is_right_about_as_often_as_is_claimed():
    claimed = []
    was_right = []
    for seed in range(12):
        game = play_game([PLAYERS["greedy"], PLAYERS["random"]] * 2, seed)
        for steps in game.evenings()[1:4]:
            for seat, chances in beliefs(steps).items():
                likeliest = max(chances, key=chances.get)
                claimed.append(chances[likeliest])
                was_right.append(likeliest == game.monks[seat])
    # The margin is about two standard errors for 48 players.
    assert mean(claimed) == pytest.approx(mean(was_right), abs=0.12)


class Devotee:
    """Does nothing but help their own monk."""

    def play(self, steps, secret, rng):
        inference = infer(steps)
        if inference.state.mover is None:
            return play_in_style(STYLES["plain"], inference, secret, rng)
        aims = [-1 if monk == secret.monk else 0 for monk in MONKS]
        return play_for_aims(aims, inference, secret, rng)


def test_a_player_who_only_helps_one_monk_is_soon_believed_to_own_him():
    games = [match(Devotee(), [PLAYERS["normal"]] * 3, seed) for seed in range(12)]

    def mean_belief_after(day):
        return mean(
            beliefs(game.evenings()[day - 1])[seat][game.monks[seat]] for game, seat in games
        )

    assert mean_belief_after(day=1) > 0.35
    assert mean_belief_after(day=2) > 0.5
    assert mean_belief_after(day=6) > 0.85


def test_reveals_that_leave_no_deal_still_give_a_table():
    lines = [f"set revealed {seat} white grey black" for seat in "ABCDE"]
    table = beliefs(steps_of(*lines, players=5))
    assert [sum(row.values()) for row in table.values()] == pytest.approx([1] * 5)


def test_an_empty_record_has_no_beliefs():
    assert (beliefs([]), belief_trail([]), telling_moves([])) == ({}, [], [])


def test_a_colour_goes_where_it_costs_the_other_guess_least():
    nothing = dict.fromkeys(MONKS, 0.0)
    table = {
        "A": nothing,
        "B": nothing | {"red": 0.6, "blue": 0.4},
        "C": nothing | {"red": 0.55, "grey": 0.25, "white": 0.2},
    }
    assert best_guesses(table, "A") == {"B": "blue", "C": "red"}
