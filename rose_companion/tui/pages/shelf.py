"""The saved games for a page: at once from the cache, and the rest from another process."""

from ...scorebook.archive import Shelf, shelves
from ...session.background import Background
from ..kit.lines import Line, Span
from ..kit.page import Host
from ..panels.scene import bar

# So few take less time to read than a process takes to start.
_READ_ON_THE_SPOT = 5


class ShelfReader:
    def __init__(self, host: Host) -> None:
        self.host = host
        reading = shelves()
        self._first = next(reading)
        self._rest: Background[Shelf] | None = None
        if self._first.unread > _READ_ON_THE_SPOT:
            self._rest = Background(shelves, on_change=host.redraw)
        elif self._first.unread:
            self._first = next(reading)

    @property
    def shelf(self) -> Shelf:
        """The same object until more has been read."""
        return (self._rest and self._rest.latest) or self._first

    def progress(self) -> list[Line]:
        """No line once all is read."""
        read, unread = len(self.shelf.games), self.shelf.unread
        if not unread:
            return []
        text = self.host.words.say(
            "Reading the records: {read} of {total}", read=read, total=read + unread
        )
        return [[Span(f"{text} ", "warning"), *bar(read, read + unread, 24, "gold")]]

    def stop(self) -> None:
        if self._rest:
            self._rest.stop()
