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
    INVESTIGATORS,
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

_CHANCE_OF_A_RIGHT_GUESS = 0.3


def without(items: Iterable[T], *unwanted: T) -> list[T]:
    return [item for item in items if item not in unwanted]


def new_players(count: int) -> dict[str, Player]:
    """Return players who are named after their seats. They get real names with the wording."""
    return {seat: Player(seat) for seat in SEATS[:count]}


def _most_players() -> int:
    """The quiz borrows the players of the rulebook's examples, so it can have no more."""
    return len(rulebook().players)


class QuizBoard:
    """A random position in the middle of a game, which its methods change to suit a question.

    `monk` is the monk that the question is about. `other_monks` are the rest, in random order.
    """

    def __init__(
        self,
        rng: Random,
        event: str | None = None,
        house_rule: str | None = None,
        is_one_way: bool = False,
    ) -> None:
        """With `is_one_way`, William and Adso move all the monks that they meet the same way."""
        self.rng = rng
        self._is_one_way = is_one_way
        monks = rng.sample(MONKS, len(MONKS))
        self.monk = monks[0]
        self.other_monks = monks[1:]
        seats = SEATS[: _most_players()]
        self.state = State(
            phase=Phase.MOVE,
            begun=True,
            day=rng.randint(2, LAST_DAY - 1),
            time=rng.randint(4, 13),
            turn=rng.choice(seats),
            event=event,
            house_rules=frozenset([house_rule] if house_rule else []),
            players={seat: Player(seat, held=rng.randint(0, 3)) for seat in seats},
            # Suspicion is odd and clues are even, so that confusing them gives a wrong answer.
            suspicion={monk: rng.randrange(7, 24, 2) for monk in MONKS},
            clues={monk: rng.randrange(6, 22, 2) for monk in MONKS},
            figures=dict(zip(FIGURES, rng.sample(BUILDINGS, len(FIGURES)), strict=True)),
            tiles={building: self.random_tiles(MONKS) for building in BUILDINGS},
        )

    def case(
        self, ask: Ask, *moves: Move, subject: str = "", likely_mistakes: Iterable[int] = ()
    ) -> Case:
        """Return the case of these moves from this position. The subject defaults to `monk`."""
        return Case(self.state, moves, ask, subject or self.monk, tuple(likely_mistakes))

    # Random choices, which leave the position as it is.

    def chance(self, probability: float = 0.5) -> bool:
        """Return True with this probability."""
        return self.rng.random() < probability

    def random_seat(self) -> str:
        return self.rng.choice(list(self.state.players))

    def random_investigator(self) -> str:
        return self.rng.choice(INVESTIGATORS)

    def random_other_monks(self, fewest: int, most: int) -> list[str]:
        count = self.rng.randint(fewest, most)
        return self.other_monks[:count]

    def random_tiles(
        self, colours: Sequence[str], count: int = TILES_IN_A_BUILDING
    ) -> tuple[Tile, ...]:
        """Return tiles in any of these colours, each with a different number."""
        values = self.rng.sample(TILE_VALUES, count)
        return tuple(Tile(self.rng.choice(colours), value) for value in values)

    def random_empty_building(self, *unwanted: str) -> str:
        empty = [building for building in BUILDINGS if not self.state.figures_in(building)]
        return self.rng.choice(without(empty, *unwanted))

    # Single changes to the position.

    def place(self, figure: str, building: str) -> None:
        self.state = self.state.with_item("figures", figure, building)

    def set_tiles(self, building: str, tiles: Iterable[Tile]) -> None:
        self.state = self.state.with_item("tiles", building, tuple(tiles))

    def set_suspicion(self, monk: str, suspicion: int) -> None:
        self.state = self.state.with_item("suspicion", monk, suspicion)

    def set_held_tiles(self, count: int) -> None:
        """Set how many time tiles the player to move holds."""
        self.state = self.state.with_player(self.state.turn, held=count)

    # Each `arrange_` method changes the position to make something happen.

    def arrange_move(
        self,
        figure: str = "",
        meets: Sequence[str] = (),
        building: str = "",
        own_tiles: int | None = None,
    ) -> Move:
        """Return a move of this figure, or else of `monk`, and prepare the building it goes to.

        The building holds only the figures in `meets`, and `own_tiles` tiles of `monk`'s colour.
        """
        figure = figure or self.monk
        building = building or self.random_empty_building()
        for resident in self.state.figures_in(building):
            self.place(resident, self.random_empty_building())
        for resident in meets:
            self.place(resident, building)
        if own_tiles is None:
            own_tiles = self.rng.randint(0, 1)
        self._lay_tiles(building, own_tiles)
        if figure in MONKS:
            return Move(figure, building, hours=self.rng.choice(CARD_HOURS[1:]))
        return Move(figure, building, directions=self._random_directions(building))

    def _lay_tiles(self, building: str, own_count: int) -> None:
        tiles = self.random_tiles([self.monk], own_count)
        tiles += self.random_tiles(self.other_monks, TILES_IN_A_BUILDING - own_count)
        shuffled = self.rng.sample(tiles, len(tiles))
        self.set_tiles(building, shuffled)

    def _random_directions(self, building: str) -> tuple[tuple[str, int], ...]:
        allowed = [UP, DOWN]
        if self._is_one_way:
            allowed = [self.rng.choice(allowed)]
        return tuple((monk, self.rng.choice(allowed)) for monk in self.state.monks_in(building))

    def arrange_visit(self, investigator: str = "") -> Move:
        """Return a move of this investigator, or else of either, to `monk` and perhaps one more."""
        investigator = investigator or self.random_investigator()
        company = self.random_other_monks(0, 1)
        return self.arrange_move(investigator, meets=[self.monk, *company])

    def arrange_spending(self, move: Move) -> Move:
        """Return the move with one or two time tiles spent, and give the player enough of them."""
        spend = self.rng.randint(1, min(2, move.hours or 1))
        spare = self.rng.randint(0, 2)
        self.set_held_tiles(spend + spare)
        return replace(move, spend=spend)

    def arrange_day_end(self, move: Move, overshoot: int | None = None) -> Move:
        """Return the move with a long card, and set the clock so that this card ends the day.

        `overshoot` is by how many hours it passes the day's end.
        """
        hours = self.rng.choice(CARD_HOURS[3:])
        if overshoot is None:
            overshoot = self.rng.randrange(hours)
        self.state = self.state._replace(time=DAY_HOURS - hours + overshoot)
        return replace(move, hours=hours)

    def arrange_tie(self) -> list[str]:
        """Make two highly suspicious monks tie. Return `other_monks`, most suspicious first."""
        suspicion = self.state.suspicion
        ranking = sorted(self.other_monks, key=lambda monk: suspicion[monk], reverse=True)
        place = self.rng.randint(0, 1)
        self.set_suspicion(ranking[place + 1], suspicion[ranking[place]])
        return ranking


def random_verdict(
    rng: Random, fewest_players: int = FEWEST_PLAYERS
) -> tuple[State, dict[str, str]]:
    """Return a close game that waits only for the identity cards, and each seat's monk."""
    seats = SEATS[: rng.randint(fewest_players, _most_players())]
    monk_by_seat = dict(zip(seats, rng.sample(MONKS, len(seats)), strict=True))
    card_takers = rng.choices(seats, k=LAST_DAY)
    guesses = {seat: _random_guesses(rng, seat, monk_by_seat) for seat in seats}
    state = State(
        phase=Phase.VERDICT,
        begun=True,
        day=VERDICT_DAY,
        players={seat: Player(seat, cards=card_takers.count(seat)) for seat in seats},
        clues=dict(zip(MONKS, rng.sample(range(18, 28), len(MONKS)), strict=True)),
        guesses=guesses,
    )
    return state, monk_by_seat


def _random_guesses(rng: Random, seat: str, monk_by_seat: dict[str, str]) -> dict[str, str]:
    """Return this player's guess about each opponent, with no colour used twice."""
    guesses: dict[str, str] = {}
    for opponent in without(monk_by_seat, seat):
        unused = without(MONKS, *guesses.values())
        real_monk = monk_by_seat[opponent]
        if real_monk in unused and rng.random() < _CHANCE_OF_A_RIGHT_GUESS:
            guesses[opponent] = real_monk
        else:
            guesses[opponent] = rng.choice(unused)
    return guesses
