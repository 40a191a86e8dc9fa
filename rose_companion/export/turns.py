"""A game as CSV: a row a turn, or a row a conversion where only each day's scores were kept."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

from ..engine.day_scores import is_scoring
from ..engine.effects import DayEnded, TimePassed
from ..engine.entries import Convert, EndDay, FinalScores, Move, Skip
from ..engine.game import Step
from ..engine.pieces import MONKS
from ..engine.state import Phase, Result, State
from ..record.document import Document
from ..text.narration import tell, tell_score
from ..text.words import Words

_FORMULA_STARTS = ("=", "+", "-", "−", "@")
_CONSTANTS = re.compile(r"true|false|#[a-z/0_]+[!?]?")
# The only words that a spreadsheet accepts inside a number, a sum of money, a date or a time.
_WORDS_IN_NUMBERS = re.compile(
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
    r"|(?<=\d)[et](?=[-+]?\d)|(?<=[\d ])[ap]m?$|(?:nt|us)\$|民國|[上下]午|[年月日時分秒]"
)
_CHINESE_DATE = re.compile(r"[一二三四五六七八九十]+月[一二三四五六七八九十]+日")


def table_of_turns(document: Document, words: Words) -> str:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\r\n")
    writer.writerow(headers := _headers(words))
    numbers = count(1)
    for turn in _turns(document.steps):
        last = turn[-1]
        if last.after.result:
            rows = list(_rows_of_scores(last.after.result, last.after, len(headers), words))
        else:
            rows = [
                _row(next(numbers), turn, words)
                if isinstance(turn[0].entry, Move)
                else _row_of_a_day(last, words)
            ]
        for cells in rows:
            writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return table.getvalue()


def as_text(text: str) -> str:
    """Puts an apostrophe before what a spreadsheet would run or convert. Quotes do not stop it."""
    plain = unicodedata.normalize("NFKC", text).casefold().strip()
    rest = _WORDS_IN_NUMBERS.sub("", plain)
    is_number = any(map(str.isdigit, rest)) and not any(map(str.isalpha, rest))
    is_value = is_number or _CONSTANTS.fullmatch(plain) or _CHINESE_DATE.fullmatch(plain)
    return f"'{text}" if is_value or plain.startswith(_FORMULA_STARTS) else text


def _turns(steps: Iterable[Step]) -> list[list[Step]]:
    """Each turn is a move, with its second use and the `end day` that it led to."""
    turns: list[list[Step]] = []
    for step in steps:
        match step.entry:
            case Move(again=False) | Convert() | FinalScores():
                turns.append([step])
            case EndDay(seat) if seat:
                turns.append([step])
            case Move() | Skip() if step.before.phase == Phase.AGAIN:
                turns[-1].append(step)
            case EndDay() if turns and turns[-1][-1].after.day == step.before.day:
                if not (turns[-1][-1].find(DayEnded) or is_scoring(turns[-1][-1])):
                    turns[-1].append(step)
    return turns


def _headers(words: Words) -> list[str]:
    return [
        words.say("Day"),
        words.say("Turn number"),
        words.say("Hour before"),
        words.say("Hour after"),
        words.say("Event"),
        words.say("Player"),
        words.say("Figure"),
        words.say("Building"),
        words.say("Second figure"),
        words.say("Second building"),
        words.say("Hours"),
        words.say("Tiles spent"),
        words.say("Ended the day"),
        *(words.say("{monk}'s suspicion", monk=words.figure(monk)) for monk in MONKS),
        *(words.say("{monk}'s clues", monk=words.figure(monk)) for monk in MONKS),
        words.say("What happened"),
    ]


def _row(number: int, turn: list[Step], words: Words) -> Iterator[int | str]:
    before, after, ended = turn[0].before, turn[-1].after, turn[-1].find(DayEnded)
    moves = [step.entry for step in turn if isinstance(step.entry, Move)]
    times = [time for step in turn for time in step.find_all(TimePassed)]
    yield from (before.day, number, before.hour, (ended.dusk if ended else after).hour)
    yield words.title(before.event) if before.event else ""
    yield before.names[before.turn]
    for move in moves:
        yield from (words.figure(move.figure), words.building(move.building))
    if len(moves) == 1:
        yield from ("", "")
    yield sum(time.hours for time in times)
    yield sum(time.spent for time in times)
    yield words.say("Yes") if ended else words.say("No")
    yield from (after.suspicion[monk] for monk in MONKS)
    yield from (after.clues[monk] for monk in MONKS)
    yield words.sentences(tell(step, words) for step in turn)


def _row_of_a_day(step: Step, words: Words) -> Iterator[int | str]:
    """With the suspicion that was converted, and the player who took the card."""
    before, ended = step.before, step.find(DayEnded)
    yield from (before.day, "", "", "", words.title(before.event) if before.event else "")
    yield before.names[ended.seat] if ended else ""
    yield from [""] * 6
    yield words.say("Yes") if ended else words.say("No")
    yield from (before.suspicion[monk] for monk in MONKS)
    yield from (step.after.clues[monk] for monk in MONKS)
    yield tell(step, words)


def _rows_of_scores(
    result: Result, state: State, width: int, words: Words
) -> Iterator[Iterator[int | str]]:
    for score in result.scores:
        cells = [*[""] * 5, state.names[score.seat], words.figure(score.monk) if score.monk else ""]
        yield iter([*cells, *[""] * (width - len(cells) - 1), tell_score(score, state, words)])
