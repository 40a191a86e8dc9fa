"""Makes two spellings one player in the standings, and takes that back. No record is changed."""

from collections.abc import Mapping
from functools import partial

from ...scorebook.archive import Shelf
from ...scorebook.people import People
from ..kit.lines import Action, Line, cell, clickable, clip, indent, paragraph
from ..kit.page import Host, Page, Shortcut, margins, title_bar
from ..kit.sheet import Frame
from .shelf import ShelfReader

JUMPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -(10**6), "end": 10**6}


class AliasesPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.reader = ShelfReader(host)
        # The first of the two names, once it is picked.
        self.spelling = ""
        self.selected = self._first_row = 0
        self._known: tuple[Shelf, Mapping[str, str], list[str]] | None = None

    def closed(self) -> None:
        self.reader.stop()

    @property
    def names(self) -> list[str]:
        """In order, so that like spellings are neighbours."""
        shelf, aliases = self.reader.shelf, self.host.settings.aliases
        if self._known is None or self._known[0] is not shelf or self._known[1] != aliases:
            names = sorted(People(aliases, shelf.games).everyone, key=str.casefold)
            earlier = (
                [name for name in self._known[2] if name != self.spelling] if self._known else []
            )
            if self.selected and earlier[self.selected :] and earlier[self.selected] in names:
                others = [name for name in names if name != self.spelling]
                self.selected = others.index(earlier[self.selected])
            self._known = shelf, aliases, names
        return self._known[2]

    def _choices(self, width: int = 0) -> list[tuple[str, Action]]:
        if self.spelling:
            return [(n, partial(self._merge, n)) for n in self.names if n != self.spelling]
        names = self.names if len(self.names) > 1 else []
        choices: list[tuple[str, Action]] = [(name, partial(self._pick, name)) for name in names]
        for spelling, name in self.host.settings.aliases.items():
            label = self.words.say(
                "Take back: “{spelling}” counts as “{name}”",
                spelling=clip(spelling, width // 3),
                name=clip(name, width // 3),
            )
            choices.append((label, partial(self._take_back, spelling)))
        return choices

    def _pick(self, spelling: str) -> None:
        self.spelling, self.selected = spelling, 0

    def _merge(self, name: str) -> None:
        spelling = self.spelling
        done = self.words.say("“{spelling}” now counts as “{name}”.", spelling=spelling, name=name)
        self._store({**self.host.settings.aliases, spelling: name}, done)

    def _take_back(self, spelling: str) -> None:
        aliases = {key: name for key, name in self.host.settings.aliases.items() if key != spelling}
        self._store(aliases, self.words.say("“{spelling}” counts apart again.", spelling=spelling))

    def _store(self, aliases: Mapping[str, str], done: str) -> None:
        self._pick("")
        self.host.notice = done  # First, so that a failure to save replaces it.
        self.host.change_settings(aliases=aliases)

    def shortcuts(self) -> list[Shortcut]:
        if not self.spelling:
            return super().shortcuts()
        cancel = Shortcut("escape", self.words.say("Cancel"), partial(self._pick, ""))
        return [cancel, self.language_shortcut()]

    def press(self, key: str, at_end: bool) -> bool:
        if key in JUMPS or key == "tab":
            return self.scroll(JUMPS.get(key, 1))
        if key == "enter" and (choices := self._choices()):
            choices[min(self.selected, len(choices) - 1)][1]()
            return True
        return super().press(key, at_end)

    def scroll(self, rows: int) -> bool:
        last = len(self._choices()) - 1
        self.selected = max(0, min(self.selected + rows, last))
        return True

    def _question(self) -> str:
        say = self.words.say
        if self.spelling:
            return say("Which name should “{spelling}” count as?", spelling=self.spelling)
        if len(self.names) < 2:
            return say("Merging needs two names from your saved games.")
        return say("Pick the spelling to replace, then the name to keep. No record is changed.")

    def draw(self, width: int, height: int) -> Frame:
        margin, inner = margins(width, 96)
        notes = [*self.notice_lines(inner), *self.reader.progress()]
        body: list[Line] = [[], *paragraph(self._question(), inner, "gold"), []]
        choices, rows = self._choices(inner - 8), max(1, height - 3 - len(body) - len(notes))
        self.scroll(0)
        first = max(0, min(self._first_row, self.selected, len(choices) - rows))
        first = self._first_row = max(first, self.selected - rows + 1)
        for number, (label, action) in enumerate(choices[first : first + rows], first):
            mark, style = ("▸", "selected") if number == self.selected else (" ", "")
            body.append(clickable(cell(f"{mark} {label}", inner, style), action))
        if len(choices) > rows:
            body.append(cell(f"{first + 1}-{first + rows} / {len(choices)}", inner, "dim", "right"))
        top = title_bar(self.words.say("Merge two spellings of a name"), width)
        return Frame([top], indent(body, margin), [*indent(notes, margin), self.footer(width)])
