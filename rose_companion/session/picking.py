"""A task as far as it has been picked: what was picked, what is asked next, what it would do."""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine.ballots import Ballot
from ..engine.effects import DayEnded, TrackChanged
from ..engine.entries import Entry
from ..engine.game import Step, apply_all
from ..engine.refusals import Refusal
from ..engine.state import Phase, State
from ..prompt.options import Option, confirmation
from ..prompt.preview import Note, notes_on
from ..prompt.tapping import Asked, Pick, questions_after, walk
from ..text.facts import guesses_line
from ..text.words import Words
from .declined import Declined
from .tasks import SeatTask


class Progress(NamedTuple):
    picks: tuple[Pick, ...]
    # The picks from the first that is not legal.
    unused: tuple[str, ...]
    asked: tuple[Asked, ...]
    outcome: Ballot | tuple[Entry, ...] | None = None
    notes: tuple[Note, ...] = ()
    # The last step that it would make.
    foreseen: Step | None = None
    # Its value stands for the outcome, so a late tap cannot enter what nobody has seen.
    confirmation: Option | None = None

    @property
    def is_confirmed(self) -> bool:
        return self.confirmation is not None and self.unused == (self.confirmation.value,)


def progress_of(
    task: SeatTask,
    picks: Sequence[str],
    seat: str,
    own_monk: str | None,
    state: State,
    words: Words,
    moment: str = "",
) -> Progress:
    """Entries can be confirmed only at the `moment` of their preview. Raises `Declined`."""
    try:
        walked = walk(task.start(), picks)
        asked = tuple(questions_after(walked, state, words))
        progress = Progress(walked.picks, walked.unused, asked, walked.outcome)
        if isinstance(walked.outcome, Ballot):
            return _of_a_ballot(progress, walked.outcome, seat, own_monk, state, words)
        if walked.outcome:
            return _of_entries(progress, walked.outcome, state, words, moment)
        return progress
    except Refusal as refusal:
        raise Declined(refusal, state=state) from None


def _of_entries(
    progress: Progress, entries: Sequence[Entry], state: State, words: Words, moment: str
) -> Progress:
    steps = tuple(apply_all(state, entries))
    changes = [(c.monk, c.track, c.terms) for c in steps[-1].find_all(TrackChanged)]
    ends_the_day = steps[-1].find(DayEnded) is not None
    return progress._replace(
        notes=notes_on(steps, words, has_keys=False),
        foreseen=steps[-1],
        confirmation=_confirming(confirmation(words).label, entries, changes, ends_the_day, moment),
    )


def _of_a_ballot(
    progress: Progress, ballot: Ballot, seat: str, own_monk: str | None, state: State, words: Words
) -> Progress:
    doubts = [Note(doubt, "warning") for doubt in _doubts(ballot, own_monk, state, words)]
    label = words.say("Enter it anyway") if doubts else confirmation(words).label
    return progress._replace(
        notes=(Note(describe_ballot(ballot, seat, state, words), "preview"), *doubts),
        confirmation=_confirming(label, ballot, bool(doubts)),
    )


def _doubts(ballot: Ballot, own_monk: str | None, state: State, words: Words) -> Iterator[str]:
    """Only warnings, since the slip may have been in setting the monk."""
    if own_monk is None:
        return
    own = words.figure(own_monk)
    if state.phase == Phase.REVEAL and ballot.monk == own_monk:
        yield words.say(
            "You said that your monk is {monk}, and you may not reveal your own colour. Check "
            "your identity card.",
            monk=own,
        )
    if state.phase == Phase.VERDICT and ballot.monk != own_monk:
        yield words.say(
            "Earlier you said that your monk is {monk}. Check your identity card.", monk=own
        )


def _confirming(label: str, *outcome: object) -> Option:
    return Option(label, f"confirm:{zlib.crc32(ascii(outcome).encode()):08x}", kind="confirm")


def describe_ballot(ballot: Ballot, seat: str, state: State, words: Words) -> str:
    monk = words.figure(ballot.monk)
    if state.phase == Phase.REVEAL:
        return words.say("You reveal {monk}.", monk=monk)
    own = words.say("Your monk is {monk}.", monk=monk)
    return words.sentences([guesses_line(dict(ballot.guesses), seat, state, words), own])
