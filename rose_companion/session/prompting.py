"""What every session with a prompt shares: typing, picking, pasting, and the view of it all."""

from collections import deque
from collections.abc import Sequence

from ..engine.entries import Entry
from ..engine.pieces import BUILDINGS, SEATS
from ..engine.questions import WhoseCluesMoved
from ..engine.state import State
from ..prompt.commands import PromptAction
from ..prompt.matters import EntryKind, PendingEntry, pending_entries_at
from ..prompt.options import Option
from ..prompt.pasting import titles_of
from ..prompt.phrasing import hint
from ..prompt.position import Position
from ..prompt.prompt import Prompt, Submission
from ..prompt.reading import ParsedLine
from ..prompt.routes import AnyRoute
from ..prompt.rules_in_play import rules_in_play
from ..prompt.view import PromptView, Stage, view_of
from ..record.remarks import is_remark
from ..record.source import MAX_LINES
from ..record.writer import write_entry
from ..text.file_trouble import explain_remark, explain_title
from ..text.words import Words, message
from .companion import Companion

ANSWERS_UNSAVED = message(
    "Your answers are not saved until you have given the last one and pressed Enter."
)


class PromptSession:
    def __init__(self, companion: Companion, position: Position) -> None:
        self.companion = companion
        # Pasted lines that wait for the one in the prompt.
        self.queue: deque[str] = deque()
        # After an undo or an edit, the marks show the way from this state.
        self.marked_from: State | None = None
        self.is_done = False
        self._stage = Stage.BOARD
        self._prompt = self._new_prompt(position)

    def _new_prompt(self, position: Position) -> Prompt:
        return Prompt(position, self.words, self._pending_entries, self._more_options)

    def _pending_entries(self, position: Position) -> list[PendingEntry]:
        return pending_entries_at(position, self.words.buildings)

    def _more_options(self, parsed: ParsedLine, text: str) -> list[Option]:
        return []

    def _commit(self, submission: Submission) -> bool:
        """Make the entries. False leaves the line in the prompt."""
        raise NotImplementedError

    def _commit_ahead(self) -> bool:
        """Make many waiting lines at once, if this session can. True if it did."""
        return False

    def _obey(self, order: PromptAction) -> None:
        """One of `_more_options` was picked."""

    def _hint(self) -> str:
        if waiting := len(self.queue):
            return self.words.plural(
                "{count} pasted line is waiting.", "{count} pasted lines are waiting.", waiting
            )
        parsed = self.prompt.parsed
        question = parsed.question
        if parsed.steps and parsed.kind == EntryKind.SCORES:
            question = WhoseCluesMoved()
        return hint(question, self.prompt.position.state, self.words)

    @property
    def words(self) -> Words:
        return self.companion.words

    @property
    def prompt(self) -> Prompt:
        if self._prompt.words is not self.words:
            self._follow_language()
        return self._prompt

    def _follow_language(self) -> None:
        self._prompt.switch_language(self.words)

    @property
    def takes_text(self) -> bool:
        """False while there is nothing to answer, and Enter only goes on."""
        return True

    def view(self) -> PromptView:
        view = view_of(self.prompt, self._hint(), self.marked_from, self._stage)
        self._stage = view.stage
        return view

    def rules(self) -> list[str]:
        return rules_in_play(self.prompt)

    def loss(self) -> str:
        """A sentence, still to be translated, if leaving now would drop something."""
        if self.prompt.has_answers:
            return ANSWERS_UNSAVED
        return message("Some pasted lines are not entered yet.") if self.queue else ""

    def type(self, text: str) -> None:
        self.prompt.edit(self.prompt.text + text)

    def enter(self, text: str = "") -> AnyRoute | None:
        """Type this, then take the highlighted answer or make the entry."""
        self.type(text)
        return self._act(self.prompt.enter())

    def pick(self, option: Option) -> AnyRoute | None:
        return self._act(self.prompt.pick(option))

    def pick_by_value(self, *values: str) -> AnyRoute | None:
        """One answer after another, as a tile is its colour and its number, while each is open."""
        detour = None
        for value in values:
            if not (found := [o for o in self.prompt.menu.options if o.value == value]):
                break
            detour = self.pick(found[0])
        return detour

    def clear(self) -> None:
        self.queue.clear()
        self.prompt.start()

    def correct(self, *entry: str) -> AnyRoute | None:
        """Start a line with these words of the record, as if they had been picked."""
        kinds = ("keyword", "field", "figure") if entry[0] == "set" else ("keyword", "figure")
        spelt = [
            word
            if word in SEATS
            else self.words.spelling("building" if word in BUILDINGS else kind, word)
            for kind, word in zip(kinds, entry, strict=False)
        ]
        self.prompt.start(" ".join(spelt) + " ")
        return None

    def start_from(self, entry: Entry) -> None:
        """Put an entry, or the beginning of one, in the prompt."""
        self.prompt.start(write_entry(entry) + " ")
        self.prompt.switch_language(self.words)

    def paste(self, lines: Sequence[str]) -> None:
        """The first line includes what the prompt held. A lone line waits for Enter."""
        if len(lines) > MAX_LINES:
            self.companion.notice = self.words.say("That is over 20,000 lines, too many to paste.")
            return
        titles = () if self.prompt.text else titles_of(lines, self.prompt.position.state)
        notes = [f"# {line.strip()}" if at in titles else line for at, line in enumerate(lines)]
        self.prompt.edit(notes[0])
        self.queue.extendleft(line for line in reversed(notes[1:]) if line.strip())
        if len(lines) > 1 and (not self.prompt.text.strip() or self._submit_typed()):
            self._drain_queue()
        if titles:
            self.companion.tell(
                explain_title(self.words.series(lines[at] for at in titles), self.words)
            )

    def _act(self, outcome: Submission | PromptAction | AnyRoute | None) -> AnyRoute | None:
        if isinstance(outcome, PromptAction):
            self._obey(outcome)
        elif not isinstance(outcome, Submission):
            return outcome
        elif self._make(outcome) and not outcome.resume:
            self._drain_queue()
        return None

    def _submit_typed(self) -> bool:
        parsed = self.prompt.parsed
        return self.prompt.is_ready(parsed) and self._make(Submission(parsed))

    def _drain_queue(self) -> None:
        while self.queue:
            self.prompt.start()
            if not self._commit_ahead():
                self.prompt.edit(self._next_pasted_line())
                if not self._submit_typed():
                    return

    def _next_pasted_line(self) -> str:
        """A remark below the end is kept as a comment."""
        line = self.queue.popleft()
        state = self.prompt.position.state
        is_a_comment = line.lstrip().startswith("#")
        if state.result and not is_a_comment and is_remark(line, state.names):
            self.companion.notice = explain_remark(line, self.words)
            return f"# {line.strip()}"
        return line

    def _make(self, submission: Submission) -> bool:
        if not self._commit(submission):
            return False
        if line := submission.dropped:
            self.companion.notice = self.words.say(
                "“{line}” was not finished, so it was not entered.", line=line
            )
        self.prompt.start(submission.resume)
        return True
