"""An edit of the past: the prompt at that point, each entry that no longer fits, the review."""

from typing import TYPE_CHECKING

from ...engine.entries import Correct, Entry, Guess, Join, Place, SwitchRule, Tiles
from ...engine.game import Step
from ...engine.refusals import Refusal
from ...engine.state import Phase
from ...prompt.matters import matters_at
from ...prompt.options import Option
from ...prompt.position import Position
from ...prompt.reading import Reading
from ...record.edits import Edit
from ...record.repairs import keep_all_as_played, keep_as_played
from ...text.chapters import awaited
from ...text.chores import chores
from ...text.narration import tell
from ...text.problems import explain, printable
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Action, Line, Span, clip, fit, indent, on, paragraph
from ..kit.page import Page, Shortcut
from ..panels.board import still_board
from ..panels.scene import Scene
from .prompting import PromptPage

if TYPE_CHECKING:
    from .game import GamePage


class Editor:
    """Nothing counts until `apply`, and then all of it is one step of undo."""

    def __init__(self, game: "GamePage", origin: Page | None = None) -> None:
        self.game = game
        self.host = game.host
        self.origin = origin or game
        self.revision = game.table.revision
        self.reviews = 0

    def enter(self, edit: Edit, line: int, replaces: bool) -> None:
        self.host.open(EntryPage(self, edit, line, replaces))

    def review(self, edit: Edit) -> None:
        self.cancel()
        self.reviews += 1
        self.host.open((MisfitPage if edit.document.problem else ChoresPage)(self, edit))

    def cancel(self) -> None:
        self.host.return_to(self.origin)

    def apply(self, edit: Edit) -> None:
        self.host.return_to(self.game)
        if self.game.change(edit.finished, self.revision):
            self.host.notice = self.host.words.say("Changed. One undo takes the whole edit back.")
        else:
            self.host.notice = self.host.words.say(
                "The game changed meanwhile, so your edit was not applied. Make it again."
            )


class EntryPage(PromptPage):
    def __init__(self, editor: Editor, edit: Edit, line: int, replaces: bool) -> None:
        self.editor, self.past, self.line, self.replaces = editor, edit, line, replaces
        position = Position(edit.document.head(line).steps)
        super().__init__(editor.host, position)
        self.marked_from = position.state
        is_misfit = line >= edit.document.lines_read
        self.old_line = printable(edit.document.lines[line])
        self.old: Step | None = (
            edit.misfit_as_it_was if is_misfit else edit.document.steps[len(position.steps)]
        )
        entry = self.old.entry if self.old and replaces else None
        if not isinstance(entry, Join):
            waived = (topic.dismissal for topic in matters_at(position, ()))
            self.prompt.dismissed = {dismissal for dismissal in waived if dismissal}
        self.prompt.refresh()
        match entry:
            case Tiles(building):
                self.correct("tiles", building)
            case Correct(field, _, subject):
                self.correct("set", field, *filter(None, [subject]))
            case Place() if position.state.phase != Phase.SETUP:
                self.correct("place")
            case SwitchRule():
                self.correct("rule")
            case Guess(seat):
                self.correct("guess", seat)
            case None if replaces:
                self.prompt.edit(self.old_line)
        self._point_at_what_was(entry)

    def _point_at_what_was(self, entry: Entry | None) -> None:
        for index, option in enumerate(self.prompt.offer.options):
            is_old_value = isinstance(entry, Correct) and option.answer == entry.value
            if is_old_value or (isinstance(entry, Place) and option.command == "old"):
                self.prompt.highlight = index

    def status(self) -> Span:
        return Span(" " + self.words.say("EDITING") + " ", "foreseen")

    def banners(self, width: int) -> list[Line]:
        say = self.words.say
        old = tell(self.old, self.words, with_day_end=False) if self.old else ""
        entry = old or self.old_line
        if self.replaces:
            text = say("It was: {entry}", entry=entry)
        else:
            text = say("Insert before: {entry}", entry=entry)
        return [on("foreseen", fit([Span(f" {text}")], width))]

    def page_options(self, reading: Reading) -> list[Option]:
        if self.replaces and not self.prompt.text:
            return [Option(self.words.say("Start from the old line"), command="old")]
        return []

    def command(self, name: str) -> None:
        self.prompt.edit(self.old_line)

    def commit(self, reading: Reading) -> bool:
        change = self.past.replacing if self.replaces else self.past.inserting
        self.queue = []
        self.editor.review(change(self.line, reading.entries, reading.comment))
        return True

    def shortcuts(self) -> list[Shortcut]:
        cancel = Shortcut("escape", self.words.say("Cancel"), self.close)
        return [
            *(self.line_shortcuts() or [cancel]),
            self.rules_shortcut(),
            self.language_shortcut(),
            *self.peek_shortcut(),
        ]


class EditForm(Form):
    editor: Editor

    def loss(self) -> str:
        """A single change costs no more to make again than to be asked about."""
        is_long = self.editor.reviews > 1
        return message("The changes of this edit are not applied yet.") if is_long else ""


class MisfitPage(EditForm):
    def __init__(self, editor: Editor, edit: Edit) -> None:
        super().__init__(editor.host)
        self.editor, self.past = editor, edit
        self.repair = keep_as_played(edit)
        kept = keep_all_as_played(edit)
        self.whole_repair = kept if kept[1] > 1 else None

    def title(self) -> str:
        if self.past.misfit_as_it_was:
            return self.words.say("A later entry no longer fits")
        return self.words.say("A line needs repair")

    def body(self, width: int, height: int) -> list[Line]:
        words, document = self.words, self.past.document
        assert document.problem
        was, state = self.past.misfit_as_it_was, document.state
        entry = tell(was, words, False) if was else ""
        lines = [
            [],
            *paragraph(awaited(was.before if was else state, words), width, "gold"),
            *paragraph(entry or clip(printable(document.unread[0]), 200), width, "bold", hang=2),
            *paragraph("✗ " + self._why(), width, "error", hang=2),
            [],
        ]
        if repair := self.repair:
            keep = words.say("Keep what the table did, by adding a correction")
            added = words.sentences(tell(step, words, False) for step in repair.steps)
            lines.append(self.button("keep", keep, lambda: self.editor.review(repair.edit), width))
            lines += indent(paragraph(added, width - 4, "correction"), 4)
        if self.whole_repair:
            edit, count = self.whole_repair
            label = words.say("Do the same for all {count} entries that no longer fit", count=count)
            lines.append(self.button("all", label, lambda: self.editor.review(edit), width))
        lines += self.menu(self._items(), width)
        board = still_board(Scene(state, state, words, self.host.settings), state.turn, width)
        return [*lines, [], *board]

    def shortcuts(self) -> list[Shortcut]:
        problem = self.past.document.problem
        rules = [problem.rule] if isinstance(problem, Refusal) else []
        why = Shortcut("f1", self.words.say("Rules"), lambda: self.host.open_rule(*rules))
        return [*super().shortcuts(), why]

    def _why(self) -> str:
        words, was, document = self.words, self.past.misfit_as_it_was, self.past.document
        assert document.problem
        if was and was.before.event and document.state.day > was.before.day:
            return words.say("Day {day} now ends before this entry.", day=was.before.day)
        if was and document.state.event and document.state.day < was.before.day:
            return words.say("With your edit, day {day} has not ended yet.", day=document.state.day)
        if was and was.before.phase == Phase.AGAIN and document.state.phase == Phase.MOVE:
            return words.say("With your edit, no card can be used a second time here.")
        return explain(document.problem, document.state, words)

    def _items(self) -> list[tuple[str, str, Action]]:
        say, editor, edit = self.words.say, self.editor, self.past
        line = edit.document.lines_read
        items: list[tuple[str, str, Action]] = [
            ("change", say("Change it"), lambda: editor.enter(edit, line, replaces=True)),
            ("insert", say("Insert an entry before it"), lambda: editor.enter(edit, line, False)),
            ("drop", say("Drop it"), lambda: editor.review(edit.replacing(line, []))),
        ]
        if edit.misfit_as_it_was is None:
            aside = say("Set it and the rest aside, to repair later")
            items.append(("aside", aside, lambda: editor.review(edit.setting_the_rest_aside())))
        return [*items, ("cancel", say("Cancel the whole edit"), editor.cancel)]


class ChoresPage(EditForm):
    def __init__(self, editor: Editor, edit: Edit) -> None:
        super().__init__(editor.host)
        self.editor, self.past = editor, edit

    def title(self) -> str:
        return self.words.say("What this edit changes today")

    def body(self, width: int, height: int) -> list[Line]:
        say, edit = self.words.say, self.past
        tasks = chores(edit.base.state, edit.document.state, self.words)
        lead = say("To do at the table:") if tasks else say("Nothing on the table changes.")
        buttons = [
            *self.button("apply", say("Apply the edit"), lambda: self.editor.apply(edit)),
            *self.button("cancel", say("Cancel"), self.editor.cancel),
        ]
        todo = [line for task in tasks for line in paragraph(f"▪ {task}", width, "bold", hang=2)]
        return [[], buttons, [], [Span(lead, "gold")], *todo]
