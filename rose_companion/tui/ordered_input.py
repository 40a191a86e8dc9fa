"""Keys, pastes and clicks are handled one at a time, also across changes of screen.

Textual hands each key to whatever has the focus when it arrives. Keys typed ahead of a new screen
would reach the old one, and a quick Enter could overtake the letters before it.
"""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

from textual import events
from textual.app import App
from textual.command import CommandPalette
from textual.errors import NoWidget
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.scrollbar import ScrollBar
from textual.widget import Widget
from textual.widgets import Input

from .terminal import normalize_keypad_key

_ORDERED_EVENTS = events.Key | events.Paste | events.MouseDown | events.MouseUp
_DOUBLE_CLICK_SECONDS = 0.4
# A handler may post further messages. The limit keeps a busy screen from blocking the input.
_MAX_ROUNDS_OF_MESSAGES = 6


class _Click(NamedTuple):
    event: events.MouseDown
    target: Widget


class OrderedApp(App[None]):
    """An app that queues its input, and delivers each event once the last has had its effect."""

    def on_load(self) -> None:
        self.inputs: asyncio.Queue[events.Event] = asyncio.Queue()
        self._last_click: _Click | None = None
        self._is_dropping_click = False

    def on_ready(self) -> None:
        self.run_worker(self._deliver_inputs())

    @property
    def visible_screens(self) -> list[Screen[Any]]:
        """The topmost full screen, and the dialogs over it.

        Textual's own list has one more under these, and repaints everything when that one wakes.
        """
        visible: list[Screen[Any]] = []
        for screen in reversed(self.screen_stack):
            visible.insert(0, screen)
            if not screen.is_modal:
                break
        return visible

    def before_input(self) -> None:
        """Called before each key, paste or click is delivered."""

    def after_input(self) -> None:
        """Called once an input and the messages that it caused have been handled."""

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, _ORDERED_EVENTS) and not event.is_forwarded:
            if isinstance(event, events.Key):
                event = normalize_keypad_key(event)
            self.inputs.put_nowait(event)
        else:
            await super().on_event(event)

    async def _deliver_inputs(self) -> None:
        await self._wait_until_painted()
        while True:
            event = await self.inputs.get()
            target = self._target_of(event)
            if isinstance(event, events.MouseDown):
                self._note_click(_Click(event, target))
            is_dropped = isinstance(event, events.MouseEvent) and self._is_dropping_click
            if not is_dropped:
                await self._deliver(event, target)
            self.inputs.task_done()

    async def _deliver(self, event: events.Event, target: Widget) -> None:
        screen_before = self.screen
        if not isinstance(event, events.MouseDown):
            self.before_input()
        if isinstance(event, events.Key) and not event.is_printable:
            await self._wait_until_ready_to_choose()
        with self.batch_update():  # One frame for the input and all that it changes.
            await super().on_event(event)
            await self._wait_until_handled(target)
            self.after_input()
        for screen in self.visible_screens:  # The end of a batch does not wake them.
            screen.check_idle()
        if self.screen is not screen_before:
            await self._wait_until_painted()

    def _target_of(self, event: events.Event) -> Widget:
        if not isinstance(event, events.MouseEvent):
            return self.focused or self.screen
        if self.mouse_captured:
            return self.mouse_captured
        try:
            widget, _region = self.get_widget_at(event.x, event.y)
        except NoWidget:
            return self.screen
        return widget

    def _note_click(self, click: _Click) -> None:
        """Drop the second half of a double click, which would answer the next question."""
        last = self._last_click
        self._is_dropping_click = last is not None and _is_unwanted_repeat(last, click)
        if not self._is_dropping_click:
            self._last_click = click

    async def _wait_until_ready_to_choose(self) -> None:
        """Wait for the palette's search to end, and for the layout that the arrows go by."""
        screen = self.screen
        while isinstance(screen, CommandPalette) and self._has_running_worker(screen):
            await asyncio.sleep(0.01)
        if len(screen.focus_chain) > 1:
            await self._wait_until_painted()

    def _has_running_worker(self, screen: Screen[Any]) -> bool:
        return any(worker.node is screen and not worker.is_finished for worker in self.workers)

    async def _wait_until_handled(self, target: Widget) -> None:
        """Wait until an event for `target`, and each message that it causes, has been handled."""
        # Once for the event to bubble, and once for the messages that its binding posts.
        pumps = target.ancestors_with_self + target.ancestors_with_self
        for _ in range(_MAX_ROUNDS_OF_MESSAGES):
            for pump in pumps:
                await _wait_for_callback(pump, pump.call_later)
            nodes = [self, *self.screen.walk_children(with_self=True)]
            busy_nodes = [node for node in nodes if node.message_queue_size]
            if not busy_nodes:
                return
            pumps = busy_nodes[-1].ancestors_with_self

    async def _wait_until_painted(self) -> None:
        """Wait until the top screen is painted. If it gives way to another, wait for that too."""
        screen = None
        while screen is not self.screen:
            screen = self.screen
            await self._wait_until_handled(screen)
            await _wait_for_callback(screen, screen.call_after_refresh, seconds=1)


def _is_unwanted_repeat(first: _Click, second: _Click) -> bool:
    """Return whether two clicks make a double click, on something that has no use for one."""
    is_quick = second.event.time - first.event.time < _DOUBLE_CLICK_SECONDS
    is_same_place = second.event.y == first.event.y and abs(second.event.x - first.event.x) <= 1
    target = second.target
    # The class "repeats" marks a widget that may be clicked twice on purpose, such as a +1 button.
    takes_repeats = isinstance(target, Input | ScrollBar) or target.has_class("repeats")
    is_wanted = takes_repeats and target is first.target
    return is_quick and is_same_place and not is_wanted


async def _wait_for_callback(
    pump: MessagePump, schedule: Callable[[Callable[[], None]], bool], seconds: float = 10
) -> None:
    """Schedule a callback on a pump, and wait until it has run or the pump has closed."""
    if not pump.is_attached:
        return
    has_run = asyncio.get_running_loop().create_future()
    is_scheduled = schedule(lambda: has_run.set_result(None))
    if is_scheduled:
        endings = [has_run] if isinstance(pump, App) else [has_run, pump.task]
        await asyncio.wait(endings, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
