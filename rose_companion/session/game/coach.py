"""The coach, which explains each rule the first time that it comes up in play."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...content.lessons import coach_lines
from ...engine.game import Step
from ...learn.coach import rule_to_coach
from ...storage.changes import Change
from ..companion import Companion


class Tip(NamedTuple):
    # The id of the rulebook's topic.
    rule: str
    text: str


class Coach:
    def __init__(
        self, companion: Companion, steps_to_explain: Callable[[Change], Sequence[Step]]
    ) -> None:
        self._companion = companion
        self._steps_to_explain = steps_to_explain
        self._rule: str | None = None

    @property
    def tip(self) -> Tip | None:
        """What the coach has to say about the last change, if anything."""
        if not (self._rule and self._companion.settings.coach):
            return None
        return Tip(self._rule, self._companion.words.prose(coach_lines()[self._rule]))

    def on_change(self, change: Change) -> None:
        settings = self._companion.settings
        if not settings.coach:
            self._rule = None
            return
        self._rule = rule_to_coach(self._steps_to_explain(change), settings.coached)
        if self._rule:
            self._companion.change_settings(coached=[*settings.coached, self._rule])
