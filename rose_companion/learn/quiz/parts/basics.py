"""Questions on the set-up, the goal and the cards."""

from dataclasses import replace

from ....engine.entries import Identity, Join, Place, Tiles
from ....engine.pieces import (
    ADSO,
    CARD_HOURS,
    FEWEST_PLAYERS,
    LAST_DAY,
    SEATS,
    TILE_VALUES,
    WILLIAM,
    Tile,
)
from ....engine.state import Player, State
from ....text.words import message
from ..boards import QuizBoard, new_players, random_verdict
from ..cases import Ask, Case
from .kind import Kind


def table_size(board: QuizBoard) -> Case:
    free_seats = board.rng.choice((0, 0, 1, 2))
    player_count = len(SEATS) - free_seats
    seat = SEATS[player_count] if free_seats else SEATS[-1]
    state = State(players=new_players(player_count))
    return Case(state, (Join(seat, "Newcomer"),), Ask.ALLOWED)


def starting_values(board: QuizBoard) -> Case:
    player_count = board.rng.randint(FEWEST_PLAYERS, len(SEATS))
    state = State(players=new_players(player_count))
    places = tuple((figure, building or "") for figure, building in board.state.figures.items())
    ask = board.rng.choice((Ask.SUSPICION, Ask.CLUES))
    return Case(state, (Place(places),), ask, subject=board.monk)


def fewest_clues(board: QuizBoard) -> Case:
    """Nobody is guessed and the event cards are shared evenly, so only clues decide."""
    seats = SEATS[:3]
    players = {seat: Player(seat, cards=LAST_DAY // len(seats)) for seat in seats}
    state, _ = random_verdict(board.rng)
    state = state._replace(players=players, guesses={})
    identity = Identity(tuple(zip(seats, board.other_monks, strict=False)))
    return Case(state, (identity,), Ask.WINNERS)


def anothers_monk(board: QuizBoard) -> Case:
    owner = board.random_seat()
    case = board.case(Ask.ALLOWED, board.arrange_move())
    return case._replace(secret_monks={owner: board.monk})


def tile_values(board: QuizBoard) -> Case:
    lowest = TILE_VALUES[0]
    highest = TILE_VALUES[-1]
    value = board.rng.choice((lowest - 1, lowest, highest, highest + 1))
    entry = Tiles(board.random_empty_building(), (Tile(board.monk, value),))
    return Case(State(), (entry,), Ask.ALLOWED)


def staying_put(board: QuizBoard) -> Case:
    move = board.arrange_move(meets=board.random_other_monks(0, 2))
    if board.chance(0.6):
        board.place(move.figure, move.building)
    return board.case(Ask.ALLOWED, move)


def building_card(board: QuizBoard) -> Case:
    figure = board.rng.choice((WILLIAM, ADSO, board.monk))
    move = board.arrange_move(figure)
    # A move of William or Adso that names its hours is not made with their own card.
    move = replace(move, hours=board.rng.choice(CARD_HOURS[1:]))
    return board.case(Ask.ALLOWED, move)


KINDS = {
    "table-size": Kind("setup", table_size, message("The game is for {fewest} to {most} players.")),
    "starting-values": Kind(
        "setup",
        starting_values,
        message("Every monk starts with {suspicion} suspicion and {clues} clues."),
    ),
    "fewest-clues": Kind(
        "goal",
        fewest_clues,
        message("Clues count against you, so the lowest score wins."),
    ),
    "anothers-monk": Kind(
        "goal",
        anothers_monk,
        message(
            "Anyone may move any monk. That is how you make others look guilty, and hide "
            "which monk is yours."
        ),
    ),
    "tile-values": Kind(
        "components",
        tile_values,
        message("The numbers on the time tiles run from {low} to {high}."),
    ),
    "staying-put": Kind(
        "turn",
        staying_put,
        message(
            "A figure must move to a different building. It does not matter who is there already."
        ),
    ),
    "building-card": Kind(
        "cards",
        building_card,
        message("A building card brings any monk to its building, but never William or Adso."),
        unless="any-figure",
    ),
}
