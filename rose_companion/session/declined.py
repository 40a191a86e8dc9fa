"""Why a session would not do what it was asked, to be worded in the language of the moment."""

from ..engine.refusals import Refusal
from ..engine.state import State
from ..record.faults import Unreadable
from ..storage.record_file import ChangedElsewhere
from ..text.file_trouble import explain_save_error
from ..text.problems import explain
from ..text.words import Words

Cause = str | Refusal | Unreadable | OSError | ChangedElsewhere


class Declined(Exception):
    def __init__(self, cause: Cause, about: str = "", state: State | None = None, **values: object):
        """A `cause` that is text is a sentence still to be translated, with its `values`.

        `about` names the part of the request that is at fault, for a form to point at.
        """
        self.cause, self.about, self._state, self._values = cause, about, state or State(), values

    def message(self, words: Words) -> str:
        if isinstance(self.cause, str):
            return words.say(self.cause, **self._values)
        if isinstance(self.cause, Refusal | Unreadable):
            return explain(self.cause, self._state, words)
        return explain_save_error(self.cause, words)


class NotAllowed(Declined):
    """It is not for this player, or not at this table."""


class Overtaken(Declined):
    """Somebody else came first."""
