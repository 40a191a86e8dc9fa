"""The prompt: its question, what the line would do, the answers, and the line itself."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, Label

from ...prompt.view import PromptView
from ...text.words import Words
from ..paint.cells import BLANK, ERROR, MUTED, WARNING, cut, line, link, pad_below
from ..paint.names import clip_name
from ..paint.robes import colour_figure_names
from ..paint.wrapping import wrap, wrap_all
from .answers import Answers, Offered
from .controls import TextInput, untranslated
from .drawing import Drawing, set_border_titles

_MAX_NOTE_ROWS = 4
_LONGEST_NAME = 14
# The sign before a note, and its style.
_TONES = {"warning": ("! ", WARNING), "error": ("✗ ", ERROR), "hint": ("", MUTED)}


class PromptLine(TextInput):
    def take_paste(self, lines: list[str]) -> None:
        """Post every paste whole, even of one line, so that the session can read it."""
        with self.prevent(Input.Changed):
            self.replace(lines[0], *self.selection)
        self.post_message(self.Pasted(self, [self.value, *lines[1:]]))


class NoteTexts(NamedTuple):
    remarks: Sequence[Content]
    # The board's marks show this too, so it may be cut to the rows that are left.
    preview: Content
    warnings: Sequence[Content]
    max_rows: int
    # Kept free from a line's first key, so that the board does not jump when the preview comes.
    min_rows: int


class Notes(Drawing[NoteTexts]):
    def lines(self, value: NoteTexts, width: int, height: int) -> list[Content]:
        remarks = wrap_all(value.remarks, width)
        warnings = wrap_all(value.warnings, width)
        preview_rows = max(1, value.max_rows - len(remarks) - len(warnings))
        preview = cut(wrap(value.preview, width), preview_rows, width) if value.preview else []
        return pad_below(remarks + preview + warnings, value.min_rows)


class PromptBox(Vertical):
    def compose(self) -> ComposeResult:
        yield Notes()
        yield Answers()
        with Horizontal(id="line"):
            yield Label(markup=False)
            yield PromptLine()

    def show(self, offered: Offered, remarks: Sequence[Content], idle: Content, rows: int) -> None:
        """Notes and answers share `rows`. `idle` stands in for the preview while there is none."""
        set_border_titles(self, _question(offered.view, offered.words))
        answers = self.query_one(Answers)
        answers.show(offered)
        rows_left = rows - max(1, len(answers.drawn))
        self._show_notes(offered, remarks, idle, min(_MAX_NOTE_ROWS, rows_left))
        self._show_line(offered.view)

    def _show_notes(
        self, offered: Offered, remarks: Sequence[Content], idle: Content, max_rows: int
    ) -> None:
        view = offered.view
        preview = _preview(view, offered.words)
        warnings = _warnings(view)
        if not preview and not warnings:
            preview = idle
        is_typing_a_move = view.text and view.typist
        min_rows = min(2, max_rows) if is_typing_a_move else 0
        self.query_one(Notes).show(NoteTexts(remarks, preview, warnings, max_rows, min_rows))

    def _show_line(self, view: PromptView) -> None:
        prompt_line = self.query_one(PromptLine)
        prompt_line.wording = untranslated(view.hint)
        prompt_line.set_text(view.text)

        names = view.position.state.names
        name = clip_name(names.get(view.typist or "", ""), names.values(), _LONGEST_NAME)
        prefix = f"{name} ›".lstrip()
        label = self.query_one(Label)
        if label.content != prefix:
            label.update(prefix)


def _question(view: PromptView, words: Words) -> str:
    if view.menu.question:
        return view.menu.question
    player = words.names(view.position.state).get(view.typist or "")
    return words.say("{player}'s move", player=player) if player else ""


def _preview(view: PromptView, words: Words) -> Content:
    for note in reversed(view.notes):
        if note.tone == "preview":
            text = colour_figure_names(note.text, view.position.state, words)
            return text.stylize_before("$secondary")
    return BLANK


def _warnings(view: PromptView) -> list[Content]:
    """Return the notes other than the preview. One that is about a rule links to it."""
    warnings = []
    for note in view.notes:
        if note.tone == "preview":
            continue
        sign, style = _TONES[note.tone]
        text = line((sign + note.text, style))
        warnings.append(link(text, "rule", note.rule) if note.rule else text)
    return warnings
