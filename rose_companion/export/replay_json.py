"""The object that `replay --json` prints. Its keys are public: add, but never change or remove."""

from typing import Any

from ..record.document import Document
from ..text.problems import explain
from ..text.words import Words


def error_of(document: Document, words: Words) -> dict[str, Any] | None:
    if document.problem is None:
        return None
    return {
        "line": document.lines_read + 1 if document.lines else 0,
        "message": explain(document.problem, document.state, words),
    }


def replay_json(document: Document, words: Words) -> dict[str, Any]:
    state, result = document.state, document.state.result
    return {
        "waiting_for": state.phase.value,
        "tracking": state.tracking.value,
        "day": state.day,
        "hour": state.hour,
        "turn": state.turn,
        "event": state.event,
        "house_rules": sorted(state.house_rules),
        "suspicion": dict(state.suspicion),
        "clues": dict(state.clues),
        "figures": dict(state.figures),
        "tiles": {
            building: None if tiles is None else sorted(map(str, tiles))
            for building, tiles in state.tiles.items()
        },
        "players": {
            seat: {
                "name": player.name,
                "held": player.held,
                "cards": player.cards,
                "revealed": list(player.revealed),
            }
            for seat, player in state.players.items()
        },
        "result": None
        if result is None
        else {
            "scores": {line.seat: line.total for line in result.scores},
            "winners": list(result.winners),
        },
        "error": error_of(document, words),
    }
