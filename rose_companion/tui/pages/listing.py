"""A long list with a row of actions: Up and Down choose the item, Left and Right what to do."""

from ...prompt.options import Offer, Option
from ..kit.lines import Action, Line
from ..kit.page import Host, Page
from ..panels.answers import answers

JUMPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


LONG_JUMPS = JUMPS | {"home": -(10**6), "end": 10**6}


class ListPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.selected = self.action = 0

    def actions(self) -> list[tuple[str, Action]]:
        raise NotImplementedError

    def action_lines(self, hint: str, width: int) -> list[Line]:
        actions = dict(self.actions())
        offer = Offer("", tuple(map(Option, actions)))
        highlight = self.action % len(actions) if actions else None
        return answers(offer, highlight, lambda option: actions[option.label](), hint, width)

    def press(self, key: str, at_end: bool) -> bool:
        actions = self.actions()
        if key in JUMPS:
            self.scroll(JUMPS[key])
        elif key in ("left", "right") and actions:
            self.action = (self.action + (1 if key == "right" else -1)) % len(actions)
        elif key == "enter" and actions:
            actions[self.action % len(actions)][1]()
        else:
            return super().press(key, at_end)
        return True

    def scroll(self, rows: int) -> bool:
        self.selected, self.action = self.selected + rows, 0
        return True
