"""A game as CSV.

Each turn has a row, or each conversion where only days were kept. Each final score follows.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count

from ..engine.catching_up import merged_steps
from ..engine.day_scores import is_scoring
from ..engine.effects import Converted, DayEnded, TimePassed
from ..engine.entries import Convert, EndDay, Move, Skip
from ..engine.game import Step
from ..engine.pieces import MONKS, START_SUSPICION
from ..engine.state import Phase, Result, Score, State
from ..record.document import Document
from ..text.narration import describe_step
from ..text.results import describe_score
from ..text.words import Words, message
from .spreadsheet import Cell, as_csv, yes_or_no

# The cells that are known, by the key of their column.
Row = dict[str, Cell]


def table_of_turns(document: Document, words: Words) -> str:
    rows: list[Row] = []
    turn_numbers = count(1)
    for turn in _group_into_turns(merged_steps(document.steps).values()):
        if isinstance(turn[0].entry, Move):
            rows.append(_row_of_a_turn(next(turn_numbers), turn, words))
        elif turn[0].is_catch_up:
            rows.append(_row_of_a_catch_up(turn[0], words))
        else:
            rows.append(_row_of_a_day(turn[0], words))
    if document.state.result:
        rows += _rows_of_scores(document.state.result, document.state, words)
    headers = _headers(words)
    cells = [[row.get(column, "") for column in headers] for row in rows]
    return as_csv([list(headers.values()), *cells])


def _group_into_turns(steps: Iterable[Step]) -> list[list[Step]]:
    """Group the steps of each row: a move with its second use and the `end day` that it led to.

    A catch-up is a group of its own, and so is a conversion or a day's end that follows no move.
    """
    turns: list[list[Step]] = []
    for step in steps:
        match step.entry:
            case _ if step.is_catch_up:
                turns.append([step])
            case EndDay(seat=None) if turns and _is_ended_by(turns[-1][-1], step):
                turns[-1].append(step)
            case Move(again=False) | Convert() | EndDay():
                turns.append([step])
            case Move() | Skip() if step.before.phase == Phase.AGAIN:
                turns[-1].append(step)
    return turns


def _is_ended_by(last: Step, end_of_day: Step) -> bool:
    """Return whether the last step of a turn belongs to the day that this `end day` closes."""
    if last.find(DayEnded) or is_scoring(last) or last.is_catch_up:
        return False
    return last.after.day == end_of_day.before.day


def _headers(words: Words) -> dict[str, str]:
    """Return each column's heading, by its key.

    People's formulas refer to columns by place, so a new column goes last.
    """

    def for_each_monk(key: str, header: str) -> dict[str, str]:
        return {f"{key} {monk}": words.say(header, monk=words.figure(monk)) for monk in MONKS}

    return {
        "day": words.say("Day"),
        "turn": words.say("Turn number"),
        "hour before": words.say("Hour before"),
        "hour after": words.say("Hour after"),
        "event": words.say("Event"),
        "player": words.say("Player"),
        "figure": words.say("Figure"),
        "building": words.say("Building"),
        "second figure": words.say("Second figure"),
        "second building": words.say("Second building"),
        "hours": words.say("Hours"),
        "spent": words.say("Tiles spent"),
        "ended the day": words.say("Ended the day"),
        **for_each_monk("suspicion", message("{monk}'s suspicion")),
        **for_each_monk("clues", message("{monk}'s clues")),
        "story": words.say("What happened"),
        **for_each_monk("before", message("{monk}'s suspicion before the conversion")),
        **for_each_monk("after", message("{monk}'s suspicion after the conversion")),
        "final clues": words.say("Final clues"),
        "guess points": words.say("Points for being guessed"),
        "card points": words.say("Points for event cards"),
        "score": words.say("Score"),
        "won": words.say("Won the game"),
    }


def _row_of_a_turn(number: int, turn: list[Step], words: Words) -> Row:
    before = turn[0].before
    after = turn[-1].after
    ended = turn[-1].find(DayEnded)
    moves = [step.entry for step in turn if isinstance(step.entry, Move)]
    times = [time for step in turn for time in step.find_all(TimePassed)]
    row: Row = {
        "day": before.day,
        "turn": number,
        "hour before": before.hour,
        "hour after": ended.dusk.hour if ended else after.hour,
        "event": words.title(before.event) if before.event else "",
        "player": before.names[before.turn],
        "figure": words.figure(moves[0].figure),
        "building": words.building(moves[0].building),
        "hours": sum(time.hours for time in times),
        "spent": sum(time.spent for time in times),
        "ended the day": yes_or_no(ended is not None, words),
        **_cells_by_monk("suspicion", after.suspicion),
        **_cells_by_monk("clues", after.clues),
        "story": words.sentences(describe_step(step, words) for step in turn),
        **_conversion_cells(turn),
    }
    if len(moves) > 1:
        row["second figure"] = words.figure(moves[1].figure)
        row["second building"] = words.building(moves[1].building)
    return row


def _row_of_a_catch_up(step: Step, words: Words) -> Row:
    """Return a row with the board as it was found, which names no player."""
    after = step.after
    row: Row = {
        "day": after.day,
        "event": words.title(after.event) if after.event else "",
        **_cells_by_monk("clues", after.clues),
        "story": describe_step(step, words),
    }
    if after.mover:
        row["hour after"] = after.hour
        row.update(_cells_by_monk("suspicion", after.suspicion))
    return row


def _row_of_a_day(step: Step, words: Words) -> Row:
    """Return a row with the suspicion that was converted, and the player who took the card."""
    before = step.before
    ended = step.find(DayEnded)
    return {
        "day": before.day,
        "event": words.title(before.event) if before.event else "",
        "player": before.names[ended.seat] if ended else "",
        "ended the day": yes_or_no(ended is not None, words),
        **_cells_by_monk("suspicion", before.suspicion),
        **_cells_by_monk("clues", step.after.clues),
        "story": describe_step(step, words),
        **_conversion_cells([step]),
    }


def _conversion_cells(steps: Iterable[Step]) -> Row:
    """Return the cells for suspicion before and after a conversion, if these steps have one."""
    conversions = [conversion for step in steps for conversion in step.find_all(Converted)]
    if not conversions:
        return {}
    # Where William meets Adso in a day's last turn there are two, and the last is the day's own.
    before = {row.monk: row.suspicion for row in conversions[-1].awards}
    after = dict.fromkeys(MONKS, START_SUSPICION)
    return _cells_by_monk("before", before) | _cells_by_monk("after", after)


def _rows_of_scores(result: Result, state: State, words: Words) -> Iterator[Row]:
    if not result.scores:
        for seat, name in state.names.items():
            yield {"player": name, "won": yes_or_no(seat in result.winners, words)}
    for score in result.scores:
        row: Row = {
            "player": state.names[score.seat],
            "figure": words.figure(score.monk) if score.monk else "",
            "story": describe_score(score, state, words),
            "score": score.total,
            "won": yes_or_no(score.seat in result.winners, words),
        }
        if isinstance(score, Score):
            row["final clues"] = score.clues
            row["guess points"] = score.guess_points
            row["card points"] = score.card_points
        yield row


def _cells_by_monk(key: str, values: Mapping[str, int]) -> Row:
    return {f"{key} {monk}": values[monk] for monk in MONKS}
