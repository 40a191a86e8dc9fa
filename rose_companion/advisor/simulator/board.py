"""A quicker simulator than the engine, for search alone. A test holds the two equal.

Monks, figures, buildings and seats are indexes. Nothing here checks that a move is legal.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import add
from typing import NamedTuple

from ...engine.events import MEETING
from ...engine.pieces import (
    ADSO,
    BUILDINGS,
    CHURCH,
    CLUES_HANDED_OUT,
    DAY_HOURS,
    FIGURES,
    LAST_DAY,
    LIBRARY,
    MONKS,
    START_SUSPICION,
    WILLIAM,
    Tile,
)
from ...engine.state import State
from ...engine.variants import hooks_of

# Each monk's suspicion, or each monk's clues.
Track = tuple[int, ...]
# A building's tiles as (monk, value).
Pile = tuple[tuple[int, int], ...]
# What William or Adso does to the monks he meets, as (monk, UP or DOWN).
Directions = tuple[tuple[int, int], ...]

MONK_INDEXES = range(len(MONKS))
# The monks come first among the figures, so a monk has the same index in both.
WILLIAM_INDEX = FIGURES.index(WILLIAM)
ADSO_INDEX = FIGURES.index(ADSO)

_CHURCH_INDEX = BUILDINGS.index(CHURCH)
_LIBRARY_INDEX = BUILDINGS.index(LIBRARY)
_NOWHERE = -1
_SUSPICION_AT_DAWN = (START_SUSPICION,) * len(MONKS)


class FastMove(NamedTuple):
    """One use of a card."""

    figure: int
    building: int
    hours: int
    # The value of the tile that a monk takes. With 0 he takes his highest, if he has one.
    take: int = 0
    directions: Directions = ()
    # The monks who share the clues that an event hands out.
    give: tuple[int, ...] = ()
    # How many time tiles are spent.
    spend: int = 0

    @property
    def moves_a_monk(self) -> bool:
        return self.figure < WILLIAM_INDEX


@lru_cache(maxsize=1024)
def pile_of(tiles: tuple[Tile, ...]) -> Pile:
    return tuple((MONKS.index(tile.colour), tile.value) for tile in tiles)


def suspicion_from_tiles(pile: Pile | None, monk: int, take: int = 0) -> int:
    """Return what these tiles add to a monk's suspicion. It is negative if one of them is his.

    `take` is the value of the tile that he takes. With 0 he takes his highest.
    """
    total = 0
    highest_own = 0
    for colour, value in pile or ():
        total += value
        if colour == monk and value > highest_own:
            highest_own = value
    if highest_own:
        return -(take or highest_own)
    return total


@lru_cache(maxsize=16384)
def _awards(suspicion: Track, awards_by_rank: Track, ties_use_up_awards: bool) -> Track:
    values = suspicion if ties_use_up_awards else set(suspicion)
    highest_first = sorted(values, reverse=True)
    return tuple([awards_by_rank[highest_first.index(value)] for value in suspicion])


def _shifted(track: Track, monk: int, change: int) -> Track:
    values = list(track)
    values[monk] += change
    if values[monk] < 0:
        values[monk] = 0
    return tuple(values)


def _location_index(building: str | None) -> int:
    return _NOWHERE if building is None else BUILDINGS.index(building)


class Board:
    def __init__(self, state: State) -> None:
        self.suspicion: Track = tuple([state.suspicion[monk] for monk in MONKS])
        self.clues: Track = tuple([state.clues[monk] for monk in MONKS])
        # By figure: the building that it stands in.
        self.locations = [_location_index(state.figures[figure]) for figure in FIGURES]
        # By building: its tiles, or None if nobody has entered them.
        all_tiles = [state.tiles[building] for building in BUILDINGS]
        self.piles = [None if tiles is None else pile_of(tiles) for tiles in all_tiles]
        # By seat: how many time tiles and how many event cards it has.
        self.held = [player.held for player in state.players.values()]
        self.cards = [player.cards for player in state.players.values()]
        self.turn = list(state.players).index(state.turn) if state.players else 0
        self.day = state.day
        self.time = state.time
        self._house_rules = state.house_rules
        self.turn_up(state.event)

    def copy(self) -> "Board":
        # A search copies the board for every move, and `copy.copy` is several times slower.
        twin = object.__new__(Board)
        twin.__dict__ = self.__dict__.copy()
        twin.locations = self.locations.copy()
        twin.piles = self.piles.copy()
        twin.held = self.held.copy()
        twin.cards = self.cards.copy()
        return twin

    def turn_up(self, event: str | None) -> None:
        self.event = event
        self.hooks = hooks_of(State(event=event, house_rules=self._house_rules))

    @property
    def player_count(self) -> int:
        return len(self.held)

    @property
    def is_over(self) -> bool:
        return self.day > LAST_DAY

    @property
    def share_to_come(self) -> float:
        """The share of the game's hours that are left."""
        days_left = LAST_DAY + 1 - self.day - self.time / DAY_HOURS
        return max(0.0, days_left) / LAST_DAY

    @property
    def share_played(self) -> float:
        return 1 - self.share_to_come

    def monks_in(self, building: int) -> list[int]:
        return [monk for monk in MONK_INDEXES if self.locations[monk] == building]

    def meets_unknown_tiles(self, move: FastMove) -> bool:
        return self.piles[move.building] is None and move.moves_a_monk

    def hands_out_clues(self, figure: int, building: int) -> bool:
        """Whether today's event lets the player hand out clues for moving this figure there."""
        if self.event == "beside-william":
            return figure < WILLIAM_INDEX and self.locations[WILLIAM_INDEX] == building
        return self.event == "william-allocates" and figure == WILLIAM_INDEX

    def awards(self, suspicion: Track) -> Track:
        """Return the clues that each monk would get for this suspicion at the day's end."""
        return _awards(suspicion, self.hooks.awards, self.hooks.ties_use_up_awards)

    def projected_clues(self, suspicion: Track, clues: Track) -> list[int]:
        """Return each monk's clues if the day ended with these tracks."""
        return list(map(add, clues, self.awards(suspicion)))

    def projected_clues_now(self) -> list[int]:
        return self.projected_clues(self.suspicion, self.clues)

    def projected_clues_after(self, move: FastMove) -> list[int]:
        suspicion, clues = self.tracks_after(move)
        return self.projected_clues(suspicion, self.clues_after_turn(suspicion, clues))

    def tracks_after(self, move: FastMove) -> tuple[Track, Track]:
        """Return the suspicion and the clues after this move. Unknown tiles count as none."""
        if move.moves_a_monk:
            return self._tracks_after_monk(move)
        return self._tracks_after_investigator(move)

    def _tracks_after_monk(self, move: FastMove) -> tuple[Track, Track]:
        monk = move.figure
        building = move.building
        change = suspicion_from_tiles(self.piles[building], monk, move.take)
        suspicion = _shifted(self.suspicion, monk, change)
        clues = self.clues
        match self.event:
            case "hours-as-suspicion":
                suspicion = _shifted(suspicion, monk, move.hours)
            case "moved-monk":
                clues = _shifted(clues, monk, 1)
            case "library-clues" if building == _LIBRARY_INDEX:
                clues = _shifted(clues, monk, 2)
            case "empty-building" if building not in self.locations:
                clues = _shifted(clues, monk, -1)
            case "crowded-building" if self.monks_in(building):
                for crowded_monk in (monk, *self.monks_in(building)):
                    clues = _shifted(clues, crowded_monk, 1)
            case "beside-william":
                clues = _with_clues_handed_out(clues, move.give)
        return suspicion, clues

    def _tracks_after_investigator(self, move: FastMove) -> tuple[Track, Track]:
        suspicion = self.suspicion
        clues = self.clues
        if move.figure == WILLIAM_INDEX:
            partner = ADSO_INDEX
            for monk, direction in move.directions:
                clues = _shifted(clues, monk, direction * self.hooks.william_step)
        else:
            partner = WILLIAM_INDEX
            for monk, direction in move.directions:
                suspicion = _shifted(suspicion, monk, direction * self.hooks.adso_step)

        if self.event == "william-allocates":
            clues = _with_clues_handed_out(clues, move.give)
        if self.event == MEETING and self.locations[partner] == move.building:
            return _SUSPICION_AT_DAWN, tuple(self.projected_clues(suspicion, clues))
        return suspicion, clues

    def clues_after_turn(self, suspicion: Track, clues: Track) -> Track:
        """Return the clues with what today's event adds at the end of every turn."""
        if self.event != "most-suspicious":
            return clues
        highest = max(suspicion)
        for monk in MONK_INDEXES:
            if suspicion[monk] == highest:
                clues = _shifted(clues, monk, 1)
        return clues

    def use(self, move: FastMove) -> None:
        """Make one move. The turn does not pass until `finish_turn`."""
        self.suspicion, self.clues = self.tracks_after(move)
        self.time += move.hours - move.spend
        self.held[self.turn] -= move.spend
        self.locations[move.figure] = move.building
        if move.moves_a_monk:
            self._take_own_tile(move)
            if self.event == "church-discard" and move.building == _CHURCH_INDEX:
                self._make_others_discard_a_tile()

    def after(self, moves: Iterable[FastMove]) -> "Board":
        """Return a copy on which these moves have been made."""
        board = self.copy()
        for move in moves:
            board.use(move)
        return board

    def _take_own_tile(self, move: FastMove) -> None:
        pile = list(self.piles[move.building] or ())
        own_values = [value for colour, value in pile if colour == move.figure]
        if not own_values:
            return
        pile.remove((move.figure, move.take or max(own_values)))
        # An emptied building is refilled, with tiles that are not known yet.
        self.piles[move.building] = tuple(pile) or None
        self.held[self.turn] += 1

    def _make_others_discard_a_tile(self) -> None:
        for seat, held in enumerate(self.held):
            if held and seat != self.turn:
                self.held[seat] -= 1

    def finish_turn(self) -> None:
        """Pass the turn, and end the day if its hours are used up."""
        self.clues = self.clues_after_turn(self.suspicion, self.clues)
        if self.time >= DAY_HOURS:
            self._end_day()
        self.turn = (self.turn + 1) % self.player_count

    def _end_day(self) -> None:
        self.cards[self.turn] += 1
        self.clues = tuple(self.projected_clues_now())
        self.suspicion = _SUSPICION_AT_DAWN
        self.day += 1
        if self.hooks.carries_time and not self.is_over:
            self.time -= DAY_HOURS
        else:
            self.time = 0
        self.turn_up(None)


def _with_clues_handed_out(clues: Track, recipients: Sequence[int]) -> Track:
    for monk in recipients:
        clues = _shifted(clues, monk, CLUES_HANDED_OUT // len(recipients))
    return clues
