"""The base of every session with a prompt: typing, picking, pasting, and the view of them."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from typing import ClassVar

from ..engine.entries import Entry
from ..engine.pieces import BUILDINGS, SEATS
from ..engine.questions import WhoseCluesMoved
from ..engine.state import State
from ..prompt.commands import PromptAction
from ..prompt.menu.options import Option
from ..prompt.parsing.parsed_line import ParsedLine
from ..prompt.pasting import titles_of
from ..prompt.pending_entries import EntryKind, PendingEntry, pending_entries_at
from ..prompt.phrasing import hint
from ..prompt.position import Position
from ..prompt.prompt import Prompt, Submission
from ..prompt.routes import AnyRoute
from ..prompt.rules_in_play import rules_in_play
from ..prompt.view import PromptView, Stage, view_of
from ..record.parse.remarks import is_remark
from ..record.parse.source import MAX_LINES
from ..record.writer import write_entry
from ..text.file_trouble import explain_ignored_remark, explain_ignored_title
from ..text.words import Words, message
from .companion import Companion

ANSWERS_UNSAVED = message(
    "Your answers are not saved until you have given the last one and pressed Enter."
)


class PromptSession(ABC):
    """A subclass says in `_commit` what becomes of a finished line."""

    # Whether the entries describe a real board, which the app can be wrong about.
    takes_corrections: ClassVar[bool] = True

    def __init__(self, companion: Companion, position: Position) -> None:
        self.companion = companion
        # Pasted lines that wait for the one in the prompt.
        self.queue: deque[str] = deque()
        # After an undo or an edit, the board marks what differs from this state.
        self.marked_from: State | None = None
        self.is_done = False
        self._stage = Stage.BOARD
        self._prompt = self._new_prompt(position)

    # What a front end shows.

    @property
    def words(self) -> Words:
        return self.companion.words

    @property
    def prompt(self) -> Prompt:
        """The prompt, in the language that is in use now."""
        self._switch_language_if_changed()
        return self._prompt

    @property
    def takes_text(self) -> bool:
        """Whether there is something to answer. If not, Enter only goes on."""
        return True

    def view(self) -> PromptView:
        view = view_of(self.prompt, self._hint(), self.marked_from, self._stage)
        self._stage = view.stage
        return view

    def rules(self) -> list[str]:
        """Return the ids of the rulebook's topics that apply at this moment."""
        return rules_in_play(self.prompt)

    def loss(self) -> str:
        """Return an untranslated warning of what leaving now would lose, or "" if nothing."""
        if self.prompt.has_answers:
            return ANSWERS_UNSAVED
        if self.queue:
            return message("Some pasted lines are not entered yet.")
        return ""

    # What a front end passes on. A route that comes back is a screen for it to open.

    def type(self, text: str) -> None:
        self.prompt.edit(self.prompt.text + text)

    def enter(self, text: str = "") -> AnyRoute | None:
        """Type `text`, then take the highlighted answer or make the entry."""
        self.type(text)
        return self._handle(self.prompt.enter())

    def pick(self, option: Option) -> AnyRoute | None:
        return self._handle(self.prompt.pick(option))

    def pick_by_value(self, *values: str) -> AnyRoute | None:
        """Pick each value in turn, such as a tile's colour and number, while it is on offer."""
        route = None
        for value in values:
            matches = [option for option in self.prompt.menu.options if option.value == value]
            if not matches:
                break
            route = self.pick(matches[0])
        return route

    def clear(self) -> None:
        self.queue.clear()
        self.prompt.start()

    def correct(self, *entry: str) -> AnyRoute | None:
        """Start a correction with these words of the record, such as "set", "clues", "red"."""
        if self.takes_corrections:
            self.prompt.start(_spell(entry, self.words) + " ")
        return None

    def start_from(self, entry: Entry) -> None:
        """Put an entry, or the beginning of one, in the prompt."""
        self.prompt.start(write_entry(entry) + " ")
        self.prompt.switch_language(self.words)

    def paste(self, lines: Sequence[str]) -> None:
        """Enter pasted lines, until one needs an answer. A lone line waits for Enter.

        The first line includes what the prompt already held.
        """
        if len(lines) > MAX_LINES:
            self.companion.notice = self.words.say("That is over 20,000 lines, too many to paste.")
            return
        title_indexes = () if self.prompt.text else titles_of(lines, self.prompt.position.state)
        first, *others = [
            _as_comment(line) if index in title_indexes else line
            for index, line in enumerate(lines)
        ]
        self.prompt.edit(first)
        self.queue.extendleft(line for line in reversed(others) if line.strip())
        if others:
            self._submit_pasted_lines()
        if title_indexes:
            titles = self.words.series(lines[index] for index in title_indexes)
            self.companion.tell(explain_ignored_title(titles, self.words))

    # From a finished line to `_commit`.

    def _handle(self, outcome: Submission | PromptAction | AnyRoute | None) -> AnyRoute | None:
        """Act on what the prompt returned for an Enter or a pick."""
        if isinstance(outcome, PromptAction):
            self._perform(outcome)
            return None
        if not isinstance(outcome, Submission):
            return outcome
        if route := self._question_before_commit(outcome):
            self.prompt.start(outcome.resume)
            return route
        is_committed = self._submit(outcome)
        if is_committed and not outcome.resume:
            self._submit_queue()
        return None

    def _submit(self, submission: Submission) -> bool:
        """Commit the line and start the next one. Return whether it was committed."""
        if not self._commit(submission):
            return False
        if submission.dropped:
            self.companion.notice = self.words.say(
                "“{line}” was not finished, so it was not entered.", line=submission.dropped
            )
        self.prompt.start(submission.resume)
        return True

    def _submit_if_complete(self) -> bool:
        """Submit the prompt's line unless it needs an answer. Return whether it was committed."""
        parsed = self.prompt.parsed
        return self.prompt.is_ready(parsed) and self._submit(Submission(parsed))

    def _submit_pasted_lines(self) -> None:
        is_blank = not self.prompt.text.strip()
        if is_blank or self._submit_if_complete():
            self._submit_queue()

    def _submit_queue(self) -> None:
        while self.queue:
            self.prompt.start()
            if self._commit_many_from_queue():
                continue
            self.prompt.edit(self._pop_pasted_line())
            if not self._submit_if_complete():
                return

    def _pop_pasted_line(self) -> str:
        """Return the next pasted line. A remark below the game's end becomes a comment."""
        line = self.queue.popleft()
        state = self.prompt.position.state
        is_comment = line.lstrip().startswith("#")
        if state.result and not is_comment and is_remark(line, state.names):
            self.companion.notice = explain_ignored_remark(line, self.words)
            return _as_comment(line)
        return line

    # What a subclass decides.

    @abstractmethod
    def _commit(self, submission: Submission) -> bool:
        """Make the line's entries. Return False to leave the line in the prompt."""

    def _commit_many_from_queue(self) -> bool:
        """Make several pasted lines at once, if the session can. Return whether it did."""
        return False

    def _question_before_commit(self, submission: Submission) -> AnyRoute | None:
        """Return the screen that must ask something about this line first, if any."""
        return None

    def _new_prompt(self, position: Position) -> Prompt:
        return Prompt(position, self.words, self._pending_entries, self._more_options)

    def _pending_entries(self, position: Position) -> list[PendingEntry]:
        return pending_entries_at(position, self.words.buildings)

    def _more_options(self, parsed: ParsedLine, text: str) -> list[Option]:
        """Return the options to offer after the answers to the prompt's question."""
        return []

    def _perform(self, action: PromptAction) -> None:
        """Do the action of an option from `_more_options`."""
        raise NotImplementedError(action)

    def _hint(self) -> str:
        if self.queue:
            return self.words.plural(
                "{count} pasted line is waiting.",
                "{count} pasted lines are waiting.",
                len(self.queue),
            )
        parsed = self.prompt.parsed
        question = parsed.question
        if parsed.steps and parsed.kind == EntryKind.SCORES:
            question = WhoseCluesMoved()
        return hint(question, self.prompt.position.state, self.words)

    def _switch_language_if_changed(self) -> None:
        if self._prompt.words is not self.words:
            self._switch_language()

    def _switch_language(self) -> None:
        self._prompt.switch_language(self.words)


def _as_comment(line: str) -> str:
    return f"# {line.strip()}"


def _spell(record_words: Sequence[str], words: Words) -> str:
    """Return the first words of a record's line as the player would type them."""
    kinds = ("keyword", "field", "figure") if record_words[0] == "set" else ("keyword", "figure")
    spellings = []
    for kind, word in zip(kinds, record_words, strict=False):
        if word in SEATS:
            spellings.append(word)
        elif word in BUILDINGS:
            spellings.append(words.spelling("building", word))
        else:
            spellings.append(words.spelling(kind, word))
    return " ".join(spellings)
