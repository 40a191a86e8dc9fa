"""Makes two spellings one player in the standings, and takes that back. No record is changed."""

from functools import partial

from ...session.scorebook import Scorebook
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Action, Line, clip, paragraph
from ..kit.page import Host, Shortcut
from ..panels.progress import progress_lines
from .listing import LONG_JUMPS


class AliasesPage(Form):
    TITLE = message("Merge two spellings of a name")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.scorebook = Scorebook(self.companion)
        # The first of the two names, once it is picked.
        self.spelling = ""

    def closed(self) -> None:
        self.scorebook.close()

    def shortcuts(self) -> list[Shortcut]:
        cancel = Shortcut("escape", self.words.say("Cancel"), partial(self._pick, ""))
        return [cancel, self.language_shortcut()] if self.spelling else super().shortcuts()

    def body(self, width: int, height: int) -> list[Line]:
        say, book = self.words.say, self.scorebook
        names = sorted(book.people.everyone, key=str.casefold)  # Like spellings are neighbours.
        items: list[tuple[str, str, Action]]
        if self.spelling:
            question = say("Which name should “{spelling}” count as?", spelling=self.spelling)
            items = [(n, n, partial(self._merge, n)) for n in names if n != self.spelling]
        else:
            question = say(
                "Pick the spelling to replace, then the name to keep. No record is changed."
            )
            if len(names) < 2:
                question, names = say("Merging needs two names from your saved games."), []
            items = [(name, name, partial(self._pick, name)) for name in names]
            for spelling, name in book.aliases.items():
                short = {"spelling": clip(spelling, width // 3), "name": clip(name, width // 3)}
                label = say("Take back: “{spelling}” counts as “{name}”", **short)
                items.append((f" {spelling}", label, partial(book.unmerge, spelling)))
        heading = [*progress_lines(book, self.words), [], *paragraph(question, width, "gold"), []]
        return heading + self.menu(items, width)

    def press(self, key: str, at_end: bool) -> bool:
        if key not in LONG_JUMPS or not (names := list(self._controls)):
            return super().press(key, at_end)
        self.focused = names[
            max(0, min(names.index(self.focused) + LONG_JUMPS[key], len(names) - 1))
        ]
        return True

    def _pick(self, spelling: str) -> None:
        self.spelling, self.focused = spelling, ""

    def _merge(self, name: str) -> None:
        self.scorebook.merge(self.spelling, name)
        self._pick("")
