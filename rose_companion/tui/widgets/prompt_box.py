"""The prompt: its question, what the line would do, the answers, and the line itself."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, Label

from ...prompt.view import PromptView
from ...text.words import Words
from ..paint.cells import BLANK, ERROR, MUTED, WARNING, cut, line, link
from ..paint.names import clip_name
from ..paint.robes import colour_figure_names
from ..paint.wrapping import wrap
from .answers import Answers, Offered
from .controls import TextInput, untranslated
from .drawing import Drawing, set_border_titles

_MOST_NOTES = 4
_TONES = {"warning": ("! ", WARNING), "error": ("✗ ", ERROR), "hint": ("", MUTED)}


class PromptLine(TextInput):
    def take_paste(self, lines: list[str]) -> None:
        with self.prevent(Input.Changed):
            self.replace(lines[0], *self.selection)
        self.post_message(self.Pasted(self, [self.value, *lines[1:]]))


class Said(NamedTuple):
    remarks: Sequence[Content]
    # What the board's marks show too, and so may be cut to the rows that are left.
    preview: Content
    warnings: Sequence[Content]
    rows: int
    # Kept free from a line's first key, so that the board does not jump when the preview comes.
    fewest_rows: int


class Notes(Drawing[Said]):
    def lines(self, value: Said, width: int, height: int) -> list[Content]:
        above = [row for remark in value.remarks for row in wrap(remark, width)]
        below = [row for warning in value.warnings for row in wrap(warning, width)]
        room = max(1, value.rows - len(above) - len(below))
        preview = cut(wrap(value.preview, width), room, width) if value.preview else []
        rows = [*above, *preview, *below]
        return rows + [BLANK] * (value.fewest_rows - len(rows))


class PromptBox(Vertical):
    def compose(self) -> ComposeResult:
        yield Notes()
        yield Answers()
        with Horizontal(id="line"):
            yield Label(markup=False)
            yield PromptLine()

    def show(self, offered: Offered, remarks: Sequence[Content], idle: Content, rows: int) -> None:
        """Notes and answers share `rows`. `idle` stands in for the preview while there is none."""
        view, words = offered.view, offered.words
        typist = words.names(view.position.state).get(view.typist or "", "")
        turn = words.say("{player}'s move", player=typist) if typist else ""
        set_border_titles(self, view.menu.question or turn)
        (answers := self.query_one(Answers)).show(offered)
        rows = min(_MOST_NOTES, rows - max(1, len(answers.drawn)))
        preview, warnings = _notes(view, words)
        preview = preview or (BLANK if warnings else idle)
        fewest = min(2, rows) if view.text and view.typist else 0
        self.query_one(Notes).show(Said(remarks, preview, warnings, rows, fewest))
        (box := self.query_one(PromptLine)).wording = untranslated(view.hint)
        box.set_text(view.text)
        names = view.position.state.names
        name = clip_name(names.get(view.typist or "", ""), names.values(), 14)
        lead = f"{name} ›".lstrip()
        if (label := self.query_one(Label)).content != lead:
            label.update(lead)


def _notes(view: PromptView, words: Words) -> tuple[Content, list[Content]]:
    preview, others = Content(), []
    for text, tone, rule in view.notes:
        if tone == "preview":
            preview = colour_figure_names(text, view.position.state, words).stylize_before(
                "$secondary"
            )
        else:
            note = line((_TONES[tone][0] + text, _TONES[tone][1]))
            others.append(link(note, "rule", rule) if rule else note)
    return preview, others
