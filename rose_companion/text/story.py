"""A game told in words, day by day, then how it stands."""

from collections.abc import Iterator

from ..engine.catching_up import merged_steps
from ..engine.game import Step
from ..engine.pieces import MONKS
from ..engine.state import Phase, State
from ..record.document import Document
from .chapters import day_heading, describe_status
from .narration import narrate
from .words import Words, message


def story_lines(document: Document, words: Words) -> Iterator[str]:
    current_heading = None
    for step in merged_steps(document.steps).values():
        lines = _lines_of_step(step, words)
        if not lines:
            continue
        heading = day_heading(step, words)
        if heading != current_heading:
            if current_heading is not None:
                yield ""
            yield heading
            current_heading = heading
        for line in lines:
            yield f"  {line}"
    if document.lines and document.state.phase != Phase.OVER:
        yield ""
        yield from _lines_of_state(document.state, words)


def _lines_of_step(step: Step, words: Words) -> list[str]:
    """Return one line for the step, or none. The result has a line for each of its sentences."""
    sentences = [sentence.text for sentence in narrate(step, words)]
    if step.after.result or not sentences:
        return sentences
    return [words.sentences(sentences)]


def _lines_of_state(state: State, words: Words) -> Iterator[str]:
    if state.is_by_days:
        monk_template = message("{monk}: clues {clues}")
        player_template = message("{player}: event cards {cards}, revealed {monks}")
    else:
        monk_template = message("{monk}: suspicion {suspicion}, clues {clues}")
        player_template = message(
            "{player}: time tiles {held}, event cards {cards}, revealed {monks}"
        )
    yield describe_status(state, words)
    for monk in MONKS:
        line = words.say(
            monk_template,
            monk=words.figure(monk),
            suspicion=state.suspicion[monk],
            clues=state.clues[monk],
        )
        yield f"  {line}"
    for seat, player in state.players.items():
        line = words.say(
            player_template,
            player=player.name,
            held=player.held,
            cards=player.cards,
            monks=words.series(map(words.figure, player.revealed)) or "-",
        )
        yield f"  {seat} {line}"
