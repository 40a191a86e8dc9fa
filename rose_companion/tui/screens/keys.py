"""The keys and short forms."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from ...text.words import Words, message
from ..paint.cells import BLANK, STRONG, beside, line
from ..paint.wrapping import wrap
from ..widgets.controls import ScrollArea
from ..widgets.drawing import Drawing, set_border_titles
from .page import Page

_SHORT_FORMS = (
    (
        "r{library}3",
        message("Red to the library with a 3-hour card. Each key stands beside its name."),
    ),
    ("r{library}3s2", message("The same, spending two time tiles.")),
    ("r{library}3r4b2", message("The same, with the tiles found there: red 4 and blue 2.")),
    ("r{library}3t4", message("The same, taking the 4 when two red tiles lie there.")),
    ("r4b2", message("The new tiles, when asked: red 4 and blue 2. x means no tile.")),
    ("m{library}+-", message("William to the library, with + or − for each monk, or one for all.")),
    ("r{kitchen}1wg", message("An event's 2 clues go to White and Grey.")),
    ("b{library}", message("A card's second use. To skip it, press Enter or type the next move.")),
    (
        "20 15 15 13 12 11 b",
        message("A day's scores: each monk's suspicion, then who takes the event card."),
    ),
    ("r8", message("On that line: Red has 8 clues. r+3 gives him 3 more.")),
    ("bro", message("A reveal, one colour for each player.")),
    ("kbw", message("At the verdict: each player's monk, in seat order.")),
    ("bc", message("Then, with Enter: B and C guessed this player's monk.")),
)
_KEYS = (
    ("Enter", message("Picks the marked answer, or saves the entry. The arrows move the mark.")),
    ("Backspace", message("Takes back the last answer.")),
    ("Esc", message("Clears the line, or opens the menu.")),
    ("Tab", message("Shows the board while another screen covers it.")),
    ("Ctrl+Z, Y", message("Undo and redo, without limit.")),
    ("F1", message("Opens the rule that applies now. Click a line under Moves for its rule.")),
    ("F2", message("Switches the language.")),
    ("F3", message("The history, where you can change any entry. Click a number to correct it.")),
    ("F4", message("The assistant: what can I do, what should I do, and who is who?")),
    ("F5", message("The table view: suspicion and clues, as large as they fit.")),
    ("F6", message("Shows where a number comes from. You can also click the ≡ beside a name.")),
    ("F7", message("Checks against the board, and catches up with moves that you missed.")),
    ("Ctrl+P", message("Finds any action, setting or rule.")),
    ("PgUp, PgDn", message("Scroll up and down. So does the mouse wheel.")),
    ("Ctrl+Q", message("Quits. Every entry is saved as it is made.")),
)
_KEY_WIDTH = 11
# What is typed, and an untranslated sentence that says what it does.
_Meanings = Sequence[tuple[str, str]]


class KeyList(Drawing[tuple[_Meanings, Words]]):
    def lines(self, value: tuple[_Meanings, Words], width: int, height: int) -> list[Content]:
        meanings, words = value
        has_gaps = self.screen.has_class("-vast")
        rows: list[Content] = []
        for keys, meaning in meanings:
            if rows and has_gaps:
                rows.append(BLANK)
            rows += _keys_beside_meaning(keys, meaning, words, width)
        return rows


def _keys_beside_meaning(keys: str, meaning: str, words: Words, width: int) -> list[Content]:
    """Keys that are too long for their column get a line of their own, above the meaning."""
    typed = line((keys.format_map(words.building_keys), STRONG))
    explanation = wrap(words.with_building_names(words.say(meaning)), width - _KEY_WIDTH)
    if typed.cell_length >= _KEY_WIDTH:
        return [typed, *beside([], explanation, _KEY_WIDTH)]
    return beside([typed], explanation, _KEY_WIDTH)


class KeysScreen(Page):
    HEADING = message("Keys")

    def body(self) -> ComposeResult:
        with ScrollArea(classes="column"), Container(classes="pair"):
            yield KeyList(classes="framed")
            yield KeyList(classes="framed")

    def show(self) -> None:
        short_forms, keys = self.query(KeyList)
        set_border_titles(short_forms, self.words.say("Short forms"))
        short_forms.show((_SHORT_FORMS, self.words))
        set_border_titles(keys, self.words.say("Keys"))
        keys.show((_KEYS, self.words))
