"""The day, the hour, whose turn it is, and the day's event."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from ....engine.pieces import DAY_HOURS, LAST_DAY
from ....engine.state import Phase
from ....session.game.turn_clock import TurnClock, format_minutes
from ....session.setup.setting_up import SET_UP_TITLES, SetUpStep
from ....text.words import Words
from ...paint.cells import (
    BLANK,
    BUTTON,
    FRAME,
    HIGHLIGHTED_BUTTON,
    MUTED,
    STRONG,
    beside,
    fit,
    flow,
    in_the_middle,
    line,
    link,
    spread,
)
from ...paint.digits import large_digits
from ...paint.names import SHORTEST_NAME, clip_name, clip_names
from ...paint.wrapping import wrap
from ..drawing import Drawing
from .scene import Scene

_TIME_WIDTH = len("23›24:00")
# What the first line needs for all but the name of the player whose turn it is.
_WIDTH_BESIDE_NAME = 66
# The dial is as long as the longest of these that fits.
_DIAL_WIDTHS = (2 * DAY_HOURS, DAY_HOURS, DAY_HOURS // 2)


def steps_line(labels: Sequence[str], current: int, words: Words) -> Content:
    """Return the numbered steps of a set-up, with a tick for those before `current`."""
    steps = []
    for number, label in enumerate(labels, 1):
        name = words.say(label)
        if number < current:
            steps.append(line((f"✓ {name}", MUTED)))
        elif number == current:
            steps.append(line((f" {number} {name} ", HIGHLIGHTED_BUTTON)))
        else:
            steps.append(line((f"{number} {name}", MUTED)))
    return line((" › ", MUTED)).join(steps)


class Status(NamedTuple):
    scene: Scene
    # Whose turn it is now, which a preview does not change.
    mover: str = ""
    # Whether the game is saved, or else what kind of screen this is.
    badge: Content = BLANK
    shows_event: bool = True
    set_up_step: SetUpStep | None = None
    # For the table view, the rows that the hour may take.
    clock_rows: int = 0
    clock: TurnClock | None = None


class StatusBar(Drawing[Status]):
    def lines(self, value: Status, width: int, height: int) -> list[Content]:
        words = value.scene.words
        if value.set_up_step:
            back = link((" ‹ " + words.say("Back") + " ", BUTTON), "step_back")
            steps = steps_line(SET_UP_TITLES, value.set_up_step, words)
            return [steps, spread(back, value.badge, width)]
        return _game_lines(value, width) + _turn_times(value, width)


def _game_lines(status: Status, width: int) -> list[Content]:
    state = status.scene.state
    say = status.scene.words.say
    if state.phase in (Phase.VERDICT, Phase.OVER):
        is_bare = state.result and state.result.is_bare
        title = say("The result") if is_bare else say("Day 7: the verdict")
        return [spread(line((title, "bold")), status.badge, width)]
    if state.is_by_days:
        left = line(_day(status.scene), "  ", (say("Each day's scores"), MUTED))
        return [spread(left, status.badge, width), *_event_lines(status, width)]
    if status.clock_rows:
        return _table_view_lines(status, width)
    name_width = max(8, width - _WIDTH_BESIDE_NAME)
    right = line(_whose_turn(status, name_width), "  ", status.badge)
    left = _day_and_hour(status.scene, width - right.cell_length - 2)
    return [spread(left, right, width), *_event_lines(status, width)]


def _turn_times(status: Status, width: int) -> list[Content]:
    """Return how long this turn has taken and each player's total, if the timer is on."""
    clock = status.clock
    if not clock:
        return []
    state = status.scene.state
    words = status.scene.words
    has_final_totals = state.result and any(clock.totals.values())
    if not (status.mover or has_final_totals):
        return []

    label = line((words.say("In all"), MUTED))
    if status.mover:
        this_turn = words.say("This turn {time}", time=format_minutes(clock.this_turn))
        label = line((f"{this_turn}   ", STRONG), label)
    name_width = (width - label.cell_length) // len(state.players) - len(" 00:00  ")
    short_names = clip_names(state.names.values(), max(name_width, SHORTEST_NAME))
    totals = [
        line(f"{short_names[name]} {format_minutes(clock.totals[seat])}")
        for seat, name in state.names.items()
    ]
    return flow([label, *totals], width, "  ")


def _whose_turn(status: Status, name_width: int) -> Content:
    if not status.mover:
        return BLANK
    words = status.scene.words
    state = status.scene.state
    name = status.mover
    if cell_len(name) > name_width:
        # The mover's name may be shortened already, so this starts again from the full one.
        for seat, name_in_sentences in words.names(state).items():
            if name_in_sentences == status.mover:
                name = clip_name(state.names[seat], state.names.values(), name_width)
    turn = words.say("{player} to play", player=name)
    return status.scene.correctable((turn, STRONG), "set", "turn")


def _day(scene: Scene) -> Content:
    day = scene.words.say("Day {day} of {days}", day=scene.state.day, days=LAST_DAY)
    return scene.correctable((day, "bold"), "set", "day")


def _day_and_hour(scene: Scene, width: int) -> Content:
    """Return the day and the time, followed by the dial and the hours left if those fit."""
    day = _day(scene) + "  "
    hour = scene.state.hour
    if scene.earlier.hour == hour:
        time = line((f"{hour}:00", "bold"))
    else:
        time = line((f"{scene.earlier.hour}›{hour}:00", scene.mark))
    hours_left = line((scene.words.say("{hours} h left", hours=scene.state.hours_left), MUTED))
    room_for_dial = width - day.cell_length - _TIME_WIDTH - hours_left.cell_length - 2
    if room_for_dial >= 0:
        dial = _dial(scene, room_for_dial)
        time = line(fit(time, _TIME_WIDTH, "right"), " ", dial, " ", hours_left)
    return day + scene.correctable(time, "set", "hour")


def _dial(scene: Scene, room: int) -> Content:
    """Return a bar of the hours gone, those that this move adds, and those left."""
    fitting_widths = [width for width in _DIAL_WIDTHS if width <= room]
    width = max(fitting_widths, default=0)
    now = scene.state.hour * width // DAY_HOURS
    before = min(now, scene.earlier.hour * width // DAY_HOURS)
    gone = ("━" * before, "$primary")
    added = ("━" * (now - before), "$secondary" if scene.is_foreseen else "$accent")
    left = ("─" * (width - now), FRAME)
    return line(gone, added, left)


def _event_lines(status: Status, width: int) -> list[Content]:
    """Return the day's event, with the house rules after it if they fit in its last line.

    An event that has just been turned up stands on a band of colour.
    """
    if not status.shows_event:
        return []
    scene = status.scene
    event = scene.state.event
    if not event:
        return [BLANK] if scene.state.begun else [line((scene.words.say("Setting up"), STRONG))]

    languages = [scene.words]
    if scene.settings.both_languages:
        languages.append(scene.words.other)
    rows = []
    for words in languages:
        card = line((words.title(event), STRONG), "  ", words.text(event))
        if event != scene.earlier.event:
            card = card.stylize(HIGHLIGHTED_BUTTON)
        rows += wrap(scene.correctable(card, "set", "event"), width)

    if scene.state.house_rules:
        rules = _house_rules(scene)
        if rows[-1].cell_length + 2 + rules.cell_length <= width:
            rows[-1] = spread(rows[-1], rules, width)
    return rows


def _house_rules(scene: Scene) -> Content:
    words = scene.words
    titles = words.series(words.title(rule) for rule in sorted(scene.state.house_rules))
    return line((words.say("House rules: {rules}", rules=titles), MUTED))


def _table_view_lines(status: Status, width: int) -> list[Content]:
    """Return the hour in large digits, beside the rest of the status."""
    scene = status.scene
    height = status.clock_rows
    clock_width = min(width // 2, 7 * height)
    time = f"{scene.state.hour:02}:00"
    digits = large_digits(time, clock_width, height, "$primary", scene.settings.ascii)
    clock = [scene.correctable(row, "set", "hour") for row in digits]
    rest = _beside_the_clock(status, width - clock_width - 2, is_tall=height > 4)
    return beside(in_the_middle(clock, height), in_the_middle(rest, height), clock_width + 2)


def _beside_the_clock(status: Status, width: int, is_tall: bool) -> list[Content]:
    band = _turn_band(status, width, height=3 if is_tall else 1)
    rows = [spread(line(band[0], "  ", _day(status.scene)), status.badge, width)]
    if is_tall:
        dial = _dial(status.scene, width - band[0].cell_length - 2)
        rows += [band[1], line(band[2], "  ", dial), BLANK]
    return rows + _event_lines(status, width)


def _turn_band(status: Status, room: int, height: int) -> list[Content]:
    """Return whose turn it is, in a block of colour that can be seen across the table."""
    turn = _whose_turn(status, name_width=max(SHORTEST_NAME, room - 36))
    width = max(room // 3, turn.cell_length + 2) if turn else 0
    rows = in_the_middle([turn], height)
    return [fit(row, width, "centre").stylize(f"reverse {STRONG}") for row in rows]
