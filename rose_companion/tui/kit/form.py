"""A page of buttons, choices and text boxes that works by arrows, Enter and the mouse alike."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len

from ...engine.variants import HOUSE_RULES
from ...session.declined import Declined
from ...text.words import message
from .lines import Action, Line, Span, beside, clip, fit, indent, over, paragraph, space
from .page import Host, Page, margins, title_bar
from .sheet import Frame


class Control(NamedTuple):
    activate: Action | None = None
    # What Left and Right do.
    adjust: Callable[[int], object] | None = None
    is_text: bool = False


class Form(Page):
    TITLE = ""
    widest = 96

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.focused = ""
        # What each text box holds.
        self.texts: dict[str, str] = {}
        # Set by a form that asks before dropping what differs from it.
        self.saved_texts: Mapping[str, str] | None = None
        # Why the form was not accepted.
        self.complaint: Declined | None = None
        self._controls: dict[str, Control] = {}
        self._spots: dict[str, tuple[int, int]] = {}

    def title(self) -> str:
        return self.words.say(self.TITLE)

    def body(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def draw(self, width: int, height: int) -> Frame:
        margin, inner = margins(width, self.widest)
        notes = self.notice_lines(inner)
        if self.complaint:
            notes += paragraph(self.complaint.said(self.words), inner, "error")
        body = self._laid_out(inner, height - 2 - len(notes))
        if self._controls and self.focused not in self._controls:
            self.focused = next(iter(self._controls))
            body = self._laid_out(inner, height - 2 - len(notes))
        bottom = [*indent(notes, margin), self.footer(width)]
        return Frame([title_bar(self.title(), width)], indent(body, margin), bottom)

    def _laid_out(self, width: int, height: int) -> list[Line]:
        """A control that was made but found no room must be out of the keys' reach too."""
        self._controls, self._spots = {}, {}
        body = self.body(width, height)
        for y, line in enumerate(body):
            x = 0
            for span in line:
                if span.control:
                    self._spots.setdefault(span.control, (y, x))
                x += cell_len(span.text)
        self._controls = {n: control for n, control in self._controls.items() if n in self._spots}
        return body

    def loss(self) -> str:
        if self.saved_texts is None:
            return ""
        boxes = self.texts.keys() | self.saved_texts.keys()
        is_same = all(self.texts.get(b, "").strip() == self.saved_texts.get(b, "") for b in boxes)
        return "" if is_same else message("What you have typed in this form is not saved yet.")

    @contextlib.contextmanager
    def complaining(self, otherwise_at: str = "") -> Iterator[None]:
        """Shows what a session declines in here, and points at the control that it is about."""
        try:
            yield
        except Declined as error:
            self.complaint, self.focused = error, error.about or otherwise_at or self.focused

    def control(self, name: str, line: Line, control: Control) -> Line:
        self._controls[name] = control
        action = partial(self._click, name)
        spans = [Span(span.text, span.style, span.action or action, name) for span in line]
        return over("selected", spans) if name == self.focused and not control.is_text else spans

    def button(self, name: str, label: str, action: Action, width: int = 0) -> Line:
        mark = "▸" if name == self.focused else " "
        line = [Span(f"{mark} {label} ")]
        return self.control(name, fit(line, width) if width else line, Control(action))

    def menu(self, items: Sequence[tuple[str, str, Action]], width: int) -> list[Line]:
        return [self.button(name, label, action, width) for name, label, action in items]

    def checkbox(self, name: str, label: str, checked: bool, toggle: Action) -> Line:
        return self.button(name, f"[{'✓' if checked else ' '}] {label}", toggle)

    def house_rules(self, ticked: set[str], width: int) -> list[Line]:
        lines: list[Line] = [[Span(self.words.say("House rules"), "gold")]]
        for rule in HOUSE_RULES:
            toggle = partial(ticked.symmetric_difference_update, {rule})
            box = self.checkbox(rule, self.words.title(rule), rule in ticked, toggle)
            lines += beside([box], paragraph(self.words.text(rule), width - 23, "dim"), 23)
        return lines

    def choice(self, name: str, value: Line, adjust: Callable[[int], object], width: int) -> Line:
        back = Span("‹ ", "box key", partial(self._step, name, -1))
        shown = [
            span._replace(style=f"box {span.style}") for span in fit(value, width - 4, "centre")
        ]
        line = [back, *shown, Span(" ›", "box key", partial(self._step, name, 1))]
        return self.control(name, line, Control(adjust=adjust))

    def textbox(
        self, name: str, width: int, hint: str = "", adjust: Callable[[int], object] | None = None
    ) -> Line:
        text = self.texts.setdefault(name, "")
        shown = clip("*" * len(text) if self.is_masked else text or hint, width)
        shown += " " * (width - cell_len(shown))
        style = "field" if name == self.focused else "box" if text else "box dim"
        line = [Span("▸" if name == self.focused else " ", "gold"), Span(shown, style), space(1)]
        return self.control(name, line, Control(adjust=adjust, is_text=True))

    @property
    def text(self) -> str | None:
        control = self._controls.get(self.focused)
        return self.texts[self.focused] if control and control.is_text else None

    def edit(self, text: str) -> None:
        self.texts[self.focused] = text
        self.complaint = None

    def press(self, key: str, at_end: bool) -> bool:
        control = self._controls.get(self.focused)
        if control is None:
            return super().press(key, at_end)
        step = -1 if key in ("up", "left", "shift+tab") else 1
        if key in ("up", "down"):
            self._move_vertically(step)
        elif key in ("left", "right") and control.adjust:
            control.adjust(step)
        elif key in ("enter", "space") and control.activate:
            control.activate()
        elif key == "space" and control.adjust and not control.is_text:
            control.adjust(1)
        elif key in ("left", "right") and not self.text:
            self._move_sideways(step)
        elif key in ("tab", "shift+tab", "enter"):
            self.advance(step)
        else:
            return super().press(key, at_end)
        return True

    def advance(self, step: int = 1) -> None:
        names = list(self._controls)
        self.focused = names[(names.index(self.focused) + step) % len(names)]

    def _move_vertically(self, step: int) -> None:
        y, x = self._spots.get(self.focused, (0, 0))
        rows = sorted({row for row, _ in self._spots.values()} | {y})
        self._move_to_nearest(rows[(rows.index(y) + step) % len(rows)], x)

    def _move_sideways(self, step: int) -> None:
        y, x = self._spots.get(self.focused, (0, 0))
        beyond = [
            column for row, column in self._spots.values() if row == y and (column - x) * step > 0
        ]
        if beyond:
            self._move_to_nearest(y, min(beyond, key=lambda column: abs(column - x)))
        elif columns := {column for _, column in self._spots.values() if (column - x) * step > 20}:
            rows = [row for row, column in self._spots.values() if column in columns]
            self._move_to_nearest(min(rows, key=lambda row: abs(row - y)), x + 1000 * step)

    def _move_to_nearest(self, y: int, x: int) -> None:
        in_row = (name for name, spot in self._spots.items() if spot[0] == y)
        self.focused = min(in_row, key=lambda n: abs(self._spots[n][1] - x), default=self.focused)

    def _click(self, name: str) -> None:
        self.focused, control = name, self._controls[name]
        if control.activate:
            control.activate()
        elif control.adjust and not control.is_text:
            control.adjust(1)

    def _step(self, name: str, step: int) -> None:
        self.focused = name
        if adjust := self._controls[name].adjust:
            adjust(step)
