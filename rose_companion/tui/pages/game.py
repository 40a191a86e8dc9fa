"""The game screen: what it offers beside the prompt, and the way to every other page of a game."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ...engine.entries import Move
from ...engine.game import Step
from ...engine.refusals import Reason, Refusal
from ...engine.state import Phase
from ...prompt.matters import PAUSE, Dismissal, Matter, matters_at
from ...prompt.options import Option
from ...prompt.position import Position
from ...prompt.reading import Reading
from ...record import bookkeeping
from ...record.writer import write_entry
from ...storage.saved_game import SavedGame
from ...text.problems import BALLOTS_UNSAVED
from ..kit.lines import Line, Span, paragraph, wrap
from ..kit.page import Host, Shortcut
from ..panels.alarms import alarms
from .at_the_table import TablePage

if TYPE_CHECKING:
    from ...advisor.counsel import Secret
    from .sharing import Phones


class GamePage(TablePage):
    is_practice = False

    def __init__(self, host: Host, table: SavedGame) -> None:
        self.phones: Phones | None = None
        self.coaching: str | None = None
        super().__init__(host, table)
        self.prompt.matters = self._topics
        self.prompt.refresh()

    @property
    def _poll(self) -> "Phones | None":
        """The phones, while they are answering a reveal or the verdict in secret."""
        return self.phones if self.phones and self.phones.sharing.is_polling else None

    def _topics(self, position: Position, dismissed: Collection[Dismissal]) -> list[Matter]:
        topics = matters_at(position, dismissed)
        return [*(t for t in topics if t.name == "refill"), PAUSE] if self._poll else topics

    def open_sharing(self) -> None:
        from .sharing import Phones, SharingPage

        if self.is_practice:
            self.host.notice = self.words.say("A practice game cannot be shared.")
            return
        self.phones = self.phones or Phones(self)
        self.host.open(SharingPage(self, self.phones))

    def stop_sharing(self) -> None:
        if phones := self.phones:
            self.phones = None
            phones.stop()
            self.prompt.refresh()

    def closed(self) -> None:
        self.stop_sharing()
        super().closed()

    def _follow_table(self) -> None:
        if self.revision != self.table.revision:
            self.coaching = None
            if self.phones and self.prompt.text and not self._is_own_change:
                # The line was meant for the state before: entered now, it would be another's move.
                self.clear()
                self.host.notice = self.words.say(
                    "Another entry came first, so the line here was cleared."
                )
        super()._follow_table()

    def tick(self) -> None:
        super().tick()
        if self.phones:
            self.phones.follow_settings()

    def commit(self, reading: Reading) -> bool:
        if is_made := super().commit(reading):
            self._coach(reading.steps or ())
        return is_made

    def _coach(self, steps: Sequence[Step]) -> None:
        from ...learn.coach import rule_to_coach

        settings = self.host.settings
        self.coaching = rule_to_coach(steps, settings.coached) if settings.coach else None
        if self.coaching:
            self.host.change_settings(coached=[*settings.coached, self.coaching])

    def remarks(self, width: int) -> list[Line]:
        if poll := self._poll:
            return [*super().remarks(width), *paragraph(poll.waiting(), width, "bold")]
        if not (self.coaching and self.host.settings.coach) or self.prompt.text:
            return super().remarks(width)
        from ...content.lessons import coach_lines

        tip = self.words.say("Coach: {tip}", tip=coach_lines()[self.coaching][self.words.language])
        line = [Span(tip, "coach", partial(self.open_rule, self.coaching))]
        return [*wrap(line, width), *super().remarks(width)]

    def loss(self) -> str:
        is_sealed = self.phones and self.phones.sharing.ballots
        return super().loss() or (BALLOTS_UNSAVED if is_sealed else "")

    def status(self) -> Span:
        if self.phones is None or self.table.save_error or self.loss():
            return super().status()
        label = self.words.say("✓ phones: {count}", count=len(self.phones.sharing.connected))
        return Span(f"{label} ", action=self.open_sharing)

    def banners(self, width: int) -> list[Line]:
        return alarms(self.table, self.words, self.open_saving, self.repair_record, width)

    @property
    def may_reopen_day(self) -> bool:
        return self.prompt.position.open_day_end is not None and not self.is_practice

    def page_options(self, reading: Reading) -> list[Option]:
        say, state = self.words.say, self.prompt.position.state
        if contradiction := _contradiction(reading):
            player = self.words.names(state)[contradiction[0]]
            return [Option(say("Correct {player}'s reveal", player=player), command="reveal")]
        if reading.question and reading.question.kind == "identity":
            return [
                Option(
                    say("{monk} (revealed)", monk=self.words.figure(monk)),
                    self.words.spelling("monk", monk),
                )
                for monk in state.players[reading.question.about["seat"]].revealed
            ]
        if self.prompt.text:
            return []
        if poll := self._poll:
            return [*poll.options(), Option(say("Phones"), command="phones")]
        if state.phase == Phase.OVER:
            return [
                Option(say("Review the game"), command="review"),
                Option(say("Export"), command="export"),
                *([] if self.is_practice else [Option(say("Rematch"), command="rematch")]),
                Option(say("History"), command="history"),
                Option(say("Home"), command="home"),
            ]
        if self.may_reopen_day and reading.matter and reading.matter.name != "event":
            return [Option(say("The day is not over yet"), command="not-over")]
        return []

    def command(self, name: str) -> None:
        from .repairs import NotOverPage, WrongRevealPage

        if name == "not-over":
            self.host.open(NotOverPage(self))
        elif name == "reveal" and (contradiction := _contradiction(self.prompt.reading)):
            self.host.open(WrongRevealPage(self, *contradiction))
        elif name == "phones":
            self.open_sharing()
        elif name.startswith("answer ") and self.phones:
            from .sharing import BallotPage

            self.host.open(BallotPage(self, self.phones.sharing, name.removeprefix("answer ")))
        elif name == "review":
            self.open_review()
        elif name == "export":
            self.open_export()
        elif name == "rematch":
            from .new_game import NewGamePage

            state = self.table.document.state
            self.host.open(NewGamePage(self.host, [*state.names.values()], [*state.house_rules]))
        elif name == "history":
            self.open_history()
        else:
            self.host.go_home()

    def correct(self, *entry: str) -> None:
        from .repairs import NamesPage, WrongTurnPage

        if self.is_practice:
            return
        if entry[0] == "player":
            self.host.open(NamesPage(self, entry[1]))
        elif entry == ("set", "turn"):
            self.host.open(WrongTurnPage(self))
        else:
            super().correct(*entry)

    def shortcuts(self) -> list[Shortcut]:
        say = self.words.say
        return [
            *(self.line_shortcuts() or [Shortcut("escape", say("Menu"), self.open_menu)]),
            self.rules_shortcut(),
            self.language_shortcut(),
            Shortcut("ctrl+z", say("Undo"), self.undo),
            *self.peek_shortcut(),
            Shortcut("f3", say("History"), self.open_history),
            *([Shortcut("f4", say("Assistant"), self.open_assistant)] if self.may_assist else []),
            Shortcut("ctrl+y", say("Redo"), self.redo),
        ]

    def open_menu(self) -> None:
        from .menu import MenuPage

        self.host.open(MenuPage(self))

    def open_history(self) -> None:
        from .history import HistoryPage

        self.host.open(HistoryPage(self))

    @property
    def may_assist(self) -> bool:
        document = self.table.document
        return (
            document.state.begun
            and not document.state.result
            and bookkeeping.allows_assistance(document)
        )

    def switch_assistance(self) -> None:
        document = self.table.document
        allowed = not bookkeeping.allows_assistance(document)
        self.change(bookkeeping.with_assistance(document, allowed), self.revision)

    def known_secret(self) -> "Secret | None":
        """A real game never knows one."""
        return None

    def known_hands(self) -> "Mapping[int, Secret]":
        return {}

    def propose(self, move: Move) -> None:
        """Put a move in the prompt, for the player to confirm."""
        self.host.return_to(self)
        self.prompt.start(write_entry(move) + " ")
        self.prompt.speak(self.words)

    def open_assistant(self) -> None:
        from .assistant import AssistantPage

        self.host.open(AssistantPage(self))

    def open_review(self) -> None:
        from .review import ReviewPage

        self.host.open(ReviewPage(self.host, self.table.document.steps, self.known_hands()))

    def open_export(self) -> None:
        from .exporting import ExportPage

        stem = self.table.file.path.stem if self.table.file else "game"
        self.host.open(ExportPage(self.host, self.table.document, stem))

    def repair_record(self) -> None:
        from ...record.edits import Edit
        from .editing import Editor

        Editor(self).review(Edit.of(self.table.document))


def _contradiction(reading: Reading) -> tuple[str, str] | None:
    """The seat and monk of an identity that an earlier reveal rules out."""
    problem = reading.problem
    if isinstance(problem, Refusal) and problem.reason == Reason.IDENTITY_REVEALED:
        return problem.values["seat"], problem.values["figure"]
    return None
