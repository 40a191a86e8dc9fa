"""A game as one HTML page, to send to the group's chat or to print."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ..engine.day_scores import is_a_days_suspicion, is_scoring
from ..engine.effects import Converted, DayEnded
from ..engine.entries import Date, Move, SwitchRule, TurnUp
from ..engine.game import Step
from ..engine.pieces import MONKS
from ..record.details import details_of
from ..record.document import Document
from ..text.chapters import awaited, chapter_of
from ..text.narration import arithmetic, is_correction, narrate
from ..text.words import Words
from .chart import chart_of, clues_by_day, unfinished_days
from .templates import render


class ToldEntry(NamedTuple):
    # The template's class: event, move, note, correction or dusk.
    kind: str
    lead: str
    detail: str = ""
    # A conversion's rows: the monk, his suspicion and the sum of his clues.
    awards: tuple[tuple[str, int, str], ...] = ()


def report(document: Document, words: Words) -> str:
    """A whole page that runs no script and loads nothing else."""
    state = document.state
    clues = clues_by_day(document.steps)
    has_chart = bool(clues) and not state.is_only_a_result
    unfinished = [day for day in unfinished_days(document.steps) if day in clues]

    return render(
        "report.html",
        language=words.language,
        labels=_labels(words),
        details=details_of(document),
        headline=awaited(state, words),
        notes=list(_notes(document, words)),
        names=state.names,
        players=words.all_of(state.names.values()),
        result=state.result,
        monks={monk: words.figure(monk) for monk in MONKS},
        state=state,
        clues=clues,
        chart=chart_of(clues) if has_chart else None,
        caption=_caption(0 in clues, unfinished, words),
        chapters=[] if state.is_only_a_result else _chapters(document, words),
    )


def _labels(words: Words) -> dict[str, str]:
    return {
        "title": words.say("The Name of the Rose"),
        "result": words.say("The result"),
        "standing": words.say("How the game stands"),
        "player": words.say("Player"),
        "monk": words.say("Monk"),
        "clues": words.say("Clues"),
        "suspicion": words.say("Suspicion"),
        "guessed": words.say("Guessed"),
        "cards": words.say("Event cards"),
        "score": words.say("Score"),
        "lowest": words.say("The lowest score wins."),
        "chart": words.say("Clues over the days"),
        "start": words.say("At start"),
        "day": words.say("Day"),
        "credit": words.say(
            "Recorded with Rose Companion, an unofficial aid to Stefan Feld's game."
        ),
    }


def _caption(has_the_start: bool, unfinished: list[int], words: Words) -> str:
    if has_the_start:
        said = [words.say("Each monk's clues at the start, and at the end of each day.")]
    else:
        said = [words.say("Each monk's clues at the end of each day.")]
    for day in unfinished:
        said.append(
            words.say("Day {day} has no end in the record, so it shows its latest clues.", day=day)
        )
    return words.sentences(said)


def _notes(document: Document, words: Words) -> Iterator[str]:
    if document.state.result is None:
        yield words.say("This game is not finished.")
    if document.state.result and document.state.result.is_bare:
        yield words.say("The players added up the final scores themselves.")
    if document.fact("practice") is not None:
        yield words.say("This is a practice game.")
    if rules := sorted(document.state.house_rules):
        yield words.say("House rules: {rules}", rules=words.series(map(words.title, rules)))
    if any(isinstance(step.entry, SwitchRule) and step.before.begun for step in document.steps):
        yield words.say("The house rules were changed during the game.")
    if document.problem:
        yield words.say(
            "Line {line} of the record has a mistake, so this report stops before it.",
            line=document.lines_read + 1,
        )


def _chapters(document: Document, words: Words) -> list[tuple[str, list[ToldEntry]]]:
    told = [(step, list(_passages(step, words))) for step in document.steps]
    chapters = groupby((pair for pair in told if pair[1]), lambda pair: chapter_of(pair[0], words))
    return [
        (title, [passage for _, passages in pairs for passage in passages])
        for title, pairs in chapters
    ]


def _passages(step: Step, words: Words) -> Iterator[ToldEntry]:
    if isinstance(step.entry, Date) or is_a_days_suspicion(step):  # The conversion's table has it.
        return
    if isinstance(step.entry, TurnUp):
        yield ToldEntry("event", words.title(step.entry.event), words.text(step.entry.event))
        return
    told = [sentence.text for sentence in narrate(step, words, with_day_end=False)]
    if is_scoring(step):
        told = []
    if is_correction(step):
        yield ToldEntry("correction", told[0], words.sentences(told[1:]))
    elif isinstance(step.entry, Move):
        yield ToldEntry("move", told[0], words.sentences(told[1:]))
    else:
        yield from (ToldEntry("note", sentence) for sentence in told)
    if step.find(DayEnded) or is_scoring(step):
        # The table stands in for the last sentence, which lists the same sums.
        dusk = [sentence.text for sentence in narrate(step, words)[len(told) : -1]]
        awards = tuple(
            (
                row.monk,
                row.suspicion,
                arithmetic(row.clues_before, [row.award], row.clues_after, words),
            )
            for row in step.find_all(Converted)[-1].awards
        )
        yield ToldEntry("dusk", words.sentences(dusk), awards=awards)
