"""The app's one text input. It lies over whichever field the page is showing."""

from collections.abc import Callable

from textual import events
from textual.geometry import Region
from textual.widgets import Input

from ...engine.setup import is_control
from ...prompt.pasting import pasted_lines

_EDITS = {
    "left": "cursor_left",
    "right": "cursor_right",
    "ctrl+left": "cursor_left_word",
    "ctrl+right": "cursor_right_word",
    "home": "home",
    "ctrl+a": "home",
    "end": "end",
    "ctrl+e": "end",
    "backspace": "delete_left",
    "delete": "delete_right",
    "ctrl+w": "delete_left_word",
    "ctrl+u": "delete_left_all",
    "ctrl+k": "delete_right_all",
}
_OFF_SCREEN = Region(0, -1, 1, 1)


class Field(Input, inherit_bindings=False):
    """Takes every key in the order typed. Bindings run later, so a quick Enter could overtake."""

    def __init__(
        self, pressed: Callable[[str, str | None], None], pasted: Callable[[list[str]], None]
    ) -> None:
        super().__init__(compact=True, select_on_focus=False)
        self.cursor_blink = False
        self._pressed = pressed
        self._pasted = pasted
        self._place: Region | None = None

    @property
    def content_width(self) -> int:
        # While this stays the same, a key costs no layout pass.
        return max(super().content_width, self._place.width if self._place else 0)

    def lie_over(self, region: Region | None) -> None:
        region = region or _OFF_SCREEN
        if region != self._place:
            self._place = region
            self.styles.offset = region.offset
            self.styles.width = region.width
            self.call_after_refresh(self._show_cursor)

    def _show_cursor(self) -> None:
        self.scroll_to_region(Region(self._cursor_offset, 0, 1, 1), force=True, animate=False)
        # An input method opens its window at the terminal's cursor.
        self.app.cursor_position = self.cursor_screen_offset.clamped

    def hold(self, text: str, hint: str) -> None:
        self.placeholder = hint
        if text != self.value:
            self.value = text
            self.cursor_position = len(text)

    def edit(self, key: str, character: str | None) -> None:
        if key in _EDITS:
            getattr(self, f"action_{_EDITS[key]}")()
        elif character:
            self.replace(character, *self.selection)

    async def _on_key(self, event: events.Key) -> None:
        event.stop().prevent_default()
        typed = event.character
        self._pressed(event.key, None if not typed or is_control(typed[0]) else typed)

    def _on_paste(self, event: events.Paste) -> None:
        event.stop().prevent_default()
        self._pasted(pasted_lines(event.text))
