"""A case is a position, what is played in it and what is asked. The engine gives its answer."""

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

YES = "yes"
NO = "no"
# A number, yes or no, or a set of seats or tracks.
Answer = int | str | tuple[str, ...]


class Ask(Enum):
    """What a question asks about the position after the play."""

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
    # Wrong answers that a common misunderstanding leads to, the likeliest first.
    likely_mistakes: tuple[int, ...] = ()
    # Facts that only mislead, so the engine does not keep them: the numbers on the spent tiles,
    # and each seat's secret monk.
    spent_tile_values: tuple[int, ...] = ()
    secret_monks: Mapping[str, str] = {}

    @property
    def moves(self) -> list[Move]:
        return [entry for entry in self.entries if isinstance(entry, Move)]

    def with_house_rules(self, house_rules: frozenset[str]) -> "Case":
        return self._replace(state=self.state._replace(house_rules=house_rules))


class Outcome(NamedTuple):
    """What came of a case's entries, up to the first that was refused."""

    steps: tuple[Step, ...]
    after: State
    refusal: Refusal | None = None


def play(case: Case) -> Outcome:
    """Make the case's entries with the engine."""
    state = case.state
    steps: list[Step] = []
    for entry in case.entries:
        # A move says who would get any clues. Whether there are any is left to the engine.
        hands_out_clues = hooks_of(state).hands_out_clues
        if isinstance(entry, Move) and not hands_out_clues(arrival_of(state, entry)):
            entry = replace(entry, give=())
        try:
            step = apply(state, entry)
        except Refusal as refusal:
            return Outcome(tuple(steps), state, refusal)
        steps.append(step)
        state = step.after
    return Outcome(tuple(steps), state)


def answer_to(case: Case) -> Answer | None:
    """Return the right answer, or None if an entry is refused and that is not the question."""
    steps, after, refusal = play(case)
    if case.ask == Ask.ALLOWED:
        return NO if refusal else YES
    if refusal:
        return None
    last_step = steps[-1]
    match case.ask:
        case Ask.SUSPICION:
            return after.suspicion[case.subject]
        case Ask.CLUES:
            return after.clues[case.subject]
        case Ask.TRACKS:
            changes = last_step.find_all(TrackChanged)
            tracks = {change.track for change in changes if change.before != change.after}
            return tuple(sorted(tracks))
        case Ask.HOUR | Ask.NEXT_HOUR:
            return after.hour
        case Ask.HELD:
            return after.players[case.subject].held
        case Ask.NEW_TILES:
            taken = last_step.find(TileTaken)
            return TILES_IN_A_BUILDING if taken and taken.was_last else 0
        case Ask.NEXT_PLAYER:
            return (after.turn,)
        case Ask.DAY_ENDS:
            return YES if last_step.find(DayEnded) else NO
        case Ask.CARD_TAKER:
            return tuple(ended.seat for ended in last_step.find_all(DayEnded))
        case Ask.REVEAL_DUE:
            return YES if after.phase == Phase.REVEAL else NO
    assert after.result
    if case.ask == Ask.WINNERS:
        return after.result.winners
    return next(score.total for score in after.result.scores if score.seat == case.subject)


def without_variants(case: Case) -> Case:
    """Return the case as someone sees it who overlooks the event and the house rules."""
    plain_case = case._replace(state=case.state._replace(event=None, house_rules=frozenset()))
    if case.moves and case.ask != Ask.ALLOWED:
        # Only an event gives a card a second move.
        return plain_case._replace(entries=(case.moves[0],))
    return plain_case
