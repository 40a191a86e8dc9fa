"""Chooses the pictures of a worked example."""

from collections.abc import Iterator, Sequence

from ...engine.effects import Converted, DayEnded
from ...engine.game import Step
from ...engine.pieces import LAST_DAY
from ...engine.state import Score, State
from ...text.words import Words
from .before_and_after import before_and_after
from .charts import conversion_chart, scores_chart
from .pictures import NumberChart, Picture


def example_pictures(steps: Sequence[Step], words: Words) -> Iterator[Picture]:
    """Yield pictures of what these steps changed, of each conversion, and of the final scores."""
    # A conversion wipes out what the moves did, so they are drawn up to there, and it after them.
    for run in _split_after_conversions(steps):
        changes = before_and_after(run, words)
        if changes.groups:
            yield changes
        yield from _conversion_charts(run[-1], words)
    if steps:
        yield from _scores_charts(steps[-1].after, words)


def _split_after_conversions(steps: Sequence[Step]) -> Iterator[list[Step]]:
    run: list[Step] = []
    for step in steps:
        run.append(step)
        if step.find(Converted):
            yield run
            run = []
    if run:
        yield run


def _conversion_charts(step: Step, words: Words) -> Iterator[NumberChart]:
    """A step has two conversions if an event brings one and the day ends as well."""
    conversions = step.find_all(Converted)
    for conversion in conversions:
        is_last = conversion is conversions[-1]
        afterwards = _describe_day_end(step, words) if is_last else []
        yield conversion_chart(conversion.awards, words, afterwards)


def _describe_day_end(step: Step, words: Words) -> list[str]:
    ended = step.find(DayEnded)
    if ended is None:
        return []
    player = step.after.names[ended.seat]
    sentences = [words.say("{player} takes the event card.", player=player)]
    if ended.dusk.day < LAST_DAY:
        sentences.append(words.say("The time marker goes to {hour}.", hour=ended.next_hour))
    return sentences


def _scores_charts(state: State, words: Words) -> Iterator[NumberChart]:
    """Yield a chart if the game is over and the parts of its scores are known."""
    if state.result and not state.result.is_bare:
        scores = [score for score in state.result.scores if isinstance(score, Score)]
        yield scores_chart(scores, state, words)
