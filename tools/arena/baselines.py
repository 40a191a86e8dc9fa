"""Two simple players. They stay fixed, so that results against them can be compared."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from random import Random

from rose_companion.advisor.counsel import Play, Secret
from rose_companion.advisor.simulator.board import Board, FastMove
from rose_companion.advisor.simulator.fast_moves import all_fast_moves, to_engine_move
from rose_companion.engine.cards import Card
from rose_companion.engine.day import awards, unrevealed
from rose_companion.engine.effects import DayEnded
from rose_companion.engine.entries import Move, Pairs
from rose_companion.engine.game import Step
from rose_companion.engine.pieces import DAY_HOURS, MONKS
from rose_companion.engine.state import Phase, State

# A card and its move. None passes up a second use.
Option = tuple[Card, FastMove] | None

_CLUES_FOR_AN_EVENT_CARD = 2


class RandomPlayer:
    """Plays any legal move, and guesses any unrevealed colour."""

    def play(self, steps: Sequence[Step], secret: Secret, rng: Random) -> Play:
        state = steps[-1].after
        if state.phase == Phase.VERDICT:
            return Play(guesses=self._guesses(steps, secret.seat, rng))
        if state.phase == Phase.REVEAL:
            colours = [monk for monk in unrevealed(state, secret.seat) if monk != secret.monk]
            return Play(reveal=rng.choice(colours))
        return self._move(state, secret, rng)

    def best_options(self, board: Board, own: int, options: list[Option]) -> list[Option]:
        """Return the options among which luck decides."""
        return options

    def suspicions(self, steps: Sequence[Step]) -> Counter[tuple[str, str]]:
        """Return, by seat and monk, how much this player would like to make that guess."""
        return Counter()

    def _move(self, state: State, secret: Secret, rng: Random) -> Play:
        board = Board(state)
        is_second_use = state.phase == Phase.AGAIN
        options: list[Option] = []
        for card in secret.hand:
            for move in all_fast_moves(board, card, state.first_use):
                options.append((card, move))
        if is_second_use:
            options.append(None)

        chosen = rng.choice(self.best_options(board, MONKS.index(secret.monk), options))
        if chosen is None:
            return Play()
        card, move = chosen
        return Play(card=card, move=to_engine_move(move, card, is_second_use))

    def _guesses(self, steps: Sequence[Step], seat: str, rng: Random) -> Pairs:
        state = steps[-1].after
        suspicions = self.suspicions(steps)

        def appeal(guesses: Pairs) -> tuple[int, int]:
            possible = [monk for opponent, monk in guesses if monk in unrevealed(state, opponent)]
            return len(possible), sum(suspicions[guess] for guess in guesses)

        opponents = [other for other in state.players if other != seat]
        guess_sets = [
            tuple(zip(opponents, monks, strict=True))
            for monks in permutations(MONKS, len(opponents))
        ]
        rng.shuffle(guess_sets)
        return max(guess_sets, key=appeal)


class GreedyPlayer(RandomPlayer):
    """Maximises the other five monks' mean clues minus its own, as if the day ended now.

    It counts 2 for an event card, and guesses the unrevealed colour that each opponent helped most.
    """

    def best_options(self, board: Board, own: int, options: list[Option]) -> list[Option]:
        merits = [_greedy_merit(board, own, option) for option in options]
        highest = max(merits)
        return [option for option, merit in zip(options, merits, strict=True) if merit == highest]

    def suspicions(self, steps: Sequence[Step]) -> Counter[tuple[str, str]]:
        clues_saved: Counter[tuple[str, str]] = Counter()
        for step in steps:
            if not isinstance(step.entry, Move):
                continue
            seat = step.before.turn
            day_ended = step.find(DayEnded)
            for award in awards(step.before):
                clues_saved[seat, award.monk] += award.clues_after
            for award in awards(day_ended.dusk if day_ended else step.after):
                clues_saved[seat, award.monk] -= award.clues_after
        return clues_saved


def _greedy_merit(board: Board, own: int, option: Option) -> tuple[int, int]:
    """Return the lead that an option leaves, and then a tie-break against spending tiles."""
    if option is None:
        clues = board.projected_clues_now()
        time = board.time
        spend = 0
    else:
        _, move = option
        clues = board.projected_clues_after(move)
        time = board.time + move.hours - move.spend
        spend = move.spend

    own_clues = clues[own]
    others_clues = sum(clues) - own_clues
    if time >= DAY_HOURS:
        own_clues += _CLUES_FOR_AN_EVENT_CARD
    # Totals are compared, and not means, so that ties are exact.
    lead = others_clues - (len(MONKS) - 1) * own_clues
    return lead, -spend
