"""An edit of the past: the prompt at that point, each entry that no longer fits, the chores."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...prompt.commands import Detour
from ...session.editing import Editing, Misfit
from ...session.past_entry import PastEntry
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Line, Span, fit, indent, on, paragraph
from ..kit.page import Host, Page, Shortcut
from ..panels.board import still_board
from ..panels.scene import Scene
from .prompting import PromptPage


def outcome_page(host: Host, editing: Editing, origin: Page) -> Page:
    """Cancelling leads back to `origin`."""
    return (MisfitPage if editing.misfit() else ChoresPage)(host, editing, origin)


def follow_change(host: Host, entry: PastEntry | None, editing: Editing, origin: Page) -> None:
    """To the entry that the change still needs, or else to what came of it."""
    if entry is None:
        host.return_to(origin)
    host.open(
        EntryPage(host, entry, editing, origin) if entry else outcome_page(host, editing, origin)
    )


def apply_edit(host: Host, editing: Editing) -> None:
    host.return_to_game()
    editing.apply()


class EntryPage(PromptPage[PastEntry]):
    def __init__(self, host: Host, entry: PastEntry, editing: Editing, origin: Page) -> None:
        super().__init__(host, entry)
        self._show_outcome = partial(follow_change, host, None, editing, origin)

    def follow(self, detour: Detour | None) -> None:
        if self.session.is_done:
            self._show_outcome()

    def status(self) -> Span:
        return Span(" " + self.words.say("EDITING") + " ", "foreseen")

    def banners(self, width: int) -> list[Line]:
        return [on("foreseen", fit([Span(f" {self.session.heading}")], width))]

    def shortcuts(self) -> list[Shortcut]:
        keys = self.line_shortcuts() or [Shortcut("escape", self.words.say("Cancel"), self.close)]
        return [*keys, self.rules_shortcut(), self.language_shortcut(), *self.peek_shortcut()]


class EditForm(Form):
    def __init__(self, host: Host, editing: Editing, origin: Page) -> None:
        super().__init__(host)
        self.editing, self.origin = editing, origin

    def loss(self) -> str:
        return self.editing.loss()

    def change(self, change: Callable[..., PastEntry | None], *arguments: object) -> None:
        follow_change(self.host, change(*arguments), self.editing, self.origin)


class MisfitPage(EditForm):
    @property
    def misfit(self) -> Misfit:
        misfit = self.editing.misfit()
        assert misfit
        return misfit

    def title(self) -> str:
        say = self.words.say
        return (
            say("A later entry no longer fits")
            if self.misfit.was_read
            else say("A line needs repair")
        )

    def body(self, width: int, height: int) -> list[Line]:
        say, editing, misfit = self.words.say, self.editing, self.misfit

        def item(name: str, label: str, *change: Any) -> Line:
            return self.button(name, label, partial(self.change, *change), width)

        lines = [
            [],
            *paragraph(misfit.when, width, "gold"),
            *paragraph(misfit.entry, width, "bold", hang=2),
            *paragraph(f"✗ {misfit.why}", width, "error", hang=2),
            [],
        ]
        if misfit.mendable:
            keep = say("Keep what the table did, by adding a correction")
            lines.append(item("keep", keep, editing.keep_as_played))
            lines += indent(paragraph(misfit.corrections, width - 4, "correction"), 4)
        if (count := misfit.mendable) > 1:
            label = say("Do the same for all {count} entries that no longer fit", count=count)
            lines.append(item("all", label, editing.keep_as_played, True))
        lines += [
            item("change", say("Change it"), editing.change, misfit.line),
            item("insert", say("Insert an entry before it"), editing.insert_before, misfit.line),
            item("drop", say("Drop it"), editing.delete, misfit.line),
        ]
        if not misfit.was_read:
            aside = say("Set it and the rest aside, to repair later")
            lines.append(item("aside", aside, editing.set_the_rest_aside))
        lines.append(self.button("cancel", say("Cancel the whole edit"), self.close, width))
        scene = Scene(misfit.state, misfit.state, self.words, self.companion.settings)
        return [*lines, [], *still_board(scene, misfit.state.turn, width)]

    def shortcuts(self) -> list[Shortcut]:
        why = partial(self.host.open_rule, *filter(None, [self.misfit.rule]))
        return [*super().shortcuts(), Shortcut("f1", self.words.say("Rules"), why)]


class ChoresPage(EditForm):
    TITLE = message("What this edit changes today")

    def body(self, width: int, height: int) -> list[Line]:
        say, tasks = self.words.say, self.editing.chores()
        lead = say("To do at the table:") if tasks else say("Nothing on the table changes.")
        buttons = [
            *self.button(
                "apply", say("Apply the edit"), partial(apply_edit, self.host, self.editing)
            ),
            *self.button("cancel", say("Cancel"), self.close),
        ]
        todo = [line for task in tasks for line in paragraph(f"▪ {task}", width, "bold", hang=2)]
        return [[], buttons, [], [Span(lead, "gold")], *todo]
