"""The game screen: the prompt on a table whose every entry is saved."""

from collections.abc import Callable

from ...engine.state import Phase
from ...table.table import Stale, Table
from ...text.narration import narrate
from ...text.problems import explain, explain_save_error, printable
from ...view.options import Option
from ...view.position import Position
from ...view.reading import Reading
from ..kit.lines import Line, Span, clickable, clip, fit, indent, on, paragraph
from ..kit.page import Host, Shortcut
from .prompting import PromptPage


class GamePage(PromptPage):
    def __init__(self, host: Host, table: Table) -> None:
        self.table = table
        super().__init__(host, Position(table.document.steps))
        self.revision = table.revision
        table.subscribers.append(self._follow_table)
        self.prompt.refresh()
        self._remembered = ""

    def closed(self) -> None:
        self.table.subscribers.remove(self._follow_table)

    def _follow_table(self) -> None:
        if self.revision != self.table.revision:
            self.revision = self.table.revision
            self.marked_from = self.prompt.position.state
            self.prompt.move_to(Position(self.table.document.steps))

    def tick(self) -> None:
        if self.table.check_file():
            self._say_reloaded()
        self._remember_game()

    def _remember_game(self) -> None:
        file = self.table.file
        if file and file.seen and str(file.path) != self._remembered:
            self._remembered = str(file.path)
            if self._remembered != self.host.settings.last_game:
                self.host.change_settings(last_game=self._remembered)

    def _say_reloaded(self) -> None:
        self.host.notice = self.words.say(
            "Another program changed the file, and the screen follows it. Check, then go on."
        )

    def commit(self, reading: Reading) -> bool:
        try:
            self.table.enter(reading.entries, self.revision, reading.comment)
        except Stale:
            self._say_reloaded()
            return False
        self.marked_from = None
        self._remember_game()
        return True

    def undo(self) -> None:
        self._step(self.table.undo, self.words.say("There is nothing to undo."))

    def redo(self) -> None:
        self._step(self.table.redo, self.words.say("There is nothing to redo."))

    def _step(self, step: Callable[[], bool], otherwise: str) -> None:
        before = self.table.document.steps
        try:
            stepped = step()
        except Stale:
            self._say_reloaded()
            return
        after = self.table.document.steps
        self.clear()
        if not stepped:
            self.host.notice = otherwise
        elif len(after) < len(before) and before[: len(after)] == after:
            undone = [sentence.text for sentence in narrate(before[-1], self.words)[:1]]
            self.host.notice = self.words.say("Undone: {entry}", entry=clip("".join(undone), 66))

    def status(self) -> Span:
        if self.table.unsaved:
            return Span(self.words.say("✗ NOT SAVED") + " ", "alarm")
        is_saved = self.table.file and self.table.file.seen
        return Span(self.words.say("✓ saved") + " " if is_saved else "")

    def banners(self, width: int) -> list[Line]:
        table, words = self.table, self.words
        texts = []
        if table.save_error:
            cause = explain_save_error(table.save_error, words)
            texts.append(words.say("Not saved. {cause} Play on, or see the menu.", cause=cause))
        if table.document.problem:
            cause = explain(table.document.problem, table.document.state, words)
            texts.append(
                words.say(
                    "Read up to line {line}, “{text}”. {cause} The rest is kept.",
                    line=table.problem_line,
                    text=clip(printable(table.document.unread[0]), 30),
                    cause=cause,
                )
            )
        lines = indent((line for text in texts for line in paragraph(text, width - 2)), 1)
        return [clickable(on("alarm", fit(line, width)), self.open_menu) for line in lines]

    def page_options(self, reading: Reading) -> list[Option]:
        if self.prompt.position.state.phase == Phase.OVER and not self.prompt.text:
            return [Option(self.words.say("Home"), command="home")]
        return []

    def command(self, name: str) -> None:
        self.host.go_home()

    def shortcuts(self) -> list[Shortcut]:
        say = self.words.say
        return [
            *(self.line_shortcuts() or [Shortcut("escape", say("Menu"), self.open_menu)]),
            self.language_shortcut(),
            Shortcut("ctrl+z", say("Undo"), self.undo),
            Shortcut("ctrl+y", say("Redo"), self.redo),
            *self.peek_shortcut(),
        ]

    def open_menu(self) -> None:
        from .menu import MenuPage

        self.host.open(MenuPage(self))
