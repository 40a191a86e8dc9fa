"""What the line being typed would do, in words and on the board, with any warning."""

import re
from dataclasses import replace
from typing import NamedTuple

from ..engine.effects import DayEnded, TimePassed
from ..engine.entries import Move, Tiles
from ..engine.game import Step, apply, apply_all
from ..engine.pieces import CARD_HOURS
from ..engine.refusals import Refusal
from ..engine.state import State
from ..text.narration import narrate
from ..text.problems import explain
from ..text.words import Words
from .prompt import Prompt
from .reading import Reading

_ZHUYIN = re.compile("[\u3105-\u312fˊˇˋ˙]")


class Note(NamedTuple):
    text: str
    # "preview", "warning", "error" or "hint"
    tone: str
    rule: str = ""


class Preview(NamedTuple):
    notes: tuple[Note, ...]
    # The board as it would be, if the line says enough.
    state: State | None


def preview(prompt: Prompt) -> Preview:
    reading, state, words = prompt.foreseen(), prompt.position.state, prompt.words
    if _ZHUYIN.search(prompt.text) and reading.steps is None:
        hint = words.say(
            "Zhuyin is on. Switch to English input, or press Esc and use the arrows and Enter."
        )
        return Preview((Note(hint, "warning"),), None)
    if reading.problem:
        if prompt.completions and not isinstance(reading.problem, Refusal):
            return Preview((), None)
        tone = "hint" if reading.is_unfinished else "error"
        rule = reading.problem.rule if isinstance(reading.problem, Refusal) else ""
        return Preview((Note(explain(reading.problem, state, words), tone, rule),), None)
    if not reading.steps:
        return Preview((), _so_far(reading, state))
    return Preview(_notes(reading.steps, words), dusk_of(reading.steps[-1]))


def dusk_of(step: Step) -> State:
    """The board after this step, but before any day's end that it brings."""
    ended = step.find(DayEnded)
    return ended.dusk if ended else step.after


def _so_far(reading: Reading, state: State) -> State | None:
    about = reading.question.about if reading.question else {}
    if about.get("so_far"):
        return apply_all(state, about["so_far"])[-1].after
    for seat, monk in about.get("shown", {}).items():
        state = state.with_player(seat, revealed=(*state.players[seat].revealed, monk))
    return state if about.get("shown") else None


def _notes(steps: tuple[Step, ...], words: Words) -> tuple[Note, ...]:
    last = steps[-1]
    if last.after.result:
        return ()  # The verdict's own screen adds the scores up.
    # Tiles show on the board, and the conversion has a screen of its own.
    told = [step for step in steps[:-1] if not isinstance(step.entry, Tiles)] + [last]
    sentences = [s for step in told for s in narrate(step, words, with_day_end=False)]
    notes = [Note(words.sentences(s.text for s in sentences), "preview")] if sentences else []
    if _runs_out_the_clock(last):
        notes.append(Note(_day_end_warning(last, words), "warning", "day-end"))
    return tuple(notes)


def _runs_out_the_clock(step: Step) -> bool:
    return bool(step.find(DayEnded) or (step.find(TimePassed) and not step.after.hours_left))


def _day_end_warning(step: Step, words: Words) -> str:
    player = words.names(step.before)[step.before.turn]
    if isinstance(step.entry, Move):
        for spend in CARD_HOURS[1:]:
            try:
                cheaper = apply(step.before, replace(step.entry, spend=spend))
            except Refusal:
                break
            if not _runs_out_the_clock(cheaper):
                return words.plural(
                    "This ends the day. Spending {count} time tile (s{count}) would avoid it.",
                    "This ends the day. Spending {count} time tiles (s{count}) would avoid it.",
                    spend,
                )
    if ended := step.find(DayEnded):
        player = words.names(step.before)[ended.seat]
    return words.say("This ends the day, and {player} takes the event card.", player=player)
