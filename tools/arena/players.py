"""Who sits in the arena, and one seeded game between them. The two baselines stay fixed."""

import random
from itertools import permutations
from typing import NamedTuple

from rose_companion.advisor.beliefs.inference import infer
from rose_companion.advisor.bots.dealing import Dealer
from rose_companion.advisor.bots.habits import play_in_style
from rose_companion.advisor.bots.levels import LEVELS, advised_play, bot_play
from rose_companion.advisor.counsel import Play
from rose_companion.advisor.simulator.board import Board
from rose_companion.advisor.simulator.fast_moves import all_fast_moves, to_engine_move
from rose_companion.advisor.weights import WEIGHTS
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.day import awards, unrevealed
from rose_companion.engine.effects import DayEnded
from rose_companion.engine.entries import Guess, Identity, Join, Move, Reveal, Skip, SwitchRule
from rose_companion.engine.game import apply
from rose_companion.engine.pieces import DAY_HOURS, MONKS, SEATS
from rose_companion.engine.state import Phase, State

from .old_bots import OldHardBot

PROCESSES = 2
# Reported games use seeds from the first on. Tuning and fitting use those from the second.
FIRST_SEED, TUNING_SEEDS = 1000, 10_000


class RandomPlayer:
    """Plays any legal move, and guesses any unrevealed colour."""

    def play(self, steps, secret, rng):
        state = steps[-1].after
        if state.phase == Phase.VERDICT:
            return Play(guesses=tuple(self.guesses(steps, secret, rng).items()))
        if state.phase == Phase.REVEAL:
            colours = [monk for monk in unrevealed(state, secret.seat) if monk != secret.monk]
            return Play(0, reveal=rng.choice(colours))
        board, again = Board(state), state.phase == Phase.AGAIN
        options = [(c, a) for c in secret.hand for a in all_fast_moves(board, c, state.first_use)]
        card, fast_move = rng.choice(self.best(board, secret, options + [(None, None)] * again))
        return Play(0, card, fast_move and to_engine_move(fast_move, card, again))

    def best(self, board, secret, options):
        return options

    def guesses(self, steps, secret, rng):
        state = steps[-1].after
        others = [seat for seat in state.players if seat != secret.seat]
        liking = self.liking(steps)
        sets = [dict(zip(others, p, strict=True)) for p in permutations(MONKS, len(others))]
        rng.shuffle(sets)
        return max(
            sets,
            key=lambda made: (
                sum(monk in unrevealed(state, seat) for seat, monk in made.items()),
                sum(liking.get(pair, 0) for pair in made.items()),
            ),
        )

    def liking(self, steps):
        return {}


class GreedyPlayer(RandomPlayer):
    """Maximises the other five monks' mean clues minus its own as if the day ended now, counts 2
    for an event card, and guesses the unrevealed colour that each opponent helped most."""

    def best(self, board, secret, options):
        own = MONKS.index(secret.monk)

        def merit(fast_move):
            if fast_move:
                clues, time = (
                    board.projected_clues_after(fast_move),
                    board.time + fast_move.hours - fast_move.spend,
                )
            else:
                clues, time = board.projected_clues(board.suspicion, board.clues), board.time
            # In fifths of a clue, so that ties are exact. No tile is spent for nothing.
            fifths = sum(clues) - 6 * clues[own] - 5 * 2 * (time >= DAY_HOURS)
            return fifths, -fast_move.spend if fast_move else 0

        merits = [merit(fast_move) for _, fast_move in options]
        most = max(merits)
        return [option for option, found in zip(options, merits, strict=True) if found == most]

    def liking(self, steps):
        helped = {}
        for step in steps:
            if isinstance(step.entry, Move):
                ended = step.find(DayEnded)
                for sign, state in ((1, step.before), (-1, ended.dusk if ended else step.after)):
                    for row in awards(state):
                        pair = (step.before.turn, row.monk)
                        helped[pair] = helped.get(pair, 0) + sign * row.clues_after
        return helped


class Styled(NamedTuple):
    style: tuple

    def play(self, steps, secret, rng):
        return play_in_style(self.style, infer(steps), secret, rng)


class Advised(NamedTuple):
    """A hard bot with other weights."""

    weights: tuple = WEIGHTS

    def play(self, steps, secret, rng):
        return advised_play(steps, secret, assumed_mix(), rng.randrange(1 << 30), self.weights)


class Bot(NamedTuple):
    level: str

    def play(self, steps, secret, rng):
        return bot_play(self.level, steps, secret, assumed_mix(), rng.randrange(1 << 30))


PLAYERS = {"random": RandomPlayer(), "greedy": GreedyPlayer(), **{x: Bot(x) for x in LEVELS}}
PLAYERS["old-hard"] = OldHardBot()


class Game(NamedTuple):
    steps: list
    monks: dict
    # For each decision: how many steps came before it, the player's secret and their play.
    decisions: list

    def evenings(self):
        """The steps up to each day's end."""
        return [self.steps[: at + 1] for at, step in enumerate(self.steps) if step.find(DayEnded)]

    def share(self, seat):
        winners = self.steps[-1].after.result.winners
        return (seat in winners) / len(winners)

    def lead(self, seat):
        """How many points lower this seat's score is than the best other."""
        totals = {score.seat: score.total for score in self.steps[-1].after.result.scores}
        own = totals.pop(seat)
        return min(totals.values()) - own


def play_game(players, seed, house_rules=()):
    """The engine judges every entry."""
    table = dict(zip(SEATS, players, strict=False))
    dealer = Dealer(list(table), assumed_mix(), seed)
    rngs = {seat: random.Random(f"{seed} {seat}") for seat in table}
    steps, decisions = [], []

    def enter(entry, card=None):
        steps.append(apply(steps[-1].after if steps else State(), entry))
        dealer.follow(steps[-1], card)

    def ask(seat):
        secret = dealer.secret(seat, steps[-1].after)
        decisions.append((len(steps), secret, table[seat].play(steps, secret, rngs[seat])))
        return decisions[-1][-1]

    for entry in (*(Join(seat, seat) for seat in table), *map(SwitchRule, house_rules)):
        enter(entry)
    while (state := steps[-1].after).phase != Phase.VERDICT:
        if entry := dealer.due(state):
            enter(entry)
        elif state.phase == Phase.REVEAL:
            enter(Reveal(tuple((seat, ask(seat).reveal) for seat in table)))
        else:
            play = ask(state.turn)
            enter(play.move or Skip(), play.card)
    for guess in [Guess(seat, ask(seat).guesses) for seat in table]:
        enter(guess)
    enter(Identity(tuple(dealer.monks.items())))
    return Game(steps, dealer.monks, decisions)


def match(hero, rivals, seed):
    """One against the others. Returns the game and the one's seat, which rotates with the seed."""
    at = seed % (len(rivals) + 1)
    return play_game([*rivals[:at], hero, *rivals[at:]], seed), SEATS[at]
