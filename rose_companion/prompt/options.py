"""The answers on offer for a reading of the prompt."""

import random
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..content.components import components
from ..engine.entries import Place
from ..engine.pieces import BUILDINGS
from ..engine.questions import DONE, NONE, Question
from ..engine.state import Phase, State
from ..record.writer import write_entry
from ..text.words import Words, message
from .phrasing import ask, label, spell
from .reading import Reading
from .typed_answers import NO_TILE_KEY, VOCABULARY

CONFIRM = "confirm"
DISMISS = "dismiss"

_DISMISSALS = {
    "name": message("That is everyone"),
    "tiles": message("Skip the tiles"),
    "refill": message("Later"),
}


class Option(NamedTuple):
    label: str
    # What picking it adds to the line; or else the name of what it does.
    text: str = ""
    command: str = ""
    # The kind of word and its id, for an answer that is shown in a panel or a colour.
    kind: str = ""
    answer: Any = None
    # The kind of question that it answers.
    question: str = ""
    key: str = ""
    # Picking it also makes the entry, since a preview would add nothing.
    is_final: bool = False
    # How many characters of the line it takes the place of.
    replaces: int = 0

    @property
    def value(self) -> str:
        """Its name in any language, and wherever it stands in a list."""
        return self.command or f"{self.question}:{self.answer}"


class Offer(NamedTuple):
    question: str
    options: tuple[Option, ...]
    # The option that Enter may take without having been pointed at.
    safe: int | None = None


def confirmation(words: Words) -> Option:
    return Option(words.say("✓ Enter"), command=CONFIRM)


def offer(reading: Reading, text: str, state: State, words: Words, seed: int) -> Offer:
    extras = tuple(
        option
        for extra in reading.extras
        if extra.kind not in ("take", "tile")
        for option in answers_to(extra, state, words)
    )
    if reading.steps is not None:
        leads = [extra for extra in reading.extras if extra.kind in ("share", "tile")]
        return Offer(
            ask(leads[0], state, words) if leads else "", (confirmation(words), *extras), 0
        )
    if reading.problem:
        return Offer("", ())
    question = reading.question
    before, after = _matter_options(reading, state, words, seed) if not text.strip() else ((), ())
    if question is None:
        return Offer("", (*before, *after))
    answers = tuple(answers_to(question, state, words))
    if reading.matter and reading.matter.name == "next-move":
        state = state._replace(turn=state.seat_after(state.turn))
    safe = None
    if DONE in question.answers:
        safe = 0
    elif question.kind == "number" and question.about["now"] in question.answers:
        safe = question.answers.index(question.about["now"])
    return Offer(ask(question, state, words), (*before, *answers, *extras, *after), safe)


def answers_to(question: Question, state: State, words: Words) -> Iterator[Option]:
    kind = VOCABULARY.get(question.kind, "")
    known = components()
    keyed = {"figure": known.figures, "monk": known.figures, "building": known.buildings}
    keyed["event"] = known.events
    for answer in question.answers:
        component = keyed.get(kind, {}).get(answer)
        yield Option(
            label(question, answer, state, words),
            spell(question, answer, words),
            kind=kind if component else "",
            answer=answer,
            question=question.kind,
            key=component.key if component else NO_TILE_KEY if answer == NONE else "",
            is_final=question.kind in ("event", "played", "number", "switch"),
        )


def _matter_options(
    reading: Reading, state: State, words: Words, seed: int
) -> tuple[tuple[Option, ...], tuple[Option, ...]]:
    """What an empty line offers before and after the answers themselves."""
    assert reading.matter
    skip = words.spelling("keyword", "skip")
    match reading.matter.name:
        case "again":
            return (Option(words.say("No second use"), skip, answer="skip", is_final=True),), ()
        case "reveal":
            return (), (Option(words.say("Skip the reveal"), skip, answer="skip", is_final=True),)
        case "figures":
            return (Option(words.say("Place them at random"), _random_places(state, seed)),), ()
        case "day-end" if state.phase == Phase.VERDICT:
            return (Option(words.say("On to the verdict"), command=DISMISS),), ()
        case "day-end":
            return (Option(words.say("On to day {day}", day=state.day), command=DISMISS),), ()
        case name if reading.matter.dismissal:
            return (), (Option(words.say(_DISMISSALS[name]), command=DISMISS),)
    return (), ()


def _random_places(state: State, seed: int) -> str:
    free = [building for building in BUILDINGS if not state.figures_in(building)]
    drawn = random.Random(seed).sample(free, len(state.unplaced))
    return write_entry(Place(tuple(zip(state.unplaced, drawn, strict=True))))
