"""Keys, pastes and clicks are dealt with one at a time, also across changes of screen.

Textual hands each key to whatever has the focus when it arrives. Keys typed ahead of a new screen
would reach the old one, and a quick Enter could overtake the letters before it.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import App
from textual.command import CommandPalette
from textual.errors import NoWidget
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.scrollbar import ScrollBar
from textual.widget import Widget
from textual.widgets import Input

from .terminal import as_on_the_keyboard

_IN_ORDER = events.Key | events.Paste | events.MouseDown | events.MouseUp
_DOUBLE_CLICK_SECONDS = 0.4
_MOST_ROUNDS = 6


class OrderedApp(App[None]):
    def on_load(self) -> None:
        self.inputs: asyncio.Queue[events.Event] = asyncio.Queue()
        self._last_click: tuple[events.MouseDown, Widget] | None = None
        self._is_second_click = False

    def on_ready(self) -> None:
        self.run_worker(self._deliver())

    @property
    def screens_in_sight(self) -> list[Screen[Any]]:
        """Textual counts one more, under these, and repaints everything whenever that one wakes."""
        stack = self.screen_stack
        return stack[max((at for at, each in enumerate(stack) if not each.is_modal), default=0) :]

    def before_input(self) -> None: ...

    def after_input(self) -> None: ...

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, _IN_ORDER) and not event.is_forwarded:
            if isinstance(event, events.Key):
                event = as_on_the_keyboard(event)
            self.inputs.put_nowait(event)
        else:
            await super().on_event(event)

    async def _deliver(self) -> None:
        await self._until_shown()
        while True:
            event = await self.inputs.get()
            target = self._target_of(event)
            if isinstance(event, events.MouseDown):
                self._is_second_click = self._repeats_the_last_click(event, target)
            if not (isinstance(event, events.MouseEvent) and self._is_second_click):
                await self._hand_on(event, target)
            self.inputs.task_done()

    async def _hand_on(self, event: events.Event, target: Widget) -> None:
        screen = self.screen
        if not isinstance(event, events.MouseDown):
            self.before_input()
        if isinstance(event, events.Key) and not event.is_printable:
            await self._until_ready_to_choose()
        with self.batch_update():  # One frame for the input and all that it changes.
            await super().on_event(event)
            await self._until_handled(target)
            self.after_input()
        for each in self.screens_in_sight:  # The end of a batch does not wake them.
            each.check_idle()
        if self.screen is not screen:
            await self._until_shown()

    def _target_of(self, event: events.Event) -> Widget:
        if not isinstance(event, events.MouseEvent):
            return self.focused or self.screen
        try:
            return self.mouse_captured or self.get_widget_at(event.x, event.y)[0]
        except NoWidget:
            return self.screen

    def _repeats_the_last_click(self, click: events.MouseDown, target: Widget) -> bool:
        """The second half of a double click would answer whatever question came next."""
        if self._last_click:
            last, widget = self._last_click
            is_there = click.y == last.y and abs(click.x - last.x) <= 1
            may_repeat = isinstance(target, Input | ScrollBar) or target.has_class("repeats")
            is_quick = click.time - last.time < _DOUBLE_CLICK_SECONDS
            if is_quick and is_there and not (may_repeat and target is widget):
                return True
        self._last_click = click, target
        return False

    async def _until_ready_to_choose(self) -> None:
        """The palette finds in a worker, and the focus goes by where controls are laid out."""
        screen = self.screen
        while isinstance(screen, CommandPalette) and any(
            worker.node is screen and not worker.is_finished for worker in self.workers
        ):
            await asyncio.sleep(0.01)
        if len(screen.focus_chain) > 1:
            await self._until_shown()

    async def _until_handled(self, target: Widget) -> None:
        # Once for the event to bubble, and once for the messages that its binding posts.
        pumps = 2 * target.ancestors_with_self
        for _ in range(_MOST_ROUNDS):
            for pump in pumps:
                await _reached(pump, pump.call_later)
            nodes = [self, *self.screen.walk_children(with_self=True)]
            busy = next((node for node in reversed(nodes) if node.message_queue_size), None)
            if busy is None:
                return
            pumps = busy.ancestors_with_self

    async def _until_shown(self) -> None:
        screen = None
        while screen is not self.screen:
            screen = self.screen
            await self._until_handled(screen)
            await _reached(screen, screen.call_after_refresh, seconds=1)


async def _reached(
    pump: MessagePump, schedule: Callable[[Callable[[], None]], bool], seconds: float = 10
) -> None:
    """Wait until the pump has come to a mark in its queue, or has closed."""
    mark = asyncio.get_running_loop().create_future()
    if pump.is_attached and schedule(lambda: mark.set_result(None)):
        ends = [mark] if isinstance(pump, App) else [mark, pump.task]
        await asyncio.wait(ends, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
