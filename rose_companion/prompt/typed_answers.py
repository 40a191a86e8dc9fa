"""Takes the answer to each question off a typed line: words, keys and the prompt's short forms."""

import datetime
import re

from ..engine import questions as q
from ..engine.pieces import MONKS, UP
from ..engine.questions import DONE, NONE, Question
from ..record.dates import parse_date
from ..record.faults import Fault, Unreadable
from ..record.moves import read_hours, read_receivers, skip_origin
from ..record.reader import visible_name
from ..record.scanner import Scanner
from .phrasing import NEXT_PLAYER, PART_WORDS, word_kind

NO_TILE_KEY = "x"
PART_KEYS = {"s": "spend", "t": "take"}


class TypedAnswers:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        # A move's named parts come in any order, so they wait here for their question.
        self.waiting: dict[str, str | int] = {}
        # A part whose word is typed but whose number is not.
        self._begun_part: str | None = None
        self._signs_read = 0
        self._sign_for_all: int | None = None
        # The monk whose clues moved, if the last answer named one.
        self._monk_named: str | None = None
        self._has_named_taker = False
        # The clues that were given as a change, as in r+3.
        self.clue_changes: dict[str, int] = {}

    def unexpected(self, question: Question) -> Unreadable:
        kind = word_kind(question)
        return self.scanner.unexpected("tile" if isinstance(question, q.TileColour) else kind, kind)

    def has_begun(self, question: Question) -> bool:
        return self._begun_part is not None and self._begun_part == PART_WORDS.get(type(question))

    def answer(self, question: Question) -> str | int | None:
        """None if the line does not answer it here."""
        scanner = self.scanner
        if question.move and not isinstance(question, q.TileValue):
            self._gather_parts(question)
        if (slot := _slot_of(question)) in self.waiting:
            return self.waiting.pop(slot)
        match question:
            case q.WhatDate():
                return None if scanner.at_end else self._date()
            case q.WhatName():
                name, scanner.position = visible_name(scanner.line), len(scanner.line)
                return name or None
            case q.HowManyHours(figure):
                return read_hours(scanner, figure, self._digit)
            case q.TileValue() | q.WhichTile() | q.HowManySpent():
                return None if question.optional else self._digit()
            case q.HoursOnTheCard():
                return read_hours(scanner, MONKS[0], self._digit)
            case q.WhatItShows(now):
                if self._monk_named:
                    return self._clues(self._monk_named, now)
                return scanner.whole_number()
            case q.WhoseCluesMoved():
                self._monk_named = self._monk_with_clues()
                return self._monk_named
            case q.WhichEventWasUp():
                ahead = scanner.copy_at(scanner.position)
                return (
                    scanner.word_or_key("event")
                    if ahead.word_or_key("event") in question.answers
                    else None
                )
            case q.WhoTookTheCard():
                self._has_named_taker = True
                return scanner.seat()
            case q.WhatNumber():
                return scanner.number()
            case q.UpOrDown():
                return self._direction()
            case q.OnOrOff():
                return scanner.keyword("on", "off")
            case q.WhichSeat() | q.WhoseTurn():
                return scanner.seat()
            case q.WhoGuessed():
                return self._guesser(question)
        return self._named(question)

    def _clues(self, monk: str, now: int) -> int | None:
        sign = self._sign()
        number = self.scanner.whole_number()
        if sign is None or number is None:
            self.clue_changes.pop(monk, None)
            return number
        self.clue_changes[monk] = sign * number
        return now + sign * number

    def _date(self) -> str:
        scanner = self.scanner
        text = scanner.text[scanner.start :].partition("#")[0]
        date = parse_date(text, datetime.date.today())
        if date is None:
            raise Unreadable(Fault.BAD_DATE)
        scanner.position = scanner.start + len(text)
        return f"{date.day} {date.time}" if date.time else date.day

    def _named(self, question: Question) -> str | None:
        scanner, kind = self.scanner, word_kind(question)
        if kind == "building":
            skip_origin(scanner)
        else:
            scanner.skip("before_figure" if kind == "figure" else "between_items")
        if DONE in question.answers and self._comma():
            return DONE
        if word := scanner.keyword("none", "unknown"):
            if word in question.answers:
                return word
            raise self.unexpected(question)
        if NONE in question.answers and self._character(NO_TILE_KEY):
            return NONE
        return scanner.word(kind) or scanner.key(kind)

    def _monk_with_clues(self) -> str | None:
        """A lone b is seat B, and Red may be a player, unless a number or a sign follows."""
        scanner, ahead = self.scanner, self.scanner.copy_at(self.scanner.position)
        is_a_seat = not self._has_named_taker and ahead.seat() is not None
        if is_a_seat and not re.match(r"[-+=\d]", ahead.char(ahead.start)):
            return None
        return scanner.word_or_key("monk")

    def _character(self, *wanted: str) -> str | None:
        start = self.scanner.start
        if (character := self.scanner.char(start)) not in wanted:
            return None
        self.scanner.position = start + 1
        return character

    def _digit(self) -> int | None:
        digit = self._character(*"0123456789")
        return self.scanner.numeral() if digit is None else int(digit)

    def _comma(self) -> bool:
        scanner = self.scanner
        if "," not in scanner.text[scanner.position : scanner.start]:
            return False
        scanner.position = scanner.start
        return True

    def _sign(self) -> int | None:
        # = is the + key without Shift.
        return UP if self._character("=") else self.scanner.sign()

    def _direction(self) -> int | None:
        if (sign := self._sign()) is None:
            return self._sign_for_all
        self._signs_read += 1
        self._sign_for_all = sign if self._signs_read == 1 else None
        return sign

    def _guesser(self, question: Question) -> str | None:
        scanner = self.scanner
        if self._character(NEXT_PLAYER):
            return DONE
        before = scanner.position
        for read in (scanner.seat, scanner.seat_letter):
            if (seat := read()) in question.answers:
                return seat
            scanner.position = before
        return None

    def _gather_parts(self, question: Question) -> None:
        scanner = self.scanner
        while not scanner.at_end:
            before = scanner.position
            if not self._gather_part(question):
                scanner.position = before
                return

    def _gather_part(self, question: Question) -> bool:
        scanner = self.scanner
        scanner.skip("between_items")
        part = scanner.keyword("spend", "take", "give", "tiles")
        if part == "tiles":
            return (
                isinstance(question, q.TileColour)
                and scanner.word_or_key("building") == question.building
            )
        if part == "give":
            receivers = read_receivers(scanner)
            slots = ("share",) if isinstance(question, q.WhoShares) else ("give", "share")
            pairs = zip(slots, receivers, strict=False)
            return len(receivers) <= len(slots) and all(self._keep(*pair) for pair in pairs)
        if part := part or PART_KEYS.get(self._character(*PART_KEYS) or ""):
            if scanner.at_end:
                self._begun_part = part
                return True
            count = scanner.number()
            scanner.skip("after_spending")
            return self._keep(part, count)
        monk = scanner.word("monk") or scanner.key("monk")
        return monk is not None and self._keep(monk, self._sign())

    def _keep(self, slot: str, value: str | int | None) -> bool:
        if value is None or slot in self.waiting:
            return False
        self.waiting[slot] = value
        return True


def _slot_of(question: Question) -> str:
    if isinstance(question, q.UpOrDown):
        return question.monks[0]
    return "share" if isinstance(question, q.WhoShares) else PART_WORDS.get(type(question), "")
