"""What a phone's player is offered and asked about taking a play back, and what all are told."""

from typing import NamedTuple

from ..record.edit.taking_back import PlayKind
from .words import message


class Wording(NamedTuple):
    button: str
    question: str
    news: str


TAKING_BACK = {
    PlayKind.MOVE: Wording(
        message("Take back my move"),
        message("Take this move back? Everyone will be told."),
        message("{player} took a move back."),
    ),
    PlayKind.EVENT: Wording(
        message("Take back the event"),
        message("Take this event back? Everyone will be told."),
        message("{player} took the event back."),
    ),
    PlayKind.SCORES: Wording(
        message("Take back the day's scores"),
        message("Take these scores back? Everyone will be told."),
        message("{player} took the day's scores back."),
    ),
    PlayKind.MEETING: Wording(
        message("Take back the meeting"),
        message("Take this meeting back? Everyone will be told."),
        message("{player} took the meeting back."),
    ),
}
