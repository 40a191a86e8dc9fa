"""Questions on the house rules. Each is asked only at a table that plays its rule."""

from dataclasses import replace

from ....text.words import message
from ..boards import QuizBoard
from ..cases import Ask, Case
from .days import conversion, next_hour
from .kind import Kind


def any_figure(board: QuizBoard) -> Case:
    move = board.arrange_visit()
    move = replace(move, hours=board.rng.randint(1, 4))
    if board.chance():
        return board.case(Ask.HOUR, move, likely_mistakes=[board.state.time])
    if board.chance():
        board.place(move.figure, move.building)
    return board.case(Ask.ALLOWED, move)


def one_direction(board: QuizBoard) -> Case:
    two_monks = [board.monk, board.other_monks[0]]
    move = board.arrange_move(board.random_investigator(), meets=two_monks)
    return board.case(Ask.ALLOWED, move)


KINDS = {
    "any-figure": Kind(
        "any-figure",
        any_figure,
        message(
            "A building card can move William or Adso to another building, and it takes "
            "the hours printed on it."
        ),
    ),
    "one-direction": Kind(
        "one-direction",
        one_direction,
        message("The monks in the building must all go up, or all go down."),
    ),
    "ties-skip": Kind(
        "ties-skip",
        conversion,
        message(
            "Monks who tie get the same clues, and those below them skip a place in the order."
        ),
    ),
    "carry-time": Kind(
        "carry-time", next_hour, message("The hours past {hours} count towards the next day.")
    ),
}
