"""What is odd about an entry that the rules allow, so that the table can be asked about it."""

import datetime
from collections.abc import Iterable

from ..engine.conflicts import check_step
from ..engine.entries import Date, FinalScores
from ..engine.game import Step
from ..engine.refusals import Refusal
from ..engine.score_limits import is_unlikely, possible_totals
from ..engine.state import BareScore, Phase, State
from .refusal_text import explain_refusal
from .words import Words


def doubts_about(steps: Iterable[Step], words: Words) -> list[str]:
    doubts = []
    for step in steps:
        match step.entry:
            case Date(day) if day > datetime.date.today().isoformat():
                doubts.append(words.say("{date} is in the future.", date=day))
            case FinalScores(scores):
                for score in scores:
                    if is_unlikely(step.before, score):
                        doubts.append(_doubt_about_score(score, step.before, words))
    return doubts


def explain_conflict(step: Step, words: Words) -> str:
    """Say what is wrong or odd about an entry that a record holds, or return "" if nothing is."""
    try:
        check_step(step)
    except Refusal as refusal:
        return explain_refusal(refusal, step.before, words)
    return words.sentences(doubts_about([step], words))


def _doubt_about_score(score: BareScore, state: State, words: Words) -> str:
    player = words.names(state)[score.seat]
    totals = possible_totals(state, score)
    if score.monk is None and score.total < totals[0]:
        return words.say(
            "{player} has {total}, but with any monk would score at least {least}.",
            player=player,
            total=score.total,
            least=totals[0],
        )
    if score.monk is None:
        return words.say(
            "{player} has {total}, but no monk's clues add up to that.",
            player=player,
            total=score.total,
        )
    values = {
        "player": player,
        "total": score.total,
        "monk": words.figure(score.monk),
        "clues": state.clues[score.monk],
    }
    if state.phase == Phase.VERDICT:
        return words.say(
            "{player} has {total}, but {monk}'s clues are at {clues}, which gives {totals}.",
            totals=words.any_of(totals),
            **values,
        )
    return words.say(
        "{player} has {total}, but {monk}'s clues are at {clues}, which gives at least {least}.",
        least=totals[0],
        **values,
    )
