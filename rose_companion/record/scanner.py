"""Takes words, keys, numbers, signs and seats off the front of a line."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeVar

from ..engine.pieces import DOWN, SEATS, UP
from .faults import Fault, Unreadable
from .lexicon import INVISIBLE, Lexicon, fold, parts_of, small_words
from .slips import nearest

# In folded text. Punctuation between words means nothing.
PUNCTUATION = f" ,:.!'\"()*`|…{INVISIBLE}"
_SEPARATORS = re.compile(f"[{re.escape(PUNCTUATION)}]*")
_BLANKS = re.compile(f"[ ,:{INVISIBLE}]*")
_JOINT = re.compile(f"[ _{INVISIBLE}-]*")
_DASH = re.compile(r"-?>|→|- ")
_NUMBER = re.compile(r"[0-9]{1,9}(?![0-9])")
_FRACTION = re.compile(r"[0-9]{1,9}\.[0-9]{1,9}")
_SEAT_LETTER = re.compile(r"[ -]*[a-e](?![a-z])")
_WORD = re.compile(r"[a-z][a-z\u00df-\u036f]*(?:-[a-z]+)*|[0-9]+|[^\0-\x7f]+|.")
_SIGNS = {"+": UP, "-": DOWN, "↑": UP, "↓": DOWN, "加": UP, "減": DOWN, "减": DOWN}
_NUMERALS = {numeral: value for value, numeral in enumerate("零一二三四五六")} | {"兩": 2}
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six")
_NUMBER_WORD = re.compile(rf"(?<![a-z])(?:{'|'.join(_NUMBER_WORDS)})(?![a-z])")
_LONGEST_QUOTE = 30
_MOST_SMALL_WORDS = 6
# What lies beyond is a comment, or else the line is refused, which should not take long.
_LONGEST_FOLDED = 2000


T = TypeVar("T")


def is_letter(character: str) -> bool:
    return "a" <= character <= "z"


class Token(NamedTuple):
    """A whole word that was recognised."""

    start: int
    end: int
    kind: str
    item: str


class Scanner:
    """Each reading method returns what it took, or None and stays where it was."""

    def __init__(
        self, line: str, lexicon: Lexicon, names: Mapping[str, str], folded: str = ""
    ) -> None:
        self.line = line
        self.text = folded or fold(line[:_LONGEST_FOLDED]) + line[_LONGEST_FOLDED:]
        self.lexicon = lexicon
        self.names = names
        self.position = 0
        self.tokens: dict[int, Token] = {}

    @property
    def start(self) -> int:
        """Where the next word begins."""
        return self._past(_SEPARATORS, self.position)

    @property
    def at_end(self) -> bool:
        return self.char(self.start) in ("", "#")

    @property
    def comment(self) -> str:
        return "#" + self.line[self.start + 1 :].rstrip() if self.char(self.start) == "#" else ""

    @property
    def has_name_like_a_seat(self) -> bool:
        return any(_SEAT_LETTER.match(fold(name)) for name in self.names.values())

    def char(self, index: int) -> str:
        return self.text[index : index + 1]

    def copy_at(self, position: int, with_names: bool = True) -> "Scanner":
        """Another go at the same line."""
        other = Scanner(self.line, self.lexicon, self.names if with_names else {}, self.text)
        other.position = position
        return other

    def skip(self, place: str) -> None:
        """Pass the small words that may stand here, unless one begins a name."""
        for _ in range(_MOST_SMALL_WORDS):
            if not (found := small_words(place).match(self.text, self.start)) or self._is_a_name():
                return
            self.position = found.end()

    def skip_dash_before(self, kind: str) -> None:
        """A dash or an arrow that only leads on to such a word."""
        found = _DASH.match(self.text, self.start)
        if found and self.copy_at(found.end()).word(kind):
            self.position = found.end()

    def _is_a_name(self) -> bool:
        start = self.start
        own = self.lexicon["building"].by_initial.get(self.char(start), ())
        return any(self._name_ends().values()) or any(self._end_of(p, start) for p in own)

    def word(self, kind: str, only: Collection[str] | None = None) -> str | None:
        vocabulary, start = self.lexicon[kind], self.start
        for parts in vocabulary.by_initial.get(self.char(start), ()):
            item = vocabulary.words[parts]
            if (only is None or item in only) and (end := self._end_of(parts, start)):
                self.position = end
                self.tokens[start] = Token(start, end, kind, item)
                return item
        return None

    def keyword(self, *only: str) -> str | None:
        return self.word("keyword", only)

    def key(self, kind: str) -> str | None:
        start = self.start
        if item := self.lexicon[kind].keys.get(self.char(start)):
            self.position = start + 1
        return item

    def word_or_key(self, kind: str) -> str | None:
        """A whole word, or a key that stands alone."""
        return self.word(kind) or (self.key(kind) if self.letters_ahead() == 1 else None)

    def letters_ahead(self) -> int:
        start = end = self.start
        while is_letter(self.char(end)):
            end += 1
        return end - start

    def number(self) -> int | None:
        if found := _NUMBER.match(self.text, self.start):
            self.position = found.end()
            return int(found[0])
        return self.numeral()

    def whole_number(self) -> int | None:
        """Among other numbers, where 12.5 must not be read as two. Raises `Unreadable`."""
        if found := _FRACTION.match(self.text, self.start):
            raise Unreadable(Fault.NOT_WHOLE, word=self.line[found.start() : found.end()])
        return self.number()

    def numeral(self) -> int | None:
        """A small number as a word. An input method gives 三 more readily than a digit."""
        start = self.start
        if (value := _NUMERALS.get(self.char(start))) is not None:
            self.position = start + 1
        elif found := _NUMBER_WORD.match(self.text, start):
            value, self.position = _NUMBER_WORDS.index(found[0]), found.end()
        return value

    def sign(self) -> int | None:
        start = self.start
        if sign := _SIGNS.get(self.char(start)):
            self.position = start + 1
        return sign

    def seat_letter(self) -> str | None:
        start = self.start
        if (seat := self.char(start).upper()) in SEATS:
            self.position = start + 1
            return seat
        return None

    def seat(self) -> str | None:
        """A seat letter or a player's name. The letter wins where both would read."""
        before, start = self.position, self.start
        ends = self._name_ends()
        longest = max(ends.values(), default=0)
        if self.letters_ahead() == 1 and (letter := self.seat_letter()):
            if longest <= self.position or self._value_follows():
                return letter
            self.position = before
        if not longest:
            return None
        seats = [seat for seat, end in ends.items() if end == longest]
        if len(seats) > 1:
            raise Unreadable(Fault.AMBIGUOUS_NAME, word=self.line[start:longest])
        self.position = longest
        return seats[0]

    def _name_ends(self) -> dict[str, int]:
        """Where each player's name ends if it is next. A name may hold punctuation of its own."""
        starts = {self.start, self._past(_BLANKS, self.position)}
        return {
            seat: max(
                self._end_of(parts_of(spelling), start)
                for spelling in {name, name.rstrip(".。")}
                for start in starts
            )
            for seat, name in self.names.items()
        }

    def require(self, found: T | None, expected: str, *kinds: str) -> T:
        if found is None:
            raise self.unexpected(expected, *kinds)
        return found

    def require_piece(self, kind: str) -> str:
        return self.require(self.word_or_key(kind), kind, kind)

    def unexpected(self, expected: str, *kinds: str) -> Unreadable:
        """The fault to raise when `expected` is not next. `kinds` are searched for a near miss."""
        if self.at_end:
            return Unreadable(Fault.MISSING_WORD, expected=expected)
        start = self.start
        while start and is_letter(self.char(start)) and is_letter(self.char(start - 1)):
            start -= 1
        end = min(self._past(_WORD, start), start + _LONGEST_QUOTE)
        return Unreadable(
            Fault.UNKNOWN_WORD,
            word=self.line[start:end],
            start=start,
            expected=expected,
            suggestion=self._near_miss(self.text[start:end], kinds),
        )

    def _near_miss(self, word: str, kinds: Collection[str]) -> str | None:

        known = {fold(name): name for name in self.names.values() if "seat" in kinds}
        for kind in self.lexicon.keys() & kinds:
            for parts, item in self.lexicon[kind].words.items():
                spelling = ("-" if parts[0].isascii() else "").join(parts)
                known[spelling] = item if spelling.isascii() else spelling
        return known.get(nearest(word, known) or "")

    def _value_follows(self) -> bool:
        before = self.position
        follows = self.word("monk") is not None or self.number() is not None
        self.position = before
        return follows

    def _past(self, pattern: re.Pattern[str], index: int) -> int:
        found = pattern.match(self.text, index)
        return found.end() if found else index

    def _end_of(self, parts: tuple[str, ...], start: int) -> int:
        """Where these words end if they stand at `start`; 0 if they do not."""
        end = start
        for index, part in enumerate(parts):
            if index:
                end = self._past(_JOINT, end)
            if not (end := self._end_of_part(part, end)):
                return 0
        last, following = self.char(end - 1), self.char(end)
        runs_on = (is_letter(last) and is_letter(following)) or (last + following).isdigit()
        return 0 if not parts or (following and runs_on) else end

    def _end_of_part(self, part: str, start: int) -> int:
        if INVISIBLE not in self.text:
            return start + len(part) if self.text.startswith(part, start) else 0
        found = re.compile(f"{INVISIBLE}*".join(map(re.escape, part))).match(self.text, start)
        return found.end() if found else 0
