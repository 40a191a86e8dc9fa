"""Each piece of advice as two players: one who follows it, and the same one who does not."""

from typing import NamedTuple

from rose_companion.advisor.simulator.board import ADSO_INDEX, WILLIAM_INDEX
from rose_companion.advisor.simulator.fast_moves import max_tiles_to_spend
from rose_companion.advisor.styles import PlayerType
from rose_companion.engine.events import EVENTS
from rose_companion.engine.pieces import BUILDINGS, CHURCH, DAY_HOURS, LAST_DAY

from .table import Player, at_random, never_spends

USUAL = Player()
# It moves as if the day had no event.
HEEDLESS = Player(sees_event=False)


class Claim(NamedTuple):
    follows: Player
    ignores: Player = USUAL
    size: int = 4
    event: str | None = None


def styled(**habits):
    return Player(USUAL.style._replace(**habits))


def leaves_the_last_hour(option):
    return 1.5 * (DAY_HOURS - 2 <= option.hour < DAY_HOURS)


def keeps_short_cards(option):
    return 0.25 * option.fast_move.hours * (option.board.time < 16)


def ends_a_good_day(option):
    return 2.5 * (option.ends_day and option.ranks_low)


def collects_tiles(option):
    return 0.75 * any(
        c == option.fast_move.figure for c, _ in option.board.piles[option.fast_move.building]
    )


def prefers_william(option):
    return -3 * (option.fast_move.figure == ADSO_INDEX)


def keeps_william(option):
    return -5 * (option.fast_move.figure >= WILLIAM_INDEX and option.board.day < LAST_DAY - 1)


def goes_to_church(option):
    return 1 * (
        option.fast_move.figure < WILLIAM_INDEX and BUILDINGS[option.fast_move.building] == CHURCH
    )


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
    "two-decoy": Claim(USUAL, OPEN, 2),
    "two-open-day-6": Claim(Player(open_from=6), size=2),
    "two-aim": Claim(USUAL, styled(targeting=0), 2),
}

# An event's tip is to count its effect on the tracks. These three have none, so they get their own.
ON_THE_DAY = {
    "no-time-tiles": (Player(urge=keeps_short_cards), USUAL),
    "card-twice": (USUAL, Player(uses_twice=False)),
    "church-discard": (Player(urge=goes_to_church), USUAL),
}
CLAIMS |= {event: Claim(*ON_THE_DAY.get(event, (USUAL, HEEDLESS)), event=event) for event in EVENTS}
