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
from .commands import Confirm, Order
from .completing import completed, completions
from .matters import PAUSE, Dismissal, Matter, matters_at
from .options import Offer, Option, offer
from .position import Position
from .reading import ROWS_OF_NUMBERS, Reading, read
from .routes import AnyRoute

LONGEST_LINE = 500


class Submission(NamedTuple):
    reading: Reading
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
        matters: Callable[[Position], list[Matter]] = matters_at,
        more_options: Callable[[Reading, str], Sequence[Option]] = lambda reading, text: (),
    ) -> None:
        """A session may narrow what is asked, and add options of its own to those of the rules."""
        self.position = position
        self.words = words
        self.dismissed: set[Dismissal] = set()
        self._matters, self._more_options = matters, more_options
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
        return None if self.highlight is None else self.offer.options[self.highlight]

    @property
    def has_choice(self) -> bool:
        """Whether the highlight has anywhere to go."""
        return len(self.offer.options) > (self.highlight is not None)

    @property
    def is_typing_numbers(self) -> bool:
        """Left then moves along the line, so that one number of many can be mended."""
        is_typed = bool(self.text) and not (self.just_picked or self.highlight)
        return is_typed and self.reading.about in ROWS_OF_NUMBERS

    @property
    def has_answers(self) -> bool:
        """Whether the line holds part of a long entry, which would be tedious to give again."""
        return self.reading.has_answers

    @property
    def drops_answers(self) -> bool:
        return self.has_answers and bool(self._overtaken)

    def move_to(self, position: Position) -> None:
        self.position, self._suggested = position, {}
        self.dismissed = {d for d in self.dismissed if d[1] < len(position.steps)}
        self.refresh()

    def speak(self, words: Words) -> None:
        """Switch language, and with it the whole words typed so far."""
        for token in sorted(self.reading.tokens.values(), reverse=True):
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
        if highlight is not None and highlight < len(self.offer.options):
            self.highlight = highlight

    def _understood(self) -> int:
        return self.reading.reach if self.reading.problem else len(self.text)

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
        return next((f"{start.rstrip()} " for start in starts if not self._read(start).problem), "")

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
            self.start(self._with(self.highlighted))

    def _suggestion(self) -> int | None:
        asked = self.reading.question
        monk = self._suggested.get(asked.seat) if isinstance(asked, WhatIsShown) else None
        answers = [option.answer for option in self.offer.options]
        return answers.index(monk) if monk and monk in answers else None

    def take_back(self) -> None:
        """Remove the last pick, or else the last character."""
        self.edit(self._picks.pop()[0] if self.just_picked else self.text[:-1])

    def refresh(self) -> None:
        self._is_rejected = False
        self.reading, self._resume = self._read(self.text, self.just_picked), ""
        self._overtaken = ""
        if self.reading.problem and 0 < self._mark < len(self.text):
            self._read_from_the_mark()
        offered = offer(self.reading, self.text, self.position.state, self.words, self._seed)
        if self._has_just_typed_an_answer():
            offered = offered._replace(safe=None)
        read_as_picked = partial(self._read, picking=True)
        self.completions = completions(self.text, self.reading, self.words, read_as_picked)
        options = (
            *offered.options,
            *self.completions,
            *self._more_options(self.reading, self.text),
        )
        self.offer = Offer(offered.question, options, offered.safe)
        self.highlight = 0 if options and self._may_point(offered) else offered.safe
        if (suggestion := self._suggestion()) is not None:
            self.highlight = suggestion

    def _read_from_the_mark(self) -> None:
        """A new entry typed over an open question. An aside returns to it; a move replaces it."""
        head, tail = self.text[: self._mark], self.text[self._mark :]
        fresh = self._read(tail)
        begun = self._read(head, picking=True)
        is_open = begun.question is not None or begun.has_answers
        if fresh.steps or fresh.comment:
            self.reading = fresh._replace(tokens={}, has_answers=begun.has_answers)
            if is_open and any(map(_moves_on, fresh.steps or ())):
                self._overtaken = head
            elif is_open:
                self._resume = head
        elif (
            fresh.question and fresh.question.move and not isinstance(fresh.question, HowManyHours)
        ):
            self.text, self._mark = tail.lstrip(), 0
            self.reading = self._read(self.text)

    def _has_just_typed_an_answer(self) -> bool:
        """The Enter after a monk or a number must not also answer the next question."""
        question = self.reading.question
        if not self.text or self.just_picked:
            return False
        if isinstance(question, WhoGuessed):
            last = self.reading.last_answered
            return not (isinstance(last, WhoGuessed) and last.seat == question.seat)
        return isinstance(question, WhatItShows | WhoseTurn)

    def _may_point(self, offered: Offer) -> bool:
        """After typing, a hasty Enter must not take an answer that nobody looked at."""
        problem = self.reading.problem
        if offered.safe is not None:
            return False
        if self.just_picked or (self.reading.matter is PAUSE and not self.text):
            return True
        if self.text:
            return bool(self.completions) and isinstance(problem, Unreadable)
        return bool(offered.options)

    def _read(self, text: str, picking: bool = False, at: Position | None = None) -> Reading:
        position = at or self.position
        matters = [m for m in self._matters(position) if m.dismissal not in self.dismissed]
        return read(text, position.state, matters, self.words.lexicon, picking)

    def is_ready(self, reading: Reading) -> bool:
        """Whether a pasted line can be entered without asking anything."""
        return reading.steps is not None and not doubts_about(reading.steps, self.words)

    def read_ahead(self, lines: Iterable[str]) -> Iterator[Reading]:
        """Each line as read once those before it are entered, for as long as they are entries."""
        steps = list(self.position.steps)
        for line in lines:
            reading = self._read(line[:LONGEST_LINE], at=Position(steps))
            if not self.is_ready(reading):
                return
            steps += reading.steps or ()
            yield reading

    def point(self, step: int, with_cards: bool = True) -> None:
        """Move the highlight along the answers, round and round. Building cards come last."""
        if count := sum(
            with_cards or o.question is not WhichBuildingCard for o in self.offer.options
        ):
            start = self.highlight if self.highlight is not None else -1 if step > 0 else 0
            self.highlight = (start + step) % count

    def point_across(self) -> None:
        """From a building to the one beside it, where they stand in two columns."""
        places = {
            index: self.words.buildings.index(str(option.answer))
            for index, option in enumerate(self.offer.options)
            if option.kind == "building"
        }
        if self.highlight in places:
            across = (places[self.highlight] + len(BUILDINGS) // 2) % len(BUILDINGS)
            self.highlight = min(places, key=lambda index: abs(places[index] - across))

    def foreseen(self) -> Reading:
        """The reading to preview: with the highlighted answer, if that would finish the entry."""
        option = self.highlighted
        if option and option.text and (self.text or not option.is_final):
            tried = self._read(self._with(option), picking=True)
            if tried.steps is not None:
                return tried
        return self.reading

    def _with(self, option: Option) -> str:
        return completed(self.text, option, self.reading, self.words)

    def enter(self) -> Submission | Order | AnyRoute | None:
        """Take the highlighted answer. Returns an entry to make, or a session's own command."""
        if option := self.highlighted:
            return self.pick(option)
        if self.reading.question and self.offer.options:
            typed = self.text.rstrip()
            self.text, self._mark = f"{typed} ", len(typed) + 1
            self._picks.append((typed[:-1], self.text))
            self.refresh()
        else:
            self._mark, self.highlight = len(self.text), 0 if self.offer.options else None
            # One bad number among many is mended, so the rest of such a line always stays.
            is_kept = self.reading.is_unfinished or self.reading.about in ROWS_OF_NUMBERS
            self._is_rejected = bool(self.reading.problem) and not is_kept
        return None

    def pick(self, option: Option) -> Submission | Order | AnyRoute | None:
        if isinstance(option.command, Confirm):
            dropped = self._overtaken.strip()
            return Submission(self.reading, self._resume, dropped, option.command.card)
        if option.command == Order.DISMISS:
            assert self.reading.matter and self.reading.matter.dismissal
            self.dismissed.add(self.reading.matter.dismissal)
            self.start()
            return None
        if option.command == Order.START_OVER:
            self.start()
            return None
        if option.command:
            return option.command
        self._picks.append((self.text, self._with(option)))
        self.text = self._picks[-1][1]
        self._mark = len(self.text)
        self.refresh()
        if option.is_final and self.reading.steps is not None:
            return Submission(self.reading)
        return None


def _moves_on(step: Step) -> bool:
    return isinstance(step.entry, Move) or step.before.phase != step.after.phase
