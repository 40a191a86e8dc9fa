"""The explanation of a play: what it does, what it costs, and what it tells the table."""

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
from .simulator.unknown_piles import unseen_tiles

# Another player is named as a monk's owner from this belief up.
_LIKELY_OWNER = 0.3
# An explanation supposes that unknown tiles have this value, and another monk's colour.
_SUPPOSED_TILE_VALUE = 4
SUPPOSED_SUM = _SUPPOSED_TILE_VALUE * TILES_IN_A_BUILDING


class Shift(NamedTuple):
    """A change in one of a monk's numbers."""

    monk: str
    before: float
    after: float


class Gamble(NamedTuple):
    """A monk is sent to tiles that nobody has entered."""

    monk: str
    building: str
    # That a tile of his colour lies there. The rest of the explanation supposes that none does.
    chance: float


class RivalEffect(NamedTuple):
    """What a play does to the monk whose fate matters most for the other players."""

    monk: str
    # The seat of his likeliest owner, if that is likely enough to name.
    owner: str | None
    # What the play adds to his clues, were the day to end after it.
    clues: int


class Explanation(NamedTuple):
    play: Play
    suspicion: tuple[Shift, ...] = ()
    clues: tuple[Shift, ...] = ()
    # What the play adds to the player's own clues, were the day to end after it.
    own_clues: int = 0
    rival: RivalEffect | None = None
    # The hour before and after. After is None when the play ends the day.
    clock: tuple[int, int | None] = (0, 0)
    # How many time tiles the player holds before and after.
    held_tiles: tuple[int, int] = (0, 0)
    # The chance of taking today's event card on a later turn.
    card_risk: float = 0.0
    # The table's belief that the player owns their real monk.
    exposure: Shift | None = None
    # The same for the other monk whose belief rises most, or for the one who is revealed.
    decoy: Shift | None = None
    gambles: tuple[Gamble, ...] = ()
    # The chance of winning in the position that a move leads to, if that is known.
    chance: float | None = None
    # For guesses: the player's belief in each.
    likelihoods: tuple[float, ...] = ()
    # By monk: what the play adds to his clues, were the day to end after it.
    clues_by_tonight: Mapping[str, int] = {}
    # By monk: the chance that he is another player's.
    owned_by_a_rival: Mapping[str, float] = {}
    # William meets Adso, under the event by which suspicion then becomes clues.
    converts_at_once: bool = False

    def rated(self, at_most: float = 1.0) -> "Explanation":
        """Return a copy whose play has the chance that the review will show, if there is one."""
        chance = self.play.win_chance if self.chance is None else self.chance
        return self._replace(play=self.play._replace(win_chance=min(at_most, chance)))


class Explainer:
    """Explains one player's plays in one position, by making them with the engine."""

    def __init__(self, inference: Inference, secret: Secret, mix: Mix) -> None:
        self._inference = inference
        self._state = inference.state
        self._mix = mix
        self._seat = secret.seat
        self._monk = secret.monk
        self._public_beliefs_about_me = beliefs_of(inference)[secret.seat]
        my_beliefs = beliefs_of(inference, knowing=(secret.seat, secret.monk))
        self.beliefs_about_rivals = {
            seat: chances for seat, chances in my_beliefs.items() if seat != secret.seat
        }
        self._owned_by_a_rival = {monk: self._chance_that_a_rival_owns(monk) for monk in MONKS}

    def _chance_that_a_rival_owns(self, monk: str) -> float:
        return sum(chances[monk] for chances in self.beliefs_about_rivals.values())

    def explain(self, play: Play) -> Explanation:
        if play.guesses:
            return self._explain_guesses(play)
        if play.reveal:
            return self._explain_reveal(play, play.reveal)
        return self._explain_turn(play)

    def _explain_guesses(self, play: Play) -> Explanation:
        likelihoods = tuple(self.beliefs_about_rivals[seat][monk] for seat, monk in play.guesses)
        return Explanation(play, likelihoods=likelihoods)

    def _explain_reveal(self, play: Play, colour: str) -> Explanation:
        step = apply(self._state, as_revealed(self._state, self._seat, colour))
        shifts = self._belief_shifts(self._inference.after([step]))
        return Explanation(play, exposure=shifts[self._monk], decoy=shifts[colour])

    def _explain_turn(self, play: Play) -> Explanation:
        seat = self._seat
        outcome, gambles = self._play_out(play)
        inference_after = self._inference.after(outcome.steps)
        last_step = outcome.steps[-1]
        day_ended = last_step.find(DayEnded)
        state_after = day_ended.dusk if day_ended else last_step.after

        if outcome.ends_day:
            hour_after = None
            card_risk = 0.0
        else:
            hour_after = last_step.after.time
            seat_index = list(self._state.players).index(seat)
            card_risk = card_risks(inference_after.board)[seat_index]

        belief_shifts = self._belief_shifts(inference_after)
        decoy_shifts = [shift for shift in belief_shifts.values() if shift.monk != self._monk]
        return Explanation(
            play=play,
            suspicion=_track_shifts(outcome.steps, "suspicion"),
            clues=_track_shifts(outcome.steps, "clues"),
            own_clues=outcome.clues[self._monk],
            rival=self._rival_effect(outcome.clues),
            clock=(self._state.time, hour_after),
            held_tiles=(self._state.players[seat].held, state_after.players[seat].held),
            card_risk=card_risk,
            exposure=belief_shifts[self._monk],
            decoy=max(decoy_shifts, key=lambda shift: shift.after - shift.before),
            gambles=gambles,
            chance=None if gambles else own_chance(inference_after, seat, self._monk),
            clues_by_tonight=outcome.clues,
            owned_by_a_rival=self._owned_by_a_rival,
            converts_at_once=any(_converts_at_a_meeting(step) for step in outcome.steps),
        )

    def _belief_shifts(self, after: Inference) -> dict[str, Shift]:
        """Return, by monk, the change in the table's belief that this player owns him."""
        old = self._public_beliefs_about_me
        new = beliefs_of(after)[self._seat]
        return {monk: Shift(monk, old[monk], new[monk]) for monk in MONKS}

    def _play_out(self, play: Play) -> tuple[Consequences, tuple[Gamble, ...]]:
        """Make the play, with supposed tiles wherever a monk meets unknown ones."""
        state = self._state
        entries: list[Entry] = []
        gambles = []
        for entry in entries_of(play, self._seat):
            if isinstance(entry, Move) and meets_unknown_tiles(state, entry):
                supposed = _supposed_tiles(entry)
                entries.append(supposed)
                state = apply(state, supposed).after
                chance = self._chance_of_own_tile(entry.figure)
                gambles.append(Gamble(entry.figure, entry.building, chance))
            entries.append(entry)
            state = apply(state, entry).after
        outcome = consequences(self._state, entries)
        assert outcome is not None
        return outcome, tuple(gambles)

    def _chance_of_own_tile(self, monk: str) -> float:
        """Return the chance that an unknown building holds a tile of this monk's colour."""
        unseen = unseen_tiles(self._state, self._mix)
        other_colours = [tile for tile in unseen if tile.colour != monk]
        all_piles = comb(len(unseen), TILES_IN_A_BUILDING)
        if all_piles == 0:
            return 0.0
        piles_without_his = comb(len(other_colours), TILES_IN_A_BUILDING)
        return 1 - piles_without_his / all_piles

    def _rival_effect(self, clues_added: Mapping[str, int]) -> RivalEffect | None:
        # The clues that each monk is expected to add to some other player's score.
        impacts = {monk: self._owned_by_a_rival[monk] * clues_added[monk] for monk in MONKS}
        # Of two equal impacts, harm is named before help.
        monk = max(MONKS, key=lambda monk: (abs(impacts[monk]), clues_added[monk]))
        if impacts[monk] == 0:
            return None
        beliefs = self.beliefs_about_rivals
        owner = max(beliefs, key=lambda seat: beliefs[seat][monk])
        is_likely = beliefs[owner][monk] >= _LIKELY_OWNER
        return RivalEffect(monk, owner if is_likely else None, clues_added[monk])


def meets_unknown_tiles(state: State, move: Move) -> bool:
    """Whether the move sends a monk to tiles that nobody has entered."""
    return move.figure in MONKS and state.tiles[move.building] is None


def _supposed_tiles(move: Move) -> Tiles:
    other_colour = next(monk for monk in MONKS if monk != move.figure)
    tile = Tile(other_colour, _SUPPOSED_TILE_VALUE)
    return Tiles(move.building, (tile,) * TILES_IN_A_BUILDING)


def _converts_at_a_meeting(step: Step) -> bool:
    return any(conversion.rule == MEETING for conversion in step.find_all(Converted))


def _track_shifts(steps: Sequence[Step], track: str) -> tuple[Shift, ...]:
    """Return the net change on this track, over all the steps, for each monk who has one."""
    first_values: dict[str, int] = {}
    last_values: dict[str, int] = {}
    for step in steps:
        for change in step.find_all(TrackChanged):
            if change.track == track:
                first_values.setdefault(change.monk, change.before)
                last_values[change.monk] = change.after
    shifts = [Shift(monk, before, last_values[monk]) for monk, before in first_values.items()]
    return tuple(shift for shift in shifts if shift.before != shift.after)
