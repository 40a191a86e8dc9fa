"""Cases for the rules of the plain game. Only the wrong answers are worked out here."""

from dataclasses import replace

from ...engine.entries import Guess, Identity, Join, Move, Place, Reveal, Tiles, TurnUp
from ...engine.events import EVENTS
from ...engine.game import apply
from ...engine.pieces import (
    ADSO,
    CARD_HOURS,
    FEWEST_PLAYERS,
    INVESTIGATORS,
    LAST_DAY,
    MONKS,
    OWN_CARD_HOURS,
    REVEAL_DAYS,
    SEATS,
    TILE_VALUES,
    WILLIAM,
    Tile,
)
from ...engine.state import Phase, State
from ...engine.verdict import POINTS_FOR_A_GUESS, score
from .boards import QuizBoard, besides, seated, verdict_day
from .cases import Ask, Case


def fewest_clues(board: QuizBoard) -> Case:
    """Nobody is guessed and the event cards are shared evenly, so only clues decide."""
    players = {seat: p._replace(cards=LAST_DAY // 3) for seat, p in seated(3).items()}
    state = verdict_day(board.rng)[0]._replace(players=players, guesses={})
    return Case(state, (Identity(tuple(zip(players, board.others, strict=False))),), Ask.WINNERS)


def two_tracks(board: QuizBoard) -> Case:
    move = board.move() if board.chance(0.4) else board.visit(board.rng.choice(INVESTIGATORS))
    return board.case(Ask.TRACKS, move)


def anothers_monk(board: QuizBoard) -> Case:
    owner = board.rng.choice(list(board.state.players))
    return board.case(Ask.ALLOWED, board.move())._replace(owners={owner: board.monk})


def starting_values(board: QuizBoard) -> Case:
    state = State(players=seated(board.rng.randint(FEWEST_PLAYERS, len(SEATS))))
    places = tuple((figure, place or "") for figure, place in board.state.figures.items())
    return Case(state, (Place(places),), board.rng.choice((Ask.SUSPICION, Ask.CLUES)), board.monk)


def table_size(board: QuizBoard) -> Case:
    count = len(SEATS) - board.rng.choice((0, 0, 1, 2))
    seat = SEATS[min(count, len(SEATS) - 1)]
    return Case(State(players=seated(count)), (Join(seat, "Newcomer"),), Ask.ALLOWED)


def tile_values(board: QuizBoard) -> Case:
    low, high = TILE_VALUES[0], TILE_VALUES[-1]
    tile = Tile(board.monk, board.rng.choice((low - 1, low, high, high + 1)))
    return Case(State(), (Tiles(board.vacant(), (tile,)),), Ask.ALLOWED)


def next_player(board: QuizBoard) -> Case:
    return board.case(Ask.NEXT_PLAYER, board.late(board.move()) if board.chance() else board.move())


def staying_put(board: QuizBoard) -> Case:
    move = board.move(meets=board.others[: board.rng.randint(0, 2)])
    if board.chance(0.6):
        board.staying(move)
    return board.case(Ask.ALLOWED, move)


def event_once(board: QuizBoard) -> Case:
    fresh, *earlier = board.rng.sample(list(EVENTS), board.state.day)
    state = board.state._replace(phase=Phase.EVENT, time=0, earlier_events=frozenset(earlier))
    return Case(state, (TurnUp(fresh if board.chance(0.4) else earlier[0]),), Ask.ALLOWED)


def own_card_hours(board: QuizBoard) -> Case:
    move = board.visit(board.rng.choice(INVESTIGATORS))
    likely_mistakes = [board.state.time + hours for hours in (*OWN_CARD_HOURS.values(), 3)]
    return board.case(Ask.HOUR, move, likely_mistakes=likely_mistakes)


def building_card(board: QuizBoard) -> Case:
    move = board.move(board.rng.choice((*INVESTIGATORS, board.monk)))
    return board.case(Ask.ALLOWED, replace(move, hours=board.rng.choice(CARD_HOURS[1:])))


def _suspicion_after(board: QuizBoard, move: Move) -> Case:
    before = board.state.suspicion[board.monk]
    values = [tile.value for tile in board.state.tiles[move.building] or ()]
    changes = (sum(values), *(-value for value in values), *values, -sum(values))
    return board.case(Ask.SUSPICION, move, likely_mistakes=[before + change for change in changes])


def own_tile(board: QuizBoard) -> Case:
    return _suspicion_after(board, board.move(own_tiles=1))


def no_own_tile(board: QuizBoard) -> Case:
    return _suspicion_after(board, board.move(own_tiles=0))


def two_own_tiles(board: QuizBoard) -> Case:
    move = board.move(own_tiles=2)
    tile = board.rng.choice(board.state.tiles[move.building] or ())
    return _suspicion_after(board, replace(move, take=tile.value))


def stopping_at_zero(board: QuizBoard) -> Case:
    move, before = board.move(own_tiles=1), board.rng.randint(1, 3)
    board.put("suspicion", board.monk, before)
    tile = Tile(board.monk, board.rng.randint(before + 1, TILE_VALUES[-1]))
    board.put("tiles", move.building, (tile, *board.tiles(board.others, 1)))
    likely_mistakes = (before - tile.value, before, before + tile.value)
    return board.case(Ask.SUSPICION, move, likely_mistakes=likely_mistakes)


def refill(board: QuizBoard) -> Case:
    move = board.move(own_tiles=1)
    if board.chance(0.7):
        colours = [board.monk] if board.chance(0.75) else board.others
        board.put("tiles", move.building, board.tiles(colours, 1))
    return board.case(Ask.NEW_TILES, move, likely_mistakes=range(4))


def _investigation(board: QuizBoard, figure: str, own: Ask, other: Ask) -> Case:
    move = board.visit(figure)
    return board.case(own if board.chance(0.75) else other, move)


def adso(board: QuizBoard) -> Case:
    return _investigation(board, ADSO, Ask.SUSPICION, Ask.CLUES)


def william(board: QuizBoard) -> Case:
    return _investigation(board, WILLIAM, Ask.CLUES, Ask.SUSPICION)


def tile_is_an_hour(board: QuizBoard) -> Case:
    move = board.spending(replace(board.move(), hours=board.rng.choice(CARD_HOURS[-2:])))
    spent_tile_values = tuple(board.rng.choices(TILE_VALUES[:3], k=move.spend))
    unspent = board.state.time + (move.hours or 0)
    likely_mistakes = (
        max(board.state.time, unspent - sum(spent_tile_values)),
        unspent,
        unspent + move.spend,
    )
    return board.case(Ask.HOUR, move, likely_mistakes=likely_mistakes)._replace(
        spent_tile_values=spent_tile_values
    )


def spending_limits(board: QuizBoard) -> Case:
    """One tile too many is either the one about to be taken, or more than the card costs."""
    held, hours = board.rng.choice(((0, 2), (1, 3), (3, 1), (3, 2), (2, 2), (2, 4)))
    move = board.move(own_tiles=1)
    board.hold(held)
    spend = max(1, min(held, hours) + board.rng.randint(0, 1))
    return board.case(Ask.ALLOWED, replace(move, hours=hours, spend=spend))


def tiles_held(board: QuizBoard) -> Case:
    move = board.spending(board.move())
    return board.case(Ask.HELD, move, about=board.state.turn)


def day_ends(board: QuizBoard) -> Case:
    move = board.late(board.move(), board.rng.randint(0, 2))
    return board.case(Ask.DAY_ENDS, board.spending(move) if board.chance(0.75) else move)


def conversion(board: QuizBoard) -> Case:
    move, ranking = board.late(board.move()), board.tie()
    return board.case(Ask.CLUES, move, about=board.rng.choice(ranking[1:]))


def new_morning(board: QuizBoard) -> Case:
    move = board.late(board.move())
    likely_mistakes = (0, board.state.suspicion[board.monk], State().clues[board.monk])
    return board.case(Ask.SUSPICION, move, likely_mistakes=likely_mistakes)


def next_hour(board: QuizBoard) -> Case:
    overshoot = board.rng.choice((0, 1, 2, 2))
    move = board.late(board.move(), overshoot)
    return board.case(Ask.NEXT_HOUR, move, likely_mistakes=(overshoot, 0, move.hours or 0))


def card_taker(board: QuizBoard) -> Case:
    return board.case(Ask.CARD_TAKER, board.late(board.move()))


def reveal_due(board: QuizBoard) -> Case:
    board.state = board.state._replace(day=board.rng.randint(1, LAST_DAY))
    return board.case(Ask.REVEAL_DUE, board.late(board.move()))


def reveal_twice(board: QuizBoard) -> Case:
    earlier = board.rng.randrange(1, len(REVEAL_DAYS))
    state = board.state._replace(phase=Phase.REVEAL, day=REVEAL_DAYS[earlier] + 1, time=0)
    shown = {}
    for seat in state.players:
        shown[seat], *before = board.rng.sample(MONKS, earlier + 1)
        state = state.with_player(seat, revealed=tuple(before))
    if board.chance():
        shown[state.turn] = board.rng.choice(state.players[state.turn].revealed)
    return Case(state, (Reveal(tuple(shown.items())),), Ask.ALLOWED)


def final_score(board: QuizBoard) -> Case:
    state, owners = verdict_day(board.rng)
    scores = [score(state, *pair) for pair in owners.items()]
    line = max(scores, key=lambda line: bool(line.unmasked_by) + bool(line.cards))
    other_rate = board.rng.choice(list(POINTS_FOR_A_GUESS.values()))
    likely_mistakes = (
        line.total - line.card_points,
        line.total - line.guess_points,
        line.total - line.guess_points + other_rate * len(line.unmasked_by),
        line.total - 2 * line.card_points,
    )
    return Case(state, (Identity(tuple(owners.items())),), Ask.SCORE, line.seat, likely_mistakes)


def winner(board: QuizBoard) -> Case:
    state, owners = verdict_day(board.rng, fewest=3)
    identity = Identity(tuple(owners.items()))
    if board.chance(0.25) and (result := apply(state, identity).after.result):
        first, second, *_ = sorted(result.scores, key=lambda line: line.total)
        monk = owners[second.seat]
        state = state.with_item("clues", monk, state.clues[monk] + first.total - second.total)
    return Case(state, (identity,), Ask.WINNERS)


def guess_twice(board: QuizBoard) -> Case:
    seat, opponents = board.state.turn, besides(board.state.players, board.state.turn)
    colours = board.rng.sample(MONKS, len(opponents))
    if board.chance():
        colours[-1] = colours[0]
    state = verdict_day(board.rng)[0]._replace(players=board.state.players, guesses={})
    return Case(state, (Guess(seat, tuple(zip(opponents, colours, strict=True))),), Ask.ALLOWED)
