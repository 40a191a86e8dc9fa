"""What `stats --json` prints. Its keys are public: add, but never change or remove."""

from typing import Any

from ..scorebook.standings import PlayerStanding, Standings


def stats_json(standings: Standings) -> dict[str, Any]:
    return {"games": standings.games, "players": list(map(_career_json, standings.players))}


def _career_json(career: PlayerStanding) -> dict[str, Any]:
    # Spelled out, so that renaming a field cannot change a public key.
    return {
        "name": career.name,
        "rank": career.rank,
        "games": career.games,
        "wins": round(float(career.wins), 3),
        "wins_by_chance": round(float(career.wins_by_chance), 3),
        "opponents_faced": career.opponents_faced,
        "unmasked": career.unmasked,
        "guessed_right": career.guessed_right,
        "scores": [
            {
                "players": row.players,
                "games": row.games,
                "mean": round(row.mean, 3),
                "best": row.best,
            }
            for row in career.scores
        ],
        "head_to_head": [
            {"opponent": met.opponent, "ahead": met.ahead, "level": met.level, "behind": met.behind}
            for met in career.head_to_head
        ],
        "recent": [
            {"date": game.date, "players": game.players, "place": game.place, "score": game.score}
            for game in career.recent
        ],
    }
