"""What `advise --json` prints. Its keys are public: add, but never change or remove."""

from typing import Any

from ..advisor.grounds import Counsel, entries_of
from ..engine.state import State
from ..record.hands import write_card
from ..record.writer import write_entry
from ..text.advice import why
from ..text.words import Words


def advice_json(found: Counsel, seat: str, state: State, words: Words) -> dict[str, Any]:
    plays = [
        {
            "entry": write_entry(entries_of(grounds.play, seat)[0]),
            "then": write_entry(grounds.play.then) if grounds.play.then else None,
            "card": write_card(grounds.play.card) if grounds.play.card else None,
            "win_chance": round(grounds.play.win_chance, 3),
            "too_close_to_call": grounds.play.is_close,
            "why": why(grounds, state, words),
        }
        for grounds in found.grounds
    ]
    table = {s: {m: round(p, 4) for m, p in row.items()} for s, row in found.beliefs.items()}
    return {"plays": plays, "beliefs": table}
