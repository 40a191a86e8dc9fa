"""The prompt at an earlier point of a game, for one entry to change or to insert."""

from collections.abc import Callable, Sequence

from ..engine.day_scores import is_scoring, start_of_scoring
from ..engine.entries import (
    Correct,
    Date,
    Entry,
    Guess,
    Join,
    Place,
    SwitchRule,
    SwitchTracking,
    Tiles,
)
from ..engine.state import Phase
from ..prompt.commands import PromptAction
from ..prompt.matters import DAY_SCORES, THE_DATE, EntryKind, PendingEntry, pending_entries_at
from ..prompt.options import Option
from ..prompt.phrasing import line_of_scores
from ..prompt.position import Position
from ..prompt.prompt import Submission
from ..prompt.reading import ParsedLine
from ..record.clue_changes import parse_clue_changes
from ..record.edits import Edit
from ..record.entry_lines import replacing_whole_entry
from ..record.patches import Patch
from ..text.narration import tell
from ..text.printable import printable
from .companion import Companion
from .prompting import PromptSession


class Rewriting(PromptSession):
    """A prompt at an earlier point, which is done after one entry."""

    def __init__(
        self, companion: Companion, position: Position, done: Callable[[Edit], None]
    ) -> None:
        self._done = done
        super().__init__(companion, position)
        self.marked_from = position.state

    @property
    def heading(self) -> str:
        raise NotImplementedError

    def _edited(self, parsed: ParsedLine) -> Edit:
        raise NotImplementedError

    def _commit(self, submission: Submission) -> bool:
        self._done(self._edited(submission.parsed))
        self.queue.clear()
        self.is_done = True
        return True


class PastEntry(Rewriting):
    def __init__(
        self,
        companion: Companion,
        edit: Edit,
        line: int,
        replaces: bool,
        done: Callable[[Edit], None],
        undo: Sequence[Patch],
    ) -> None:
        self._edit = edit
        self._line = line
        self._replaces = replaces
        self._undo = undo
        document = edit.document
        position = Position(document.head(line).steps)
        self._old_line = printable(document.lines[line])
        is_broken = line >= document.lines_read
        self._old = edit.original_broken_step if is_broken else document.steps[len(position.steps)]
        entry = self._old.entry if self._old and replaces else None
        self._only = THE_DATE if isinstance(entry, Date) else None
        super().__init__(companion, position, done)
        if not isinstance(entry, Join):
            self.prompt.dismissed = {
                m.dismissal for m in pending_entries_at(position) if m.dismissal
            }
        self.prompt.refresh()
        self._start_like(entry)

    def _start_like(self, entry: Entry | None) -> None:
        match entry:
            case Tiles(building):
                self.correct("tiles", building)
            case Correct(field, _, subject):
                self.correct("set", field, *filter(None, [subject]))
            case Place() if self.prompt.position.state.phase != Phase.SETUP:
                self.correct("place")
            case SwitchRule():
                self.correct("rule")
            case Guess(seat):
                self.correct("guess", seat)
            case SwitchTracking():
                self.correct("track")
            case None if self._replaces:
                self.prompt.edit(self._old_line)
        for index, option in enumerate(self.prompt.menu.options):
            is_old_value = isinstance(entry, Correct) and option.answer == entry.value
            if is_old_value or (
                isinstance(entry, Place) and option.command == PromptAction.OLD_LINE
            ):
                self.prompt.highlight = index

    @property
    def heading(self) -> str:
        entry = (tell(self._old, self.words, False) if self._old else "") or self._old_line
        if self._replaces:
            return self.words.say("It was: {entry}", entry=entry)
        return self.words.say("Insert before: {entry}", entry=entry)

    def _pending_entries(self, position: Position) -> list[PendingEntry]:
        return [self._only] if self._only else super()._pending_entries(position)

    def _more_options(self, parsed: ParsedLine, text: str) -> list[Option]:
        old = Option(self.words.say("Start from the old line"), command=PromptAction.OLD_LINE)
        return [old] if self._replaces and not text else []

    def _obey(self, order: PromptAction) -> None:
        self.prompt.edit(self._old_line)

    def _edited(self, parsed: ParsedLine) -> Edit:
        if not self._replaces:
            return self._edit.inserting(self._line, parsed.entries, parsed.comment)
        steps = parsed.steps or ()
        return replacing_whole_entry(self._edit, self._line, steps, parsed.comment, self._undo)


class PastVerdict(PastEntry):
    """A verdict with the right guesses that came with it, which are asked for again too."""

    def __init__(
        self, companion: Companion, edit: Edit, lines: Sequence[int], done: Callable[[Edit], None]
    ) -> None:
        """`lines` are those of the guesses and, last, the identities."""
        super().__init__(companion, edit, lines[-1], True, done, ())
        self._lines = lines
        self.prompt.move_to(Position(edit.document.head(lines[0]).steps))

    def _edited(self, parsed: ParsedLine) -> Edit:
        if parsed.kind == EntryKind.VERDICT:
            return self._edit.replacing_all(self._lines, parsed.entries, parsed.comment)
        return super()._edited(parsed)


class PastScores(Rewriting):
    """A day's scores, or a meeting's, as the one line that gave them."""

    def __init__(
        self, companion: Companion, edit: Edit, last: int, done: Callable[[Edit], None]
    ) -> None:
        """`last` is the index of the step that converted."""
        steps = edit.document.steps
        first = start_of_scoring(steps, last)
        self._edit = edit
        self._lines = edit.document.step_lines[first : last + 1]
        super().__init__(companion, Position(steps[:first]), done)
        changes = parse_clue_changes(edit.document.lines[self._lines[-1]])
        self._old_line = line_of_scores(steps[first : last + 1], changes, self.words)
        self.prompt.edit(self._old_line)

    @property
    def heading(self) -> str:
        return self.words.say("It was: {entry}", entry=self._old_line)

    def loss(self) -> str:
        return "" if self.prompt.text == self._old_line else super().loss()

    def _pending_entries(self, position: Position) -> list[PendingEntry]:
        return [DAY_SCORES]

    def _edited(self, parsed: ParsedLine) -> Edit:
        """Any other entry, such as the day's event, goes before the scores."""
        if parsed.steps and is_scoring(parsed.steps[-1]):
            return self._edit.replacing_all(self._lines, parsed.entries, parsed.comment)
        return self._edit.inserting(self._lines[0], parsed.entries, parsed.comment)
