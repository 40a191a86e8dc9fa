"""What each bot did since the player's last turn, for a terminal with no room for the log."""

from collections.abc import Callable

from rich.cells import cell_len
from textual.content import Content

from ....engine.pieces import START_SUSPICION
from ....session.practice.bot_turns import BotMove, BotTurn, MarkerShift
from ....text.words import Words
from ...paint.cells import KEY, MUTED, STRONG, TABLE_HEADING, beside, fit, flow, line, spread
from ...paint.names import clip_names
from ...paint.robes import FIGURE_STYLES
from ..drawing import Drawing
from .scene import Scene

_LONGEST_NAME = 10
_SPACE = Content(" ")


class BotTurns(Drawing[Scene]):
    """Each bot has a row. The latest turns take more, while there are rows to spare."""

    def lines(self, value: Scene, width: int, height: int) -> list[Content]:
        words = value.words
        turns = value.bot_turns or ()
        names = value.state.names
        short_names = clip_names(names.values(), _LONGEST_NAME)
        name_of = {turn.seat: short_names[names[turn.seat]] for turn in turns}
        name_width = 1 + max(map(cell_len, name_of.values()), default=0)

        day_ends = [turn for turn in turns if turn.ended_day]
        spare_rows = height - 1 - len(turns) - len(day_ends)
        rows: list[Content] = []
        for turn in reversed(turns):
            moves = _turn_rows(turn, words, width - name_width, 1 + spare_rows)
            spare_rows -= len(moves) - 1
            block = beside([line((name_of[turn.seat], "bold"))], moves, name_width)
            if turn.ended_day:
                block.append(_day_end(turn.ended_day, words, width))
            rows = block + rows
        return [_heading(words, width), *rows]


def _heading(words: Words, width: int) -> Content:
    suspicion = "▴ " + words.say("Suspicion")
    clues = "+ " + words.say("Clues")
    legend = line((suspicion, f"not bold {MUTED}"), "  ", (clues, f"not bold {KEY}"), " ")
    return spread(line(words.say("The bots' moves")), legend, width).stylize_before(TABLE_HEADING)


def _day_end(day: int, words: Words, width: int) -> Content:
    text = words.say(
        "Day {day} is over. Suspicion is {start} again.", day=day, start=START_SUSPICION
    )
    return fit(text, width, "centre").stylize("$on-rubric on $rubric")


def _turn_rows(turn: BotTurn, words: Words, width: int, max_rows: int) -> list[Content]:
    """Return the turn in full if it fits in so many rows, or else in a single shortened one."""
    rows = []
    for move in turn.moves:
        destination = _destination(move, words, words.figure, " › ")
        rows += flow([destination, *_outcome(move, words)], width)
    if len(rows) <= max_rows:
        return rows

    with_outcomes = []
    destinations = []
    for move in turn.moves:
        destination = _destination(move, words, words.short, "›")
        destinations.append(destination)
        with_outcomes += [destination, *_outcome(move, words)]
    row = _SPACE.join(with_outcomes)
    if row.cell_length > width and len(turn.moves) > 1:
        # The second move must not be cut off. The monks' rows still mark what has changed.
        row = _SPACE.join(destinations)
    return [fit(row, width)]


def _destination(move: BotMove, words: Words, name_of: Callable[[str], str], arrow: str) -> Content:
    figure = (name_of(move.figure), FIGURE_STYLES[move.figure])
    return line(figure, arrow, words.building(move.building))


def _outcome(move: BotMove, words: Words) -> list[Content]:
    pieces = [_shift(shift, move, words) for shift in move.shifts]
    if move.is_meeting:
        pieces.insert(0, line((words.say("They meet!"), STRONG)))
    return pieces


def _shift(shift: MarkerShift, move: BotMove, words: Words) -> Content:
    """Return how far a marker went, after its monk's name unless he is the one who moved."""
    if shift.track == "clues":
        distance = line((f"{shift.distance:+}", STRONG))
    else:
        arrow = "▴" if shift.distance > 0 else "▾"
        distance = line((f"{arrow}{abs(shift.distance)}", "bold"))
    if shift.monk == move.figure:
        return distance
    return line((words.short(shift.monk), FIGURE_STYLES[shift.monk]), distance)
