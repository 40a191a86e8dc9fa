"""Questions on the events, the easier first. A case either sets its event off or just misses."""

from dataclasses import replace

from ....engine.entries import Move, TurnUp
from ....engine.events import EVENTS
from ....engine.pieces import (
    ADSO,
    CHURCH,
    INVESTIGATORS,
    LIBRARY,
    WILLIAM,
)
from ....engine.state import Phase
from ....text.words import message
from ..boards import QuizBoard, without
from ..cases import Ask, Case
from .kind import Kind


def event_once(board: QuizBoard) -> Case:
    new_event, *earlier_events = board.rng.sample(list(EVENTS), board.state.day)
    state = board.state._replace(
        phase=Phase.EVENT, time=0, earlier_events=frozenset(earlier_events)
    )
    event = new_event if board.chance(0.4) else earlier_events[0]
    return Case(state, (TurnUp(event),), Ask.ALLOWED)


def moved_monk(board: QuizBoard) -> Case:
    move = board.arrange_move() if board.chance() else board.arrange_visit()
    return board.case(Ask.CLUES, move)


def library_clues(board: QuizBoard) -> Case:
    if board.chance():
        return board.case(Ask.CLUES, board.arrange_move(building=LIBRARY))
    # The monk is there already, and it is someone else who arrives.
    newcomer = board.rng.choice((ADSO, board.other_monks[0]))
    move = board.arrange_move(newcomer, meets=[board.monk], building=LIBRARY, own_tiles=1)
    return board.case(Ask.CLUES, move)


def empty_building(board: QuizBoard) -> Case:
    residents = board.rng.choice(([], [], [WILLIAM], [ADSO], board.other_monks[:1]))
    return board.case(Ask.CLUES, board.arrange_move(meets=residents))


def crowded_building(board: QuizBoard) -> Case:
    monks_there = board.random_other_monks(0, 2)
    move = board.arrange_move(meets=monks_there or [board.random_investigator()])
    subject = board.rng.choice([board.monk, *monks_there])
    return board.case(Ask.CLUES, move, subject=subject)


def no_time_tiles(board: QuizBoard) -> Case:
    if board.chance():
        move = board.arrange_spending(board.arrange_move())
        return board.case(Ask.ALLOWED, move)
    move = board.arrange_move(own_tiles=1)
    return board.case(Ask.HELD, move, subject=board.state.turn)


def church_discard(board: QuizBoard) -> Case:
    figure = board.rng.choice((board.monk, board.monk, ADSO))
    move = board.arrange_move(figure, building=CHURCH)
    return board.case(Ask.HELD, move, subject=board.random_seat())


def hours_as_suspicion(board: QuizBoard) -> Case:
    if board.chance(0.25):
        return board.case(Ask.SUSPICION, board.arrange_visit(WILLIAM))
    move = board.arrange_move()
    if board.chance():
        move = board.arrange_spending(move)
    return board.case(Ask.SUSPICION, move)


def double_investigators(board: QuizBoard) -> Case:
    move = board.arrange_visit()
    ask = board.rng.choice((Ask.CLUES, Ask.SUSPICION))
    return board.case(ask, move)


def double_conversion(board: QuizBoard) -> Case:
    if board.chance():
        return board.case(Ask.CLUES, board.arrange_visit(WILLIAM))
    move = board.arrange_day_end(board.arrange_move())
    ranking = board.arrange_tie()
    return board.case(Ask.CLUES, move, subject=board.rng.choice(ranking))


def most_suspicious(board: QuizBoard) -> Case:
    """The move may let the monk catch up with the most suspicious one, or overtake him."""
    move = board.arrange_move(own_tiles=0)
    # The tie is for first or second place, so the leader may not be the only one.
    ranking = board.arrange_tie()
    leader = ranking[0]
    gap = board.rng.randint(5, 10)
    board.set_suspicion(board.monk, max(0, board.state.suspicion[leader] - gap))
    return board.case(Ask.CLUES, move, subject=board.rng.choice((board.monk, leader)))


def beside_william(board: QuizBoard) -> Case:
    if board.chance(0.25):
        move = board.arrange_move(WILLIAM, meets=[board.monk])
    else:
        move = board.arrange_move(meets=[board.random_investigator()])
    return _ask_for_clues_handed_out(board, move)


def william_allocates(board: QuizBoard) -> Case:
    move = board.arrange_move(meets=[WILLIAM]) if board.chance(0.25) else board.arrange_visit()
    return _ask_for_clues_handed_out(board, move)


def _ask_for_clues_handed_out(board: QuizBoard, move: Move) -> Case:
    receivers = board.random_other_monks(1, 2)
    return board.case(Ask.CLUES, replace(move, give=tuple(receivers)), subject=receivers[0])


def card_twice(board: QuizBoard) -> Case:
    first = board.arrange_move(own_tiles=0)
    origin = board.state.figures[board.monk] or ""
    elsewhere = board.random_empty_building(first.building, origin)
    second = replace(board.arrange_move(building=elsewhere), hours=None, again=True)
    ask = board.rng.choice((Ask.SUSPICION, Ask.HOUR, Ask.ALLOWED))
    if ask == Ask.SUSPICION:
        return board.case(ask, first, second)
    if ask == Ask.HOUR:
        counted_twice = board.state.time + 2 * (first.hours or 0)
        return board.case(ask, first, second, likely_mistakes=[counted_twice])

    # A second monk shows that it is a building card, which can only bring him to its own building.
    buildings = (first.building, elsewhere)
    second = Move(board.other_monks[0], board.rng.choice(buildings), again=True)
    for building in buildings:
        # Neither monk finds a tile to take.
        board.set_tiles(building, board.random_tiles(board.other_monks[1:]))
    return board.case(ask, first, second)


def william_meets_adso(board: QuizBoard) -> Case:
    investigator = board.random_investigator()
    if board.chance():
        move = board.arrange_move(investigator, meets=without(INVESTIGATORS, investigator))
    else:
        move = board.arrange_move(meets=INVESTIGATORS)
    ask = board.rng.choice((Ask.CLUES, Ask.SUSPICION))
    return board.case(ask, move)


KINDS = {
    "event-once": Kind("turn", event_once, message("No event comes twice in a game.")),
    "moved-monk": Kind(
        "moved-monk",
        moved_monk,
        message("Only a monk who is moved gains the clue. William and Adso are not monks."),
    ),
    "library-clues": Kind(
        "library-clues",
        library_clues,
        message(
            "Only a monk who is moved to the {library} gains the clues, not one who is there "
            "already."
        ),
    ),
    "empty-building": Kind(
        "empty-building",
        empty_building,
        message("A building is empty only if no figure is in it, not even William or Adso."),
    ),
    "crowded-building": Kind(
        "crowded-building",
        crowded_building,
        message(
            "When a monk joins other monks, each of them gains a clue, and so does he. William "
            "and Adso do not count."
        ),
    ),
    "no-time-tiles": Kind(
        "no-time-tiles",
        no_time_tiles,
        message("Tiles cannot be spent today, but they are still taken."),
    ),
    "church-discard": Kind(
        "church-discard",
        church_discard,
        message(
            "When a monk is moved to the {church}, each of the other players returns a tile, if "
            "they have one."
        ),
    ),
    "hours-as-suspicion": Kind(
        "hours-as-suspicion",
        hours_as_suspicion,
        message(
            "A monk who is moved gains all the card's hours as suspicion, even if tiles are "
            "spent. Moving William or Adso adds none."
        ),
    ),
    "double-investigators": Kind(
        "double-investigators",
        double_investigators,
        message(
            "William and Adso are twice as strong today, but William still changes only clues, "
            "and Adso only suspicion."
        ),
    ),
    "double-conversion": Kind(
        "double-conversion",
        double_conversion,
        message("Today's conversion gives twice as many clues. Nothing else is doubled."),
    ),
    "most-suspicious": Kind(
        "most-suspicious",
        most_suspicious,
        message(
            "Suspicion is compared after the move. If monks tie for the most, each gains a clue."
        ),
    ),
    "beside-william": Kind(
        "beside-william",
        beside_william,
        message("The 2 clues are handed out only when a monk is moved to William's building."),
    ),
    "william-allocates": Kind(
        "william-allocates",
        william_allocates,
        message("The 2 clues are handed out only when William himself is moved."),
    ),
    "card-twice": Kind(
        "card-twice",
        card_twice,
        message(
            "A monk card moves the same monk again, and a building card brings a second "
            "monk. The hours count once."
        ),
    ),
    "william-meets-adso": Kind(
        "william-meets-adso",
        william_meets_adso,
        message(
            "There is an extra conversion only if William is moved to Adso, or Adso to William. "
            "Suspicion then returns to {suspicion}."
        ),
    ),
}
