"""Cases for the events and house rules. Each either sets its rule off or just misses it."""

from dataclasses import replace

from ...engine.entries import Move
from ...engine.pieces import ADSO, CHURCH, INVESTIGATORS, LIBRARY, WILLIAM
from .boards import QuizBoard, besides
from .cases import Ask, Case


def no_time_tiles(board: QuizBoard) -> Case:
    if board.chance():
        return board.case(Ask.ALLOWED, board.spending(board.move()))
    move = board.move(own_tiles=1)
    return board.case(Ask.HELD, move, about=board.state.turn)


def empty_building(board: QuizBoard) -> Case:
    move = board.move(meets=board.rng.choice(([], [], [WILLIAM], [ADSO], board.others[:1])))
    return board.case(Ask.CLUES, move)


def crowded_building(board: QuizBoard) -> Case:
    monks = board.others[: board.rng.randint(0, 2)]
    move = board.move(meets=monks or [board.rng.choice(INVESTIGATORS)])
    return board.case(Ask.CLUES, move, about=board.rng.choice([board.monk, *monks]))


def card_twice(board: QuizBoard) -> Case:
    first = board.move(own_tiles=0)
    elsewhere = board.vacant(first.building, board.state.figures[board.monk] or "")
    second = replace(board.move(building=elsewhere), hours=None, again=True)
    ask = board.rng.choice((Ask.SUSPICION, Ask.HOUR, Ask.ALLOWED))
    if ask == Ask.ALLOWED:
        second = Move(board.others[0], board.rng.choice((first.building, elsewhere)), again=True)
        for building in (first.building, elsewhere):
            board.put("tiles", building, board.tiles(board.others[1:]))
    counted_twice = [board.state.time + 2 * (first.hours or 0)] if ask == Ask.HOUR else []
    return board.case(ask, first, second, likely_mistakes=counted_twice)


def _handing_out(board: QuizBoard, move: Move) -> Case:
    receivers = tuple(board.others[: board.rng.randint(1, 2)])
    return board.case(Ask.CLUES, replace(move, give=receivers), about=receivers[0])


def beside_william(board: QuizBoard) -> Case:
    if board.chance(0.25):
        return _handing_out(board, board.move(WILLIAM, [board.monk]))
    return _handing_out(board, board.move(meets=[board.rng.choice(INVESTIGATORS)]))


def william_allocates(board: QuizBoard) -> Case:
    if board.chance(0.25):
        return _handing_out(board, board.move(meets=[WILLIAM]))
    return _handing_out(board, board.visit(board.rng.choice(INVESTIGATORS)))


def church_discard(board: QuizBoard) -> Case:
    move = board.move(board.rng.choice((board.monk, board.monk, ADSO)), building=CHURCH)
    return board.case(Ask.HELD, move, about=board.rng.choice(list(board.state.players)))


def library_clues(board: QuizBoard) -> Case:
    if board.chance():
        return board.case(Ask.CLUES, board.move(building=LIBRARY))
    # He is there already, and it is someone else who arrives.
    newcomer = board.rng.choice((ADSO, board.others[0]))
    move = board.move(newcomer, [board.monk], LIBRARY, own_tiles=1)
    return board.case(Ask.CLUES, move)


def hours_as_suspicion(board: QuizBoard) -> Case:
    if board.chance(0.25):
        return board.case(Ask.SUSPICION, board.visit(WILLIAM))
    move = board.move()
    return board.case(Ask.SUSPICION, board.spending(move) if board.chance() else move)


def moved_monk(board: QuizBoard) -> Case:
    move = board.move() if board.chance() else board.visit(board.rng.choice(INVESTIGATORS))
    return board.case(Ask.CLUES, move)


def double_conversion(board: QuizBoard) -> Case:
    if board.chance():
        return board.case(Ask.CLUES, board.visit(WILLIAM))
    move, ranking = board.late(board.move()), board.tie()
    return board.case(Ask.CLUES, move, about=board.rng.choice(ranking))


def double_investigators(board: QuizBoard) -> Case:
    move = board.visit(board.rng.choice(INVESTIGATORS))
    return board.case(board.rng.choice((Ask.CLUES, Ask.SUSPICION)), move)


def most_suspicious(board: QuizBoard) -> Case:
    """The move may let one monk catch up with the leader, or overtake him."""
    move, leader = board.move(own_tiles=0), board.tie()[0]
    behind = board.state.suspicion[leader] - board.rng.randint(5, 10)
    board.put("suspicion", board.monk, max(0, behind))
    return board.case(Ask.CLUES, move, about=board.rng.choice((board.monk, leader)))


def william_meets_adso(board: QuizBoard) -> Case:
    mover = board.rng.choice(INVESTIGATORS)
    if board.chance():
        move = board.move(mover, besides(INVESTIGATORS, mover))
    else:
        move = board.move(meets=INVESTIGATORS)
    return board.case(board.rng.choice((Ask.CLUES, Ask.SUSPICION)), move)


def any_figure(board: QuizBoard) -> Case:
    move = replace(board.visit(board.rng.choice(INVESTIGATORS)), hours=board.rng.randint(1, 4))
    if board.chance():
        return board.case(Ask.HOUR, move, likely_mistakes=[board.state.time])
    if board.chance():
        board.staying(move)
    return board.case(Ask.ALLOWED, move)


def one_direction(board: QuizBoard) -> Case:
    move = board.move(board.rng.choice(INVESTIGATORS), [board.monk, board.others[0]])
    return board.case(Ask.ALLOWED, move)
