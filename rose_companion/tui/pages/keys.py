"""The keys and short forms."""

from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Line, Span, beside, paragraph

_KEYS = (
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
    ("Enter", message("Takes the highlighted answer, or makes the entry. Arrows choose.")),
    ("Backspace", message("Takes back the last answer.")),
    ("Esc", message("Clears the line, or opens the menu.")),
    ("Tab", message("Shows the board while another screen covers it.")),
    ("Ctrl+Z, Y", message("Undo and redo, without limit.")),
    ("F1", message("The rule for this moment. A click on a sentence of the log opens its rule.")),
    ("F2", message("Switches the language.")),
    ("F3", message("The history, where any entry can be changed. A click on a value corrects it.")),
    ("F4", message("The assistant: what can I do, what should I do, and who is who?")),
    ("PgUp, PgDn", message("Scroll, as does the mouse wheel.")),
    ("Ctrl+Q", message("Quits. Every entry is saved as it is made.")),
)


class KeysPage(Form):
    TITLE = message("Keys")

    def body(self, width: int, height: int) -> list[Line]:
        lines: list[Line] = [[]]
        for keys, meaning in _KEYS:
            lines += beside(
                [[Span(keys, "gold")]], paragraph(self.words.say(meaning), width - 11), 11
            )
        return lines
