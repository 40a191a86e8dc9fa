"""The keys and short forms."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from ...text.words import Words, message
from ..paint.cells import STRONG, beside, line
from ..paint.wrapping import wrap
from ..widgets.controls import Scroller
from ..widgets.drawing import Drawing, retitle
from .page import Page

_SHORT_FORMS = (
    ("rl3", message("Red to the library with a 3-hour card. Each key stands beside its name.")),
    ("rl3s2", message("The same, spending two time tiles.")),
    ("rl3r4b2", message("The same, with the tiles found there: red 4 and blue 2.")),
    ("rl3t4", message("The same, taking the 4 of two red tiles.")),
    ("r4b2", message("A refill, when asked. x means no tile.")),
    ("ml+-", message("William to the library, a sign for each monk. One sign sets all.")),
    ("rk1wg", message("An event's 2 clues go to White and Grey.")),
    ("bl", message("A card's second use. Enter alone, or the next move, passes it up.")),
    ("bro", message("A reveal, one colour for each player.")),
    ("wbc", message("At the verdict: White, guessed by B and C. Enter goes on.")),
)
_KEYS = (
    ("Enter", message("Takes the highlighted answer, or makes the entry. Arrows choose.")),
    ("Backspace", message("Takes back the last answer.")),
    ("Esc", message("Clears the line, or opens the menu.")),
    ("Tab", message("Shows the board while another screen covers it.")),
    ("Ctrl+Z, Y", message("Undo and redo, without limit.")),
    ("F1", message("The rule for this moment. A click on a sentence of the log opens its rule.")),
    ("F2", message("Switches the language.")),
    ("F3", message("The history, where any entry can be changed. A click on a value corrects it.")),
    ("F4", message("The assistant: what can I do, what should I do, and who is who?")),
    ("F5", message("The table view: both tracks, as large as the terminal allows.")),
    ("Ctrl+P", message("Finds any action, setting or rule.")),
    ("PgUp, PgDn", message("Scroll, as does the mouse wheel.")),
    ("Ctrl+Q", message("Quits. Every entry is saved as it is made.")),
)
_Meanings = Sequence[tuple[str, str]]


class KeyList(Drawing[tuple[_Meanings, Words]]):
    def lines(self, value: tuple[_Meanings, Words], width: int, height: int) -> list[Content]:
        meanings, words = value
        return [
            row
            for key, said in meanings
            for row in beside(
                [line((key, STRONG))], wrap(words.renamed(words.say(said)), width - 11), 11
            )
        ]


class KeysScreen(Page):
    HEADING = message("Keys")

    def body(self) -> ComposeResult:
        with Scroller(classes="column"), Container(classes="pair"):
            yield KeyList(classes="framed")
            yield KeyList(classes="framed")

    def show(self) -> None:
        lists = {message("Short forms"): _SHORT_FORMS, message("Keys"): _KEYS}
        for panel, (title, meanings) in zip(self.query(KeyList), lists.items(), strict=True):
            retitle(panel, self.words.say(title))
            panel.show((meanings, self.words))
