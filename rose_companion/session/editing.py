"""An edit of the past. Nothing counts until `apply`, and then all of it is one step of undo."""

from functools import partial
from typing import NamedTuple

from ..engine.day_scores import is_scoring
from ..engine.entries import Correct, Entry
from ..engine.refusals import Refusal
from ..engine.state import Phase, State
from ..record.backdating import backdate_correction
from ..record.bookkeeping import with_lines
from ..record.document import Document
from ..record.edits import Edit, revealing_step
from ..record.entry_lines import lines_of_right_guesses, replacing_whole_entry
from ..record.repairs import Repair, keep_all_as_played, keep_as_played, move_to_ask_again
from ..text.chapters import awaited, chapter_of
from ..text.chores import board_changes
from ..text.narration import tell
from ..text.printable import excerpt
from ..text.problems import explain
from ..text.words import Words, message
from .game import Game
from .names import check_names
from .past_entry import PastEntry, PastScores, PastVerdict, Rewriting


class BrokenEntry(NamedTuple):
    """The first later entry that the edit leaves impossible, or a line that was never read."""

    line: int
    state: State
    when: str
    entry: str
    why: str
    rule: str | None
    was_read: bool
    # The corrections that would let it stand, and how many entries such corrections would mend.
    corrections: str
    mendable: int
    # It is a move that can stand once some of its questions are answered again.
    can_be_asked_again: bool


class Editing:
    def __init__(self, game: Game) -> None:
        self.companion, self._game, self._revision = game.companion, game, game.saved.revision
        self.base = game.document
        self._undo = tuple(game.saved.history.undo)
        self._changes = 0
        self.edit = Edit.of(self.base)
        self._repairs: tuple[Repair | None, Edit, int] | None = None

    def _move_to(self, edit: Edit) -> None:
        self.edit, self._repairs = edit, None
        self._changes += 1

    def loss(self) -> str:
        """A single change costs no more to make again than to be asked about."""
        return message("Your edit has not been applied yet.") if self._changes > 1 else ""

    def change(self, line: int) -> Rewriting:
        document = self.edit.document
        if line in document.step_lines:
            at = document.step_lines.index(line)
            if is_scoring(document.steps[at]):
                return PastScores(self.companion, self.edit, at, self._move_to)
        if guess_lines := lines_of_right_guesses(self.edit, line):
            return PastVerdict(self.companion, self.edit, [*guess_lines, line], self._move_to)
        return PastEntry(self.companion, self.edit, line, True, self._move_to, self._undo)

    def ask_again(self) -> Rewriting:
        """The broken entry, with the answers that still fit filled in."""
        move = move_to_ask_again(self.edit)
        assert move
        entry = self.change(self.edit.document.lines_read)
        entry.start_from(move)
        return entry

    def insert_before(self, line: int) -> PastEntry:
        return PastEntry(self.companion, self.edit, line, False, self._move_to, self._undo)

    def delete(self, line: int) -> None:
        self._move_to(replacing_whole_entry(self.edit, line, [], "", self._undo))

    def backdate(self, correction: Entry) -> None:
        """Work the earlier moves out again, as if the correction had come before them."""
        edit = backdate_correction(self.base, correction)
        assert edit
        self._move_to(edit)

    def restore(self, line: int) -> None:
        self._move_to(self.edit.restoring(line))

    def set_the_rest_aside(self) -> None:
        self._move_to(self.edit.setting_the_rest_aside())

    def hold_the_day_open(self, hour: int) -> None:
        self._move_to(self.edit.holding_the_day_open(hour))

    def change_reveal(self, seat: str, wrong: str, right: str) -> None:
        self._move_to(self.edit.with_reveal_changed(seat, wrong, right))

    def when_revealed(self, seat: str, monk: str) -> str:
        return chapter_of(
            self.base.steps[revealing_step(self.base, seat, monk)], self.companion.words
        )

    def set_turn(self, seat: str) -> None:
        self._move_to(self.edit.inserting(self.base.lines_read, [Correct("turn", seat)]))

    def rename(self, names: dict[str, str]) -> None:
        """Raises `Declined`."""
        check_names(names, fewest=0)
        self._move_to(self.edit.renaming(names))

    def keep_as_played(self, every_broken_entry: bool = False) -> None:
        first, whole, _ = self._found_repairs()
        self._move_to(whole if every_broken_entry or first is None else first.edit)

    def _found_repairs(self) -> tuple[Repair | None, Edit, int]:
        self._repairs = self._repairs or (keep_as_played(self.edit), *keep_all_as_played(self.edit))
        return self._repairs

    def broken_entry(self) -> BrokenEntry | None:
        words, document, was = (
            self.companion.words,
            self.edit.document,
            self.edit.original_broken_step,
        )
        if (problem := document.problem) is None:
            return None
        state, (repair, _, count) = document.state, self._found_repairs()
        return BrokenEntry(
            document.lines_read,
            state,
            awaited(was.before if was else state, words),
            (tell(was, words, False) if was else "") or excerpt(document.unread[0], 200),
            (_what_moved(was.before, state, words) if was else "")
            or explain(problem, state, words),
            problem.rule if isinstance(problem, Refusal) else None,
            was is not None,
            words.sentences(tell(step, words, False) for step in repair.steps) if repair else "",
            count,
            move_to_ask_again(self.edit) is not None,
        )

    def board_changes(self) -> list[str]:
        """What the edit changes today, as things to do at the table."""
        return board_changes(self.base.state, self.edit.document.state, self.companion.words)

    def apply(self, was_a_slip: bool = False) -> bool:
        """After a typing slip the board is right as it stands, so nothing is marked to move."""
        say, game = self.companion.words.say, self._game
        change = partial(game.saved.change, *self._with_what_came_since())
        if (is_applied := game.autosave.attempt(change)) and was_a_slip:
            game.marked_from = game.state
        self.companion.notice = (
            say("The edit is applied. One undo takes all of it back.")
            if is_applied
            else say("The game changed meanwhile, so your edit was not applied. Make it again.")
        )
        return is_applied

    def _with_what_came_since(self) -> tuple[Document, int]:
        """The edited record, and the revision that it is meant for. Phones may have played on."""
        saved, edited, count = self._game.saved, self.edit.finished, len(self.base.lines)
        if self._game.sharing and saved.document.lines[:count] == self.base.lines:
            whole = with_lines(edited, saved.document.lines[count:])
            if not whole.problem and edited.state.turn == self.base.state.turn:
                return whole, saved.revision
        return edited, self._revision


def _what_moved(was: State, now: State, words: Words) -> str:
    if was.event and now.day > was.day:
        return words.say("Day {day} now ends before this entry.", day=was.day)
    if now.event and now.day < was.day:
        return words.say("With your edit, day {day} has not ended yet.", day=now.day)
    if was.phase == Phase.AGAIN and now.phase == Phase.MOVE:
        return words.say("With your edit, no card can be used a second time here.")
    return ""
