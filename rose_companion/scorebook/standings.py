"""Who is ahead over all the finished games. Figures only: no prose and no files."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..engine.pieces import MONKS, SEATS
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
    # Where only the winner is known, nobody has a score, and only a winner has a place.
    place: int | None
    score: int | None
    monk: str | None
    # How many players won the game.
    winners: int
    # The record.
    path: str

    @property
    def is_won(self) -> bool:
        return self.place == 1

    @property
    def is_shared_win(self) -> bool:
        return self.is_won and self.winners > 1


class MonkRecord(NamedTuple):
    """How often a person was this monk, and how often they won as him."""

    monk: str
    games: int
    games_won: int


class ScoreStatistics(NamedTuple):
    """A person's scores in their games with this many players."""

    players: int
    games: int
    mean: float
    # The lowest.
    best: int


class HeadToHead(NamedTuple):
    """How often a person finished ahead of an opponent, level with them, and behind them."""

    opponent: str
    ahead: int
    level: int
    behind: int


class PlayerStanding(NamedTuple):
    name: str
    # Players with the same lead have the same rank.
    rank: int
    # Players with as many games won have the same rank. A hidden player has none.
    rank_by_wins: int | None
    is_hidden: bool
    games: int
    # The shared wins are among the games won.
    games_won: int
    shared_wins: int
    # Here a shared win is split, so each game gives out one win, as it does by chance.
    wins: Fraction
    wins_by_chance: Fraction
    # Wrong guesses need not be recorded, so both counts below are out of this one. A game that
    # has only its scores or its winner adds to none of the three.
    opponents_faced: int
    unmasked: int
    guessed_right: int
    scores: tuple[ScoreStatistics, ...]
    # The most often played first.
    monks: tuple[MonkRecord, ...]
    # The most often met first.
    head_to_head: tuple[HeadToHead, ...]
    # The oldest first.
    recent: tuple[PlayedGame, ...]

    @property
    def lead(self) -> Fraction:
        """How many more wins they have than chance would give."""
        return self.wins - self.wins_by_chance

    @property
    def win_rate(self) -> float:
        return self.games_won / self.games

    @property
    def best_score(self) -> int | None:
        return min((scores.best for scores in self.scores), default=None)


class Standings(NamedTuple):
    games: int
    # Everybody, the largest lead over chance first.
    players: tuple[PlayerStanding, ...]
    # How many games are left out until somebody names their encoding.
    awaiting_encoding: int = 0

    @property
    def by_wins(self) -> list[PlayerStanding]:
        """The players who are not hidden, the one with the most games won first."""
        shown = [player for player in self.players if not player.is_hidden]
        return sorted(shown, key=_order_by_wins)

    @property
    def hidden_names(self) -> list[str]:
        return sorted((player.name for player in self.players if player.is_hidden), key=likeness)


def _order_by_wins(player: PlayerStanding) -> tuple[int, float, int, int, str]:
    return (
        -player.games_won,
        -player.win_rate,
        player.shared_wins,
        -player.games,
        likeness(player.name),
    )


class _Tally:
    """One person's running totals."""

    def __init__(self) -> None:
        self.games: list[PlayedGame] = []
        self.opponents_faced = 0
        self.unmasked = 0
        self.guessed_right = 0
        # These three are counted by opponent.
        self.ahead_of: Counter[str] = Counter()
        self.level_with: Counter[str] = Counter()
        self.behind: Counter[str] = Counter()

    def add_meeting(self, opponent: str, own_place: int | None, their_place: int | None) -> None:
        """Count who was ahead. A player with no known place is behind the winners, and no more."""
        if own_place is None and their_place is None:
            return
        own = own_place or math.inf
        theirs = their_place or math.inf
        if own < theirs:
            self.ahead_of[opponent] += 1
        elif own == theirs:
            self.level_with[opponent] += 1
        else:
            self.behind[opponent] += 1

    def unranked_standing(self, name: str, is_hidden: bool) -> PlayerStanding:
        games_won = [game for game in self.games if game.is_won]
        shared_wins = [game for game in games_won if game.is_shared_win]
        wins_by_winner_count = Counter(game.winners for game in games_won)
        wins = [Fraction(count, winners) for winners, count in wins_by_winner_count.items()]
        games_by_size = Counter(game.players for game in self.games)
        wins_by_chance = [Fraction(count, players) for players, count in games_by_size.items()]
        return PlayerStanding(
            name=name,
            rank=0,
            rank_by_wins=None,
            is_hidden=is_hidden,
            games=len(self.games),
            games_won=len(games_won),
            shared_wins=len(shared_wins),
            wins=sum(wins, Fraction()),
            wins_by_chance=sum(wins_by_chance, Fraction()),
            opponents_faced=self.opponents_faced,
            unmasked=self.unmasked,
            guessed_right=self.guessed_right,
            scores=self._score_statistics(),
            monks=self._monk_records(),
            head_to_head=self._head_to_head(),
            recent=tuple(self.games[-RECENT_GAMES:]),
        )

    def _score_statistics(self) -> tuple[ScoreStatistics, ...]:
        scores_by_player_count = defaultdict(list)
        for game in self.games:
            if game.score is not None:
                scores_by_player_count[game.players].append(game.score)
        return tuple(
            ScoreStatistics(
                players, len(scores), mean=math.fsum(scores) / len(scores), best=min(scores)
            )
            for players, scores in sorted(scores_by_player_count.items())
        )

    def _monk_records(self) -> tuple[MonkRecord, ...]:
        games = Counter(game.monk for game in self.games)
        games_won = Counter(game.monk for game in self.games if game.is_won)
        records = [MonkRecord(monk, games[monk], games_won[monk]) for monk in MONKS if games[monk]]
        return tuple(sorted(records, key=lambda record: -record.games))

    def _head_to_head(self) -> tuple[HeadToHead, ...]:
        meetings = self.ahead_of + self.level_with + self.behind
        opponents = sorted(meetings, key=lambda opponent: (-meetings[opponent], opponent))
        return tuple(
            HeadToHead(name, self.ahead_of[name], self.level_with[name], self.behind[name])
            for name in opponents
        )


def _add_game(game: Summary, people: People, tallies: Mapping[str, _Tally]) -> None:
    """Add a finished game to the tally of each of its players.

    If two seats' names were merged into one person, each seat counts as a game of theirs, and
    they are not their own opponent.
    """
    result = game.result
    assert result, "only a finished game is counted"
    names = {seat: people.name_of(name) for seat, name in zip(SEATS, game.names, strict=False)}
    places = {seat: result.place_of_seat(seat) for seat in names}
    for seat, name in names.items():
        tally = tallies[name]
        score = result.score_of(seat)
        played = PlayedGame(
            date=game.date,
            players=len(names),
            place=places[seat],
            score=score.total if score else None,
            monk=score.monk if score else None,
            winners=len(game.winners),
            path=game.path,
        )
        tally.games.append(played)
        for other_seat, opponent in names.items():
            if opponent != name:
                tally.add_meeting(opponent, places[seat], places[other_seat])
        if isinstance(score, Score):
            tally.opponents_faced += len(names) - 1
            tally.unmasked += len(score.unmasked_by)
            for guesser in score.unmasked_by:
                tallies[names[guesser]].guessed_right += 1


def games_that_count(distinct_games: Iterable[Summary], selection: Selection) -> list[Summary]:
    return [game for game in distinct_games if game.counts_in_standings and selection.holds(game)]


def standings_of(
    games: Sequence[Summary],
    aliases: Mapping[str, str],
    selection: Selection = EVERY_GAME,
    hidden_players: Collection[str] = (),
) -> Standings:
    """Work out the standings. `games` may hold copies, practice games and unfinished ones."""
    distinct_games = [copies.chosen for copies in group_copies(games)]
    people = People(aliases, distinct_games)
    counted_games = games_that_count(distinct_games, selection)
    tallies: defaultdict[str, _Tally] = defaultdict(_Tally)
    for game in reversed(counted_games):  # The oldest first.
        _add_game(game, people, tallies)
    hidden = {likeness(name) for name in hidden_players}
    players = [
        tally.unranked_standing(name, is_hidden=likeness(name) in hidden)
        for name, tally in tallies.items()
    ]
    return Standings(
        games=len(counted_games),
        players=_ranked_by_lead(_with_ranks_by_wins(players)),
        awaiting_encoding=sum(game.needs_encoding for game in distinct_games),
    )


def _with_ranks_by_wins(players: list[PlayerStanding]) -> list[PlayerStanding]:
    """Give a rank to each who is not hidden. Equal wins share the rank of the first."""
    shown = sorted((player for player in players if not player.is_hidden), key=_order_by_wins)
    rank_by_games_won: dict[int, int] = {}
    ranked = [player for player in players if player.is_hidden]
    for position, player in enumerate(shown, start=1):
        rank = rank_by_games_won.setdefault(player.games_won, position)
        ranked.append(player._replace(rank_by_wins=rank))
    return ranked


def _ranked_by_lead(players: list[PlayerStanding]) -> tuple[PlayerStanding, ...]:
    """Sort the players and set their ranks. Equal leads share the rank of the first."""
    in_order = sorted(
        players, key=lambda player: (-player.lead, -player.games, likeness(player.name))
    )
    rank_by_lead: dict[Fraction, int] = {}
    ranked = []
    for position, player in enumerate(in_order, start=1):
        rank = rank_by_lead.setdefault(player.lead, position)
        ranked.append(player._replace(rank=rank))
    return tuple(ranked)
