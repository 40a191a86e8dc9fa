"""Makes two spellings one player in the standings, and takes that back. No record is changed."""

from functools import partial

from textual.app import ComposeResult

from ....session.scorebook import Scorebook
from ....text.words import Words, message
from ...paint.names import clip_name
from ...widgets.controls import TranslatedLabel, untranslated, with_values
from ...widgets.menu import Menu, MenuItem
from ...widgets.progress import ReadingProgress
from ..page import Dialog


class AliasesDialog(Dialog):
    HEADING = message("Merge two spellings of a name")

    def __init__(self) -> None:
        super().__init__()
        self.scorebook = Scorebook(self.companion)
        # The first of the two names, once it is picked.
        self.spelling = ""

    def on_unmount(self) -> None:
        self.scorebook.close()

    def body(self) -> ComposeResult:
        yield ReadingProgress()
        yield TranslatedLabel(self._question)
        yield Menu(classes="apart")

    def _question(self, words: Words) -> str:
        if self.spelling:
            return words.say("Which name should “{spelling}” count as?", spelling=self.spelling)
        if len(self.scorebook.people.everyone) < 2:
            return words.say("Merging needs two names from your saved games.")
        return words.say(
            "Pick the spelling to replace, then the name to keep. No record is changed."
        )

    def show(self) -> None:
        book, run = self.scorebook, self._merge if self.spelling else self._pick
        names = sorted(book.people.everyone, key=str.casefold)  # Like spellings are neighbours.
        others = [name for name in names if name != self.spelling and len(names) > 1]
        items = [MenuItem(untranslated(name), partial(run, name)) for name in others]
        for spelling, name in book.aliases.items() if not self.spelling else ():
            label = message("Take back: “{spelling}” counts as “{name}”")
            among = [*names, *book.aliases]
            said = with_values(
                label, spelling=clip_name(spelling, among, 22), name=clip_name(name, among, 22)
            )
            items.append(MenuItem(said, partial(book.unmerge, spelling)))
        self.query_one(ReadingProgress).show(book.loaded, self.words)
        self.query_one(Menu).show(items, self.words)

    def action_back(self) -> None:
        self._pick("") if self.spelling else self.close()

    def _pick(self, spelling: str) -> None:
        self.spelling = spelling
        self.show()
        self.query_one(Menu).highlight_index(0)

    def _merge(self, name: str) -> None:
        self.scorebook.merge(self.spelling, name)
        self._pick("")
