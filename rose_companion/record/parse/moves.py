"""Reads a move, with whatever small words stand between its parts."""

from collections.abc import Callable

from ...engine.entries import Move
from ...engine.pieces import MONKS
from ..faults import Fault, Unreadable
from .lexicon import small_words
from .scanner import Scanner


def read_figure_and_building(scanner: Scanner, expected: str, *kinds: str) -> tuple[str, str]:
    """Read both, as words or as keys. `expected` and `kinds` word the error if no figure comes."""
    scanner.skip("before_figure")
    if figure := scanner.word("figure"):
        return figure, read_building(scanner)
    if scanner.letters_ahead() == 2:  # Two keys may be typed together, as in `rl`.
        before = scanner.position
        figure = scanner.key("figure")
        building = scanner.key("building")
        if figure and building:
            return figure, building
        scanner.position = before
    figure = scanner.require(scanner.word_or_key("figure"), expected, *kinds)
    return figure, read_building(scanner)


def read_hours(scanner: Scanner, figure: str, read_number: Callable[[], int | None]) -> int | None:
    """Read a card's hours with the small words around them, or nothing if there are none."""
    before = scanner.position
    # After a monk a dash is punctuation. After William or Adso it is a sign, and is left unread.
    if figure in MONKS and scanner.text.startswith("- ", scanner.start):
        scanner.sign()
    scanner.skip("before_hours")
    verb = scanner.keyword("spend", "take")
    hours = read_number()
    if verb and not small_words("after_hours").match(scanner.text, scanner.start):
        hours = None  # Tiles are spent and taken too, so only a unit shows that these are hours.
    if hours is None:
        scanner.position = before
    else:
        scanner.skip("after_hours")
    return hours


def read_move(scanner: Scanner, again: bool = False) -> Move:
    """Read a move up to the end of the line. `again` says that it is a card's second use."""
    if again:
        figure, building = read_figure_and_building(scanner, "figure", "figure")
    else:
        figure, building = read_figure_and_building(scanner, "entry", "figure", "keyword")
    hours = read_hours(scanner, figure, scanner.number)

    parts = _OptionalMoveParts()
    while not scanner.at_end and not is_mover_in_brackets(scanner):
        scanner.skip("between_items")
        if figure not in MONKS and not parts.has_a_sign:
            scanner.skip_dash_before("monk")
        parts.read_next(scanner)
    if parts.direction_for_all and parts.directions:
        raise Unreadable(Fault.SIGNS_MIXED)
    return Move(
        figure,
        building,
        hours,
        directions=tuple(parts.directions),
        direction_for_all=parts.direction_for_all,
        take=parts.numbers.get("take"),
        spend=parts.numbers.get("spend", 0),
        give=parts.receivers,
        again=again,
    )


class _OptionalMoveParts:
    """Collects what may follow a move's hours, in any order: signs, `take`, `spend` and `give`."""

    def __init__(self) -> None:
        self.directions: list[tuple[str, int]] = []
        self.direction_for_all: int | None = None
        # The number after `take`, and the one after `spend`.
        self.numbers: dict[str, int] = {}
        self.receivers: tuple[str, ...] = ()

    @property
    def has_a_sign(self) -> bool:
        return bool(self.directions or self.direction_for_all)

    def read_next(self, scanner: Scanner) -> None:
        keyword = scanner.keyword("take", "spend", "give")
        if keyword == "give":
            self._read_receivers(scanner)
        elif keyword:
            self._read_number(scanner, keyword)
        elif monk := scanner.word_or_key("monk"):
            direction = scanner.require(scanner.sign(), "sign")
            self.directions.append((monk, direction))
        elif sign := scanner.sign():
            if self.direction_for_all:
                raise Unreadable(Fault.SIGNS_MIXED)
            self.direction_for_all = sign
        else:
            raise scanner.unexpected("part", "monk", "keyword")

    def _read_receivers(self, scanner: Scanner) -> None:
        if self.receivers:
            raise Unreadable(Fault.PART_TWICE, part="give")
        self.receivers = read_receivers(scanner)
        if not self.receivers:
            raise scanner.unexpected("receiver", "monk")

    def _read_number(self, scanner: Scanner, keyword: str) -> None:
        if keyword in self.numbers:
            raise Unreadable(Fault.PART_TWICE, part=keyword)
        self.numbers[keyword] = scanner.require(scanner.number(), "number")
        scanner.skip("after_spending")


def read_receivers(scanner: Scanner) -> tuple[str, ...]:
    """Read the monks after `give`. One that a sign follows is a direction, and is left unread."""
    monks: list[str] = []
    while True:
        before = scanner.position
        scanner.skip("between_items" if monks else "before_value")
        monk = scanner.word_or_key("monk")
        if monk is None or scanner.sign():
            scanner.position = before
            return tuple(monks)
        monks.append(monk)


def read_building(scanner: Scanner) -> str:
    skip_origin(scanner)
    return scanner.require_piece("building")


def skip_origin(scanner: Scanner) -> None:
    """Skip to the building that is meant, past words such as "from the gate to the"."""
    scanner.skip("before_building")
    ahead = scanner.copy_at(scanner.position)
    ahead.skip("before_origin")
    if ahead.position == scanner.position:
        return
    ahead.skip("before_building")
    if ahead.word("building"):
        scanner.position = ahead.position
    scanner.skip("before_building")


def reads_as_a_move(scanner: Scanner) -> bool:
    try:
        read_move(scanner)
    except Unreadable:
        return False
    return True


def is_mover_in_brackets(scanner: Scanner) -> bool:
    """Return whether all that is left is a player, as in `red library 3 (Ann)`."""
    punctuation_ahead = scanner.text[scanner.position : scanner.start]
    if "(" not in punctuation_ahead:
        return False
    ahead = scanner.copy_at(scanner.position)
    return ahead.seat() is not None and ahead.at_end
