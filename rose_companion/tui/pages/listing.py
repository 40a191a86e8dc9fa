"""A long list with a row of actions: Up and Down choose the item, Left and Right what to do."""

from ...prompt.options import Offer, Option
from ..kit.lines import Line
from ..kit.page import Host, Page
from ..panels.answers import answers

_JUMPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


class ListPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.selected = self.action = 0

    def options(self) -> tuple[Option, ...]:
        raise NotImplementedError

    def pick(self, option: Option) -> None:
        raise NotImplementedError

    def action_lines(self, hint: str, width: int) -> list[Line]:
        options = self.options()
        highlight = self.action % len(options) if options else None
        return answers(Offer("", options), highlight, self.pick, hint, width)

    def press(self, key: str, at_end: bool) -> bool:
        options = self.options()
        if key in _JUMPS:
            self.scroll(_JUMPS[key])
        elif key in ("left", "right") and options:
            self.action = (self.action + (1 if key == "right" else -1)) % len(options)
        elif key == "enter" and options:
            self.pick(options[self.action % len(options)])
        else:
            return super().press(key, at_end)
        return True

    def scroll(self, rows: int) -> bool:
        self.selected, self.action = self.selected + rows, 0
        return True
