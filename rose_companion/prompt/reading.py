"""What a line of text means at this point: an entry ready to make, a question, or a problem."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..engine.conflicts import check_steps
from ..engine.entries import Entry, Move, Skip, Version
from ..engine.game import Step, apply, apply_all
from ..engine.pieces import INVESTIGATORS
from ..engine.questions import Question
from ..engine.refusals import Reason, Refusal
from ..engine.state import Phase, State
from ..record.clue_changes import comment_with_changes
from ..record.document import Problem
from ..record.faults import Fault, Unreadable
from ..record.leads import LinePrefix, check_day, check_mover, check_prefix, read_line_prefixes
from ..record.lexicon import Lexicon
from ..record.reader import read_from
from ..record.scanner import Scanner, Token
from .matters import (
    BUILDING_CARD,
    BY_KEYWORD,
    DAY_SCORES,
    MEETING_SCORES,
    NEXT_MOVE,
    SECOND_USE,
    THE_DATE,
    EntryKind,
    PendingEntry,
)
from .typed_answers import TypedAnswers

_ENTRY_WORDS = (
    *("rose", "date", "player", "skip", "reveal", "identity", "again"),
    *("end day", "convert now", "result"),
)


_MOVES = (EntryKind.MOVE, EntryKind.SECOND_USE, EntryKind.NEXT_MOVE)
ROWS_OF_NUMBERS = (EntryKind.SCORES, EntryKind.COUNTS)
_LONG_ENTRIES = (
    *ROWS_OF_NUMBERS,
    EntryKind.FIGURES,
    EntryKind.TILES,
    EntryKind.REVEAL,
    EntryKind.GUESSES,
    EntryKind.VERDICT,
)
_CHECKS = (Fault.WRONG_DAY, Fault.WRONG_MOVER)


class ParsedLine(NamedTuple):
    pending: PendingEntry | None = None
    # Set when the line is complete and legal.
    steps: tuple[Step, ...] | None = None
    comment: str = ""
    question: Question | None = None
    # Optional questions that the line could still go on to answer.
    extras: tuple[Question, ...] = ()
    problem: Problem | None = None
    tokens: Mapping[int, Token] = {}
    # How much of the line was understood.
    reach: int = 0
    # Whether it holds answers to a long entry, which the screen shows as taken.
    has_answers: bool = False
    # Entries that stand for the answers before the question or the problem.
    so_far: tuple[Entry, ...] = ()
    last_answered: Question | None = None

    @property
    def kind(self) -> EntryKind | None:
        return self.pending.kind if self.pending else None

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(step.entry for step in self.steps or ())

    @property
    def is_unfinished(self) -> bool:
        return isinstance(self.problem, Unreadable) and self.problem.fault == Fault.MISSING_WORD


def read(
    text: str,
    state: State,
    pending_entries: Sequence[PendingEntry],
    lexicon: Lexicon,
    picking: bool = False,
) -> ParsedLine:
    """A line of the record wins over a short form, unless answers are being picked one by one."""

    line = Scanner(text, lexicon, state.names)
    if not text.strip():
        return _walk(line, state, pending_entries[0], LinePrefix())
    whole = _read_whole(line.copy_at(0), state)
    numbers = next(
        (pending for pending in pending_entries if pending.kind in ROWS_OF_NUMBERS), None
    )
    if numbers and re.match(r" *-?\d", line.text):
        # Here a leading number is an answer, unless it only counts an entry that follows.
        walked = _walk(line.copy_at(0), state, numbers, LinePrefix())
        is_an_entry = whole.steps or any(t.kind == "keyword" for t in whole.tokens.values())
        return whole if walked.problem and is_an_entry else walked
    if whole.steps == ():
        return whole
    walks = []
    for prefix in read_line_prefixes(line):
        for opened, pending in _openings(line, prefix, state, pending_entries, whole):
            walks.append(walked := _walk(opened, state, pending, prefix))
            if walked.problem is None:
                asks_on = picking and walked.question is not None
                if whole.steps is None or asks_on or pending is SECOND_USE:
                    return walked
                return whole._replace(pending=pending, extras=walked.extras)
    if whole.steps is not None:
        return whole
    has_answers = any(walked.has_answers for walked in walks)
    return _clearest(whole, walks, text.rstrip(), state)._replace(has_answers=has_answers)


def _read_whole(scanner: Scanner, state: State) -> ParsedLine:
    try:
        entry, comment, prefix = read_from(scanner)
        if isinstance(entry, Version) and state.players:
            raise Unreadable(Fault.VERSION_NOT_FIRST)
        steps = _apply_after_skips(state, entry) if entry else _skip_to_day(state, prefix)
        before = steps[-1].before if entry else steps[-1].after if steps else state
        check_prefix(prefix, entry, before)
        check_steps(steps)
    except (Unreadable, Refusal) as problem:
        return ParsedLine(problem=problem, tokens=scanner.tokens, reach=scanner.position)
    return ParsedLine(steps=steps, comment=comment, tokens=scanner.tokens)


def _skip_to_day(state: State, prefix: LinePrefix) -> tuple[Step, ...]:
    """The next day's heading passes up the second use of the day's last card."""
    is_due = state.phase == Phase.AGAIN and not state.hours_left and prefix.day == state.day + 1
    return (apply(state, Skip()),) if is_due else ()


def _apply_after_skips(state: State, entry: Entry) -> tuple[Step, ...]:
    """At the table, going on to the next thing passes up a second use or a reveal."""
    try:
        return (apply(state, entry),)
    except Refusal as refusal:
        passes_up = state.phase == Phase.AGAIN or (
            state.phase == Phase.REVEAL and not isinstance(entry, Move)
        )
        if refusal.reason != Reason.NOT_NOW or not passes_up:
            raise
    skipped = apply(state, Skip())
    return (skipped, *_apply_after_skips(skipped.after, entry))


def _openings(
    line: Scanner,
    prefix: LinePrefix,
    state: State,
    pending_entries: Sequence[PendingEntry],
    whole: ParsedLine,
) -> Iterator[tuple[Scanner, PendingEntry]]:
    """The matters that the line may be answering, each with a scanner past any opening word."""
    scanner = line.copy_at(prefix.end)
    if keyword := scanner.keyword(*BY_KEYWORD, *_ENTRY_WORDS):
        if keyword == "again" and state.phase == Phase.AGAIN:
            yield scanner, SECOND_USE
        elif keyword == "date":
            yield scanner, THE_DATE
        elif keyword == "end day" and DAY_SCORES in pending_entries:
            yield scanner, DAY_SCORES
        elif keyword == "convert now" and state.phase == Phase.DAY:
            yield scanner, MEETING_SCORES
        elif keyword in BY_KEYWORD and (keyword != "event" or _awaits_event(state)):
            yield scanner, BY_KEYWORD[keyword]
        return
    # Spelt out, "william gate" is a whole move; a second use has "again" before it.
    is_whole_move = scanner.word("figure") in INVESTIGATORS
    is_building_first = line.copy_at(prefix.end).word("building") is not None
    for pending in pending_entries:
        if is_building_first and pending.kind == EntryKind.MOVE:
            yield line.copy_at(prefix.end), BUILDING_CARD
        is_no_name = pending.kind == EntryKind.NAME and not isinstance(whole.problem, Unreadable)
        if prefix.mover and pending.kind not in (*_MOVES, EntryKind.REFILL):
            continue
        if pending.start and not (pending is SECOND_USE and is_whole_move) and not is_no_name:
            yield line.copy_at(prefix.end), pending


def _awaits_event(state: State) -> bool:
    return state.phase in (Phase.EVENT, Phase.DAY) and not state.event


def _walk(scanner: Scanner, state: State, pending: PendingEntry, prefix: LinePrefix) -> ParsedLine:
    parsed = ParsedLine(pending, tokens=scanner.tokens)
    if pending.start is None:
        return parsed
    typed = TypedAnswers(scanner)
    extras: list[Question] = []
    try:
        check_day(prefix, state)
        if pending.kind in _MOVES:
            check_mover(prefix, state.seat_after(state.turn, pending is NEXT_MOVE))
        flow = pending.start(state)
        question = next(flow)
        while True:
            parsed = parsed._replace(so_far=question.so_far)
            answer = typed.answer(question)
            if answer is None and typed.has_begun(question):
                if question.answers:
                    return parsed._replace(question=replace(question, optional=False))
                answer = 1  # Nothing would be legal, so let the engine say why.
            if answer is None and not question.optional:
                if not scanner.at_end:
                    raise typed.unexpected(question)
                return parsed._replace(question=question, extras=tuple(extras))
            if answer is None and scanner.at_end and question.answers:
                extras.append(question)
            parsed = parsed._replace(
                has_answers=pending.kind in _LONG_ENTRIES, last_answered=question
            )
            try:
                question = flow.send(answer)
            except StopIteration as finished:
                entries = finished.value
                break
        if typed.waiting or not scanner.at_end:
            raise scanner.unexpected("no more" if pending.kind in ROWS_OF_NUMBERS else "end")
        steps = apply_all(state, entries)
        check_steps(steps)
    except (Unreadable, Refusal) as problem:
        return parsed._replace(problem=problem, reach=scanner.position)
    comment = comment_with_changes(typed.clue_changes, scanner.comment)
    return parsed._replace(steps=steps, so_far=(), comment=comment, extras=tuple(extras))


def _clearest(
    whole: ParsedLine, walks: Sequence[ParsedLine], text: str, state: State
) -> ParsedLine:
    """Of several ways to misread a line, the one that got furthest; a rule beats a spelling."""
    for parsed in (whole, *walks[-1:]):
        if isinstance(parsed.problem, Unreadable) and parsed.problem.fault in _CHECKS:
            return parsed
    if isinstance(whole.problem, Unreadable):
        for walked in walks:
            # Unless it stopped inside a word, which is then more likely misspelt than illegal.
            if isinstance(walked.problem, Refusal) and not text[walked.reach :][:1].isalpha():
                return walked
        word = whole.problem.values.get("word", "")
        if whole.problem.values.get("suggestion") and len(word) > 2 and word.isalpha():
            return whole
        is_no_time_for_a_move = state.phase not in (Phase.MOVE, Phase.AGAIN)
        if (
            walks
            and is_no_time_for_a_move
            and all(t.kind != "keyword" for t in whole.tokens.values())
        ):
            return max(walks, key=lambda walked: walked.reach)
    return max(
        (*walks, whole),
        key=lambda parsed: (
            min(parsed.reach, len(text)),
            isinstance(parsed.problem, Refusal),
            parsed is whole and isinstance(parsed.problem, Unreadable),
        ),
    )
