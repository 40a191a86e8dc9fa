"""The real app, driven by the events that a terminal would send it."""

import asyncio
import contextlib

from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key

import rose_companion
from rose_companion.cli.play import start_server
from rose_companion.session.companion import Companion
from rose_companion.session.hosting import Venue
from rose_companion.session.opening import open_game
from rose_companion.tui.app import RoseApp


class Laptop:
    """`Pilot.press` waits for the processor to go idle after each key; whole games need quicker."""

    def __init__(self, app, pilot, path):
        self.app = app
        self.pilot = pilot
        self.path = path
        self.keys_pressed = 0

    @property
    def page(self):
        return self.app.page

    @property
    def session(self):
        return self.app.page.session

    @property
    def prompt(self):
        return self.app.page.prompt

    @property
    def rows(self):
        return [self.app.sheet.render_line(y).text for y in range(self.app.size.height)]

    @property
    def screen(self):
        return "\n".join(row.rstrip() for row in self.rows)

    @property
    def prose(self):
        """The screen with its line breaks undone."""
        return " ".join(self.screen.split())

    @property
    def saved(self):
        """What `replay --json` says of the file."""
        return rose_companion.replay(self.path or self.app.companion.settings.last_game)

    async def press(self, *keys):
        for key in keys:
            character = key if len(key) == 1 else None
            await self._send(events.Key(_character_to_key(key) if character else key, character))
            self.keys_pressed += 1

    async def type(self, text):
        await self.press(*text)

    async def enter(self, *lines):
        for line in lines:
            await self.press(*line, "enter")

    async def paste(self, text):
        await self._send(events.Paste(text))

    async def click(self, text, row=None):
        """Click where the text shows last, in a row that holds `row`; the footer comes second."""
        rows = [(y, r) for y, r in enumerate(self.rows) if text in r and (row or "") in r]
        assert rows, f"{text!r} is not on the screen:\n{self.screen}"
        y, line = max(rows, key=lambda found: (found[0] < len(self.rows) - 1, found[0]))
        await self.click_at(cell_len(line[: line.rindex(text)]), y)

    async def click_at(self, x, y):
        # The input moves to its place at the next layout, and would catch the click until then.
        while (
            self.app.field.region.contains(x, y) and self.app.field.region != self.app.field._place
        ):
            await asyncio.sleep(0.005)
        for kind in (events.MouseDown, events.MouseUp):
            await self._send(kind(None, x, y, 0, 0, 1, False, False, False, x, y))

    async def choose(self, label):
        """Reach a form's control by the arrows, and press Enter on it."""
        for _ in range(80):
            if any(f"▸ {label}" in row or (label in row and "▸ [" in row) for row in self.rows):
                return await self.press("enter")
            await self.press("tab")
        raise AssertionError(f"{label!r} cannot be reached:\n{self.screen}")

    async def _send(self, event):
        event.set_sender(self.app)
        self.app.post_message(event)
        pumps = (self.app, self.app.screen, self.app.sheet, self.app.field)
        quiet = 0
        while quiet < 8 and self.app.is_running and not self.app._exit:
            await asyncio.sleep(0)
            quiet = 0 if any(pump.message_queue_size for pump in pumps) else quiet + 1


@contextlib.asynccontextmanager
async def laptop(path=None, record=None, lang="en", size=(80, 24), port=0):
    """The app at its home screen, or as `play` opens it on a file holding these lines."""
    if record is not None:
        text = record if isinstance(record, str) else "\n".join(record) + "\n"
        path.write_text(text, encoding="utf-8")
    companion = Companion(lang)
    app = RoseApp(
        companion, Venue(start_server, "127.0.0.1", port), path and open_game(companion, path)
    )
    async with app.run_test(size=size) as pilot:
        yield Laptop(app, pilot, path)
