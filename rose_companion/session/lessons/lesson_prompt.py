"""The prompt of a lesson: a practice game's, which can also ask for a figure's place."""

from ...engine.entries import Entry, Guess, Place, Reveal
from ...engine.state import Phase
from ...prompt.parsing.parsed_line import ParsedLine
from ...prompt.pending_entries import PendingEntry, pending_entries_at
from ...prompt.position import Position
from ...record.writer import write_entry
from ..practice.hand_prompt import HandPrompt


class LessonPrompt(HandPrompt):
    def fill(self, entry: Entry) -> None:
        """Put the learner's part of this entry in the line, for Enter to confirm."""
        self.start_again()
        if isinstance(entry, Reveal):
            seat, monk = entry.colours[0]  # A lesson lists the learner's reveal first.
            self.suggest_reveal(seat, monk)
        elif isinstance(entry, Guess):
            monks = [self.words.spelling("monk", monk) for _, monk in entry.guesses]
            self.start("".join(f"{monk} " for monk in monks))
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
        is_one_placing = len(parsed.entries) == 1 and isinstance(parsed.entries[0], Place)
        if not (is_setting_up and is_one_placing):
            super()._check_entries(parsed)
