"""An edit of the past: its prompt, each entry that no longer fits, and the board changes."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from ....prompt.routes import AnyRoute
from ....session.editing.editing import BrokenEntry, Editing
from ....session.editing.past_entry import Rewriting
from ....text.words import message
from ...paint.cells import ERROR, MUTED, STRONG, StyledText, line
from ...paint.robes import colour_figure_names
from ...widgets.controls import ActionButton, Row, with_values
from ...widgets.drawing import Paragraphs
from ...widgets.game.board import StillBoard
from ...widgets.game.scene import Scene
from ...widgets.menu import Menu, MenuItem
from ..page import Bindings, Dialog, Page
from .prompting import PromptScreen


def outcome_screen(editing: Editing, origin: Page) -> Page:
    """Cancelling leads back to `origin`."""
    return (
        BrokenEntryScreen(editing, origin)
        if editing.broken_entry()
        else BoardChangesDialog(editing)
    )


def follow_change(entry: Rewriting | None, editing: Editing, origin: Page) -> None:
    """To the entry that the change still needs, or else to what came of it."""
    if entry:
        origin.host.open(EntryScreen(entry, editing, origin))
    else:
        origin.host.return_to(origin)
        origin.host.open(outcome_screen(editing, origin))


class EntryScreen(PromptScreen[Rewriting]):
    BINDINGS: ClassVar[Bindings] = [
        PromptScreen.CLEAR,
        Binding("escape", "close", message("Cancel")),
    ]

    def __init__(self, entry: Rewriting, editing: Editing, origin: Page) -> None:
        super().__init__(entry)
        self.editing, self.origin = editing, origin

    def follow(self, route: AnyRoute | None) -> None:
        if self.session.is_done:
            follow_change(None, self.editing, self.origin)

    def badge(self) -> Content:
        return line((" " + self.words.say("EDITING") + " ", "bold reverse $secondary"))

    def speech(self) -> list[StyledText]:
        return [colour_figure_names(self.session.heading, self.prompt.position.state, self.words)]


class BrokenEntryScreen(Page):
    def __init__(self, editing: Editing, origin: Page) -> None:
        super().__init__()
        self.editing, self.origin = editing, origin
        self.broken_entry = self._broken_entry()

    def _broken_entry(self) -> BrokenEntry:
        broken_entry = self.editing.broken_entry()
        assert broken_entry
        return broken_entry

    def heading(self) -> tuple[str, str]:
        say, was_read = self.words.say, self.broken_entry.was_read
        title = say("A later entry no longer fits") if was_read else say("A line needs repair")
        return title, self.broken_entry.when

    def body(self) -> ComposeResult:
        yield Paragraphs(id="broken-entry")
        yield Menu()
        yield StillBoard()

    def show(self) -> None:
        self.broken_entry = broken_entry = self._broken_entry()
        said = [
            colour_figure_names(broken_entry.entry, broken_entry.state, self.words),
            line((f"✗ {broken_entry.why}", ERROR)),
        ]
        said += [line((f"▪ {broken_entry.corrections}", MUTED))] * bool(broken_entry.mendable)
        self.query_one("#broken-entry", Paragraphs).show(said)
        self.query_one(Menu).show(self.actions(), self.words)
        state = broken_entry.state
        scene = Scene(state, state, self.words, self.companion.settings, state.turn)
        self.query_one(StillBoard).show(scene)

    def actions(self) -> list[MenuItem]:
        editing = self.editing
        at = self.broken_entry.line
        count = self.broken_entry.mendable
        ask_again = message("Keep the move, and answer again what no longer fits")
        keep = message("Keep what we really played, by adding a correction")
        keep_all = message("Do the same for all {count} entries that no longer fit")
        aside = message("Set it and the rest aside, to repair later")
        changes: list[tuple[str, Callable[[], Rewriting | None], object]] = [
            (ask_again, editing.ask_again, self.broken_entry.can_be_asked_again),
            (keep, editing.keep_as_played, count),
            (keep_all, partial(editing.keep_as_played, True), count > 1),
            (message("Change it"), partial(editing.change, at), True),
            (message("Insert an entry before it"), partial(editing.insert_before, at), True),
            (message("Drop it"), partial(editing.delete, at), True),
            (aside, editing.set_the_rest_aside, not self.broken_entry.was_read),
        ]
        items = [
            MenuItem(with_values(label, count=count), partial(self._change, change))
            for label, change, applies in changes
            if applies
        ]
        return [*items, MenuItem(message("Cancel the whole edit"), self.close)]

    def _change(self, change: Callable[[], Rewriting | None]) -> None:
        follow_change(change(), self.editing, self.origin)

    def loss(self) -> str:
        return self.editing.loss()

    def action_rules(self) -> None:
        self.host.open_rule(*filter(None, [self.broken_entry.rule]))


class BoardChangesDialog(Dialog):
    """A typing slip moves no pieces, so the table is asked before it changes the board."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing, self.is_asking = editing, bool(editing.board_changes())

    def heading(self) -> tuple[str, str]:
        if self.is_asking:
            return self.words.say("Did you make this mistake on the board too?"), ""
        return self.words.say("What this edit changes now"), ""

    def body(self) -> ComposeResult:
        yield Paragraphs(id="board-changes")
        with Row(classes="buttons"):
            yield ActionButton(
                message("No, it was only typed wrong"), "apply(True)", classes="asks main"
            )
            yield ActionButton(message("Yes, tell us what to move"), "confess", classes="asks")
            yield ActionButton(
                message("Apply the edit"), "apply(False)", id="apply", classes="main"
            )
            yield ActionButton(message("Cancel"), "close")

    def show(self) -> None:
        say, state = self.words.say, self.editing.edit.document.state
        tasks = [
            line("▪ ", colour_figure_names(task, state, self.words))
            for task in self.editing.board_changes()
        ]
        lead = say("To do at the table:") if tasks else say("Nothing on the table changes.")
        if self.is_asking:
            lead = say("If it was only typed wrong, nothing on the board needs to move.")
            count = self.words.plural(
                "The app will change {count} thing to match.",
                "The app will change {count} things to match.",
                len(tasks),
            )
            tasks = [line((count, MUTED))]
        self.query_one("#board-changes", Paragraphs).show([(lead, STRONG), *tasks])
        self.query(".asks").set(display=self.is_asking)
        self.query_one("#apply").display = not self.is_asking
        if self.focused not in self.focus_chain:
            self.set_focus(self.focus_chain[0])

    def loss(self) -> str:
        return self.editing.loss()

    def action_confess(self) -> None:
        self.is_asking = False

    def action_apply(self, was_a_slip: bool) -> None:
        self.host.return_to_game()
        self.editing.apply(was_a_slip)
