"""Saving a game in a form to take away."""

from functools import partial

from ...export.formats import CannotExport, export
from ...record.document import Document
from ...storage.folders import export_folder, write_new
from ...text.problems import explain_save_error, printable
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
    def __init__(self, host: Host, document: Document, stem: str) -> None:
        super().__init__(host)
        self.document, self.stem = document, stem
        self.written: list[str] = []

    def title(self) -> str:
        return self.words.say("Export")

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
        try:
            data = export(self.document, kind, self.words, self.host.settings.aliases)
            path = write_new(export_folder() / f"{self.stem[:60]}.{kind}", data)
        except CannotExport as error:
            self.host.notice = str(error)
        except OSError as error:
            self.host.notice = explain_save_error(error, self.words)
        else:
            self.written.append(printable(str(path)))
