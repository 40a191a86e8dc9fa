"""The day, the hour, whose turn it is, and the day's event."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from ...engine.pieces import DAY_HOURS, LAST_DAY
from ...engine.state import Phase
from ...session.setting_up import SET_UP_TITLES, SetUpStep
from ...session.turn_clock import TurnClock, format_minutes
from ...text.words import Words
from ..paint.cells import BLANK, MUTED, STRONG, beside, fit, flow, in_the_middle, line, link, spread
from ..paint.digits import large_digits
from ..paint.names import SHORTEST_NAME, clip_name, clip_names
from ..paint.wrapping import wrap
from .drawing import Drawing
from .scene import Scene


def steps_line(labels: Sequence[str], current: int, words: Words) -> Content:
    steps = [
        line((f" {number} {words.say(label)} ", "bold reverse $primary"))
        if number == current
        else line((f"{'✓' if number < current else number} {words.say(label)}", MUTED))
        for number, label in enumerate(labels, 1)
    ]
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
            back = link((" ‹ " + words.say("Back") + " ", "bold on $button"), "step_back")
            steps = steps_line(SET_UP_TITLES, value.set_up_step, words)
            return [steps, spread(back, value.badge, width)]
        return [*_game(value, width), *_times(value, width)]


def _game(status: Status, width: int) -> list[Content]:
    state, say = status.scene.state, status.scene.words.say
    if state.phase in (Phase.VERDICT, Phase.OVER):
        is_bare = state.result and state.result.is_bare
        title = say("The result") if is_bare else say("Day 7: the verdict")
        return [spread(line((title, "bold")), status.badge, width)]
    if state.is_by_days:
        left = line(_day(status.scene), "  ", (say("Each day's scores"), MUTED))
        return [spread(left, status.badge, width), *_event(status, width)]
    if status.clock_rows:
        return _for_the_table(status, width)
    right = line(_turn(status, max(8, width - 66)), "  ", status.badge)
    left = _day_and_hour(status.scene, width - right.cell_length - 2)
    return [spread(left, right, width), *_event(status, width)]


def _times(status: Status, width: int) -> list[Content]:
    (state, _, words, *_), clock = status.scene, status.clock
    if not clock or not (status.mover or (state.result and any(clock.totals.values()))):
        return []
    turn = (
        words.say("This turn {time}", time=format_minutes(clock.this_turn)) + "   "
        if status.mover
        else ""
    )
    lead = line((turn, STRONG), (words.say("In all"), MUTED))
    room = (width - lead.cell_length) // len(state.players) - 8
    names = clip_names(state.names.values(), max(room, SHORTEST_NAME))
    totals = [
        line(f"{names[name]} {format_minutes(clock.totals[seat])}")
        for seat, name in state.names.items()
    ]
    return flow([lead, *totals], width, "  ")


def _turn(status: Status, width: int) -> Content:
    words = status.scene.words
    state = status.scene.state
    name = status.mover
    for seat, in_a_sentence in words.names(state).items():
        if in_a_sentence == status.mover and cell_len(in_a_sentence) > width:
            name = clip_name(state.names[seat], state.names.values(), width)
    turn = words.say("{player} to play", player=name) if status.mover else ""
    return status.scene.correctable((turn, STRONG), "set", "turn")


def _day(scene: Scene) -> Content:
    day = scene.words.say("Day {day} of {days}", day=scene.state.day, days=LAST_DAY)
    return scene.correctable((day, "bold"), "set", "day")


def _day_and_hour(scene: Scene, width: int) -> Content:
    before, hour = scene.earlier.hour, scene.state.hour
    time = line((f"{hour}:00", "bold") if before == hour else (f"{before}›{hour}:00", scene.mark))
    left = line((scene.words.say("{hours} h left", hours=scene.state.hours_left), MUTED))
    day = _day(scene) + "  "
    room = width - day.cell_length - left.cell_length - len("23›24:00  ")
    clock = line(time.pad_left(8 - time.cell_length), " ", _dial(scene, room), " ", left)
    return day + scene.correctable(clock if room >= 0 else time, "set", "hour")


def _dial(scene: Scene, room: int) -> Content:
    """The hours gone, those that this move adds, and those left."""
    cells = next((size for size in (2 * DAY_HOURS, DAY_HOURS, DAY_HOURS // 2) if size <= room), 0)
    now = scene.state.hour * cells // DAY_HOURS
    gone = min(now, scene.earlier.hour * cells // DAY_HOURS)
    added = "$secondary" if scene.is_foreseen else "$accent"
    return line(
        ("━" * gone, "$primary"), ("━" * (now - gone), added), ("─" * (cells - now), "$frame")
    )


def _event(status: Status, width: int) -> list[Content]:
    scene, state = status.scene, status.scene.state
    if not status.shows_event:
        return []
    if not (event := state.event):
        return [BLANK if state.begun else line((scene.words.say("Setting up"), STRONG))]
    languages = [scene.words, *[scene.words.other] * scene.settings.both_languages]
    cards = (line((words.title(event), STRONG), "  ", words.text(event)) for words in languages)
    rows = [row for card in cards for row in wrap(scene.correctable(card, "set", "event"), width)]
    titles = scene.words.series(map(scene.words.title, sorted(state.house_rules)))
    rules = line((scene.words.say("House rules: {rules}", rules=titles), MUTED))
    if titles and rows[-1].cell_length + 2 + rules.cell_length <= width:
        rows[-1] = spread(rows[-1], rules, width)
    return rows


def _for_the_table(status: Status, width: int) -> list[Content]:
    scene, rows = status.scene, status.clock_rows
    across = min(width // 2, 7 * rows)
    digits = large_digits(
        f"{scene.state.hour:02}:00", across, rows, "$primary", scene.settings.ascii
    )
    room = width - across - 2
    turn = _turn(status, max(SHORTEST_NAME, room - 36))
    band = [fit(turn, max(room // 3, turn.cell_length + 2), "centre")] if turn else [BLANK]
    band = [fit(row, band[0].cell_length) for row in in_the_middle(band, 3 if rows > 4 else 1)]
    band = [row.stylize(f"reverse {STRONG}") for row in band]
    facts = [spread(line(band[0], "  ", _day(scene)), status.badge, room), *band[1:]]
    if rows > 4:
        facts[2] += "  " + _dial(scene, room - band[0].cell_length - 2)
    facts += [*[BLANK] * (rows > 4), *_event(status, room)]
    clock = in_the_middle([scene.correctable(row, "set", "hour") for row in digits], rows)
    return beside(clock, in_the_middle(facts, rows), across + 2)
