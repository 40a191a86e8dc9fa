"""How long advice takes in hard positions, in processor time and with nothing cached."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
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
from rose_companion.engine.entries import Entry, Place, Tiles, TurnUp
from rose_companion.engine.events import EVENTS
from rose_companion.engine.game import Step, apply
from rose_companion.engine.pieces import BUILDINGS, MONKS
from rose_companion.engine.variants import HOUSE_RULES
from tools.driving.games import random_game

WHOLE_GAMES = 20
HANDS = (
    (Card(), Card("church", 5), Card("red", 4)),
    (Card("blue", 3), Card("grey", 2), Card("red", 4)),
    (Card(), Card("church", 5), Card("church", 0)),
)


def crowded_and_unknown() -> list[Entry]:
    """Return entries that put every monk in the church, and make most tiles unknown."""
    monks = [(monk, "church") for monk in MONKS]
    crowd = Place((*monks, ("william", "gate"), ("adso", "baths")))
    unknown_tiles = [Tiles(building, None) for building in BUILDINGS[1:]]
    return [crowd, *unknown_tiles]


def hard_positions() -> Iterator[list[Step]]:
    """Five players on day 6 under each event: an ordinary board, then a crowded and unknown one."""
    rules = [rule for rule in HOUSE_RULES if rule != "one-direction"]
    game = random_game(0, 5, rules)
    last_event = max(index for index, step in enumerate(game) if isinstance(step.entry, TurnUp))
    five_days = game[:last_event]
    # Any event may come, even one that these five days have had.
    morning = five_days[-1].after._replace(earlier_events=frozenset())
    for event in EVENTS:
        for changes in ([], crowded_and_unknown()):
            steps = [*five_days, apply(morning, TurnUp(event))]
            for entry in changes:
                steps.append(apply(steps[-1].after, entry))
            yield steps


def clear_caches() -> None:
    inference._cached_move_features.cache_clear()
    board._awards.cache_clear()


def processor_ms(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1000


def main() -> None:
    mix = assumed_mix()
    times = defaultdict(list)
    for steps in hard_positions():
        state = steps[-1].after
        monk = unrevealed(state, state.turn)[0]
        for hand in HANDS:
            secret = Secret(state.turn, monk, hand)
            clear_caches()
            times["advice"].append(processor_ms(recommend, steps, secret, mix, 0))
            bot_ms = processor_ms(bot_play, "hard", steps, secret, mix, 0)
            times["hard bot, moves already read"].append(bot_ms)
    for seed in range(WHOLE_GAMES):
        game = random_game(seed, 5)
        clear_caches()
        times["beliefs of a whole game"].append(processor_ms(beliefs, game))
        near_the_end = infer(game[:-9])
        times["win chances, moves already read"].append(processor_ms(win_chances, near_the_end))
    for name, samples in times.items():
        print(
            f"{name}: median {median(samples):.1f} ms, worst {max(samples):.1f} of {len(samples)}"
        )


if __name__ == "__main__":
    main()
