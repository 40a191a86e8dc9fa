"""A game told in words, day by day, then how it stands."""

from collections.abc import Iterator

from ..engine.pieces import MONKS
from ..engine.state import Phase, State
from ..record.document import Document
from .chapters import day_heading, describe_status
from .narration import describe_step, narrate
from .words import Words, message


def story_lines(document: Document, words: Words) -> Iterator[str]:
    heading = None
    for step in document.steps:
        if not (told := describe_step(step, words)):
            continue
        if (chapter := day_heading(step, words)) != heading:
            yield from ("", chapter) if heading else (chapter,)
            heading = chapter
        if step.after.result:
            yield from (f"  {sentence.text}" for sentence in narrate(step, words))
        else:
            yield f"  {told}"
    if document.lines and document.state.phase != Phase.OVER:
        yield ""
        yield from _standing(document.state, words)


def _standing(state: State, words: Words) -> Iterator[str]:
    of_a_monk = message("{monk}: suspicion {suspicion}, clues {clues}")
    of_a_player = message("{player}: time tiles {held}, event cards {cards}, revealed {monks}")
    if state.is_by_days:
        of_a_monk = message("{monk}: clues {clues}")
        of_a_player = message("{player}: event cards {cards}, revealed {monks}")
    yield describe_status(state, words)
    for monk in MONKS:
        yield "  " + words.say(
            of_a_monk,
            monk=words.figure(monk),
            suspicion=state.suspicion[monk],
            clues=state.clues[monk],
        )
    for seat, player in state.players.items():
        yield f"  {seat} " + words.say(
            of_a_player,
            player=player.name,
            held=player.held,
            cards=player.cards,
            monks=words.series(map(words.figure, player.revealed)) or "-",
        )
