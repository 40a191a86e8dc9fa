"""Saving a game in a form to take away."""

from functools import partial

from ...record.document import Document
from ...session.exports import save_export
from ...text.printable import printable
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Line, indent, paragraph
from ..kit.page import Host

_FORMATS = {
    "html": (
        message("A page (.html)"),
        message("The result, a chart and every move, to send to the group."),
    ),
    "csv": (message("A spreadsheet (.csv)"), message("A row a turn, with both tracks after it.")),
    "bgsplay": (
        message("A BG Stats play (.bgsplay)"),
        message("For the BG Stats app. The game must be over."),
    ),
}


class ExportPage(Form):
    TITLE = message("Export")

    def __init__(self, host: Host, document: Document, stem: str) -> None:
        super().__init__(host)
        self.document, self.stem = document, stem
        self.written: list[str] = []

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        warning = say("The record has a bad line, so the export stops there.")
        lines: list[Line] = paragraph(warning, width, "warning") if self.document.problem else []
        for kind, (label, about) in _FORMATS.items():
            lines += [[], self.button(kind, say(label), partial(self._export, kind))]
            lines += indent(paragraph(say(about), width - 4, "dim"), 4)
        for path in self.written[-3:]:
            lines += [
                [],
                *paragraph("✓ " + say("Saved to {path}", path=path), width, "coach", hang=2),
            ]
        return lines

    def _export(self, kind: str) -> None:
        self.complaint = None
        with self.complaining():
            self.written.append(
                printable(str(save_export(self.companion, self.document, kind, self.stem)))
            )
