"""A screen of the app: it draws lines and takes keys, and the app does the rest."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ...prompt.commands import Detour
from ...session.companion import Companion
from ...session.game import Game
from ...session.hosting import Venue
from ...text.words import OWN_NAMES, Words
from .doors import Door, GameDoor
from .lines import Action, Line, Span, clickable, fit, on, paragraph, spread, width_of
from .sheet import Frame

WIDEST = 132


class Host(Protocol):
    companion: Companion
    venue: Venue

    @property
    def page(self) -> "Page": ...
    def open(self, page: "Page") -> None: ...
    def close(self, page: "Page") -> None: ...
    def return_to(self, page: "Page") -> None: ...
    def enter(self, door: Door) -> None: ...
    def go(self, where: GameDoor | Detour, game: Game) -> None: ...
    def open_game(self, game: Game) -> None: ...
    def return_to_game(self) -> None: ...
    def go_home(self, then: Game | None = None) -> None: ...
    def ask_to_quit(self) -> None: ...
    def ask_first(self, losses: Sequence[str], go_on: Action) -> None: ...
    def open_rule(
        self, *topics: str, house_rules: frozenset[str] = frozenset(), query: str = ""
    ) -> None: ...


class Shortcut(NamedTuple):
    key: str
    label: str
    action: Action

    @property
    def cap(self) -> str:
        named = {"escape": "Esc", "backspace": "Bksp"}
        return named.get(self.key) or self.key.title().replace("Ctrl+", "^")


class Page:
    # Whether what is typed in its field is a secret.
    is_masked = False
    is_rulebook = False

    def __init__(self, host: Host) -> None:
        self.host, self.companion = host, host.companion
        self.top_row = 0

    @property
    def words(self) -> Words:
        return self.companion.words

    def draw(self, width: int, height: int) -> Frame:
        raise NotImplementedError

    def shortcuts(self) -> list[Shortcut]:
        """The footer's keys, the most needed first."""
        return [Shortcut("escape", self.words.say("Back"), self.back), self.language_shortcut()]

    def press(self, key: str, at_end: bool) -> bool:
        """True if the key was used. `at_end` says whether the text cursor is at the line's end."""
        shortcut = next((shortcut for shortcut in self.shortcuts() if shortcut.key == key), None)
        if shortcut:
            shortcut.action()
        return shortcut is not None

    @property
    def text(self) -> str | None:
        """What the field being typed in holds; None if there is none."""
        return None

    def edit(self, text: str) -> None:
        """The field's text was changed."""

    def typed(self, character: str) -> None:
        """A character came while no field was being typed in."""

    def paste(self, lines: list[str]) -> None:
        """Several lines were pasted; the first already includes what the field held."""
        self.edit(lines[0])

    def scroll(self, rows: int) -> bool:
        """True if the page follows the wheel itself, instead of having its body scrolled."""
        return False

    def tick(self) -> None:
        """Called about once a second, on hidden pages too."""

    def loss(self) -> str:
        """A sentence, still to be translated, if leaving would drop what was entered here."""
        return ""

    def rescue(self) -> str:
        """The app must end at once. Save what can be saved, and say where if it is elsewhere."""
        return ""

    def back(self) -> None:
        self.host.ask_first([loss] if (loss := self.loss()) else [], self.close)

    def may_leave(self, leave: Action) -> bool:
        """False to stop the app from quitting or going home, and ask the player first."""
        return True

    def uncovered(self) -> None:
        """The pages above it have closed."""

    def closed(self) -> None:
        """The page has left the stack."""

    def close(self) -> None:
        self.host.close(self)

    def language_shortcut(self) -> Shortcut:
        return Shortcut("f2", OWN_NAMES[self.words.other.language], self.companion.switch_language)

    def footer(self, width: int) -> Line:
        keys = [
            clickable([Span(f" {s.cap} ", "key"), Span(f"{s.label} ")], s.action)
            for s in self.shortcuts()
            if s.label
        ]
        while len(keys) > 1 and sum(map(width_of, keys)) > width:
            keys.pop()
        gap = Span(" " * min(2, (width - sum(map(width_of, keys))) // len(keys)))
        return on("footer", fit([span for key in keys for span in (*key, gap)], width))

    def notice_lines(self, width: int) -> list[Line]:
        return paragraph(self.companion.notice, width, "warning") if self.companion.notice else []


def title_bar(title: str, width: int, aside: Sequence[Span] = ()) -> Line:
    return on("rubric", spread([Span(f" {title}")], [*aside, Span(" ")], width))


def margins(width: int, widest: int = WIDEST) -> tuple[int, int]:
    """The left margin and the width of the text between the margins."""
    inner = max(1, min(width - (2 if width < 100 else 4), widest))
    return (width - inner) // 2, inner
