"""Each piece of advice as two players: one who follows it, and the same one who does not."""

from typing import Any, NamedTuple

from rose_companion.advisor.simulator.board import ADSO_INDEX
from rose_companion.advisor.simulator.fast_moves import max_tiles_to_spend
from rose_companion.advisor.styles import PlayerType
from rose_companion.engine.events import EVENTS
from rose_companion.engine.pieces import BUILDINGS, CHURCH, DAY_HOURS, LAST_DAY

from .player import Option, Player, at_random, never_spends

USUAL = Player()
# It moves as if the day had no event.
HEEDLESS = Player(sees_event=False)


class Claim(NamedTuple):
    follows: Player
    ignores: Player = USUAL
    players: int = 4
    event: str | None = None


def styled(**habits: Any) -> Player:
    return Player(USUAL.style._replace(**habits))


# Each of these is an urge: the points that a tip adds to a move's worth.


def leaves_the_last_hour(option: Option) -> float:
    return 1.5 if DAY_HOURS - 2 <= option.hour < DAY_HOURS else 0


def keeps_short_cards(option: Option) -> float:
    is_early = option.board.time < 16
    return 0.25 * option.fast_move.hours if is_early else 0


def ends_a_good_day(option: Option) -> float:
    return 2.5 if option.ends_day and option.ranks_low else 0


def collects_tiles(option: Option) -> float:
    return 0.75 if option.takes_tile else 0


def prefers_william(option: Option) -> float:
    return -3 if option.fast_move.figure == ADSO_INDEX else 0


def keeps_william(option: Option) -> float:
    is_early = option.board.day < LAST_DAY - 1
    return -5 if is_early and not option.moves_monk else 0


def goes_to_church(option: Option) -> float:
    building = BUILDINGS[option.fast_move.building]
    return 1 if option.moves_monk and building == CHURCH else 0


OPEN = styled(cover_weight=0)
CLAIMS = {
    "decoy": Claim(USUAL, OPEN),
    "lie-low": Claim(styled(bluff_until=0.5, own_weight=0.2)),
    "harm-own": Claim(styled(bluff_until=1 / 3, own_weight=-0.5)),
    "open-day-6": Claim(Player(open_from=6)),
    "open-day-4": Claim(Player(open_from=4)),
    "hide-harder": Claim(styled(cover_weight=27)),
    "aim-at-rivals": Claim(USUAL, styled(targeting=0)),
    "keep-william": Claim(Player(urge=keeps_william)),
    "prefer-william": Claim(Player(urge=prefers_william)),
    "mind-the-card": Claim(USUAL, Player(card_cost=0)),
    "never-end": Claim(Player(card_cost=20)),
    "end-a-good-day": Claim(Player(urge=ends_a_good_day)),
    "save-tiles": Claim(USUAL, Player(spends=max_tiles_to_spend)),
    "spend-tiles": Claim(USUAL, Player(spends=never_spends)),
    "collect-tiles": Claim(Player(urge=collects_tiles)),
    "last-hour": Claim(Player(urge=leaves_the_last_hour)),
    "reveal-unhelped": Claim(USUAL, Player(reveals=at_random)),
    "guess-helped": Claim(USUAL, Player(guesses=PlayerType.CARELESS)),
    "guess-doubting": Claim(Player(guesses=PlayerType.BLUFFING)),
    "two-decoy": Claim(USUAL, OPEN, players=2),
    "two-open-day-6": Claim(Player(open_from=6), players=2),
    "two-aim": Claim(USUAL, styled(targeting=0), players=2),
}

# An event's tip is to count its effect on the tracks. These three have none, so they get their own.
ON_THE_DAY = {
    "no-time-tiles": (Player(urge=keeps_short_cards), USUAL),
    "card-twice": (USUAL, Player(uses_twice=False)),
    "church-discard": (Player(urge=goes_to_church), USUAL),
}
for event in EVENTS:
    follows, ignores = ON_THE_DAY.get(event, (USUAL, HEEDLESS))
    CLAIMS[event] = Claim(follows, ignores, event=event)
