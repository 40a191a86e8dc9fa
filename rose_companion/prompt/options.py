"""The answers on offer for a reading of the prompt."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..content.components import components
from ..engine import questions as q
from ..engine.day import may_convert_early
from ..engine.pieces import BUILDINGS
from ..engine.questions import DONE, NONE, Question
from ..engine.state import Meeting, Phase, State
from ..text.doubts import doubts_about
from ..text.words import Words, message
from .commands import Command, Confirm, PromptAction
from .matters import TILES_AGAIN, EntryKind
from .phrasing import ask, label, spell, word_kind
from .reading import ParsedLine
from .typed_answers import NO_TILE_KEY

_DISMISSALS = {
    EntryKind.NAME: message("That is everyone"),
    EntryKind.TILES: message("Skip the tiles"),
    EntryKind.REFILL: message("Later"),
}
# A preview of one of these would add nothing, so picking the answer makes the entry.
_FINAL = q.WhichEvent | q.WhichEarlierEvent | q.WhatNumber | q.OnOrOff | q.WhichTracking
_GOING_ON = q.WhoShares | q.TileColour | q.WhoseCluesMoved


def value_of(question: type[Question], answer: object) -> str:
    return f"{question.__name__}:{answer}"


class Option(NamedTuple):
    label: str
    # What picking it adds to the line; or else what it does.
    text: str = ""
    command: Command | None = None
    # The kind of word, for an answer that is shown in a panel or a colour.
    kind: str = ""
    answer: str | int | None = None
    question: type[Question] | None = None
    key: str = ""
    is_final: bool = False
    # How many characters of the line it takes the place of.
    replaces: int = 0

    @property
    def value(self) -> str:
        """Its name in any language, and wherever it stands in a list."""
        if self.question:
            return value_of(self.question, self.answer)
        if self.command == Confirm():
            return "confirm"
        return str(self.command or self.answer or self.text)


class AnswerMenu(NamedTuple):
    question: str
    options: tuple[Option, ...]
    # The option that Enter may take without having been pointed at.
    safe: int | None = None


def confirmation(words: Words) -> Option:
    return Option(words.say("✓ Enter"), command=Confirm())


def offer(parsed: ParsedLine, text: str, state: State, words: Words, seed: int) -> AnswerMenu:
    if parsed.kind == EntryKind.SCORES and not text.strip():
        return _while_the_day_is_played(state, words)
    extras = tuple(_optional_answers(parsed, state, words))
    if parsed.steps and doubts_about(parsed.steps, words):
        return _is_that_right(words)
    if parsed.steps is not None:
        leads = [extra for extra in parsed.extras if isinstance(extra, _GOING_ON)]
        lead = _going_on(leads[0], state, words) if leads else ""
        return AnswerMenu(lead, (confirmation(words), *extras), 0)
    if parsed.problem:
        return AnswerMenu("", ())
    question = parsed.question
    before, after = _matter_options(parsed, state, words, seed) if not text.strip() else ((), ())
    if question is None:
        return AnswerMenu("", (*before, *after))
    answers = tuple(answers_to(question, state, words))
    if parsed.kind == EntryKind.TILES:  # A building is saved as soon as it is full.
        answers = tuple(answer._replace(is_final=True) for answer in answers)
    if parsed.kind == EntryKind.NEXT_MOVE:
        state = state._replace(turn=state.seat_after(state.turn))
    safe = None
    if DONE in question.answers:
        safe = 0
    elif isinstance(question, q.WhatNumber | q.WhoseTurn) and question.now in question.answers:
        safe = len(before) + [answer.answer for answer in answers].index(question.now)
    return AnswerMenu(ask(question, state, words), (*before, *answers, *extras, *after), safe)


def _optional_answers(parsed: ParsedLine, state: State, words: Words) -> Iterator[Option]:
    # Monks are offered after the players and not beside them, since b is a key of each.
    if isinstance(parsed.question, q.WhoTookTheCard):
        return
    for extra in {type(extra): extra for extra in parsed.extras}.values():
        if not isinstance(extra, q.WhichTile | q.TileColour):
            yield from answers_to(extra, state, words)


def _is_that_right(words: Words) -> AnswerMenu:
    """A hasty Enter must not say yes."""
    no = Option(words.say("No, type it again"), command=PromptAction.START_OVER)
    yes = Option(words.say("Yes, enter it"), command=Confirm())
    return AnswerMenu(words.say("Is that right?"), (no, yes), 0)


def _while_the_day_is_played(state: State, words: Words) -> AnswerMenu:
    beginnings = (
        (message("End the day"), "end day", True),
        (message("William meets Adso"), "convert now", may_convert_early(state)),
        (
            message("Pick today's event"),
            "event",
            not state.event and state.meeting != Meeting.TODAY,
        ),
    )
    options = tuple(
        Option(words.say(label), words.spelling("keyword", keyword), answer=keyword)
        for label, keyword, applies in beginnings
        if applies
    )
    asked = words.say(
        "Play day {day} on the board. When it is over, type each monk's suspicion.", day=state.day
    )
    return AnswerMenu(asked, options)


def _going_on(question: Question, state: State, words: Words) -> str:
    """What a line that is already complete could still go on to say."""
    if isinstance(question, q.TileColour):
        return words.say(
            "Press Enter to save these tiles, or go on to type those in the {building}.",
            building=words.building(question.building),
        )
    return ask(question, state, words)


def answers_to(question: Question, state: State, words: Words) -> Iterator[Option]:
    kind = word_kind(question)
    known = components()
    keyed = {"figure": known.figures, "monk": known.figures, "event": known.events}
    keys = {item: component.key for item, component in keyed.get(kind, {}).items()}
    answers: Sequence[str | int] = question.answers
    if kind == "building":
        keys = words.building_keys
        answers = [building for building in words.buildings if building in answers]
    for answer in answers:
        key = keys.get(str(answer), "")
        yield Option(
            label(question, answer, state, words),
            spell(question, answer, words),
            kind=kind if key and not isinstance(question, q.WhichEventWasUp) else "",
            answer=answer,
            question=type(question),
            key=NO_TILE_KEY if answer == NONE else key,
            is_final=isinstance(question, _FINAL) and not isinstance(question, q.WhatItShows),
        )


def _matter_options(
    parsed: ParsedLine, state: State, words: Words, seed: int
) -> tuple[tuple[Option, ...], tuple[Option, ...]]:
    """What an empty line offers before and after the answers themselves."""
    assert parsed.pending
    skip = words.spelling("keyword", "skip")
    keep = Option(words.say("Keep them as they are"), command=PromptAction.DISMISS)
    match parsed.pending.kind:
        case EntryKind.SECOND_USE:
            return (Option(words.say("No second use"), skip, answer="skip", is_final=True),), ()
        case EntryKind.REVEAL:
            return (), (Option(words.say("Skip the reveal"), skip, answer="skip", is_final=True),)
        case EntryKind.COUNTS:
            return (keep,), ()
        case EntryKind.FIGURES if not state.begun:
            places = _random_places(state if state.unplaced else State(), words, seed)
            at_random = Option(words.say("Place them at random"), places, answer="random")
            return (at_random,) if state.unplaced else (keep, at_random), ()
        case EntryKind.TILES if parsed.pending is TILES_AGAIN:
            return (keep,), ()
        case EntryKind.DAY_END if state.phase == Phase.VERDICT:
            return (Option(words.say("On to the verdict"), command=PromptAction.DISMISS),), ()
        case EntryKind.DAY_END:
            return (
                Option(words.say("On to day {day}", day=state.day), command=PromptAction.DISMISS),
            ), ()
        case about if parsed.pending.dismissal:
            return (), (Option(words.say(_DISMISSALS[about]), command=PromptAction.DISMISS),)
    return (), ()


def _random_places(state: State, words: Words, seed: int) -> str:
    free = [building for building in BUILDINGS if not state.figures_in(building)]
    drawn = random.Random(seed).sample(free, len(state.unplaced))
    places = words.series(
        f"{words.spelling('figure', figure)} {words.spelling('building', building)}"
        for figure, building in zip(state.unplaced, drawn, strict=True)
    )
    return f"{words.spelling('keyword', 'place')} {places}"
