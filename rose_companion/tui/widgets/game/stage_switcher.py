"""The area above the prompt, which shows the one panel that suits the open question."""

from collections.abc import Callable

from textual.message import Message
from textual.widget import Widget
from textual.widgets import ContentSwitcher

from ....engine.conflicts import possible_events
from ....prompt.view import PromptView
from ..controls import ScrollArea
from .abbey import Abbey
from .board import LiveBoard
from .conversion import Conversion
from .event_cards import EventCards
from .monks import MonkCards
from .reveal import RevealedColours
from .scene import Scene
from .verdict import Verdict


def _scrolling_event_cards(id: str) -> Widget:
    return ScrollArea(RevealedColours(), EventCards(classes="framed"), id=id)


# What makes each panel, by its id.
_PANELS: dict[str, Callable[..., Widget]] = {
    "board": LiveBoard,
    "table": MonkCards,
    "events": _scrolling_event_cards,
    "conversion": Conversion,
    "verdict": Verdict,
}


class StageSwitcher(ContentSwitcher):
    """Each panel is mounted when it is first needed, to keep the first frame quick."""

    class PanelMounted(Message):
        """Posted when a panel that was asked for is ready to be shown."""

    def __init__(self, first_panel: str) -> None:
        super().__init__(_PANELS[first_panel](id=first_panel), initial=first_panel)
        self._requested_panels = {first_panel}
        self._mounted_panels = {first_panel}
        self._last_pointed_at: str | None = None

    def show(
        self, panel: str, view: PromptView, scene: Scene, has_a_board: bool, is_setting_up: bool
    ) -> None:
        """Switch to the panel with this id and update it, or else start to mount it."""
        if panel not in self._mounted_panels:
            self._request_panel(panel)
            return
        self.current = panel
        match panel:
            case "board":
                self._show_board(view, scene, is_setting_up)
            case "table":
                self.query_one("#table", MonkCards).show(scene, with_tonight=False)
            case "events":
                scene = _with_event_pointed_at(scene)
                self._show_events(view, scene)
            case "conversion":
                self._show_conversion(view, scene, has_a_board)
            case "verdict":
                self.query_one(Verdict).show(view.scores, scene, has_a_board)
        self._last_pointed_at = scene.pointed_at

    def _request_panel(self, panel: str) -> None:
        if panel not in self._requested_panels:
            self._requested_panels.add(panel)
            # On the screen's queue, so that the next key waits until the panel is there.
            self.screen.call_later(self._mount_panel, panel)

    async def _mount_panel(self, panel: str) -> None:
        if not self.is_attached:  # The very next key closed the screen, or quit.
            return
        await self.add_content(_PANELS[panel](id=panel))
        self._mounted_panels.add(panel)
        self.post_message(self.PanelMounted())

    def _show_board(self, view: PromptView, scene: Scene, is_setting_up: bool) -> None:
        board = self.query_one(LiveBoard)
        board.set_class(is_setting_up, "-setting-up")
        board.follow(view.position, scene)
        self._scroll_to_pointer(board.query_one(Abbey), scene)

    def _show_events(self, view: PromptView, scene: Scene) -> None:
        colours = self.query_one(RevealedColours)
        colours.display = view.position.has_just_revealed
        if colours.display:
            colours.show(scene)
        cards = self.query_one(EventCards)
        cards.show((scene, possible_events(view.position.state)))
        self._scroll_to_pointer(cards, scene)

    def _show_conversion(self, view: PromptView, scene: Scene, has_a_board: bool) -> None:
        step_index = view.position.open_conversion
        if step_index is not None:
            self.query_one(Conversion).show(view.position.steps[step_index], scene, has_a_board)

    def _scroll_to_pointer(self, panel: Abbey | EventCards, scene: Scene) -> None:
        """Scroll only if the pointer has moved, so that the player can scroll away from it."""
        if scene.pointed_at != self._last_pointed_at:
            panel.scroll_to_mark("▸")


def _with_event_pointed_at(scene: Scene) -> Scene:
    """Point at the day's event, unless there are events to pick from."""
    if scene.picks:
        return scene
    return scene._replace(pointed_at=scene.state.event)
