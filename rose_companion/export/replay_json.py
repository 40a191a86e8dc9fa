"""The object that `replay --json` prints. Its keys are public: add, but never change or remove."""

from collections.abc import Iterable
from typing import Any

from ..engine.events import event_in_force
from ..engine.pieces import Tile
from ..engine.state import Result
from ..record.document import Document
from ..text.problems import explain_problem
from ..text.words import Words


def error_of(document: Document, words: Words) -> dict[str, Any] | None:
    """Return the line and the message of the record's first mistake, or None if it has none."""
    if document.problem is None:
        return None
    return {
        "line": document.lines_read + 1 if document.lines else 0,
        "message": explain_problem(document.problem, document.state, words),
    }


def replay_json(document: Document, words: Words) -> dict[str, Any]:
    state = document.state
    return {
        "waiting_for": state.phase.value,
        "tracking": state.tracking.value,
        "day": state.day,
        "hour": state.hour,
        "turn": state.turn,
        "event": event_in_force(state.event),
        "house_rules": sorted(state.house_rules),
        "suspicion": dict(state.suspicion),
        "clues": dict(state.clues),
        "figures": dict(state.figures),
        "tiles": {building: _tiles_json(tiles) for building, tiles in state.tiles.items()},
        "players": {
            seat: {
                "name": player.name,
                "held": player.held,
                "cards": player.cards,
                "revealed": list(player.revealed),
            }
            for seat, player in state.players.items()
        },
        "result": _result_json(state.result),
        "error": error_of(document, words),
    }


def _tiles_json(tiles: Iterable[Tile] | None) -> list[str] | None:
    if tiles is None:
        return None
    return sorted(str(tile) for tile in tiles)


def _result_json(result: Result | None) -> dict[str, Any] | None:
    if result is None:
        return None
    return {
        "scores": {score.seat: score.total for score in result.scores},
        "winners": list(result.winners),
    }
