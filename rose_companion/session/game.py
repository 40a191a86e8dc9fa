"""A game at the table: entering moves, undo, the coach, and the phones that follow it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ..advisor.counsel import Secret
from ..content.lessons import coach_lines
from ..engine.day_scores import is_scoring
from ..engine.entries import Entry, FinalScores, Reveal, SwitchTracking
from ..engine.game import Step
from ..engine.pieces import BUILDINGS
from ..engine.questions import WhichBuildingCard
from ..engine.state import State, Tracking
from ..learn.coach import rule_to_coach
from ..prompt.commands import PromptAction
from ..prompt.matters import PAUSE, EntryKind, PendingEntry
from ..prompt.options import Option, answers_to
from ..prompt.position import Position
from ..prompt.prompt import Submission
from ..prompt.reading import ParsedLine
from ..prompt.routes import AnyRoute, Rename, Route, SinceWhen
from ..record import bookkeeping
from ..record.backdating import backdate_correction
from ..record.document import Document
from ..record.writer import write_entry, write_line
from ..storage.saved_game import SavedGame
from ..text.amendments import gist
from ..text.printable import excerpt
from .companion import Companion
from .drafts import Drafts
from .keeper import Alarm, Autosave
from .overtaking import means_the_same, pending_entry_to_keep
from .poll import SECRET_PHASES
from .prompting import PromptSession
from .sharing import Sharing
from .side_options import after_the_game, for_a_wrong_reveal, while_phones_answer
from .turn_clock import TurnClock


class Game(PromptSession):
    is_practice = False

    def __init__(self, companion: Companion, saved: SavedGame) -> None:
        self.autosave, self.saved = Autosave(companion, saved), saved
        self._sharing: Sharing | None = None
        # Only the game that is open for play has them.
        self._drafts: Drafts | None = None
        # The revision that the prompt stands at, and the rule that the coach is explaining.
        self._revision = saved.revision
        self._coaching: str | None = None
        self._is_own_change = False
        # A step of the set-up that the table has come back to, or is still busy with.
        self.revisited: PendingEntry | None = None
        self.clock = TurnClock(saved.file.path, saved.document.fact("id") or "")
        super().__init__(companion, Position(saved.document.steps))
        saved.subscribers.append(self._follow_record)

    @property
    def document(self) -> Document:
        return self.saved.document

    @property
    def state(self) -> State:
        return self.document.state

    @property
    def sharing(self) -> Sharing | None:
        """The phones, while they follow this game."""
        return self._sharing if self._sharing and self._sharing.saved is self.saved else None

    @property
    def poll(self) -> Sharing | None:
        """The phones, while they are answering a reveal or the verdict in secret."""
        return self.sharing if self.sharing and self.sharing.is_polling else None

    @property
    def may_assist(self) -> bool:
        return self.state.begun and not self.state.result and self.allows_assistance

    @property
    def allows_assistance(self) -> bool:
        return bookkeeping.allows_assistance(self.document)

    @property
    def may_reopen_day(self) -> bool:
        is_followed = not (self.is_practice or self.state.is_by_days)
        return is_followed and Position(self.document.steps).open_day_end is not None

    @property
    def is_under_way(self) -> bool:
        """Whether there is a real board to pack away, and to rebuild."""
        is_real = not (self.is_practice or self.saved.is_in_memory)
        return is_real and self.state.begun and not self.state.result

    @property
    def undone_result(self) -> FinalScores | None:
        """Scores given by hand that the last undo took back."""
        redo = self.saved.history.redo
        if redo and any(line.startswith("result ") for line in redo[-1].new):
            entry = redo[-1].applied_to(self.document).steps[-1].entry
            return entry if isinstance(entry, FinalScores) else None
        return None

    @property
    def has_undone_its_result(self) -> bool:
        """A game that had only its result waits for it again, and not for figures."""
        return not self.state.begun and self.undone_result is not None

    @property
    def coaching(self) -> tuple[str, str] | None:
        """A rule that has just come up for the first time, and the coach's line about it."""
        if not (self._coaching and self.companion.settings.coach):
            return None
        return self._coaching, self.words.prose(coach_lines()[self._coaching])

    def alarms(self) -> list[Alarm]:
        return self.autosave.alarms()

    def known_secret(self) -> Secret | None:
        """A real game never knows one."""
        return None

    def known_hands(self) -> Mapping[int, Secret]:
        return {}

    def loss(self) -> str:
        return super().loss() or (self.sharing.loss() if self.sharing else "")

    def tick(self, is_in_sight: bool = True) -> None:
        """To be called about once a second."""
        self.autosave.tick()
        self._follow_turn()
        self._keep_draft()

    def resume_draft(self) -> None:
        """Go on with what was half entered when the app was last ended, and keep what is next."""
        if self.is_practice or self.saved.is_in_memory:
            return
        self._drafts = Drafts(self.saved)
        if text := self._drafts.found.text:
            self.prompt.edit(text)

    def draft_news(self) -> str:
        if self._drafts is None:
            return ""
        return self._drafts.news(self.prompt.text, self._sealed_seats, self.words)

    @property
    def _sealed_seats(self) -> list[str]:
        return list(self.sharing.poll.ballots) if self.sharing else []

    def _keep_draft(self) -> None:
        if self._drafts:
            # Half a move is quicker to type again than to check.
            text = "" if self.state.mover and not self.prompt.has_answers else self.prompt.text
            self._drafts.keep(text, self._sealed_seats)

    def rescue(self) -> str:
        """The app must end at once. Returns a sentence if the game is not in its own file."""
        said = self.autosave.rescue()
        self._keep_draft()
        self._drafts = None
        return said

    def _follow_turn(self) -> None:
        self.clock.follow(self.state.mover if self.companion.settings.turn_timer else None)

    def close(self) -> None:
        self.clock.follow(None)
        if self._drafts:
            self._drafts.discard()
        if self._sharing:
            self._sharing.subscribers.remove(self._follow_phones)
            self._sharing.leave(self.saved)
            self._sharing = None
        self.autosave.remember()
        if self._follow_record in self.saved.subscribers:
            self.saved.subscribers.remove(self._follow_record)

    def correct(self, *entry: str) -> AnyRoute | None:
        match entry:
            case ("player", seat):
                return Rename(seat)
            case ("set", "turn"):
                return Route.WRONG_TURN
        return super().correct(*entry)

    def propose(self, entry: Entry) -> None:
        """Put a move, one player's reveal or their guesses in the prompt, to be confirmed."""
        if isinstance(entry, Reveal):
            self.prompt.suggest_reveal(*entry.colours[0])
        else:
            self.start_from(entry)

    def switch_tracking(self) -> None:
        self.clear()
        self.enter(
            write_entry(SwitchTracking(Tracking.MOVES if self.state.is_by_days else Tracking.DAYS))
        )
        self.companion.tell(
            self.words.say("You have switched. Ctrl+Z switches back, with the board as it was.")
        )

    def switch_assistance(self) -> None:
        self.change(bookkeeping.with_fact(self.document, "assist", "off" * self.allows_assistance))

    def undo(self) -> None:
        if self.prompt.text:  # What is half entered goes first, one answer at a time.
            self.prompt.take_back()
        else:
            self._undo()

    def _undo(self) -> None:
        self._step(self.saved.undo, self.words.say("There is nothing to undo."))

    @property
    def can_redo(self) -> bool:
        return bool(self.saved.history.redo)

    def redo(self) -> None:
        self._step(self.saved.redo, self.words.say("There is nothing to redo."))

    def _step(self, step: Callable[[], object], otherwise: str) -> None:
        before, revision = self.document.steps, self.saved.revision
        if not self.autosave.attempt(step):
            return
        if revision == self.saved.revision:
            self.companion.notice = otherwise
            return
        self.clear()
        say, after = self.words.say, self.document.steps
        if len(after) < len(before) and before[: len(after)] == after:
            undone = excerpt(gist(before[-1:], self.words), 66)
            self.companion.notice = say("Undone: {entry}", entry=undone)
        elif after[: len(before)] != before:
            self.companion.notice = say(
                "An earlier entry has changed. Follow the marks to put the board right."
            )

    def share_with(self, sharing: Sharing) -> None:
        if sharing is not self._sharing:
            self._sharing = sharing
            sharing.subscribers.append(self._follow_phones)
        sharing.follow(self.saved)

    def _follow_phones(self) -> None:
        if self.state.phase in SECRET_PHASES or self.prompt.parsed.pending is PAUSE:
            self.prompt.refresh()

    def _follow_record(self) -> None:
        if self._revision == self.saved.revision:
            return
        line, old, new = self.prompt.parsed, self.prompt.position, Position(self.document.steps)
        is_overtaken = bool(self.sharing and self.prompt.text and not self._is_own_change)
        self.revisited = (
            pending_entry_to_keep(line, is_overtaken, old, new) if self.sharing else None
        )
        self._revision, self._coaching, self.marked_from = self.saved.revision, None, old.state
        if not self._is_own_change:
            self.companion.notice = ""  # It was about the game as it stood.
        self._follow_turn()
        self.prompt.move_to(new)
        if is_overtaken and not means_the_same(line, self.prompt.parsed, old, new):
            self.revisited = None
            self.clear()
            self.companion.notice = self.words.say(
                "Someone else made an entry first, so what you typed was cleared."
            )

    def _pending_entries(self, position: Position) -> list[PendingEntry]:
        if self.has_undone_its_result:
            return [PAUSE]
        pending_entries = [*filter(None, [self.revisited]), *super()._pending_entries(position)]
        in_the_open = (m for m in pending_entries if m.kind in (EntryKind.REFILL, EntryKind.COUNTS))
        return [*in_the_open, PAUSE] if self.poll else pending_entries

    def _more_options(self, parsed: ParsedLine, text: str) -> list[Option]:
        say, state, words = self.words.say, self.state, self.words
        if (mending := list(for_a_wrong_reveal(parsed, state, words))) or text:
            return mending
        if self.has_undone_its_result:
            return [Option(say("Enter only the final scores"), command=Route.FINAL_SCORES)]
        if self.poll:
            return list(while_phones_answer(self.poll, words))
        if state.result:
            return after_the_game(state, self.is_practice, self.saved.is_in_memory, words)
        if parsed.kind == EntryKind.MOVE:
            return list(answers_to(WhichBuildingCard(answers=BUILDINGS), state, self.words))
        if parsed.kind not in (None, EntryKind.EVENT) and self.may_reopen_day:
            return [Option(say("The day is not over yet"), command=Route.NOT_OVER)]
        if self.document.steps and is_scoring(self.document.steps[-1]):
            return [Option(say("Change these scores"), command=Route.LAST_SCORES)]
        return []

    def change(self, document: Document) -> bool:
        return self._own(partial(self.saved.change, document, self._revision))

    def _own(self, change: Callable[[], object]) -> bool:
        self._is_own_change = True
        try:
            return self.autosave.attempt(change)
        finally:
            self._is_own_change = False

    def _act(self, outcome: Submission | PromptAction | AnyRoute | None) -> AnyRoute | None:
        if isinstance(outcome, Submission) and outcome.parsed.entries:
            correction = outcome.parsed.entries[-1]
            if backdate_correction(self.document, correction):
                self.prompt.start(outcome.resume)
                return SinceWhen(correction, outcome.parsed.comment)
        return super()._act(outcome)

    def correct_from_now_on(self, asked: SinceWhen) -> None:
        half_typed = self.prompt.text
        self.paste([write_line(asked.correction, asked.comment), ""])
        if not self.prompt.text:
            self.prompt.start(half_typed)

    def _commit(self, submission: Submission) -> bool:
        parsed, had_unread = submission.parsed, self.document.unread
        if not self.change(bookkeeping.with_entries(self.document, parsed.entries, parsed.comment)):
            return False
        if had_unread and self.document.fact("unread") is not None and not self.document.unread:
            self.companion.notice = self.words.say(
                "The lines that could not be read are set aside. Repair them in History."
            )
        self.marked_from = None
        self._coach(parsed.steps or ())
        return True

    def _commit_ahead(self) -> bool:
        # An entry may let unread lines be read, and so change the game for those after it.
        readings = [] if self.document.unread else list(self.prompt.read_ahead(self.queue))
        made = [(parsed.entries, parsed.comment) for parsed in readings]
        if len(made) < 2 or not self._own(partial(self.saved.enter_each, made, self._revision)):
            return False
        for _ in made:
            self.queue.popleft()
        self.marked_from = None
        return True

    def _coach(self, steps: Sequence[Step]) -> None:
        settings = self.companion.settings
        self._coaching = rule_to_coach(steps, settings.coached) if settings.coach else None
        if self._coaching:
            self.companion.change_settings(coached=[*settings.coached, self._coaching])
