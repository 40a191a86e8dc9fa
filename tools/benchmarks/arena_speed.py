"""How long advice takes in hard positions, in processor time and with nothing cached."""

import time
from statistics import median

from rose_companion.advisor.beliefs import inference
from rose_companion.advisor.beliefs.inference import infer
from rose_companion.advisor.beliefs.public import beliefs
from rose_companion.advisor.bots.levels import bot_play
from rose_companion.advisor.counsel import Secret
from rose_companion.advisor.offering import recommend
from rose_companion.advisor.search.chances import win_chances
from rose_companion.advisor.simulator import board
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.cards import Card
from rose_companion.engine.day import unrevealed
from rose_companion.engine.entries import Place, Tiles, TurnUp
from rose_companion.engine.events import EVENTS
from rose_companion.engine.game import apply
from rose_companion.engine.pieces import BUILDINGS, MONKS
from rose_companion.engine.variants import HOUSE_RULES
from tools.driving.games import random_game

HANDS = (
    (Card(), Card("church", 5), Card("red", 4)),
    (Card("blue", 3), Card("grey", 2), Card("red", 4)),
    (Card(), Card("church", 5), Card("church", 0)),
)


def hard_positions():
    """Five players on day 6 under each event: an ordinary board, then a crowded and unknown one."""
    rules = [rule for rule in HOUSE_RULES if rule != "one-direction"]
    game = random_game(0, 5, rules)
    dawn = max(at for at, step in enumerate(game) if isinstance(step.entry, TurnUp))
    crowd = Place((*((monk, "church") for monk in MONKS), ("william", "gate"), ("adso", "baths")))
    for event in EVENTS:
        for more in ((), (crowd, *(Tiles(building, None) for building in BUILDINGS[1:]))):
            steps = [*game[:dawn]]
            steps.append(apply(steps[-1].after._replace(earlier_events=frozenset()), TurnUp(event)))
            for entry in more:
                steps.append(apply(steps[-1].after, entry))
            seat = steps[-1].after.turn
            for hand in HANDS:
                yield steps, Secret(seat, unrevealed(steps[-1].after, seat)[0], hand)


def forget():
    for cached in (inference._cached_move_features, board._awards):
        cached.cache_clear()


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def main():
    mix, times = assumed_mix(), {}

    def note(name, value):
        times.setdefault(name, []).append(value * 1000)

    for steps, secret in hard_positions():
        forget()
        note("advice", seconds(recommend, steps, secret, mix, 0))
        note("hard bot, moves already read", seconds(bot_play, "hard", steps, secret, mix, 0))
    for seed in range(20):
        game = random_game(seed, 5)
        forget()
        note("beliefs of a whole game", seconds(beliefs, game))
        note("win chances, moves already read", seconds(win_chances, infer(game[:-9])))
    for name, found in times.items():
        print(f"{name}: median {median(found):.1f} ms, worst {max(found):.1f} of {len(found)}")


if __name__ == "__main__":
    main()
