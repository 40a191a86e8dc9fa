"""Questions on time and the end of a day."""

from dataclasses import replace

from ....engine.pieces import (
    ADSO,
    CARD_HOURS,
    OWN_CARD_HOURS,
    START_CLUES,
    TILE_VALUES,
    WILLIAM,
)
from ....text.words import message
from ..boards import QuizBoard
from ..cases import Ask, Case
from .kind import Kind


def own_card_hours(board: QuizBoard) -> Case:
    move = board.arrange_visit()
    mistaken_hours = (OWN_CARD_HOURS[WILLIAM], OWN_CARD_HOURS[ADSO], 3)
    mistakes = [board.state.time + hours for hours in mistaken_hours]
    return board.case(Ask.HOUR, move, likely_mistakes=mistakes)


def tile_is_an_hour(board: QuizBoard) -> Case:
    move = board.arrange_move()
    hours = board.rng.choice(CARD_HOURS[-2:])
    move = board.arrange_spending(replace(move, hours=hours))
    spent_values = tuple(board.rng.choices(TILE_VALUES[:3], k=move.spend))
    now = board.state.time
    mistakes = (
        now + max(0, hours - sum(spent_values)),  # Each tile saves as many hours as it shows.
        now + hours,  # The tiles save nothing.
        now + hours + move.spend,  # The tiles add hours.
    )
    case = board.case(Ask.HOUR, move, likely_mistakes=mistakes)
    return case._replace(spent_tile_values=spent_values)


def tiles_held(board: QuizBoard) -> Case:
    move = board.arrange_spending(board.arrange_move())
    return board.case(Ask.HELD, move, subject=board.state.turn)


def spending_limits(board: QuizBoard) -> Case:
    """The player spends as many tiles as are allowed, or one more.

    That one is either the tile that the move is about to take, or more than the card costs.
    """
    held, hours = board.rng.choice(((0, 2), (1, 3), (3, 1), (3, 2), (2, 2), (2, 4)))
    move = board.arrange_move(own_tiles=1)
    board.set_held_tiles(held)
    most_allowed = min(held, hours)
    spend = max(1, most_allowed + board.rng.randint(0, 1))
    return board.case(Ask.ALLOWED, replace(move, hours=hours, spend=spend))


def day_ends(board: QuizBoard) -> Case:
    """The card would end the day, but spent tiles may prevent it."""
    move = board.arrange_move()
    move = board.arrange_day_end(move, overshoot=board.rng.randint(0, 2))
    if board.chance(0.75):
        move = board.arrange_spending(move)
    return board.case(Ask.DAY_ENDS, move)


def card_taker(board: QuizBoard) -> Case:
    move = board.arrange_day_end(board.arrange_move())
    return board.case(Ask.CARD_TAKER, move)


def conversion(board: QuizBoard) -> Case:
    move = board.arrange_day_end(board.arrange_move())
    ranking = board.arrange_tie()
    return board.case(Ask.CLUES, move, subject=board.rng.choice(ranking[1:]))


def new_morning(board: QuizBoard) -> Case:
    move = board.arrange_day_end(board.arrange_move())
    mistakes = (0, board.state.suspicion[board.monk], START_CLUES)
    return board.case(Ask.SUSPICION, move, likely_mistakes=mistakes)


def next_hour(board: QuizBoard) -> Case:
    overshoot = board.rng.choice((0, 1, 2, 2))
    move = board.arrange_day_end(board.arrange_move(), overshoot)
    mistakes = (overshoot, 0, move.hours or 0)
    return board.case(Ask.NEXT_HOUR, move, likely_mistakes=mistakes)


def next_player(board: QuizBoard) -> Case:
    ends_the_day = board.chance()
    move = board.arrange_move()
    if ends_the_day:
        move = board.arrange_day_end(move)
    return board.case(Ask.NEXT_PLAYER, move)


KINDS = {
    "own-card-hours": Kind(
        "cards",
        own_card_hours,
        message(
            "The William/Adso card takes {william} hours if it moves William, and {adso} if "
            "it moves Adso."
        ),
    ),
    "tile-is-an-hour": Kind(
        "time",
        tile_is_an_hour,
        message("A spent tile saves one hour, whatever its number."),
    ),
    "tiles-held": Kind(
        "time",
        tiles_held,
        message(
            "Spent tiles go back to the supply, and the player keeps any tile that the move takes."
        ),
    ),
    "spending-limits": Kind(
        "time",
        spending_limits,
        message(
            "A player may spend the tiles that they held before the move, at most one for "
            "each hour on the card."
        ),
    ),
    "day-ends": Kind(
        "day-end",
        day_ends,
        message("The day ends when the clock reaches {hours}. Each spent tile saves one hour."),
    ),
    "card-taker": Kind(
        "day-end",
        card_taker,
        message("Whoever ends the day takes the event card, which costs {card} penalty points."),
    ),
    "conversion": Kind(
        "day-end",
        conversion,
        message(
            "The most suspicious monk gets {top} clues, and each place below gets one fewer. "
            "Monks who tie share a place."
        ),
        unless="ties-skip",
    ),
    "new-morning": Kind(
        "day-end",
        new_morning,
        message("After the conversion all suspicion returns to {suspicion}."),
    ),
    "next-hour": Kind(
        "day-end",
        next_hour,
        message("Every day starts at 0:00, however far the clock went past {hours}."),
        unless="carry-time",
    ),
    "next-player": Kind(
        "turn",
        next_player,
        message("Play goes clockwise, also from one day to the next."),
    ),
}
