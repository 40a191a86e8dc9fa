"""Every play of a hand judged by the forecast, and the best few that differ."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import sqrt
from operator import add
from statistics import fmean
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.pieces import DAY_HOURS, MONKS
from ...engine.state import State
from ..beliefs.move_features import MoveFeatures, conduct_of
from ..simulator.board import MONK_INDEXES, WILLIAM_INDEX, Board, FastMove, Pile
from ..simulator.fast_moves import (
    basic_fast_moves,
    clue_recipient_choices,
    first_use_of,
    max_tiles_to_spend,
    tiles_to_keep_day_going,
)
from .outlook import Appearance, Evaluator

_LONGEST = 8
_MOST_OF_ONE_CARD = 4
# How many plays have every way of spending and handing out tried, and how many a second use.
_REFINED = 10
_FOLLOWED_UP = 4

# What lies in each building.
Piles = Sequence[Pile]


class Candidate(NamedTuple):
    """A whole turn: no act passes up a second use, and two acts use the card twice."""

    merit: float
    card: Card | None
    acts: tuple[FastMove, ...]


class Shortlist:
    def __init__(
        self, state: State, hand: Sequence[Card], outlook: Evaluator, samples: Sequence[Piles]
    ) -> None:
        """Unknown tiles are averaged over `samples`."""
        self._board, self._first = Board(state), state.first_use
        self._hand, self._outlook, self._samples = hand, outlook, samples
        self._target = max(MONK_INDEXES, key=outlook.aims().__getitem__)
        self._guises: dict[object, Appearance] = {}
        worths = {card: 0.0 if self._first else self._worth(card) for card in hand}
        # The points saved by playing this card and keeping the others.
        self._thrift = {card: fmean(worths.values()) - worth for card, worth in worths.items()}

    def lines(self) -> list[Candidate]:
        """All are judged at a glance, and the best closely."""
        lines = [self.judged(None, ())] if self._first else []
        for card in dict.fromkeys(self._hand):
            singles = _best_first(list(self._extended(card, ())))
            lines += singles
            if self._board.hooks.second_use and not self._first:
                for line in self._openers(singles):
                    lines += self._extended(card, line.acts)
        refined = [v for line in self._varied(lines, _REFINED) for v in self._variants(line)]
        best = self._varied(refined, _LONGEST)
        # The best of every other idea is kept too, for a player to compare.
        others = {self.idea_of(line): line for line in reversed(_best_first(lines))}
        ideas = set(map(self.idea_of, best))
        return best + _best_first(
            [self.judged(*line[1:]) for idea, line in others.items() if idea not in ideas]
        )

    def idea_of(self, line: Candidate) -> Hashable:
        """Whether the own monk is helped or harmed, whether another is, and if the day ends."""
        before, after = self._board, self._after(line.acts)
        ways = {
            (monk == self._outlook.monk, new[monk] > old[monk])
            for old, new in ((before.suspicion, after.suspicion), (before.clues, after.clues))
            for monk in MONK_INDEXES
            if old[monk] != new[monk]
        }
        # A monk who is sent to unknown tiles is most likely harmed.
        blind = (
            a.figure
            for a in line.acts
            if a.figure < WILLIAM_INDEX and before.piles[a.building] is None
        )
        ways |= {(monk == self._outlook.monk, True) for monk in blind}
        return *sorted(ways), after.time >= DAY_HOURS

    def enact(
        self, acts: Sequence[FastMove], piles: Piles | None, closely: bool = True
    ) -> tuple[Board, Appearance]:
        """The board after the turn, and how the player then looks. The network is slow to ask."""
        board, conduct = self._board.copy(), MoveFeatures()
        for act in acts:
            if piles and board.piles[act.building] is None and act.figure < WILLIAM_INDEX:
                board.piles[act.building] = piles[act.building]
            before = board.projected_clues(board.suspicion, board.clues)
            conduct = conduct.plus(
                conduct_of(
                    act, board, [*map(int.__sub__, before, board.projected_clues_after(act))]
                )
            )
            board.use(act)
        board.finish_turn()
        if not closely:
            guise = self._outlook.guise
            return board, guise._replace(helped=[*map(add, guise.helped, conduct.helped)])
        key = conduct, board.suspicion, board.clues
        if key not in self._guises:
            self._guises[key] = self._outlook.guise_after(conduct, board)
        return board, self._guises[key]

    def _after(self, acts: Sequence[FastMove]) -> Board:
        board = self._board.copy()
        for act in acts:
            board.use(act)
        return board

    def judged(
        self, card: Card | None, acts: tuple[FastMove, ...], closely: bool = True
    ) -> Candidate:
        is_blind = any(
            act.figure < WILLIAM_INDEX
            and (self._after(acts[:at]) if at else self._board).piles[act.building] is None
            for at, act in enumerate(acts)
        )
        samples = self._samples if is_blind else (None,)
        bonus = self._thrift[card] if card else 0.0
        merits = [self._outlook.merit(*self.enact(acts, s, closely), bonus) for s in samples]
        return Candidate(fmean(merits), card, acts)

    def _worth(self, card: Card) -> float:
        """What playing this card now gives up."""
        weights = self._outlook.weights
        if card.hours is None:
            worth = weights.kept_investigator_card
        else:
            is_own = card.target == MONKS[self._outlook.monk]
            worth = weights.kept_own_monk_card * is_own + weights.kept_hour * card.hours
        return worth * sqrt(min(1.0, 4 * self._board.share_to_come))

    def _extended(self, card: Card, acts: tuple[FastMove, ...]) -> Iterator[Candidate]:
        """These acts followed by each further use, with a likely choice of clues and tiles."""
        board = self._after(acts)
        first = first_use_of(acts[0], card) if acts else self._first
        seen = set()
        for act in basic_fast_moves(board, card, first):
            if board.hands_out_clues(act.figure, act.building):
                act = act._replace(give=(self._target,))
            # Uses that leave the same tracks are one choice. Unknown tiles are all alike too.
            is_blind = act.figure < WILLIAM_INDEX and board.piles[act.building] is None
            outcome = (act.figure, is_blind, board.tracks_after(act))
            if outcome not in seen:
                seen.add(outcome)
                for spend in sorted({0, tiles_to_keep_day_going(board, act.hours)}):
                    yield self.judged(card, (*acts, act._replace(spend=spend)), closely=False)

    def _openers(self, singles: list[Candidate]) -> list[Candidate]:
        """The best first uses, and each figure's best: a poor one may open a good pair."""
        by_figure = {line.acts[0].figure: line for line in reversed(singles)}
        return list(dict.fromkeys([*singles[:_FOLLOWED_UP], *by_figure.values()]))

    def _variants(self, line: Candidate) -> Iterator[Candidate]:
        yield self.judged(line.card, line.acts)
        for at, act in enumerate(line.acts):
            board = self._after(line.acts[:at])
            others = [act._replace(give=give) for give in clue_recipient_choices(board, act)]
            others += [
                act._replace(spend=n) for n in range(max_tiles_to_spend(board, act.hours) + 1)
            ]
            for other in others:
                acts = (*line.acts[:at], other, *line.acts[at + 1 :])
                # A first use must leave the tiles that the second spends.
                if other != act and sum(a.spend for a in acts) <= self._board.held[board.turn]:
                    yield self.judged(line.card, acts)

    def _varied(self, lines: list[Candidate], count: int) -> list[Candidate]:
        """The best lines, but one of those that come to the same, and not all of one card."""
        picked: dict[object, Candidate] = {}
        spare: dict[object, Candidate] = {}
        of_card: Counter[Card | None] = Counter()
        for line in _best_first(lines):
            after = self._after(line.acts)
            standing = after.projected_clues(after.suspicion, after.clues)
            key = (
                line.card,
                *(act.figure for act in line.acts),
                *standing,
                after.time >= DAY_HOURS,
            )
            if key in picked or key in spare:
                continue
            of_card[line.card] += 1
            (picked if of_card[line.card] <= _MOST_OF_ONE_CARD else spare)[key] = line
            if len(picked) == count:
                break
        return _best_first([*picked.values(), *spare.values()][:count])


def _best_first(lines: list[Candidate]) -> list[Candidate]:
    return sorted(lines, key=lambda line: -line.merit)
