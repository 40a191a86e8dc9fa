"""Reads a move, with whatever small words stand between its parts."""

from collections.abc import Callable

from ..engine.entries import Move
from ..engine.pieces import MONKS
from .faults import Fault, Unreadable
from .lexicon import small_words
from .scanner import Scanner


def read_figure_and_building(scanner: Scanner, expected: str, *kinds: str) -> tuple[str, str]:
    scanner.skip("before_figure")
    if figure := scanner.word("figure"):
        return figure, read_building(scanner)
    if scanner.letters_ahead() == 2:
        before = scanner.position
        if (figure := scanner.key("figure")) and (building := scanner.key("building")):
            return figure, building
        scanner.position = before
    return scanner.require(scanner.word_or_key("figure"), expected, *kinds), read_building(scanner)


def read_hours(scanner: Scanner, figure: str, number: Callable[[], int | None]) -> int | None:
    """With their small words. After William or Adso a dash is a sign, so it is left unread."""
    before = scanner.position
    if figure in MONKS and scanner.text.startswith("- ", scanner.start):
        scanner.sign()
    scanner.skip("before_hours")
    is_spent = scanner.keyword("spend", "take")
    hours = number()
    if is_spent and not small_words("after_hours").match(scanner.text, scanner.start):
        hours = None  # Tiles are spent too, and only the unit tells.
    if hours is None:
        scanner.position = before
    else:
        scanner.skip("after_hours")
    return hours


def read_move(scanner: Scanner, again: bool = False) -> Move:
    expected = ("figure", "figure") if again else ("entry", "figure", "keyword")
    figure, building = read_figure_and_building(scanner, *expected)
    hours = read_hours(scanner, figure, scanner.number)
    directions: list[tuple[str, int]] = []
    for_all = None
    numbers: dict[str, int] = {}
    give: tuple[str, ...] = ()
    while not (scanner.at_end or is_mover_in_brackets(scanner)):
        scanner.skip("between_items")
        if figure not in MONKS and not (directions or for_all):
            scanner.skip_dash_before("monk")
        if part := scanner.keyword("take", "spend", "give"):
            if part in numbers or (part == "give" and give):
                raise Unreadable(Fault.PART_TWICE, part=part)
            if part == "give":
                give = read_receivers(scanner) or (scanner.require(None, "receiver", "monk"),)
            else:
                numbers[part] = scanner.require(scanner.number(), "number")
                scanner.skip("after_spending")
        elif monk := scanner.word_or_key("monk"):
            directions.append((monk, scanner.require(scanner.sign(), "sign")))
        elif sign := scanner.sign():
            if for_all:
                raise Unreadable(Fault.SIGNS_MIXED)
            for_all = sign
        else:
            raise scanner.unexpected("part", "monk", "keyword")
    if for_all and directions:
        raise Unreadable(Fault.SIGNS_MIXED)
    take, spend = numbers.get("take"), numbers.get("spend", 0)
    return Move(figure, building, hours, tuple(directions), for_all, take, spend, give, again)


def read_receivers(scanner: Scanner) -> tuple[str, ...]:
    """The monks after `give`. One that a sign follows is a direction, and is left unread."""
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
    """Up to the building that is meant, past any that the figure came from."""
    scanner.skip("before_building")
    ahead = scanner.copy_at(scanner.position)
    ahead.skip("before_origin")
    if ahead.position > scanner.position:
        ahead.skip("before_building")
        scanner.position = ahead.position if ahead.word("building") else scanner.position
        scanner.skip("before_building")


def reads_as_a_move(scanner: Scanner) -> bool:
    try:
        return bool(read_move(scanner))
    except Unreadable:
        return False


def is_mover_in_brackets(scanner: Scanner) -> bool:
    """Whether all that is left is a player, as in `red library 3 (Ann)`."""
    if "(" not in scanner.text[scanner.position : scanner.start]:
        return False
    ahead = scanner.copy_at(scanner.position)
    return ahead.seat() is not None and ahead.at_end
