"""Both tracks for the six monks: a card each where there is room, and else a row each."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...engine.day import awards
from ...engine.pieces import MONKS
from ...engine.state import Phase
from ..paint.cells import BLANK, MUTED, STRONG, fit, in_the_middle, line
from ..paint.digits import large_digits
from ..paint.robes import figure_badge
from .drawing import Drawing, set_border_titles
from .scene import Scene

_TRACK_STYLES = {"suspicion": "$foreground", "clues": "$primary"}
_NAME, _LABEL = 11, 9
# The cells of a number in large digits, at its narrowest.
_NUMBER = 7
_UNKNOWN = "-"
_WHOLE_WORDS = 100


def _tonight(scene: Scene) -> dict[str, int]:
    is_shown = (
        scene.settings.show_tonight
        and not scene.unstated
        and (scene.state.event or scene.state.phase == Phase.DAY)
    )
    return {row.monk: row.award for row in awards(scene.state)} if is_shown else {}


def _label(track: str, scene: Scene) -> str:
    return scene.words.say("Suspicion") if track == "suspicion" else scene.words.say("Clues")


def _values(track: str, monk: str, scene: Scene) -> tuple[int, int]:
    """By days, a suspicion is stated afresh, and so has not moved from anywhere."""
    earlier = scene.state if track == "suspicion" and scene.state.is_by_days else scene.earlier
    return getattr(earlier, track)[monk], getattr(scene.state, track)[monk]


def _digits(track: str, monk: str, scene: Scene) -> str:
    is_unknown = track == "suspicion" and monk in scene.unstated
    return _UNKNOWN if is_unknown else str(_values(track, monk, scene)[1])


def _change(before: int, after: int, scene: Scene) -> Content:
    """With how far to push the marker, if that fits a column."""
    push = f"{before}›{after} {'▴' if after > before else '▾'}{abs(after - before)}"
    return line((push if len(push) < _LABEL else f"{before}›{after}", scene.mark))


def monk_rows(scene: Scene, width: int, tonight: Mapping[str, int]) -> list[Content]:
    last = 8 * bool(tonight)
    column = min(16, (width - _NAME - last) // 2)
    labels = [fit(_label(track, scene), column, "centre") for track in _TRACK_STYLES]
    heading = line(" " * _NAME, *labels, fit(scene.words.say("+Clues"), last, "right"))
    rows = [
        line(
            scene.pointer(monk),
            scene.pickable(
                figure_badge(monk, scene.words, _NAME - 1 - scene.may_explain, keyed=True), monk
            ),
            scene.why(monk),
            *(_cell(track, monk, scene, column) for track in _TRACK_STYLES),
            fit((f"+{tonight.get(monk)}  ", MUTED), last, "right"),
        )
        for monk in MONKS
    ]
    return [fit(heading, width).stylize_before("bold on $panel"), *rows]


def _cell(track: str, monk: str, scene: Scene, width: int) -> Content:
    before, after = _values(track, monk, scene)
    plain = line((f"{_digits(track, monk, scene):>2}", f"bold {_TRACK_STYLES[track]}"))
    shown = plain if before == after else _change(before, after, scene)
    return scene.correctable(fit(shown, width, "centre"), "set", track, monk)


class MonkRows(Drawing[Scene]):
    def lines(self, value: Scene, width: int, height: int) -> list[Content]:
        return monk_rows(value, width, _tonight(value))


class Gauge(NamedTuple):
    """One large number on a card."""

    digits: str
    style: str
    # The lines under it.
    notes: Sequence[Content]
    correction: tuple[str, ...] = ()


class CardFace(NamedTuple):
    scene: Scene
    # Nobody's, for a player whose monk is still a secret.
    monk: str | None
    gauges: Sequence[Gauge]
    is_keyed: bool = False
    # A line under the name.
    remark: Content | None = None


class ScoreCard(Drawing[CardFace]):
    """A monk's name over large numbers, side by side or stacked as suits the card's shape."""

    # Whose ledger it leads to, if not its monk's.
    subject = ""

    def lines(self, value: CardFace, width: int, height: int) -> list[Content]:
        scene, monk, gauges = value.scene, value.monk, value.gauges
        name = BLANK
        if monk:
            why = scene.why(self.subject or monk)
            band = figure_badge(
                monk, scene.words, width - why.cell_length, value.is_keyed, "centre"
            )
            name = scene.pickable(band, monk) + why
        gap = [fit(value.remark, width, "centre")] if value.remark else [BLANK] * (height >= 11)
        room = height - 1 - len(gap)
        # Cards in a row differ by a cell, and their digits must not.
        even = min(width, *(card.size.width or width for card in self.siblings))
        if len(gauges) > 1 and even > 1.5 * height and even >= _LABEL + _NUMBER:
            left, right = (_gauge(gauge, scene, even // 2, room) for gauge in gauges)
            rows = _side_by_side(left, right, width)
        else:
            blocks = (_gauge(gauge, scene, even, room // len(gauges)) for gauge in gauges)
            rows = [fit(row, width, "centre") for block in blocks for row in block]
        return [name, *gap, *rows]


def _side_by_side(left: list[Content], right: list[Content], width: int) -> list[Content]:
    first = max(_LABEL, width // 2)
    if width < 2 * _LABEL:
        # Centred, the first number would run into the second.
        left = [fit(fit(row, max(_NUMBER, row.cell_length), "centre"), first) for row in left]
    return [
        fit(a, first, "centre") + fit(b, width - first, "centre")
        for a, b in zip(left, right, strict=True)
    ]


def _gauge(gauge: Gauge, scene: Scene, width: int, height: int) -> list[Content]:
    notes = list(gauge.notes)
    if height - len(notes) > 7:
        # A track's change goes next to its own digits, away from those of the track below.
        notes = [*reversed(notes), BLANK] if gauge.correction else [BLANK, *notes]
    if gauge.correction and height - len(notes) < (5 if scene.settings.ascii else 3):
        notes = [notes[-1] or notes[0]]  # The digits need the row.
    across, room = max(min(width, _NUMBER), width - 2), max(1, height - len(notes))
    digits = large_digits(gauge.digits, across, room, gauge.style, scene.settings.ascii)
    rows = in_the_middle([*digits, *notes], height)
    return [scene.correctable(row, *gauge.correction) for row in rows] if gauge.correction else rows


class MonkCards(Horizontal):
    def compose(self) -> ComposeResult:
        return (ScoreCard(classes="framed") for _ in MONKS)

    def show(self, scene: Scene, with_tonight: bool = True) -> None:
        tonight = _tonight(scene) if with_tonight else {}
        for card, monk in zip(self.query(ScoreCard), MONKS, strict=True):
            gauges = [self._gauge(track, monk, scene) for track in _TRACK_STYLES]
            card.show(CardFace(scene, monk, gauges, is_keyed=True))
            has_moved = any(len(set(_values(track, monk, scene))) > 1 for track in _TRACK_STYLES)
            card.set_class(has_moved and not scene.is_foreseen, "-changed")
            card.set_class(has_moved and scene.is_foreseen, "-foreseen")
            card.set_class(monk == scene.pointed_at and scene.state.is_by_days, "-asked")
            count = tonight.get(monk, 0)
            award = scene.words.plural("+{count} clue", "+{count} clues", count) if tonight else ""
            if tonight and self.app.size.width < _WHOLE_WORDS:
                award = f"+{count}"
            set_border_titles(card, line(("▾", STRONG)) if monk == scene.pointed_at else "", award)

    def _gauge(self, track: str, monk: str, scene: Scene) -> Gauge:
        before, after = _values(track, monk, scene)
        change = BLANK if before == after else _change(before, after, scene)
        notes = [line((_label(track, scene), MUTED)), change]
        digits = _digits(track, monk, scene)

        style = "$frame" if digits == _UNKNOWN else _TRACK_STYLES[track]
        return Gauge(digits, style, notes, ("set", track, monk))
