"""The explanation for a play: what it does, what it costs, and what it tells the table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import comb
from typing import NamedTuple

from ..content.mix import Mix
from ..engine.choices import as_revealed
from ..engine.effects import Converted, DayEnded, TrackChanged
from ..engine.entries import Entry, Move, Tiles
from ..engine.events import MEETING
from ..engine.game import Step, apply
from ..engine.pieces import MONKS, TILES_IN_A_BUILDING, Tile
from ..engine.state import State
from .beliefs.inference import Inference
from .beliefs.public import beliefs_of
from .consequences import Consequences, consequences
from .counsel import Play, Secret, entries_of
from .search.chances import own_chance
from .search.forecast import card_risks

# Another player is named as a monk's owner from this belief up.
_LIKELY = 0.3
_MIDDLING_TILE = 4
SUPPOSED_SUM = _MIDDLING_TILE * TILES_IN_A_BUILDING


class Shift(NamedTuple):
    monk: str
    before: float
    after: float


class Gamble(NamedTuple):
    """A monk is sent to tiles that nobody has entered."""

    monk: str
    building: str
    # That one of his colour lies there. The other explanation suppose that none does.
    chance: float


class Explanation(NamedTuple):
    play: Play
    suspicion: tuple[Shift, ...] = ()
    clues: tuple[Shift, ...] = ()
    # What the play adds to the player's own clues, were the day to end after it.
    own_clues: int = 0
    # The monk whose fate matters most for the rivals, his likeliest owner, and his clues likewise.
    rival: tuple[str, str | None, int] | None = None
    # Before and after. After is None when the play ends the day.
    clock: tuple[int, int | None] = (0, 0)
    held_tiles: tuple[int, int] = (0, 0)
    # Of being the one who takes today's event card.
    card_risk: float = 0.0
    # The table's belief that the player owns their real monk, and another that rises or is lost.
    exposure: Shift | None = None
    decoy: Shift | None = None
    gambles: tuple[Gamble, ...] = ()
    # Of winning, in the position that a move leads to, if that is known.
    chance: float | None = None
    # For guesses: the player's belief in each.
    likelihoods: tuple[float, ...] = ()
    # By monk: what the play adds to his clues, as `own_clues`; the chance that he is a rival's.
    clues_by_tonight: Mapping[str, int] = {}
    owned_by_a_rival: Mapping[str, float] = {}
    # William meets Adso, under the event by which suspicion then becomes clues.
    converts_at_once: bool = False

    def rated(self, at_most: float = 1.0) -> "Explanation":
        """With the chance that the review will show, wherever there is one."""
        chance = self.play.win_chance if self.chance is None else self.chance
        return self._replace(play=self.play._replace(win_chance=min(at_most, chance)))


class Explainer:
    """Works out the explanation for one player's plays at one point, with the engine."""

    def __init__(self, inference: Inference, secret: Secret, mix: Mix) -> None:
        self._inference, self._state, self._mix = inference, inference.state, mix
        self._seat, self._monk, _ = secret
        table = beliefs_of(inference, (self._seat, self._monk))
        self.rivals = {seat: chances for seat, chances in table.items() if seat != self._seat}
        self._public = beliefs_of(inference)[self._seat]
        self._owned = {
            monk: sum(chances[monk] for chances in self.rivals.values()) for monk in MONKS
        }

    def explain(self, play: Play) -> Explanation:
        if play.guesses:
            return Explanation(play, likelihoods=tuple(self.rivals[s][m] for s, m in play.guesses))
        if play.reveal:
            shown = apply(self._state, as_revealed(self._state, self._seat, play.reveal))
            shifts = self._belief_shifts(self._inference.after([shown]))
            return Explanation(play, exposure=shifts[self._monk], decoy=shifts[play.reveal])
        return self._of_a_turn(play)

    def _belief_shifts(self, after: Inference) -> dict[str, Shift]:
        row = beliefs_of(after)[self._seat]
        return {monk: Shift(monk, self._public[monk], row[monk]) for monk in MONKS}

    def _of_a_turn(self, play: Play) -> Explanation:
        state, seat = self._state, self._seat
        seen, gambles = self._played_out(play)
        last, after = seen.steps[-1], self._inference.after(seen.steps)
        dusk = ended.dusk if (ended := last.find(DayEnded)) else last.after
        shifts = self._belief_shifts(after)
        exposure = shifts.pop(self._monk)
        conversions = [each for step in seen.steps for each in step.find_all(Converted)]
        return Explanation(
            play,
            _track_shifts(seen.steps, "suspicion"),
            _track_shifts(seen.steps, "clues"),
            seen.clues[self._monk],
            self._rival(seen),
            (state.time, None if seen.ends_day else last.after.time),
            (state.players[seat].held, dusk.players[seat].held),
            0.0 if seen.ends_day else card_risks(after.board)[[*state.players].index(seat)],
            exposure,
            max(shifts.values(), key=lambda shift: shift.after - shift.before),
            gambles,
            None if gambles else own_chance(after, seat, self._monk),
            clues_by_tonight=seen.clues,
            owned_by_a_rival=self._owned,
            converts_at_once=any(each.rule == MEETING for each in conversions),
        )

    def _played_out(self, play: Play) -> tuple[Consequences, tuple[Gamble, ...]]:
        """With middling tiles of another colour wherever a monk finds unknown ones."""
        state, gambles = self._state, []
        entries: list[Entry] = []
        for entry in entries_of(play, self._seat):
            if isinstance(entry, Move) and is_blind(state, entry):
                other = next(monk for monk in MONKS if monk != entry.figure)
                tiles = (Tile(other, _MIDDLING_TILE),) * TILES_IN_A_BUILDING
                entries.append(supposed := Tiles(entry.building, tiles))
                state = apply(state, supposed).after
                chance = self._chance_of_a_tile(entry.figure)
                gambles.append(Gamble(entry.figure, entry.building, chance))
            state = apply(state, entry).after
            entries.append(entry)
        seen = consequences(self._state, entries)
        assert seen
        return seen, tuple(gambles)

    def _chance_of_a_tile(self, monk: str) -> float:
        on_board = Counter(tile for tiles in self._state.tiles.values() for tile in tiles or ())
        unseen = [*(Counter(self._mix.tiles) - on_board).elements()]
        others = sum(tile.colour != monk for tile in unseen)
        ways = comb(len(unseen), TILES_IN_A_BUILDING)
        return 1 - comb(others, TILES_IN_A_BUILDING) / ways if ways else 0.0

    def _rival(self, seen: Consequences) -> tuple[str, str | None, int] | None:
        rivals, clues = self.rivals, seen.clues
        owned = self._owned
        monk = max(MONKS, key=lambda monk: (abs(owned[monk] * clues[monk]), clues[monk]))
        owner = max(rivals, key=lambda seat: rivals[seat][monk])
        if not owned[monk] * clues[monk]:
            return None
        return monk, owner if rivals[owner][monk] >= _LIKELY else None, clues[monk]


def is_blind(state: State, move: Move) -> bool:
    """Whether it sends a monk to tiles that nobody has entered."""
    return move.figure in MONKS and state.tiles[move.building] is None


def _track_shifts(steps: Sequence[Step], track: str) -> tuple[Shift, ...]:
    shifts: dict[str, Shift] = {}
    for change in (c for step in steps for c in step.find_all(TrackChanged) if c.track == track):
        before = shifts[change.monk].before if change.monk in shifts else change.before
        shifts[change.monk] = Shift(change.monk, before, change.after)
    return tuple(shift for shift in shifts.values() if shift.before != shift.after)
