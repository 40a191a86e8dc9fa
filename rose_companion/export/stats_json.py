"""What `stats --json` prints. Its keys are public: add, but never change or remove."""

from typing import Any

from ..scorebook.standings import PlayerStanding, Standings


def stats_json(standings: Standings) -> dict[str, Any]:
    players = [_player_json(player) for player in standings.players]
    return {"games": standings.games, "players": players}


def _player_json(player: PlayerStanding) -> dict[str, Any]:
    # Spelled out, so that renaming a field cannot change a public key.
    return {
        "name": player.name,
        "rank": player.rank,
        "games": player.games,
        "wins": round(float(player.wins), 3),
        "wins_by_chance": round(float(player.wins_by_chance), 3),
        "games_won": player.games_won,
        "shared_wins": player.shared_wins,
        "rank_by_wins": player.rank_by_wins,
        "hidden": player.is_hidden,
        "opponents_faced": player.opponents_faced,
        "unmasked": player.unmasked,
        "guessed_right": player.guessed_right,
        "scores": [
            {
                "players": row.players,
                "games": row.games,
                "mean": round(row.mean, 3),
                "best": row.best,
            }
            for row in player.scores
        ],
        "monks": [
            {"monk": row.monk, "games": row.games, "games_won": row.games_won}
            for row in player.monks
        ],
        "head_to_head": [
            {"opponent": row.opponent, "ahead": row.ahead, "level": row.level, "behind": row.behind}
            for row in player.head_to_head
        ],
        "recent": [
            {"date": game.date, "players": game.players, "place": game.place, "score": game.score}
            for game in player.recent
        ],
    }
