"""What `advise --json` prints. Its keys are public: add, but never change or remove."""

from collections.abc import Mapping
from typing import Any

from ..advisor.counsel import Play, Secret, entries_of
from ..advisor.offering import Recommendations
from ..engine.state import State
from ..record.parse.hands import write_card
from ..record.writer import write_entry
from ..text.reasons import reasons
from ..text.words import Words


def advice_json(
    found: Recommendations, secret: Secret, state: State, words: Words
) -> dict[str, Any]:
    in_common, reasons_of_each = reasons(found.explanations, state, words)
    plays = []
    for explanation, own_reasons in zip(found.explanations, reasons_of_each, strict=True):
        why = words.sentences(reason.text for reason in own_reasons)
        plays.append(_play_json(explanation.play, secret.seat, why or in_common))
    return {
        "plays": plays,
        "in_common": in_common,
        "hand": [write_card(card) for card in secret.hand],
        "monk": secret.monk,
        "is_ranked": not found.unknown_tiles,
        "unknown_tiles": list(found.unknown_tiles),
        "beliefs": {seat: _rounded(chances) for seat, chances in found.beliefs.items()},
        "public_chances": _rounded(found.public_chances),
    }


def _play_json(play: Play, seat: str, why: str) -> dict[str, Any]:
    return {
        "entry": write_entry(entries_of(play, seat)[0]),
        "then": write_entry(play.then) if play.then else None,
        "card": write_card(play.card) if play.card else None,
        "win_chance": round(play.win_chance, 3),
        "too_close_to_call": play.is_close,
        "points_behind": round(play.behind, 2),
        "why": why,
    }


def _rounded(chances: Mapping[str, float]) -> dict[str, float]:
    return {key: round(chance, 4) for key, chance in chances.items()}
