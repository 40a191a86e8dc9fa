"""The best few turns of a hand that really differ."""

from collections import Counter
from collections.abc import Hashable, Sequence

from ...engine.cards import Card
from ...engine.pieces import DAY_HOURS
from ..simulator.board import MONK_INDEXES, Board, FastMove
from ..simulator.fast_moves import (
    basic_fast_moves,
    clue_recipient_choices,
    first_use_of,
    max_tiles_to_spend,
    tiles_to_keep_day_going,
)
from .turns import Candidate, TurnJudge, best_first

_SHORTLIST_LENGTH = 8
_MOST_OF_ONE_CARD = 4
# How many turns are tried with every way to spend tiles and hand out clues.
_TURNS_REFINED = 10
# How many of a card's best first uses are tried with every second use.
_FIRST_USES_FOLLOWED_UP = 4


def shortlist(judge: TurnJudge) -> list[Candidate]:
    """Return the best turns, the best first. All are judged roughly, and the best in full."""
    rough = _rough_candidates(judge)
    refined = []
    for candidate in _best_that_differ(judge.board, rough, _TURNS_REFINED):
        refined += _variants(judge, candidate)
    best = _best_that_differ(judge.board, refined, _SHORTLIST_LENGTH)
    others = _best_of_other_ideas(judge, rough, best)
    return best_first(best + others)


def idea_of(judge: TurnJudge, candidate: Candidate) -> Hashable:
    """Return a value that is equal for turns that do the same kind of thing.

    It says whether the player's own monk is helped or harmed, whether any other is, and
    whether the day ends.
    """
    before = judge.board
    after = before.after(candidate.moves)
    own = judge.evaluator.monk
    # Pairs of whether the monk is the player's own, and whether he is harmed.
    effects = set()
    for old, new in ((before.suspicion, after.suspicion), (before.clues, after.clues)):
        for monk in MONK_INDEXES:
            if new[monk] != old[monk]:
                effects.add((monk == own, new[monk] > old[monk]))
    for move in candidate.moves:
        # A monk who is sent to unknown tiles is most likely harmed.
        if before.meets_unknown_tiles(move):
            effects.add((move.figure == own, True))
    ends_day = after.time >= DAY_HOURS
    return (*sorted(effects), ends_day)


def _rough_candidates(judge: TurnJudge) -> list[Candidate]:
    scapegoat = judge.evaluator.best_monk_to_give_clues()
    may_use_twice = judge.board.hooks.second_use and not judge.first_use
    candidates = []
    if judge.first_use:
        passing = judge.judge(card=None, moves=())
        candidates.append(passing)
    for card in dict.fromkeys(judge.hand):
        single_uses = best_first(_with_one_more_use(judge, card, (), scapegoat))
        candidates += single_uses
        if may_use_twice:
            for first in _worth_following_up(single_uses):
                candidates += _with_one_more_use(judge, card, first.moves, scapegoat)
    return candidates


def _with_one_more_use(
    judge: TurnJudge, card: Card, moves_so_far: tuple[FastMove, ...], scapegoat: int
) -> list[Candidate]:
    """Judge each next use of the card roughly. Any clues that it hands out go to `scapegoat`."""
    board = judge.board.after(moves_so_far)
    first_use = first_use_of(moves_so_far[0], card) if moves_so_far else judge.first_use
    candidates = []
    seen = set()
    for move in basic_fast_moves(board, card, first_use):
        if board.hands_out_clues(move.figure, move.building):
            move = move._replace(give=(scapegoat,))
        # Uses that leave the same tracks are one choice. Unknown tiles are all alike too.
        outcome = (move.figure, board.meets_unknown_tiles(move), board.tracks_after(move))
        if outcome in seen:
            continue
        seen.add(outcome)

        candidates.append(judge.judge(card, (*moves_so_far, move), roughly=True))
        spend = tiles_to_keep_day_going(board, move.hours)
        if spend:
            paid_move = move._replace(spend=spend)
            candidates.append(judge.judge(card, (*moves_so_far, paid_move), roughly=True))
    return candidates


def _worth_following_up(ranked_first_uses: list[Candidate]) -> list[Candidate]:
    """Return the best first uses, and each figure's best, as a poor one may open a good pair."""
    best_by_figure = {}
    # From the worst to the best, so that a better one replaces a worse.
    for candidate in reversed(ranked_first_uses):
        best_by_figure[candidate.moves[0].figure] = candidate
    chosen = ranked_first_uses[:_FIRST_USES_FOLLOWED_UP]
    return chosen + [candidate for candidate in best_by_figure.values() if candidate not in chosen]


def _variants(judge: TurnJudge, candidate: Candidate) -> list[Candidate]:
    """Judge the turn in full, and likewise each other way to hand out its clues or pay for it."""
    tiles_held = judge.board.held[judge.board.turn]
    variants = [judge.judge(candidate.card, candidate.moves)]
    for index, move in enumerate(candidate.moves):
        earlier = candidate.moves[:index]
        later = candidate.moves[index + 1 :]
        for alternative in _alternatives(judge.board.after(earlier), move):
            moves = (*earlier, alternative, *later)
            # A first use must leave the tiles that the second spends.
            if sum(use.spend for use in moves) <= tiles_held:
                variants.append(judge.judge(candidate.card, moves))
    return variants


def _alternatives(board: Board, move: FastMove) -> list[FastMove]:
    gives = clue_recipient_choices(board, move)
    spends = range(max_tiles_to_spend(board, move.hours) + 1)
    other_gives = [move._replace(give=give) for give in gives if give != move.give]
    other_spends = [move._replace(spend=spend) for spend in spends if spend != move.spend]
    return other_gives + other_spends


def _best_that_differ(board: Board, candidates: Sequence[Candidate], count: int) -> list[Candidate]:
    """Return the best turns, with one for each outcome, and not too many of one card."""
    picked = []
    # Those of a card that has its share already. They are used only if too few are picked.
    reserves = []
    seen = set()
    count_by_card: Counter[Card | None] = Counter()
    for candidate in best_first(candidates):
        outcome = _outcome(board, candidate)
        if outcome in seen:
            continue
        seen.add(outcome)
        count_by_card[candidate.card] += 1
        if count_by_card[candidate.card] <= _MOST_OF_ONE_CARD:
            picked.append(candidate)
        else:
            reserves.append(candidate)
        if len(picked) == count:
            break
    return best_first((picked + reserves)[:count])


def _outcome(board: Board, candidate: Candidate) -> Hashable:
    after = board.after(candidate.moves)
    figures = tuple(move.figure for move in candidate.moves)
    ends_day = after.time >= DAY_HOURS
    return (candidate.card, figures, tuple(after.projected_clues_now()), ends_day)


def _best_of_other_ideas(
    judge: TurnJudge, candidates: Sequence[Candidate], chosen: Sequence[Candidate]
) -> list[Candidate]:
    """Return the best turn of each idea that no chosen turn has, for a player to compare."""
    best_by_idea = {}
    # From the worst to the best, so that a better one replaces a worse.
    for candidate in reversed(best_first(candidates)):
        best_by_idea[idea_of(judge, candidate)] = candidate
    chosen_ideas = {idea_of(judge, candidate) for candidate in chosen}
    return [
        judge.judge(candidate.card, candidate.moves)
        for idea, candidate in best_by_idea.items()
        if idea not in chosen_ideas
    ]
