"""The prompt of a lesson: a practice game's, which can also ask for a figure's place."""

from ..engine.entries import Entry, Guess, Place, Reveal
from ..engine.state import Phase
from ..prompt.matters import PendingEntry, pending_entries_at
from ..prompt.position import Position
from ..prompt.reading import ParsedLine
from ..record.writer import write_entry
from .practice.hand_prompt import HandPrompt


class LessonPrompt(HandPrompt):
    def fill(self, entry: Entry) -> None:
        """Put the learner's part of this entry in the line, for Enter to confirm."""
        self.ask(self.secret)
        if isinstance(entry, Reveal):
            self.suggest_reveal(*entry.colours[0])
        elif isinstance(entry, Guess):
            self.start("".join(f"{self.words.spelling('monk', m)} " for _, m in entry.guesses))
        else:
            self.start(write_entry(entry) + " ")
            self.switch_language(self.words)

    def refresh(self) -> None:
        super().refresh()
        # Placing the figures at random would do the learner's task for them.
        options = tuple(option for option in self.menu.options if option.answer != "random")
        self.menu = self.menu._replace(options=options)

    def _own_pending_entries(self, position: Position) -> list[PendingEntry]:
        if self.secret and position.state.phase == Phase.SETUP:
            return pending_entries_at(position)
        return super()._own_pending_entries(position)

    def _check_entries(self, parsed: ParsedLine) -> None:
        is_setting_up = self.secret and self.position.state.phase == Phase.SETUP
        if not (is_setting_up and [*map(type, parsed.entries)] == [Place]):
            super()._check_entries(parsed)
