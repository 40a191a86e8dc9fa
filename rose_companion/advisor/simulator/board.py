"""A quicker simulator than the engine, for search alone. A test holds the two equal.

Monks, figures, buildings and seats are indexes. Nothing here checks that an act is legal.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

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

Track = tuple[int, ...]
# A building's tiles as (monk, value).
Pile = tuple[tuple[int, int], ...]

MONK_INDEXES = range(len(MONKS))
WILLIAM_INDEX, ADSO_INDEX = FIGURES.index(WILLIAM), FIGURES.index(ADSO)
_CHURCH, _LIBRARY = BUILDINGS.index(CHURCH), BUILDINGS.index(LIBRARY)
_DAWN = (START_SUSPICION,) * len(MONKS)
_SITES = {building: site for site, building in enumerate(BUILDINGS)}


class FastMove(NamedTuple):
    """One use of a card. With `take` 0 the monk takes his highest tile, if he has one."""

    figure: int
    building: int
    hours: int
    take: int = 0
    directions: tuple[tuple[int, int], ...] = ()
    give: tuple[int, ...] = ()
    spend: int = 0


@lru_cache(maxsize=1 << 14)
def _awards(suspicion: Track, awards: Track, ties_use_up: bool) -> Track:
    rank = sorted(suspicion if ties_use_up else set(suspicion), reverse=True).index
    return tuple([awards[rank(value)] for value in suspicion])


@lru_cache(maxsize=1 << 10)
def pile_of(tiles: tuple[Tile, ...]) -> Pile:
    return tuple((MONKS.index(tile.colour), tile.value) for tile in tiles)


def _shifted(track: Track, monk: int, by: int) -> Track:
    values = list(track)
    by += values[monk]
    values[monk] = by if by > 0 else 0
    return tuple(values)


class Board:
    def __init__(self, state: State) -> None:
        self.suspicion: Track = tuple(state.suspicion[monk] for monk in MONKS)
        self.clues: Track = tuple(state.clues[monk] for monk in MONKS)
        self.locations = [_SITES.get(state.figures[figure] or "", -1) for figure in FIGURES]
        piles = (state.tiles[building] for building in BUILDINGS)
        self.piles = [None if tiles is None else pile_of(tiles) for tiles in piles]
        self.held = [player.held for player in state.players.values()]
        self.cards = [player.cards for player in state.players.values()]
        self.turn = list(state.players).index(state.turn) if state.players else 0
        self.day, self.time = state.day, state.time
        self._house_rules = state.house_rules
        self.turn_up(state.event)

    def copy(self) -> "Board":
        twin = object.__new__(Board)
        twin.__dict__ = self.__dict__.copy()
        twin.locations, twin.piles = self.locations[:], self.piles[:]
        twin.held, twin.cards = self.held[:], self.cards[:]
        return twin

    def turn_up(self, event: str | None) -> None:
        self.event = event
        self.hooks = hooks_of(State(event=event, house_rules=self._house_rules))

    @property
    def is_over(self) -> bool:
        return self.day > LAST_DAY

    @property
    def share_to_come(self) -> float:
        """The share of the game's hours that are left."""
        return max(0.0, LAST_DAY + 1 - self.day - self.time / DAY_HOURS) / LAST_DAY

    def monks_in(self, site: int) -> list[int]:
        sites = self.locations
        return [monk for monk in MONK_INDEXES if sites[monk] == site]

    def hands_out_clues(self, figure: int, site: int) -> bool:
        if self.event == "beside-william":
            return figure < WILLIAM_INDEX and self.locations[WILLIAM_INDEX] == site
        return self.event == "william-allocates" and figure == WILLIAM_INDEX

    def awards(self, suspicion: Track) -> Track:
        return _awards(suspicion, self.hooks.awards, self.hooks.ties_use_up_awards)

    def projected_clues(self, suspicion: Track, clues: Track) -> list[int]:
        """Each monk's clues if the day ended with these tracks."""
        return list(map(int.__add__, clues, self.awards(suspicion)))

    def tracks_after(self, act: FastMove) -> tuple[Track, Track]:
        """Suspicion and clues after this use. Unknown tiles count as none."""
        figure, site, due, take, directions, give, _ = act
        suspicion, clues, event = self.suspicion, self.clues, self.event
        if figure < WILLIAM_INDEX:
            total = own = 0
            for colour, value in self.piles[site] or ():
                total += value
                if colour == figure and value > own:
                    own = value
            suspicion = _shifted(suspicion, figure, -(take or own) if own else total)
            if event == "hours-as-suspicion":
                suspicion = _shifted(suspicion, figure, due)
            elif event == "moved-monk":
                clues = _shifted(clues, figure, 1)
            elif event == "library-clues" and site == _LIBRARY:
                clues = _shifted(clues, figure, 2)
            elif event == "empty-building" and site not in self.locations:
                clues = _shifted(clues, figure, -1)
            elif event == "crowded-building" and (met := self.monks_in(site)):
                for monk in (figure, *met):
                    clues = _shifted(clues, monk, 1)
        elif figure == WILLIAM_INDEX:
            for monk, direction in directions:
                clues = _shifted(clues, monk, direction * self.hooks.william_step)
        else:
            for monk, direction in directions:
                suspicion = _shifted(suspicion, monk, direction * self.hooks.adso_step)
        for monk in give:
            clues = _shifted(clues, monk, CLUES_HANDED_OUT // len(give))
        if event == "william-meets-adso" and figure >= WILLIAM_INDEX:
            other = WILLIAM_INDEX + ADSO_INDEX - figure
            if self.locations[other] == site:
                return _DAWN, tuple(self.projected_clues(suspicion, clues))
        return suspicion, clues

    def clues_after_turn(self, suspicion: Track, clues: Track) -> Track:
        if self.event != "most-suspicious":
            return clues
        highest = max(suspicion)
        return tuple([clues[monk] + (suspicion[monk] == highest) for monk in MONK_INDEXES])

    def projected_clues_after(self, act: FastMove) -> list[int]:
        suspicion, clues = self.tracks_after(act)
        return self.projected_clues(suspicion, self.clues_after_turn(suspicion, clues))

    def use(self, act: FastMove) -> None:
        self.suspicion, self.clues = self.tracks_after(act)
        figure, site = act.figure, act.building
        self.time += act.hours - act.spend
        self.held[self.turn] -= act.spend
        self.locations[figure] = site
        if figure >= WILLIAM_INDEX:
            return
        pile = list(self.piles[site] or ())
        if own := [value for colour, value in pile if colour == figure]:
            pile.remove((figure, act.take or max(own)))
            self.piles[site] = tuple(pile) or None
            self.held[self.turn] += 1
        if self.event == "church-discard" and site == _CHURCH:
            for seat, held in enumerate(self.held):
                if held and seat != self.turn:
                    self.held[seat] -= 1

    def finish_turn(self) -> Sequence[int]:
        """Pass the turn, and end the day if it is due. Returns the standing that the turn left."""
        self.clues = self.clues_after_turn(self.suspicion, self.clues)
        standing = self.projected_clues(self.suspicion, self.clues)
        if self.time >= DAY_HOURS:
            self.cards[self.turn] += 1
            self.suspicion, self.clues = _DAWN, tuple(standing)
            self.day += 1
            carries = self.hooks.carries_time and not self.is_over
            self.time = self.time - DAY_HOURS if carries else 0
            self.turn_up(None)
        self.turn = (self.turn + 1) % len(self.held)
        return standing
