"""What the line being typed would do, in words and on the board, with any warning."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from ..engine.day_scores import is_scoring
from ..engine.effects import DayEnded, TimePassed
from ..engine.entries import Convert, Entry, Move, Place, Skip, Tiles
from ..engine.flows import passes
from ..engine.game import Step, apply, apply_all
from ..engine.pieces import CARD_HOURS
from ..engine.refusals import Refusal
from ..engine.state import State
from ..text.doubts import doubts_about
from ..text.narration import narrate
from ..text.problems import explain
from ..text.words import Words
from .prompt import Prompt
from .reading import ROWS_OF_NUMBERS, ParsedLine

_UNHEARD_OF = 80
_ZHUYIN = re.compile("[\u3105-\u312fˊˇˋ˙]")


class Note(NamedTuple):
    text: str
    tone: Literal["preview", "warning", "error", "hint"]
    rule: str = ""


class Preview(NamedTuple):
    notes: tuple[Note, ...]
    # The board as it would be, if the line says enough.
    state: State | None
    # What would lead to it.
    entries: tuple[Entry, ...] = ()


def preview(prompt: Prompt) -> Preview:
    parsed = prompt.line_to_preview()
    return _preview(prompt, parsed)._replace(entries=parsed.entries or parsed.so_far)


def _preview(prompt: Prompt, parsed: ParsedLine) -> Preview:
    state, words = prompt.position.state, prompt.words
    if _ZHUYIN.search(prompt.text) and parsed.steps is None:
        hint = words.say(
            "Zhuyin is on. Switch to English input, or press Esc and use the arrows and Enter."
        )
        return Preview((Note(hint, "warning"),), None)
    if parsed.problem:
        if prompt.completions and not isinstance(parsed.problem, Refusal):
            return Preview((), None)
        said = explain(parsed.problem, state, words)
        rule = parsed.problem.rule if isinstance(parsed.problem, Refusal) else ""
        note = Note(said, "hint" if parsed.is_unfinished else "error", rule)
        return Preview((note,), _so_far(parsed, state) if parsed.kind in ROWS_OF_NUMBERS else None)
    if not parsed.steps:
        return Preview((), _so_far(parsed, state))
    notes = notes_on(parsed.steps, words)
    if prompt.drops_answers:
        notes += (
            Note(words.say("This throws away the answers that you have given so far."), "warning"),
        )
    return Preview(notes, dusk_of(parsed.steps[-1]))


def dusk_of(step: Step) -> State:
    """The board after this step, but before any day's end that it brings."""
    if isinstance(step.entry, Convert):
        return step.before
    ended = step.find(DayEnded)
    return ended.dusk if ended else step.after


def _so_far(parsed: ParsedLine, state: State) -> State | None:
    so_far = parsed.question.so_far if parsed.question else parsed.so_far
    return apply_all(state, so_far)[-1].after if so_far else None


def notes_on(steps: tuple[Step, ...], words: Words, has_keys: bool = True) -> tuple[Note, ...]:
    """A phone has no keys to hint at, and room for a line to each sentence."""
    last = steps[-1]
    if doubts := doubts_about(steps, words):
        return (Note(words.sentences(doubts), "warning"),)
    if is_scoring(last):
        return (Note(narrate(last, words)[0].text, "preview"), *_warnings_on_scores(steps, words))
    if last.after.result:
        # The verdict's own screen adds the scores up.
        return (
            Note(
                words.say("Check the scores, then press Enter to save them and see who wins."),
                "warning",
            ),
        )
    # Tiles show on the board, and the conversion has a screen of its own.
    told = [step for step in steps[:-1] if not isinstance(step.entry, Tiles)] + [last]
    sentences = [s for step in told for s in narrate(step, words, with_day_end=False)]
    join = words.sentences if has_keys else "\n".join
    notes = [Note(join(s.text for s in sentences), "preview")] if sentences else []
    if _runs_out_the_clock(last):
        notes.append(Note(_day_end_warning(last, words, has_keys), "warning", "day-end"))
    if _passes_up_itself(steps):
        warning = words.say(
            "This is the next player's move. To use the card again, start with “again”."
        )
        notes.append(Note(warning, "warning", "card-twice"))
    if isinstance(last.entry, Place) and not last.before.begun and _share_a_building(last.after):
        warning = words.say("A game starts with every figure in a different building.")
        notes.append(Note(warning, "warning", "setup"))
    return tuple(notes)


def _warnings_on_scores(scores: tuple[Step, ...], words: Words) -> Iterator[Note]:
    if isinstance(scores[0].entry, Skip):
        warning = words.say(
            "These are day {day}'s scores, so the reveal is skipped.", day=scores[0].after.day
        )
        yield Note(warning, "warning", "reveal")
    if (highest := max(scores[-1].before.suspicion.values())) >= _UNHEARD_OF:
        yield Note(
            words.say("{count} is a lot of suspicion. Is a space missing?", count=highest),
            "warning",
        )


def _passes_up_itself(steps: tuple[Step, ...]) -> bool:
    """Whether a line read as the next move would also have been a legal second use."""
    move, state = steps[-1].entry, steps[0].before
    if not (isinstance(steps[0].entry, Skip) and isinstance(move, Move)):
        return False
    return passes(partial(apply, state), replace(move, again=True))


def _share_a_building(state: State) -> bool:
    places = [building for building in state.figures.values() if building]
    return len(set(places)) < len(places)


def _runs_out_the_clock(step: Step) -> bool:
    return bool(step.find(DayEnded) or (step.find(TimePassed) and not step.after.hours_left))


def _day_end_warning(step: Step, words: Words, has_keys: bool) -> str:
    player = words.names(step.before)[step.before.turn]
    if isinstance(step.entry, Move):
        for spend in CARD_HOURS[1:]:
            try:
                cheaper = apply(step.before, replace(step.entry, spend=spend))
            except Refusal:
                break
            if not _runs_out_the_clock(cheaper):
                return _way_to_avoid_it(spend, words, has_keys)
    if ended := step.find(DayEnded):
        player = words.names(step.before)[ended.seat]
    return words.say("This ends the day, and {player} takes the event card.", player=player)


def _way_to_avoid_it(spend: int, words: Words, has_keys: bool) -> str:
    if has_keys:
        return words.plural(
            "This ends the day. Spending {count} time tile (s{count}) would avoid it.",
            "This ends the day. Spending {count} time tiles (s{count}) would avoid it.",
            spend,
        )
    return words.plural(
        "This ends the day. Spending {count} time tile would avoid it.",
        "This ends the day. Spending {count} time tiles would avoid it.",
        spend,
    )
