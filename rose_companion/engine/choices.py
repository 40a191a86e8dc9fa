"""The questions of a game's ordinary entries, each with exactly its legal answers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from . import legality
from .conflicts import check_todays_event
from .day import check_reveal
from .entries import Correct, Entry, Guess, Identity, Move, Place, Reveal, Tiles, TurnUp
from .events import EVENTS_OR_NONE
from .flows import Asking, Flow, choose, passes
from .game import apply
from .pieces import (
    BUILDINGS,
    CARD_HOURS,
    DOWN,
    FIGURES,
    MONKS,
    REVEAL_DAYS,
    TILE_VALUES,
    TILES_IN_A_BUILDING,
    UP,
    Tile,
)
from .questions import (
    DONE,
    NONE,
    UNKNOWN,
    HoursOnTheCard,
    HowManyHours,
    HowManySpent,
    Occasion,
    TileColour,
    TileValue,
    UpOrDown,
    WhatIsShown,
    WhereStands,
    WhereTo,
    WhichBuilding,
    WhichBuildingCard,
    WhichEvent,
    WhichIdentity,
    WhichTile,
    WhoGetsClues,
    WhoGoesThere,
    WhoGuessed,
    WhoMoves,
    WhoShares,
)
from .setup import check_tile_value
from .state import Phase, Score, State
from .variants import hooks_of
from .verdict import check_guess, check_identity, score
from .walker import Walker, ask_unchanged


def move_flow(state: State) -> Flow:
    """A move or a second use, after the building's tiles if they have to be asked for."""
    again = state.phase == Phase.AGAIN
    figure = yield from choose(WhoMoves(again), FIGURES, partial(legality.check_figure, state))
    check_building = partial(legality.check_building, state, figure)
    building = yield from choose(WhereTo(figure), BUILDINGS, check_building)
    move = Move(figure, building, again=again)
    if not again:
        asked = HowManyHours(figure, building, move=move, optional=figure not in MONKS)
        hours = yield from choose(asked, CARD_HOURS, partial(legality.check_hours, state, figure))
        move = replace(move, hours=hours)

    found: tuple[Entry, ...] = ()
    if figure in MONKS:
        if state.tiles[building] is None:
            tiles = yield from ask_tiles(building, "found", move)
            found = (tiles,)
            state = apply(state, tiles).after
        values = legality.takeable(state, move)
        check_take = partial(legality.check_take, state, move)
        take = yield from choose(WhichTile(move=move, optional=len(values) < 2), values, check_take)
        move = replace(move, take=take)
    else:
        move = replace(move, directions=(yield from _ask_directions(state, move)))

    if hooks_of(state).hands_out_clues(legality.arrival_of(state, move)):
        first = yield from choose(WhoGetsClues(move=move), MONKS)
        others = [monk for monk in MONKS if monk != first]
        second = yield from choose(WhoShares(move=move, optional=True), others)
        move = replace(move, give=(first, second) if second else (first,))
    check_spend = partial(legality.check_spend, state, move)
    spend = yield from choose(HowManySpent(move=move, optional=True), CARD_HOURS[1:], check_spend)
    return (*found, replace(move, spend=spend or 0))


def building_first(state: State, move: Flow) -> Flow:
    """The same move, as a building card is read: the building, perhaps its hours, then who goes."""
    building = yield from choose(WhichBuildingCard(), BUILDINGS)
    hours = yield HoursOnTheCard(optional=True)

    def check(figure: str) -> None:
        legality.check_building(state, figure, building)
        legality.check_hours(state, figure, CARD_HOURS[0])

    figure = yield from choose(WhoGoesThere(building), FIGURES, check)
    walker = Walker(move)
    walker.answer(figure)
    walker.answer(building)
    if hours is None:
        question = walker.question
        assert question is not None
        # With no hours, William and Adso would move by their own card.
        hours = yield replace(question, optional=question.optional and figure in MONKS)
    walker.answer(hours)
    return (yield from walker.relay(ask_unchanged))


def _ask_directions(state: State, move: Move) -> Asking[tuple[tuple[str, int], ...]]:
    monks = state.monks_in(move.building)
    mixed = hooks_of(state).mixed_directions
    directions: list[tuple[str, int]] = []
    for monk in monks:
        if mixed or not directions:
            asked = UpOrDown((monk,) if mixed else monks, move=move)
            direction = yield from choose(asked, (UP, DOWN))
        directions.append((monk, direction))
    return tuple(directions)


def ask_tiles(
    building: str, occasion: Occasion, move: Move | None = None, so_far: tuple[Entry, ...] = ()
) -> Asking[Tiles]:
    """A colour and a value for each tile. After earlier buildings, the answers may stop."""
    tiles: list[Tile] = []
    while len(tiles) < TILES_IN_A_BUILDING:
        may_stop = bool(so_far) and not tiles
        asked = TileColour(
            building, occasion, bool(tiles), move=move, so_far=so_far, optional=may_stop
        )
        may_forget = (UNKNOWN,) if occasion == "correction" and not tiles else ()
        colour = yield from choose(asked, (*MONKS, NONE, *may_forget))
        if colour in (None, UNKNOWN):
            return Tiles(building, None)
        if colour == NONE:
            break
        value = TileValue(building, colour, move=move, so_far=so_far)
        number = yield from choose(value, TILE_VALUES, check_tile_value)
        tiles.append(Tile(colour, number))
    return Tiles(building, tuple(tiles))


def refill_flow(building: str) -> Flow:
    return ((yield from ask_tiles(building, "refill")),)


def unknown_tiles_flow(state: State) -> Flow:
    unknown = [building for building in BUILDINGS if state.tiles[building] is None]
    building = yield from choose(WhichBuilding(), unknown)
    return ((yield from ask_tiles(building, "setup")),)


def figures_flow(state: State) -> Flow:
    """A building for each figure that has none: before play begins, one of its own."""
    places: list[tuple[str, str]] = []
    for figure in state.unplaced:
        taken = {*state.figures.values(), *(building for _, building in places)}
        free = [building for building in BUILDINGS if state.begun or building not in taken]
        so_far = (Place(tuple(places)),) if places else ()
        building = yield from choose(WhereStands(figure, so_far=so_far), free)
        places.append((figure, building))
    return (Place(tuple(places)),)


def first_tiles_flow(state: State, order: Sequence[str] = BUILDINGS) -> Flow:
    """Set-up: the unknown buildings in the board's order, for as long as answers come."""
    entries: list[Entry] = []
    for building in order:
        if state.tiles[building] is None:
            tiles = yield from ask_tiles(building, "setup", so_far=tuple(entries))
            if tiles.tiles is None:
                break
            entries.append(tiles)
    return tuple(entries)


def event_flow(state: State) -> Flow:
    event = yield from choose(WhichEvent(), EVENTS_OR_NONE, partial(check_todays_event, state))
    return (TurnUp(event),)


def as_revealed(state: State, seat: str, monk: str) -> Correct:
    """One player's part of a reveal, as an entry that can stand alone."""
    return Correct("revealed", (*state.players[seat].revealed, monk)[-len(REVEAL_DAYS) :], seat)


def reveal_flow(state: State) -> Flow:
    shown: dict[str, str] = {}
    for seat in state.players:
        check = partial(check_reveal, state, seat)
        so_far = tuple(as_revealed(state, *pair) for pair in shown.items())
        shown[seat] = yield from choose(WhatIsShown(seat, so_far=so_far), MONKS, check)
    return (Reveal(tuple(shown.items())),)


def verdict_flow(state: State) -> Flow:
    """Every player's monk, and then who guessed each. Guesses already entered stand.

    No question takes both monks and players, since b is a key of each.
    """
    shown: dict[str, str] = {}
    for seat in state.players:
        check = partial(check_identity, state, shown, seat)
        shown[seat] = yield from choose(WhichIdentity(seat, _scores(state, shown)), MONKS, check)
    guessed = state
    for seat in state.players:
        guessed = yield from _ask_who_guessed(guessed, shown, seat)
    guesses = (
        Guess(seat, tuple(sorted(guessed.guesses[seat].items())))
        for seat in state.players
        if guessed.guesses.get(seat) != state.guesses.get(seat)
    )
    return (*guesses, Identity(tuple(shown.items())))


def _scores(state: State, shown: Mapping[str, str]) -> tuple[Score, ...]:
    return tuple(score(state, seat, monk) for seat, monk in shown.items())


def _ask_who_guessed(state: State, shown: Mapping[str, str], seat: str) -> Asking[State]:
    """Only DONE ends the list, so that a letter too many is never taken for the next player."""
    monk = shown[seat]
    if not _could_have_guessed(state, seat, monk):
        return state
    while True:
        answers = (DONE, *_could_have_guessed(state, seat, monk))
        guesser = yield from choose(WhoGuessed(seat, monk, _scores(state, shown)), answers)
        if guesser == DONE:
            return state
        guesses = {**state.guesses.get(guesser, {}), seat: monk}
        state = state.with_item("guesses", guesser, guesses)


def _could_have_guessed(state: State, seat: str, monk: str) -> list[str]:
    return [
        other
        for other in state.players
        if seat not in (made := state.guesses.get(other, {}))
        and passes(partial(check_guess, other, made, seat), monk)
    ]
