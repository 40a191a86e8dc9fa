"""An edit of the past: its prompt, each entry that no longer fits, and the board changes.

`origin` is always the page on which the edit began, and to which cancelling it leads back.
"""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from ....prompt.routes import AnyRoute
from ....session.editing.editing import BrokenEntry, Editing
from ....session.editing.past_entry import Rewriting
from ....session.editing.remedies import Remedy, remedies_for
from ....text.words import Words, message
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
    """Return the screen for the next entry that no longer fits, or else for applying the edit."""
    if editing.broken_entry():
        return BrokenEntryScreen(editing, origin)
    return BoardChangesDialog(editing)


def open_outcome(editing: Editing, origin: Page) -> None:
    """Close the edit's screens, and open the one that its latest change leads to."""
    origin.host.return_to(origin)
    origin.host.open(outcome_screen(editing, origin))


def board_change_lines(editing: Editing, words: Words) -> list[Content]:
    """Return a line for each thing that the edit changes on the real board."""
    state = editing.edit.document.state
    return [
        line("▪ ", colour_figure_names(change, state, words)) for change in editing.board_changes()
    ]


class EntryScreen(PromptScreen[Rewriting]):
    """The board as it stood then, with a prompt for the entry that is changed or inserted."""

    BINDINGS: ClassVar[Bindings] = [
        PromptScreen.CLEAR,
        Binding("escape", "close", message("Cancel")),
    ]

    def __init__(self, rewriting: Rewriting, editing: Editing, origin: Page) -> None:
        super().__init__(rewriting)
        self.editing = editing
        self.origin = origin

    def after_answer(self, route: AnyRoute | None) -> None:
        if self.session.is_done:
            open_outcome(self.editing, self.origin)

    def badge(self) -> Content:
        label = self.words.say("EDITING")
        return line((f" {label} ", "bold reverse $secondary"))

    def message_band(self) -> list[StyledText]:
        return [colour_figure_names(self.session.heading, self.prompt.position.state, self.words)]


class BrokenEntryScreen(Page):
    """Says why an entry no longer fits, and offers the remedies."""

    def __init__(self, editing: Editing, origin: Page) -> None:
        super().__init__()
        self.editing = editing
        self.origin = origin
        self.broken_entry = self._describe_broken_entry()

    def _describe_broken_entry(self) -> BrokenEntry:
        broken_entry = self.editing.broken_entry()
        assert broken_entry
        return broken_entry

    def heading(self) -> tuple[str, str]:
        if self.broken_entry.was_read:
            title = self.words.say("A later entry no longer fits")
        else:
            title = self.words.say("A line needs repair")
        return title, self.broken_entry.when

    def body(self) -> ComposeResult:
        yield Paragraphs(id="broken-entry")
        yield Menu()
        yield StillBoard()

    def show(self) -> None:
        self.broken_entry = self._describe_broken_entry()  # The language may have changed.
        self.query_one("#broken-entry", Paragraphs).show(self._explanation())
        self.query_one(Menu).show(self.actions(), self.words)
        state = self.broken_entry.state
        scene = Scene(state, state, self.words, self.companion.settings, seat=state.turn)
        self.query_one(StillBoard).show(scene)

    def _explanation(self) -> list[StyledText]:
        broken = self.broken_entry
        paragraphs: list[StyledText] = [
            colour_figure_names(broken.entry, broken.state, self.words),
            (f"✗ {broken.why}", ERROR),
        ]
        if broken.mendable:
            paragraphs.append((f"▪ {broken.corrections}", MUTED))
        return paragraphs

    def actions(self) -> list[MenuItem]:
        items = []
        for remedy in remedies_for(self.broken_entry, self.editing):
            label = with_values(remedy.label, count=self.broken_entry.mendable)
            items.append(MenuItem(label, partial(self._start_remedy, remedy)))
        items.append(MenuItem(message("Cancel the whole edit"), self.close))
        return items

    def _start_remedy(self, remedy: Remedy) -> None:
        rewriting = remedy.start()
        if rewriting:
            self.host.open(EntryScreen(rewriting, self.editing, self.origin))
        else:
            open_outcome(self.editing, self.origin)

    def loss(self) -> str:
        return self.editing.loss()

    def action_rules(self) -> None:
        if self.broken_entry.rule:
            self.host.open_rule(self.broken_entry.rule)
        else:
            self.host.open_rule()


class BoardChangesDialog(Dialog):
    """Lists what an edit changes on the real board, and applies the edit.

    A typing slip moves no pieces, so it first asks whether the board is wrong too.
    """

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing = editing
        self.is_asking = bool(editing.board_changes())

    def heading(self) -> tuple[str, str]:
        if self.is_asking:
            return self.words.say("Did you make this mistake on the board too?"), ""
        return self.words.say("What this edit changes now"), ""

    def body(self) -> ComposeResult:
        yield Paragraphs(id="board-changes")
        with Row(classes="buttons"):
            no = message("No, it was only typed wrong")
            yield ActionButton(no, "apply_as_slip", classes="answer main")
            yes = message("Yes, tell us what to move")
            yield ActionButton(yes, "list_changes", classes="answer")
            yield ActionButton(message("Apply the edit"), "apply", id="apply", classes="main")
            yield ActionButton(message("Cancel"), "close")

    def show(self) -> None:
        paragraphs = self._summary() if self.is_asking else self._list_of_changes()
        self.query_one("#board-changes", Paragraphs).show(paragraphs)
        self.query(".answer").set(display=self.is_asking)
        self.query_one("#apply").display = not self.is_asking
        if self.focused not in self.focus_chain:  # The focused button has just been hidden.
            self.set_focus(self.focus_chain[0])

    def _summary(self) -> list[StyledText]:
        lead = self.words.say("If it was only typed wrong, nothing on the board needs to move.")
        count = self.words.plural(
            "The app will change {count} thing to match.",
            "The app will change {count} things to match.",
            len(self.editing.board_changes()),
        )
        return [(lead, STRONG), (count, MUTED)]

    def _list_of_changes(self) -> list[StyledText]:
        changes = board_change_lines(self.editing, self.words)
        if not changes:
            return [(self.words.say("Nothing on the table changes."), STRONG)]
        return [(self.words.say("To do at the table:"), STRONG), *changes]

    def loss(self) -> str:
        return self.editing.loss()

    def action_list_changes(self) -> None:
        self.is_asking = False

    def action_apply(self) -> None:
        self.host.return_to_game()
        self.editing.apply()

    def action_apply_as_slip(self) -> None:
        self.host.return_to_game()
        self.editing.apply(was_a_slip=True)
