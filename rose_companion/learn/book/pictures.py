"""The rulebook's pictures as plain data, with every word translated, for a front end to draw."""

from typing import Literal, NamedTuple


class Piece(NamedTuple):
    """A figure, a tile or a colour marker. Its name is always drawn with it."""

    kind: Literal["figure", "tile", "marker"]
    # The id of the figure whose colour it has.
    colour: str
    name: str
    number: int = 0
    # It is about to leave, or has just come.
    is_marked: bool = False


class Building(NamedTuple):
    name: str
    pieces: tuple[Piece, ...]
    note: str = ""


class Count(NamedTuple):
    """A marker on a track that runs to `top`, the hours on the dial, or a player's time tiles."""

    kind: Literal["track", "dial", "hand"]
    owner: Piece | str
    value: int
    top: int
    change: int = 0

    @property
    def signed_change(self) -> str:
        return f"{self.change:+}".replace("-", "−") if self.change else ""

    def changed_to(self, value: int) -> "Count":
        return self._replace(value=value, change=value - self.value)


class Markers(NamedTuple):
    """The colour markers that lie in front of a player."""

    player: str
    pieces: tuple[Piece, ...]


Part = Building | Count | Markers


class Group(NamedTuple):
    """Parts of one kind, each as it was before and as it is after."""

    title: str
    pairs: tuple[tuple[Part, Part], ...]


class BeforeAndAfter(NamedTuple):
    # The headings of the two sides.
    before: str
    after: str
    groups: tuple[Group, ...]


class Highlight(NamedTuple):
    """The number that a row of a chart is there to show."""

    text: str


Cell = str | Piece | Count | Highlight


class NumberChart(NamedTuple):
    caption: str
    headings: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    note: str


class ActionCard(NamedTuple):
    title: str
    shows: tuple[Building | Piece, ...]
    hours: tuple[str, ...]
    meaning: str


class ActionCards(NamedTuple):
    caption: str
    cards: tuple[ActionCard, ...]
    note: str


class RowCard(NamedTuple):
    """A card in the row of event cards and reveal cards."""

    kind: Literal["event", "reveal"]
    face: str


class CardRow(NamedTuple):
    caption: str
    cards: tuple[RowCard, ...]
    legend: tuple[tuple[RowCard, str], ...]


Picture = BeforeAndAfter | NumberChart | ActionCards | CardRow
