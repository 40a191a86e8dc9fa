"""A day's end: the ranking, each monk's award and new clues, and who took the card."""

from collections.abc import Sequence

from ...engine.effects import Award, Converted, DayEnded
from ...engine.pieces import START_SUSPICION
from ...engine.state import Phase
from ...prompt.position import Position
from ...text.words import Words
from ..kit.lines import Line, Span, cell, fit, on, paragraph, space
from .board import left_column, with_players
from .log import last_move
from .scene import Scene, bar, robe


def ranking(awards: Sequence[Award], words: Words, width: int, airy: bool = False) -> list[Line]:
    bar_width = max(0, width - 34)
    heading = [
        space(10),
        *cell(words.say("Suspicion"), 5 + bar_width),
        *cell(words.say("Award"), 7, align="right"),
        *cell(words.say("Clues"), 10, align="right"),
    ]
    lines = [on("heading", fit(heading, width))]
    for row in awards:
        lines += [[]] * airy
        lines.append(
            [
                *robe(row.monk, words, 9),
                *cell(f"{row.suspicion} ", 6, "bold", "right"),
                *bar(row.suspicion, max(1, awards[0].suspicion), bar_width, row.monk),
                *cell(f"+{row.award} ", 7, "gold", "right"),
                *cell(f"{row.clues_before}›{row.clues_after}", 10, "changed", "right"),
            ]
        )
    return lines


def day_end(
    scene: Scene, position: Position, index: int, asked: str | None, width: int, height: int
) -> list[Line]:
    """`index` is the step that ended the day, and `asked` the seat whose reveal is awaited."""
    step, words = position.steps[index], scene.words
    ended = step.find(DayEnded)
    assert ended
    names = words.names(scene.state)
    facts = [words.say("{player} takes the event card.", player=names[ended.seat])]
    if step.after.phase != Phase.VERDICT:
        facts.append(
            words.say(
                "Put all suspicion back to {start} and the clock to {hour}. {player} plays next.",
                start=START_SUSPICION,
                hour=ended.next_hour,
                player=names[step.after.turn],
            )
        )
    if step.after.phase == Phase.REVEAL:
        facts.append(words.say("Now everyone shows a colour that is not their monk."))
    airy = height >= 30
    table = ranking(step.find_all(Converted)[-1].awards, words, left_column(width), airy)
    title = words.say("Day {day} is over", day=ended.dusk.day)
    move = Position(position.steps[: index + 1])
    return [
        *[[]] * airy,
        fit([Span(f"◉  {title}  ◉", "gold")], width, "centre"),
        *[[]] * airy,
        *with_players(table, scene, asked, width),
        [],
        *(line for fact in facts for line in paragraph(fact, width, "bold")),
        [],
        *last_move(move, scene, width),
    ]
