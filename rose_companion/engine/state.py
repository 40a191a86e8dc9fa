"""Everything the table has told us, as one immutable value."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from .pieces import (
    BUILDINGS,
    DAY_HOURS,
    FEWEST_PLAYERS,
    FIGURES,
    MONKS,
    SEATS,
    START_CLUES,
    START_SUSPICION,
    Tile,
)


class Phase(StrEnum):
    SETUP = "setup"
    EVENT = "event"
    MOVE = "move"
    AGAIN = "again"
    # The table is playing a day that the app does not follow, and will give its scores.
    DAY = "day"
    REVEAL = "reveal"
    VERDICT = "verdict"
    OVER = "over"


class Tracking(StrEnum):
    MOVES = "moves"
    DAYS = "days"


class Meeting(StrEnum):
    """When `convert now` said that William met Adso. It shows which event card was up."""

    NEVER = "never"
    TODAY = "today"
    EARLIER = "earlier"


class Player(NamedTuple):
    name: str
    held: int = 0
    cards: int = 0
    revealed: tuple[str, ...] = ()


class FirstUse(NamedTuple):
    """A card that has been used once and may be used again."""

    figure: str
    building: str
    own_card: bool


class Score(NamedTuple):
    seat: str
    monk: str
    clues: int
    unmasked_by: tuple[str, ...]
    guess_points: int
    cards: int
    card_points: int

    @property
    def total(self) -> int:
        return self.clues + self.guess_points + self.card_points


class BareScore(NamedTuple):
    """A score that the table added up itself, so its parts are not known."""

    seat: str
    total: int
    monk: str | None = None


class Result(NamedTuple):
    # By seat. Empty if only the winners are known.
    scores: tuple[Score | BareScore, ...]
    winners: tuple[str, ...]

    @property
    def is_bare(self) -> bool:
        """Whether the table gave the result, so that the app added nothing up."""
        return not any(isinstance(score, Score) for score in self.scores)

    def score_of(self, seat: str) -> Score | BareScore | None:
        return next((score for score in self.scores if score.seat == seat), None)

    def place_of(self, score: Score | BareScore) -> int:
        """Return the player's place, counted from 1. Tied players share the better place."""
        return 1 + sum(other.total < score.total for other in self.scores)

    def place_of_seat(self, seat: str) -> int | None:
        """Return the player's place, or None for one who did not win a game with no scores."""
        if score := self.score_of(seat):
            return self.place_of(score)
        return 1 if seat in self.winners else None

    def in_order(self, seats: Iterable[str]) -> list[str]:
        """Return the seats from the first place down. Those with no known place come last."""
        return sorted(seats, key=lambda seat: self.place_of_seat(seat) or len(SEATS))


class State(NamedTuple):
    phase: Phase = Phase.SETUP
    day: int = 1
    # Runs past 24 until the day is closed, because `carry-time` needs the excess.
    time: int = 0
    turn: str = "A"
    # None until the day's card is turned up, and `NO_EVENT` if the day is played without one.
    event: str | None = None
    earlier_events: frozenset[str] = frozenset()
    house_rules: frozenset[str] = frozenset()
    players: Mapping[str, Player] = {}
    suspicion: Mapping[str, int] = dict.fromkeys(MONKS, START_SUSPICION)
    clues: Mapping[str, int] = dict.fromkeys(MONKS, START_CLUES)
    figures: Mapping[str, str | None] = dict.fromkeys(FIGURES)
    # None is a building whose tiles nobody has entered.
    tiles: Mapping[str, tuple[Tile, ...] | None] = dict.fromkeys(BUILDINGS)
    begun: bool = False
    first_use: FirstUse | None = None
    guesses: Mapping[str, Mapping[str, str]] = {}
    result: Result | None = None
    tracking: Tracking = Tracking.MOVES
    meeting: Meeting = Meeting.NEVER

    @property
    def is_by_days(self) -> bool:
        return self.tracking == Tracking.DAYS

    @property
    def is_only_a_result(self) -> bool:
        """Whether only the result was entered, so that the board's values mean nothing."""
        return bool(self.result and self.result.is_bare and not self.begun)

    @property
    def hour(self) -> int:
        return min(self.time, DAY_HOURS)

    @property
    def hours_left(self) -> int:
        return DAY_HOURS - self.hour

    @property
    def mover(self) -> str | None:
        """The seat to move, while a card is being played."""
        return self.turn if self.phase in (Phase.MOVE, Phase.AGAIN) else None

    @property
    def names(self) -> dict[str, str]:
        return {seat: player.name for seat, player in self.players.items()}

    @property
    def unplaced(self) -> tuple[str, ...]:
        return tuple(figure for figure in FIGURES if self.figures[figure] is None)

    @property
    def has_enough_players(self) -> bool:
        return len(self.players) >= FEWEST_PLAYERS

    def figures_in(self, building: str) -> tuple[str, ...]:
        return tuple(figure for figure in FIGURES if self.figures[figure] == building)

    def monks_in(self, building: str) -> tuple[str, ...]:
        return tuple(monk for monk in MONKS if self.figures[monk] == building)

    def seat_after(self, seat: str, steps: int = 1) -> str:
        seats = list(self.players)
        return seats[(seats.index(seat) + steps) % len(seats)]

    def with_player(self, seat: str, **changes: Any) -> "State":
        return self._replace(players={**self.players, seat: self.players[seat]._replace(**changes)})

    def with_item(self, field: str, key: str, value: object) -> "State":
        changed: dict[str, Any] = {field: {**getattr(self, field), key: value}}
        return self._replace(**changed)
