"""A position, what is played in it and what is asked; and the engine's answer."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ...engine.effects import DayEnded, TileTaken, TrackChanged
from ...engine.entries import Entry, Move
from ...engine.game import Step, apply
from ...engine.legality import arrival_of
from ...engine.pieces import TILES_IN_A_BUILDING
from ...engine.refusals import Refusal
from ...engine.state import Phase, State
from ...engine.variants import hooks_of

YES, NO = "yes", "no"
# A number, yes or no, or a set of seats or tracks.
Answer = int | str | tuple[str, ...]


class Ask(Enum):
    SUSPICION = auto()
    CLUES = auto()
    TRACKS = auto()
    HOUR = auto()
    HELD = auto()
    NEW_TILES = auto()
    NEXT_PLAYER = auto()
    DAY_ENDS = auto()
    NEXT_HOUR = auto()
    CARD_TAKER = auto()
    REVEAL_DUE = auto()
    SCORE = auto()
    WINNERS = auto()
    ALLOWED = auto()


class Case(NamedTuple):
    state: State
    entries: tuple[Entry, ...]
    ask: Ask
    # The monk or seat that is asked about.
    subject: str = ""
    # Wrong answers that a known stumble leads to, the likeliest first.
    likely_mistakes: tuple[int, ...] = ()
    # Facts that only mislead, so the engine does not keep them: the numbers on the spent tiles,
    # and which monk is secretly whose.
    spent_tile_values: tuple[int, ...] = ()
    owners: Mapping[str, str] = {}

    @property
    def moves(self) -> list[Move]:
        return [entry for entry in self.entries if isinstance(entry, Move)]


class Outcome(NamedTuple):
    steps: tuple[Step, ...]
    after: State
    refusal: Refusal | None = None


def play(case: Case) -> Outcome:
    """A move says who would get any clues. Whether there are any is left to the engine."""
    state = case.state
    steps: list[Step] = []
    for entry in case.entries:
        hands_out_clues = hooks_of(state).hands_out_clues
        if isinstance(entry, Move) and not hands_out_clues(arrival_of(state, entry)):
            entry = replace(entry, give=())
        try:
            steps.append(apply(state, entry))
        except Refusal as refusal:
            return Outcome(tuple(steps), state, refusal)
        state = steps[-1].after
    return Outcome(tuple(steps), state)


def answer_to(case: Case) -> Answer | None:
    """None if the entries cannot be made, unless that is the question."""
    steps, after, refusal = play(case)
    if case.ask == Ask.ALLOWED:
        return NO if refusal else YES
    if refusal:
        return None
    last = steps[-1]
    match case.ask:
        case Ask.SUSPICION:
            return after.suspicion[case.subject]
        case Ask.CLUES:
            return after.clues[case.subject]
        case Ask.TRACKS:
            changes = last.find_all(TrackChanged)
            return tuple(sorted({c.track for c in changes if c.before != c.after}))
        case Ask.HOUR | Ask.NEXT_HOUR:
            return after.hour
        case Ask.HELD:
            return after.players[case.subject].held
        case Ask.NEW_TILES:
            taken = last.find(TileTaken)
            return TILES_IN_A_BUILDING if taken and taken.was_last else 0
        case Ask.NEXT_PLAYER:
            return (after.turn,)
        case Ask.DAY_ENDS:
            return YES if last.find(DayEnded) else NO
        case Ask.CARD_TAKER:
            return tuple(ended.seat for ended in last.find_all(DayEnded))
        case Ask.REVEAL_DUE:
            return YES if after.phase == Phase.REVEAL else NO
    assert after.result
    if case.ask == Ask.WINNERS:
        return after.result.winners
    return next(score.total for score in after.result.scores if score.seat == case.subject)


def forgetting_variants(case: Case) -> Case:
    """The case as someone sees it who overlooks the event and the house rules."""
    state = case.state._replace(event=None, house_rules=frozenset())
    if case.ask == Ask.ALLOWED or not case.moves:
        return case._replace(state=state)
    return case._replace(state=state, entries=(case.moves[0],))
