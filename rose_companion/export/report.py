"""A game as one HTML page, to send to the group's chat or to print."""

import base64
import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.catching_up import merged_steps
from ..engine.day_scores import is_a_days_suspicion, is_scoring
from ..engine.effects import Converted, DayEnded
from ..engine.entries import Date, Move, SwitchRule, TurnUp
from ..engine.game import Step
from ..engine.pieces import MONKS
from ..record.details import details_of
from ..record.document import Document
from ..text.chapters import day_heading, describe_status
from ..text.narration import is_correction, narrate
from ..text.numbers import format_sum
from ..text.results import SCORES_UNKNOWN
from ..text.words import Words
from .chart import chart_of, clues_by_day, unfinished_days
from .result_picture import PICTURE_SCRIPT, result_picture
from .templates import render


class AwardRow(NamedTuple):
    """One monk's row in the table of a conversion."""

    monk: str
    suspicion: int
    # The sum that gives his new clues, written out.
    clues_sum: str


class ReportPassage(NamedTuple):
    # The template's class: event, move, note, correction or dusk.
    kind: str
    # The first words, which most kinds show in bold.
    lead: str
    detail: str = ""
    awards: tuple[AwardRow, ...] = ()


class ReportChapter(NamedTuple):
    title: str
    passages: list[ReportPassage]


def report(document: Document, words: Words) -> str:
    """Return a whole HTML page that loads nothing else. Its one script draws the picture."""
    state = document.state
    clues = clues_by_day(document.steps)
    has_chart = bool(clues) and not state.is_only_a_result
    unfinished = [day for day in unfinished_days(document.steps) if day in clues]
    script = PICTURE_SCRIPT.read_text("utf-8") + "showInReport();\n"

    return render(
        "report.html",
        language=words.language,
        labels=_labels(words),
        details=details_of(document),
        headline=describe_status(state, words),
        notes=list(_notes(document, words)),
        names=state.names,
        players=words.all_of(state.names.values()),
        result=state.result,
        monks={monk: words.figure(monk) for monk in MONKS},
        state=state,
        clues=clues,
        chart=chart_of(clues) if has_chart else None,
        caption=_chart_caption(unfinished, words, has_the_start=0 in clues),
        picture=result_picture(document, words),
        script=script,
        script_hash=_hash_of(script),
        chapters=[] if state.is_only_a_result else _chapters(document, words),
    )


def _hash_of(script: str) -> str:
    """Return the hash by which the page's policy lets this script run, and no other."""
    digest = hashlib.sha256(script.encode()).digest()
    return base64.b64encode(digest).decode()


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
        "winner": words.say("Winner"),
        "lowest": words.say("The lowest score wins."),
        "chart": words.say("Clues over the days"),
        "start": words.say("At start"),
        "day": words.say("Day"),
        "credit": words.say(
            "Recorded with Rose Companion, an unofficial aid to Stefan Feld's game."
        ),
    }


def _chart_caption(unfinished: list[int], words: Words, has_the_start: bool) -> str:
    if has_the_start:
        sentences = [words.say("Each monk's clues at the start, and at the end of each day.")]
    else:
        sentences = [words.say("Each monk's clues at the end of each day.")]
    for day in unfinished:
        sentences.append(
            words.say("Day {day} has no end in the record, so it shows its latest clues.", day=day)
        )
    return words.sentences(sentences)


def _notes(document: Document, words: Words) -> Iterator[str]:
    result = document.state.result
    if result is None:
        yield words.say("This game is not finished.")
    elif not result.scores:
        yield words.say(SCORES_UNKNOWN)
    elif result.is_bare:
        yield words.say("The players added up the final scores themselves.")
    if document.fact("practice") is not None:
        yield words.say("This is a practice game.")
    if document.state.house_rules:
        titles = [words.title(rule) for rule in sorted(document.state.house_rules)]
        yield words.say("House rules: {rules}", rules=words.series(titles))
    if any(isinstance(step.entry, SwitchRule) and step.before.begun for step in document.steps):
        yield words.say("The house rules were changed during the game.")
    if document.problem:
        yield words.say(
            "Line {line} of the record has a mistake, so this report stops before it.",
            line=document.lines_read + 1,
        )


def _chapters(document: Document, words: Words) -> list[ReportChapter]:
    chapters: list[ReportChapter] = []
    for step in merged_steps(document.steps).values():
        passages = _passages(step, words)
        if not passages:
            continue
        title = day_heading(step, words)
        if not chapters or chapters[-1].title != title:
            chapters.append(ReportChapter(title, []))
        chapters[-1].passages.extend(passages)
    return chapters


def _passages(step: Step, words: Words) -> list[ReportPassage]:
    # The date is in the heading, and a day's suspicion is in the table of its conversion.
    if isinstance(step.entry, Date) or is_a_days_suspicion(step):
        return []
    if isinstance(step.entry, TurnUp):
        return [ReportPassage("event", words.title(step.entry.event), words.text(step.entry.event))]
    if is_scoring(step):
        return [_conversion_passage(step, words, sentences_told=0)]
    sentences = [sentence.text for sentence in narrate(step, words, with_day_end=False)]
    if is_correction(step):
        passages = [ReportPassage("correction", sentences[0], words.sentences(sentences[1:]))]
    elif isinstance(step.entry, Move):
        passages = [ReportPassage("move", sentences[0], words.sentences(sentences[1:]))]
    else:
        passages = [ReportPassage("note", sentence) for sentence in sentences]
    if step.find(DayEnded):
        passages.append(_conversion_passage(step, words, sentences_told=len(sentences)))
    return passages


def _conversion_passage(step: Step, words: Words, sentences_told: int) -> ReportPassage:
    """Tell the rest of a step that turned suspicion into clues, with a table of the sums."""
    # The table stands in for the last sentence, which lists the same sums.
    remaining = narrate(step, words)[sentences_told:-1]
    lead = words.sentences(sentence.text for sentence in remaining)
    rows = []
    for row in step.find_all(Converted)[-1].awards:
        clues_sum = format_sum(row.clues_before, [row.award], row.clues_after, words)
        rows.append(AwardRow(row.monk, row.suspicion, clues_sum))
    return ReportPassage("dusk", lead, awards=tuple(rows))
