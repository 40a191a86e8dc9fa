"""Random positions, arranged around the move that a question is about."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from ...content.rulebook import rulebook
from ...engine.entries import Move
from ...engine.pieces import (
    BUILDINGS,
    CARD_HOURS,
    DAY_HOURS,
    DOWN,
    FEWEST_PLAYERS,
    FIGURES,
    LAST_DAY,
    MONKS,
    SEATS,
    TILE_VALUES,
    TILES_IN_A_BUILDING,
    UP,
    VERDICT_DAY,
    Tile,
)
from ...engine.state import Phase, Player, State
from .cases import Ask, Case

T = TypeVar("T")


def besides(items: Iterable[T], *unwanted: T) -> list[T]:
    return [item for item in items if item not in unwanted]


def seated(count: int) -> dict[str, Player]:
    """Known by their seats. The cast's names are put in with the words."""
    return {seat: Player(seat) for seat in SEATS[:count]}


def cast_size() -> int:
    return len(rulebook().players)


class QuizBoard:
    """A game in mid-morning, in which one monk, `monk`, is about to matter."""

    def __init__(
        self,
        rng: Random,
        event: str | None = None,
        rule: str | None = None,
        is_one_way: bool = False,
    ) -> None:
        """With `is_one_way`, William and Adso move all the monks that they meet the same way."""
        self.rng, self._is_one_way = rng, is_one_way
        self.monk, *self.others = rng.sample(MONKS, len(MONKS))
        players = seated(cast_size())
        self.state = State(
            phase=Phase.MOVE,
            begun=True,
            day=rng.randint(2, LAST_DAY - 1),
            time=rng.randint(4, 13),
            turn=rng.choice(list(players)),
            event=event,
            house_rules=frozenset([rule] if rule else []),
            players={seat: p._replace(held=rng.randint(0, 3)) for seat, p in players.items()},
            # The two tracks never agree, so that confusing them gives a wrong answer.
            suspicion={monk: rng.randrange(7, 24, 2) for monk in MONKS},
            clues={monk: rng.randrange(6, 22, 2) for monk in MONKS},
            figures=dict(zip(FIGURES, rng.sample(BUILDINGS, len(FIGURES)), strict=True)),
            tiles={building: self.tiles(MONKS) for building in BUILDINGS},
        )

    def chance(self, odds: float = 0.5) -> bool:
        return self.rng.random() < odds

    def tiles(self, colours: Sequence[str], count: int = TILES_IN_A_BUILDING) -> tuple[Tile, ...]:
        values = self.rng.sample(TILE_VALUES, count)
        return tuple(Tile(self.rng.choice(colours), value) for value in values)

    def put(self, field: str, key: str, value: object) -> None:
        self.state = self.state.with_item(field, key, value)

    def hold(self, tiles: int) -> None:
        self.state = self.state.with_player(self.state.turn, held=tiles)

    def vacant(self, *unwanted: str) -> str:
        taken = filter(None, self.state.figures.values())
        return self.rng.choice(besides(BUILDINGS, *taken, *unwanted))

    def move(
        self,
        figure: str = "",
        meets: Sequence[str] = (),
        building: str = "",
        own_tiles: int | None = None,
    ) -> Move:
        """Into a building that holds just these figures, and so many tiles of `monk`'s colour."""
        figure, building = figure or self.monk, building or self.vacant()
        for resident in self.state.figures_in(building):
            self.put("figures", resident, self.vacant())
        for resident in meets:
            self.put("figures", resident, building)
        own = self.rng.randint(0, 1) if own_tiles is None else own_tiles
        tiles = [*self.tiles([self.monk], own), *self.tiles(self.others, TILES_IN_A_BUILDING - own)]
        self.put("tiles", building, tuple(self.rng.sample(tiles, len(tiles))))
        if figure in MONKS:
            return Move(figure, building, self.rng.choice(CARD_HOURS[1:]))
        ways = [self.rng.choice((UP, DOWN))] if self._is_one_way else [UP, DOWN]
        signs = tuple((m, self.rng.choice(ways)) for m in self.state.monks_in(building))
        return Move(figure, building, directions=signs)

    def visit(self, investigator: str) -> Move:
        """To `monk`, who may have company."""
        return self.move(investigator, [self.monk, *self.others[: self.rng.randint(0, 1)]])

    def staying(self, move: Move) -> Move:
        self.put("figures", move.figure, move.building)
        return move

    def spending(self, move: Move) -> Move:
        spend = self.rng.randint(1, min(2, move.hours or 1))
        self.hold(spend + self.rng.randint(0, 2))
        return replace(move, spend=spend)

    def late(self, move: Move, overshoot: int | None = None) -> Move:
        """Set the clock so that this card passes the day's end by so many hours."""
        hours = self.rng.choice(CARD_HOURS[3:])
        overshoot = self.rng.randrange(hours) if overshoot is None else overshoot
        self.state = self.state._replace(time=DAY_HOURS - hours + overshoot)
        return replace(move, hours=hours)

    def tie(self) -> list[str]:
        """Level two monks high on the suspicion track. Returns the ranking, without `monk`."""
        ranking = sorted(self.others, key=lambda monk: -self.state.suspicion[monk])
        first = self.rng.randint(0, 1)
        self.put("suspicion", ranking[first + 1], self.state.suspicion[ranking[first]])
        return ranking

    def case(
        self, ask: Ask, *moves: Move, about: str = "", likely_mistakes: Iterable[int] = ()
    ) -> Case:
        return Case(self.state, moves, ask, about or self.monk, tuple(likely_mistakes))


def verdict_day(rng: Random, fewest: int = FEWEST_PLAYERS) -> tuple[State, dict[str, str]]:
    """A close finish, with the event cards shared out and the guesses made; and who is who."""
    players = seated(rng.randint(fewest, cast_size()))
    owners = dict(zip(players, rng.sample(MONKS, len(players)), strict=True))
    takers = rng.choices(list(players), k=LAST_DAY)
    guesses: dict[str, dict[str, str]] = {}
    for seat in players:
        made = guesses[seat] = {}
        for opponent in besides(players, seat):
            left = besides(MONKS, *made.values())
            is_right = owners[opponent] in left and rng.random() < 0.3
            made[opponent] = owners[opponent] if is_right else rng.choice(left)
    state = State(
        phase=Phase.VERDICT,
        begun=True,
        day=VERDICT_DAY,
        players={seat: p._replace(cards=takers.count(seat)) for seat, p in players.items()},
        clues=dict(zip(MONKS, rng.sample(range(18, 28), len(MONKS)), strict=True)),
        guesses=guesses,
    )
    return state, owners
