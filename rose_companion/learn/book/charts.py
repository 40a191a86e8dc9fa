"""The charts of a conversion and of the final scores."""

from collections.abc import Sequence

from ...engine.effects import Award
from ...engine.pieces import START_SUSPICION
from ...engine.state import Score, State
from ...text.words import Words
from .pictures import Count, Highlight, NumberChart
from .pieces import figure_piece


def conversion_chart(
    ranking: Sequence[Award], words: Words, afterwards: Sequence[str] = ()
) -> NumberChart:
    """`ranking` starts with the most suspicious monk. The sentences `afterwards` end the note."""
    say = words.say
    track_length = max(ranking[0].suspicion, 1)
    rows = []
    for row in ranking:
        monk = figure_piece(row.monk, words)
        suspicion = Count("track", monk, row.suspicion, track_length)
        clues = f"{row.clues_before} + {row.award} = {row.clues_after}"
        rows.append((monk, suspicion, Highlight(f"+{row.award}"), clues))
    reset = say("Then all suspicion goes back to {start}.", start=START_SUSPICION)
    return NumberChart(
        caption=say("The conversion"),
        headings=(say("Monk"), say("Suspicion"), say("Gets"), say("Clues")),
        rows=tuple(rows),
        note=words.sentences([reset, *afterwards]),
    )


def scores_chart(scores: Sequence[Score], state: State, words: Words) -> NumberChart:
    say = words.say
    rows = [
        (
            state.names[score.seat],
            figure_piece(score.monk, words),
            str(score.clues),
            f"+{score.guess_points}",
            f"+{score.card_points}",
            Highlight(str(score.total)),
        )
        for score in sorted(scores, key=lambda score: score.total)
    ]
    note = say("Being guessed and taking event cards cost penalty points. The lowest score wins.")
    return NumberChart(
        caption=say("The final scores"),
        headings=("", say("Monk"), say("Clues"), say("Guessed"), say("Events"), say("Score")),
        rows=tuple(rows),
        note=note,
    )
