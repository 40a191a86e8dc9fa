"""Who is ahead over all the finished games. Figures only: no prose and no files."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..engine.setup import likeness
from ..engine.state import Score
from .copies import group_copies
from .people import People
from .selection import EVERY_GAME, Selection
from .summaries import Summary

RECENT_GAMES = 20


class PlayedGame(NamedTuple):
    """One seat in one game."""

    date: str
    players: int
    # From 1. Tied players have the same, and the better, place.
    place: int
    score: int


class Scores(NamedTuple):
    players: int
    games: int
    mean: float
    # The lowest.
    best: int


class HeadToHead(NamedTuple):
    opponent: str
    ahead: int
    level: int
    behind: int


class PlayerStanding(NamedTuple):
    name: str
    # Players with the same lead have the same rank.
    rank: int
    games: int
    # A shared win is split, so each game gives out one win, as it does by chance.
    wins: Fraction
    wins_by_chance: Fraction
    # Wrong guesses need not be recorded, so both counts below are out of this one. A game that
    # has only its scores adds to none of the three.
    opponents_faced: int
    unmasked: int
    guessed_right: int
    scores: tuple[Scores, ...]
    # The most often met first.
    head_to_head: tuple[HeadToHead, ...]
    # The oldest first.
    recent: tuple[PlayedGame, ...]

    @property
    def lead(self) -> Fraction:
        return self.wins - self.wins_by_chance


class Standings(NamedTuple):
    games: int
    # The largest lead over chance first.
    players: tuple[PlayerStanding, ...]
    # How many games are left out until somebody names their encoding.
    awaiting_encoding: int = 0


class _Tally:
    def __init__(self) -> None:
        self.outings: list[PlayedGame] = []
        # How many wins were shared among so many winners.
        self.wins: Counter[int] = Counter()
        self.opponents_faced = self.unmasked = self.guessed_right = 0
        # Ahead, level and behind, by opponent.
        self.meetings: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0])

    def career(self, name: str) -> PlayerStanding:
        totals = defaultdict(list)
        for outing in self.outings:
            totals[outing.players].append(outing.score)
        scores = tuple(
            Scores(players, len(got), math.fsum(got) / len(got), min(got))
            for players, got in sorted(totals.items())
        )
        met = sorted(self.meetings.items(), key=lambda item: (-sum(item[1]), item[0]))
        return PlayerStanding(
            name=name,
            rank=0,
            games=len(self.outings),
            wins=_shares(self.wins.items()),
            wins_by_chance=_shares((row.players, row.games) for row in scores),
            opponents_faced=self.opponents_faced,
            unmasked=self.unmasked,
            guessed_right=self.guessed_right,
            scores=scores,
            head_to_head=tuple(HeadToHead(opponent, *counts) for opponent, counts in met),
            recent=tuple(self.outings[-RECENT_GAMES:]),
        )


def _shares(counts: Iterable[tuple[int, int]]) -> Fraction:
    return sum((Fraction(times, among) for among, times in counts), Fraction())


def _add(game: Summary, people: People, tallies: Mapping[str, _Tally]) -> None:
    """If merged spellings sat at one table, each seat is a game, and nobody is their own rival."""
    seated = list(zip(map(people.name_of, game.names), game.scores, strict=True))
    totals = [(name, score.total) for name, score in seated]
    by_seat = {score.seat: tallies[name] for name, score in seated}
    for name, score in seated:
        tally, total, place = by_seat[score.seat], score.total, 1
        for opponent, theirs in totals:
            place += theirs < total
            if opponent != name:
                tally.meetings[opponent][(total >= theirs) + (total > theirs)] += 1
        tally.outings.append(PlayedGame(game.date, len(seated), place, total))
        if score.seat in game.winners:
            tally.wins[len(game.winners)] += 1
        if isinstance(score, Score):
            tally.opponents_faced += len(seated) - 1
            tally.unmasked += len(score.unmasked_by)
            for guesser in score.unmasked_by:
                by_seat[guesser].guessed_right += 1


def standings_of(
    games: Sequence[Summary], aliases: Mapping[str, str], selection: Selection = EVERY_GAME
) -> Standings:
    """`games` are a shelf's: of every kind, the newest first."""
    chosen = [copies.chosen for copies in group_copies(games)]
    people = People(aliases, chosen)
    finished = [game for game in reversed(chosen) if game.counts and selection.holds(game)]
    tallies: defaultdict[str, _Tally] = defaultdict(_Tally)
    for game in finished:
        _add(game, people, tallies)
    careers = [tally.career(name) for name, tally in tallies.items()]
    careers.sort(key=lambda career: (-career.lead, -career.games, likeness(career.name)))
    ranks: dict[Fraction, int] = {}
    ranked = (c._replace(rank=ranks.setdefault(c.lead, n)) for n, c in enumerate(careers, 1))
    awaiting_encoding = sum(game.needs_encoding for game in chosen)
    return Standings(len(finished), tuple(ranked), awaiting_encoding)
