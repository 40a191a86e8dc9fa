"""The one prompt: a line of text that is read again at every key. Picks only add text."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.entries import Move
from ..engine.game import Step
from ..engine.pieces import BUILDINGS
from ..engine.questions import (
    HowManyHours,
    WhatIsShown,
    WhatItShows,
    WhichBuildingCard,
    WhoGuessed,
    WhoseTurn,
)
from ..record.faults import Unreadable
from ..text.doubts import doubts_about
from ..text.words import Words
from .commands import Confirm, PromptAction
from .completing import completed, completions
from .matters import PAUSE, Dismissal, PendingEntry, pending_entries_at
from .options import AnswerMenu, Option, offer
from .position import Position
from .reading import ROWS_OF_NUMBERS, ParsedLine, read
from .routes import AnyRoute

LONGEST_LINE = 500


class Submission(NamedTuple):
    parsed: ParsedLine
    # The half-finished line to go back to afterwards.
    resume: str = ""
    # The half-finished line that it takes the place of.
    dropped: str = ""
    card: Card | None = None


class Prompt:
    def __init__(
        self,
        position: Position,
        words: Words,
        pending_entries: Callable[[Position], list[PendingEntry]] = pending_entries_at,
        more_options: Callable[[ParsedLine, str], Sequence[Option]] = lambda parsed, text: (),
    ) -> None:
        """A session may narrow what is asked, and add options of its own to those of the rules."""
        self.position = position
        self.words = words
        self.dismissed: set[Dismissal] = set()
        self._pending_entries, self._more_options = pending_entries, more_options
        self.text = ""
        # The line before each pick, so that one Backspace takes a pick back.
        self._picks: list[tuple[str, str]] = []
        # Where the line stood at the last Enter or pick: a whole entry may be typed from there.
        self._mark = 0
        self.highlight: int | None = None
        self._is_rejected = False
        self._seed = random.getrandbits(32)
        # By seat, the colour that is pointed at when the reveal comes round to them.
        self._suggested: dict[str, str] = {}
        self.refresh()

    @property
    def just_picked(self) -> bool:
        return bool(self._picks) and self._picks[-1][1] == self.text

    @property
    def highlighted(self) -> Option | None:
        return None if self.highlight is None else self.menu.options[self.highlight]

    @property
    def has_choice(self) -> bool:
        """Whether the highlight has anywhere to go."""
        return len(self.menu.options) > (self.highlight is not None)

    @property
    def is_typing_numbers(self) -> bool:
        """Left then moves along the line, so that one number of many can be mended."""
        is_typed = bool(self.text) and not (self.just_picked or self.highlight)
        return is_typed and self.parsed.kind in ROWS_OF_NUMBERS

    @property
    def has_answers(self) -> bool:
        """Whether the line holds part of a long entry, which would be tedious to give again."""
        return self.parsed.has_answers

    @property
    def drops_answers(self) -> bool:
        return self.has_answers and bool(self._overtaken)

    def move_to(self, position: Position) -> None:
        self.position, self._suggested = position, {}
        self.dismissed = {d for d in self.dismissed if d[1] < len(position.steps)}
        self.refresh()

    def switch_language(self, words: Words) -> None:
        """Switch language, and with it the whole words typed so far."""
        for token in sorted(self.parsed.tokens.values(), reverse=True):
            if self._resume == "" and token.end <= self._understood():
                word = words.spelling(token.kind, token.item)
                before, after = self.text[: token.start], self.text[token.end :]
                if word.isascii():  # Chinese needs no spaces; English does.
                    word = " " * before[-1:].isalnum() + word + " " * after[:1].isalnum()
                self.text = before + word + after
        was_picking, highlight = self.just_picked, self.highlight
        self._picks = [("", self.text)] if was_picking else []
        self._mark, self.words = min(self._mark, len(self.text)), words
        self.refresh()
        if highlight is not None and highlight < len(self.menu.options):
            self.highlight = highlight

    def _understood(self) -> int:
        return self.parsed.reach if self.parsed.problem else len(self.text)

    def edit(self, text: str) -> None:
        if (
            self._is_rejected
            and text.startswith(self.text)
            and text[len(self.text) :][:1].isalnum()
        ):
            # Backspace mends a line that Enter refused; a new word starts it afresh.
            kept = self._answers_so_far()
            text, self._mark = kept + text[len(self.text) :], len(kept)
            self.text = ""
        if text != self.text:
            if not text.startswith(self.text[: self._mark]):
                self._mark = 0
            self.text = text[:LONGEST_LINE]
            self.refresh()

    def _answers_so_far(self) -> str:
        starts = (self.text[:end] for end in range(len(self.text) * self.has_answers, 0, -1))
        return next(
            (f"{start.rstrip()} " for start in starts if not self._parse(start).problem), ""
        )

    def start(self, text: str = "") -> None:
        """Begin a new line, as if `text` had been picked."""
        self.text, self._mark = text, len(text)
        self._picks = [("", text)] if text else []
        self.refresh()

    def suggest_reveal(self, seat: str, monk: str) -> None:
        """It is filled in if this seat is being asked. One entry holds everyone's reveal."""
        self._suggested[seat] = monk
        self.refresh()
        if self._suggestion() is not None and self.highlighted:
            self.start(self._line_with(self.highlighted))

    def _suggestion(self) -> int | None:
        asked = self.parsed.question
        monk = self._suggested.get(asked.seat) if isinstance(asked, WhatIsShown) else None
        answers = [option.answer for option in self.menu.options]
        return answers.index(monk) if monk and monk in answers else None

    def take_back(self) -> None:
        """Remove the last pick, or else the last character."""
        self.edit(self._picks.pop()[0] if self.just_picked else self.text[:-1])

    def refresh(self) -> None:
        self._is_rejected = False
        self.parsed, self._resume = self._parse(self.text, self.just_picked), ""
        self._overtaken = ""
        if self.parsed.problem and 0 < self._mark < len(self.text):
            self._read_from_the_mark()
        offered = offer(self.parsed, self.text, self.position.state, self.words, self._seed)
        if self._has_just_typed_an_answer():
            offered = offered._replace(safe=None)
        read_as_picked = partial(self._parse, picking=True)
        self.completions = completions(self.text, self.parsed, self.words, read_as_picked)
        options = (
            *offered.options,
            *self.completions,
            *self._more_options(self.parsed, self.text),
        )
        self.menu = AnswerMenu(offered.question, options, offered.safe)
        self.highlight = 0 if options and self._may_point(offered) else offered.safe
        if (suggestion := self._suggestion()) is not None:
            self.highlight = suggestion

    def _read_from_the_mark(self) -> None:
        """A new entry typed over an open question. An aside returns to it; a move replaces it."""
        head, tail = self.text[: self._mark], self.text[self._mark :]
        fresh = self._parse(tail)
        begun = self._parse(head, picking=True)
        is_open = begun.question is not None or begun.has_answers
        if fresh.steps or fresh.comment:
            self.parsed = fresh._replace(tokens={}, has_answers=begun.has_answers)
            if is_open and any(map(_moves_on, fresh.steps or ())):
                self._overtaken = head
            elif is_open:
                self._resume = head
        elif (
            fresh.question and fresh.question.move and not isinstance(fresh.question, HowManyHours)
        ):
            self.text, self._mark = tail.lstrip(), 0
            self.parsed = self._parse(self.text)

    def _has_just_typed_an_answer(self) -> bool:
        """The Enter after a monk or a number must not also answer the next question."""
        question = self.parsed.question
        if not self.text or self.just_picked:
            return False
        if isinstance(question, WhoGuessed):
            last = self.parsed.last_answered
            return not (isinstance(last, WhoGuessed) and last.seat == question.seat)
        return isinstance(question, WhatItShows | WhoseTurn)

    def _may_point(self, offered: AnswerMenu) -> bool:
        """After typing, a hasty Enter must not take an answer that nobody looked at."""
        problem = self.parsed.problem
        if offered.safe is not None:
            return False
        if self.just_picked or (self.parsed.pending is PAUSE and not self.text):
            return True
        if self.text:
            return bool(self.completions) and isinstance(problem, Unreadable)
        return bool(offered.options)

    def _parse(self, text: str, picking: bool = False, at: Position | None = None) -> ParsedLine:
        position = at or self.position
        pending_entries = [
            m for m in self._pending_entries(position) if m.dismissal not in self.dismissed
        ]
        return read(text, position.state, pending_entries, self.words.lexicon, picking)

    def is_ready(self, parsed: ParsedLine) -> bool:
        """Whether a pasted line can be entered without asking anything."""
        return parsed.steps is not None and not doubts_about(parsed.steps, self.words)

    def read_ahead(self, lines: Iterable[str]) -> Iterator[ParsedLine]:
        """Each line as read once those before it are entered, for as long as they are entries."""
        steps = list(self.position.steps)
        for line in lines:
            parsed = self._parse(line[:LONGEST_LINE], at=Position(steps))
            if not self.is_ready(parsed):
                return
            steps += parsed.steps or ()
            yield parsed

    def move_highlight(self, step: int, with_cards: bool = True) -> None:
        """Move the highlight along the answers, round and round. Building cards come last."""
        if count := sum(
            with_cards or o.question is not WhichBuildingCard for o in self.menu.options
        ):
            start = self.highlight if self.highlight is not None else -1 if step > 0 else 0
            self.highlight = (start + step) % count

    def move_highlight_across(self) -> None:
        """From a building to the one beside it, where they stand in two columns."""
        places = {
            index: self.words.buildings.index(str(option.answer))
            for index, option in enumerate(self.menu.options)
            if option.kind == "building"
        }
        if self.highlight in places:
            across = (places[self.highlight] + len(BUILDINGS) // 2) % len(BUILDINGS)
            self.highlight = min(places, key=lambda index: abs(places[index] - across))

    def line_to_preview(self) -> ParsedLine:
        """The reading to preview: with the highlighted answer, if that would finish the entry."""
        option = self.highlighted
        if option and option.text and (self.text or not option.is_final):
            tried = self._parse(self._line_with(option), picking=True)
            if tried.steps is not None:
                return tried
        return self.parsed

    def _line_with(self, option: Option) -> str:
        return completed(self.text, option, self.parsed, self.words)

    def enter(self) -> Submission | PromptAction | AnyRoute | None:
        """Take the highlighted answer. Returns an entry to make, or a session's own command."""
        if option := self.highlighted:
            return self.pick(option)
        if self.parsed.question and self.menu.options:
            typed = self.text.rstrip()
            self.text, self._mark = f"{typed} ", len(typed) + 1
            self._picks.append((typed[:-1], self.text))
            self.refresh()
        else:
            self._mark, self.highlight = len(self.text), 0 if self.menu.options else None
            # One bad number among many is mended, so the rest of such a line always stays.
            is_kept = self.parsed.is_unfinished or self.parsed.kind in ROWS_OF_NUMBERS
            self._is_rejected = bool(self.parsed.problem) and not is_kept
        return None

    def pick(self, option: Option) -> Submission | PromptAction | AnyRoute | None:
        if isinstance(option.command, Confirm):
            dropped = self._overtaken.strip()
            return Submission(self.parsed, self._resume, dropped, option.command.card)
        if option.command == PromptAction.DISMISS:
            assert self.parsed.pending and self.parsed.pending.dismissal
            self.dismissed.add(self.parsed.pending.dismissal)
            self.start()
            return None
        if option.command == PromptAction.START_OVER:
            self.start()
            return None
        if option.command:
            return option.command
        self._picks.append((self.text, self._line_with(option)))
        self.text = self._picks[-1][1]
        self._mark = len(self.text)
        self.refresh()
        if option.is_final and self.parsed.steps is not None:
            return Submission(self.parsed)
        return None


def _moves_on(step: Step) -> bool:
    return isinstance(step.entry, Move) or step.before.phase != step.after.phase
