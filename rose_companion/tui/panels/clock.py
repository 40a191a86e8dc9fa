"""The day, the hour, whose turn it is, and the day's event."""

from ...engine.pieces import DAY_HOURS, LAST_DAY
from ...engine.state import Phase
from ...text.words import Words
from ..kit.lines import Line, Span, beside, clickable, clip, fit, on, spread, width_of, wrap
from .scene import Scene

_DIGITS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    ":": ". # . # .",
}


def big_number(text: str) -> list[Line]:
    return [
        [
            Span("  ", "pixel" if pixel == "#" else "")
            for character in text
            for pixel in _DIGITS[character].split()[row] + "."
        ]
        for row in range(5)
    ]


def header(scene: Scene, mover: str | None, status: Span, width: int) -> Line:
    """`mover` is whose turn it is now, which a preview does not change."""
    state, earlier, words = scene.state, scene.earlier, scene.words
    if state.phase in (Phase.VERDICT, Phase.OVER):
        return on("rubric", spread([Span(" " + words.say("Day 7: the verdict"))], [status], width))
    day = Span(
        " " + words.say("Day {day} of {days}", day=state.day, days=LAST_DAY) + "  ",
        action=scene.correction("set", "day"),
    )
    hour = [*scene.number(earlier.hour, state.hour, 5), Span(":00 ")]
    left = Span(" " + words.say("{hours} h left", hours=state.hours_left) + "  ")
    turn = words.say("{player} to play", player=clip(mover, max(8, width - 68))) if mover else ""
    right = [Span(turn, "gold", scene.correction("set", "turn")), Span("  "), status]
    dial: Line = []
    if (room := width - width_of([day, *hour, left, *right])) >= DAY_HOURS // 2:
        hours_a_cell = 1 if room >= DAY_HOURS else 2
        dial = [
            Span("▰" * (state.hour // hours_a_cell), "gold"),
            Span("▱" * (DAY_HOURS // hours_a_cell - state.hour // hours_a_cell), "dim"),
        ]
    clock = clickable(
        [*hour, *dial, *([left] if room >= 0 else [])], scene.correction("set", "hour")
    )
    return on("rubric", spread([day, *clock], right, width))


def _event(scene: Scene, words: Words, width: int) -> list[Line]:
    event = scene.state.event
    if event is None:
        return []
    spans = [Span(words.title(event), "gold"), Span("  "), Span(words.text(event))]
    return wrap(clickable(spans, scene.correction("set", "event")), width)


def event_lines(scene: Scene, width: int) -> list[Line]:
    words = scene.words
    if not scene.shows_event:
        return []
    if scene.state.event is None:
        waiting = "" if scene.state.begun else words.say("Setting up")
        return [[Span(waiting, "gold")]]
    both = _event(scene, words.other, width) if scene.settings.both_languages else []
    return [*_event(scene, words, width), *both]


def big_clock(scene: Scene, mover: str | None, width: int) -> list[Line]:
    """For tall terminals: the hour in figures that can be read across the table."""
    digits = big_number(f"{scene.state.hour:02}:00")
    room = width - width_of(digits[0]) - 2
    words = scene.words
    turn = words.say("{player} to play", player=clip(mover, room - 12)) if mover else ""
    lines = [fit([Span(turn, "bold", scene.correction("set", "turn"))], room), []]
    lines += event_lines(scene, room)
    if rules := sorted(scene.state.house_rules):
        titles = words.series(map(words.title, rules))
        lines.append([Span(words.say("House rules: {rules}", rules=titles), "dim")])
    digits = [clickable(row, scene.correction("set", "hour")) for row in digits]
    return beside(digits, lines, width - room)
