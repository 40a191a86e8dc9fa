"""Takes words, keys, numbers, signs and seats off the front of a line."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeVar

from ...engine.pieces import DOWN, SEATS, UP
from ..faults import Fault, Unreadable
from .lexicon import INVISIBLE, Lexicon, fold, parts_of, small_words
from .typos import nearest_word

# In folded text. Punctuation between words means nothing.
PUNCTUATION = f" ,:.!'\"()*`|…{INVISIBLE}"
_SEPARATORS = re.compile(f"[{re.escape(PUNCTUATION)}]*")
_BLANKS = re.compile(f"[ ,:{INVISIBLE}]*")
_BETWEEN_PARTS = re.compile(f"[ _{INVISIBLE}-]*")
_DASH = re.compile(r"-?>|→|- ")
_NUMBER = re.compile(r"[0-9]{1,9}(?![0-9])")
_FRACTION = re.compile(r"[0-9]{1,9}\.[0-9]{1,9}")
_SEAT_LETTER = re.compile(r"[ -]*[a-e](?![a-z])")
_WORD = re.compile(r"[a-z][a-z\u00df-\u036f]*(?:-[a-z]+)*|[0-9]+|[^\0-\x7f]+|.")
_SIGNS = {"+": UP, "-": DOWN, "↑": UP, "↓": DOWN, "加": UP, "減": DOWN, "减": DOWN}
_CHINESE_DIGITS = {numeral: value for value, numeral in enumerate("零一二三四五六")} | {"兩": 2}
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six")
_NUMBER_WORD = re.compile(rf"(?<![a-z])(?:{'|'.join(_NUMBER_WORDS)})(?![a-z])")
_MAX_QUOTED_LENGTH = 30
_MAX_SMALL_WORDS = 6
# What lies beyond is a comment, or else the line is refused, which should not take long.
_MAX_FOLDED_LENGTH = 2000


T = TypeVar("T")


def is_letter(character: str) -> bool:
    return "a" <= character <= "z"


class Token(NamedTuple):
    """A whole word that was recognised."""

    start: int
    end: int
    # The vocabulary that it is from, such as "building", and the id that it spells.
    kind: str
    item: str


class Scanner:
    """A position in a line, with methods that read what comes next.

    A method that finds what it looks for moves past it and returns it. Otherwise it returns None
    and stays where it was. A `kind` is the name of a vocabulary in the lexicon.
    """

    def __init__(
        self, line: str, lexicon: Lexicon, names: Mapping[str, str], folded: str = ""
    ) -> None:
        self.line = line
        # The folded line, which is the one that is searched. Positions are the same in both.
        self.text = folded or fold(line[:_MAX_FOLDED_LENGTH]) + line[_MAX_FOLDED_LENGTH:]
        self.lexicon = lexicon
        # The players' names, by seat.
        self.names = names
        self.position = 0
        # The words read so far, by where they start.
        self.tokens: dict[int, Token] = {}

    @property
    def start(self) -> int:
        """The position of the next word, past any punctuation."""
        return self._end_of_match(_SEPARATORS, self.position)

    @property
    def at_end(self) -> bool:
        return self.char(self.start) in ("", "#")

    @property
    def comment(self) -> str:
        """The comment that comes next, with its `#`, or else an empty string."""
        if self.char(self.start) != "#":
            return ""
        return "#" + self.line[self.start + 1 :].rstrip()

    @property
    def has_name_like_a_seat(self) -> bool:
        return any(_SEAT_LETTER.match(fold(name)) for name in self.names.values())

    def char(self, index: int) -> str:
        """Return the folded character at this index, or an empty string past the end."""
        return self.text[index : index + 1]

    def copy_at(self, position: int, with_names: bool = True) -> "Scanner":
        """Return a new scanner on the same line, to try a reading without moving this one."""
        other = Scanner(self.line, self.lexicon, self.names if with_names else {}, self.text)
        other.position = position
        return other

    def catch_up_with(self, copy: "Scanner") -> None:
        """Take over the position and the tokens of a copy."""
        self.position = copy.position
        self.tokens = copy.tokens

    def skip(self, place: str) -> None:
        """Skip the small words that may stand in this place, unless one begins a name."""
        for _ in range(_MAX_SMALL_WORDS):
            match = small_words(place).match(self.text, self.start)
            if match is None or self._is_player_or_building_next():
                return
            self.position = match.end()

    def skip_dash_before(self, kind: str) -> None:
        """Skip a dash or an arrow, if a word of this kind follows it."""
        match = _DASH.match(self.text, self.start)
        if match and self.copy_at(match.end()).word(kind):
            self.position = match.end()

    def _is_player_or_building_next(self) -> bool:
        if any(self._name_ends().values()):
            return True
        start = self.start
        spellings = self.lexicon["building"].by_initial.get(self.char(start), ())
        return any(self._end_of_spelling(parts, start) for parts in spellings)

    def word(self, kind: str, only: Collection[str] | None = None) -> str | None:
        """Read a whole word of this kind and return its id. `only` narrows the ids allowed."""
        vocabulary = self.lexicon[kind]
        start = self.start
        for parts in vocabulary.by_initial.get(self.char(start), ()):
            item = vocabulary.words[parts]
            if only is not None and item not in only:
                continue
            end = self._end_of_spelling(parts, start)
            if end:
                self.position = end
                self.tokens[start] = Token(start, end, kind, item)
                return item
        return None

    def keyword(self, *only: str) -> str | None:
        return self.word("keyword", only)

    def key(self, kind: str) -> str | None:
        """Read a one-letter key, even if more letters follow, and return its id."""
        start = self.start
        item = self.lexicon[kind].keys.get(self.char(start))
        if item:
            self.position = start + 1
        return item

    def word_or_key(self, kind: str) -> str | None:
        """Read a whole word, or a key that stands alone."""
        if item := self.word(kind):
            return item
        if self.letters_ahead() == 1:
            return self.key(kind)
        return None

    def letters_ahead(self) -> int:
        """Count the run of letters that comes next."""
        start = self.start
        end = start
        while is_letter(self.char(end)):
            end += 1
        return end - start

    def number(self) -> int | None:
        if match := _NUMBER.match(self.text, self.start):
            self.position = match.end()
            return int(match[0])
        return self.numeral()

    def whole_number(self) -> int | None:
        """Read a number, but raise `Unreadable` for 12.5, which in a list would be read as two."""
        if match := _FRACTION.match(self.text, self.start):
            raise Unreadable(Fault.NOT_WHOLE, word=self.line[match.start() : match.end()])
        return self.number()

    def numeral(self) -> int | None:
        """Read a small number that is a word. An input method gives 三 more readily than 3."""
        start = self.start
        character = self.char(start)
        if character in _CHINESE_DIGITS:
            self.position = start + 1
            return _CHINESE_DIGITS[character]
        if match := _NUMBER_WORD.match(self.text, start):
            self.position = match.end()
            return _NUMBER_WORDS.index(match[0])
        return None

    def sign(self) -> int | None:
        start = self.start
        sign = _SIGNS.get(self.char(start))
        if sign:
            self.position = start + 1
        return sign

    def seat_letter(self) -> str | None:
        start = self.start
        letter = self.char(start).upper()
        if letter not in SEATS:
            return None
        self.position = start + 1
        return letter

    def seat(self) -> str | None:
        """Read a seat letter or a player's name. The letter wins where both would read."""
        before = self.position
        start = self.start
        name_ends = self._name_ends()
        longest_end = max(name_ends.values(), default=0)
        letter = self.seat_letter() if self.letters_ahead() == 1 else None
        if letter:
            begins_a_longer_name = longest_end > self.position
            if not begins_a_longer_name or self._is_monk_or_number_next():
                return letter
            self.position = before
        if not longest_end:
            return None
        seats = [seat for seat, end in name_ends.items() if end == longest_end]
        if len(seats) > 1:
            raise Unreadable(Fault.AMBIGUOUS_NAME, word=self.line[start:longest_end])
        self.position = longest_end
        return seats[0]

    def _name_ends(self) -> dict[str, int]:
        """Return for each seat where its player's name ends if it comes next, or else 0."""
        # A name may begin with punctuation of its own, and its last full stop may be left out.
        starts = {self.start, self._end_of_match(_BLANKS, self.position)}
        ends = {}
        for seat, name in self.names.items():
            spellings = [parts_of(spelling) for spelling in {name, name.rstrip(".。")}]
            ends[seat] = max(
                self._end_of_spelling(parts, start) for parts in spellings for start in starts
            )
        return ends

    def require(self, result: T | None, expected: str, *kinds: str) -> T:
        """Return the result of a reading method, or raise `unexpected` if it found nothing."""
        if result is None:
            raise self.unexpected(expected, *kinds)
        return result

    def require_piece(self, kind: str) -> str:
        """Read a word or a key of this kind, or raise `Unreadable`."""
        return self.require(self.word_or_key(kind), kind, kind)

    def unexpected(self, expected: str, *kinds: str) -> Unreadable:
        """Return the error for finding something other than `expected` next.

        If the next word is nearly one of these `kinds`, the error suggests that word.
        """
        if self.at_end:
            return Unreadable(Fault.MISSING_WORD, expected=expected)
        # Quote the whole word, even if its first letters were read as keys.
        start = self.start
        while start > 0 and is_letter(self.char(start)) and is_letter(self.char(start - 1)):
            start -= 1
        end = min(self._end_of_match(_WORD, start), start + _MAX_QUOTED_LENGTH)
        return Unreadable(
            Fault.UNKNOWN_WORD,
            word=self.line[start:end],
            start=start,
            expected=expected,
            suggestion=self._suggestion_for(self.text[start:end], kinds),
        )

    def _suggestion_for(self, word: str, kinds: Collection[str]) -> str | None:
        # What to suggest for each folded spelling. An English one is suggested as its id.
        suggestions = {}
        if "seat" in kinds:
            suggestions = {fold(name): name for name in self.names.values()}
        for kind in kinds:
            if kind not in self.lexicon:
                continue
            for parts, item in self.lexicon[kind].words.items():
                separator = "-" if parts[0].isascii() else ""
                spelling = separator.join(parts)
                suggestions[spelling] = item if spelling.isascii() else spelling
        nearest = nearest_word(word, suggestions)
        return suggestions[nearest] if nearest else None

    def _is_monk_or_number_next(self) -> bool:
        before = self.position
        is_next = self.word("monk") is not None or self.number() is not None
        self.position = before
        return is_next

    def _end_of_match(self, pattern: re.Pattern[str], start: int) -> int:
        """Return where the pattern ends if it matches at `start`, or else `start`."""
        match = pattern.match(self.text, start)
        return match.end() if match else start

    def _end_of_spelling(self, parts: tuple[str, ...], start: int) -> int:
        """Return where the spelling ends if it stands at `start` as a whole word, or else 0."""
        if not parts:
            return 0
        end = start
        for index, part in enumerate(parts):
            if index > 0:
                end = self._end_of_match(_BETWEEN_PARTS, end)
            end = self._end_of_part(part, end)
            if not end:
                return 0
        return 0 if self._is_inside_a_word(end) else end

    def _is_inside_a_word(self, index: int) -> bool:
        """Return whether this position is between two letters, or between two digits."""
        left = self.char(index - 1)
        right = self.char(index)
        return (is_letter(left) and is_letter(right)) or (left.isdigit() and right.isdigit())

    def _end_of_part(self, part: str, start: int) -> int:
        """Return where the part ends if it stands at `start`, or else 0."""
        if INVISIBLE not in self.text:
            return start + len(part) if self.text.startswith(part, start) else 0
        # Invisible characters may stand between any two of its characters.
        pattern = f"{INVISIBLE}*".join(re.escape(character) for character in part)
        match = re.compile(pattern).match(self.text, start)
        return match.end() if match else 0
