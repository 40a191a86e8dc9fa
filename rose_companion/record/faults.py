"""The reasons why a file or a line cannot be read. The `text` package words them."""

from enum import Enum, auto
from typing import Any


class Fault(Enum):
    UNKNOWN_WORD = auto()
    MISSING_WORD = auto()
    NOT_WHOLE = auto()
    PART_TWICE = auto()
    SIGNS_MIXED = auto()
    AMBIGUOUS_NAME = auto()
    BAD_DATE = auto()
    AMBIGUOUS_DATE = auto()
    WRONG_DAY = auto()
    WRONG_MOVER = auto()
    NO_ENTRY = auto()
    VERSION_NOT_FIRST = auto()
    VERSION_UNKNOWN = auto()
    HAND_TOO_BIG = auto()
    TOO_NEW = auto()
    TOO_BIG = auto()
    TOO_MANY_LINES = auto()
    NOT_UTF8 = auto()
    ENCODING = auto()
    UTF16_WITHOUT_MARK = auto()
    NO_SUCH_FILE = auto()
    NOT_A_FILE = auto()
    CANNOT_OPEN = auto()
    NOT_A_RECORD = auto()


class Unreadable(Exception):
    """A file or a line cannot be read. `values` holds what the message about it needs."""

    def __init__(self, fault: Fault, **values: Any) -> None:
        super().__init__(fault, values)
        self.fault = fault
        self.values = values
