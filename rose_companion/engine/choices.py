"""The questions of a game's ordinary entries, each with exactly its legal answers."""

from dataclasses import replace
from functools import partial

from . import legality
from .day import check_event, check_reveal
from .entries import Entry, Guess, Identity, Move, Place, Reveal, Tiles, TurnUp
from .events import EVENTS
from .game import apply
from .pieces import (
    BUILDINGS,
    CARD_HOURS,
    DOWN,
    FIGURES,
    MONKS,
    TILE_VALUES,
    TILES_IN_A_BUILDING,
    UP,
    Tile,
)
from .questions import DONE, NONE, UNKNOWN, Asking, Flow, choose, passes
from .setup import check_tile_value
from .state import Phase, State
from .variants import hooks_of
from .verdict import check_guess, check_identity, score


def move_flow(state: State) -> Flow:
    """A move or a second use, after the building's tiles if they have to be asked for."""
    again = state.phase == Phase.AGAIN
    figure = yield from choose(
        "figure", FIGURES, partial(legality.check_figure, state), again=again
    )
    check_building = partial(legality.check_building, state, figure)
    building = yield from choose("building", BUILDINGS, check_building, figure=figure)
    move = Move(figure, building, again=again)
    if not again:
        check_hours = partial(legality.check_hours, state, figure)
        own_card = figure not in MONKS
        hours = yield from choose("hours", CARD_HOURS, check_hours, own_card, move=move)
        move = replace(move, hours=hours)

    found: tuple[Entry, ...] = ()
    if figure in MONKS:
        if state.tiles[building] is None:
            tiles = yield from ask_tiles(building, "found", move=move)
            found, state = (tiles,), apply(state, tiles).after
        values = legality.takeable(state, move)
        check_take = partial(legality.check_take, state, move)
        take = yield from choose("take", values, check_take, len(values) < 2, move=move)
        move = replace(move, take=take)
    else:
        move = replace(move, directions=(yield from _ask_directions(state, move)))

    if hooks_of(state).hands_out_clues(legality.arrival_of(state, move)):
        first = yield from choose("give", MONKS, move=move)
        others = [monk for monk in MONKS if monk != first]
        second = yield from choose("share", others, optional=True, move=move)
        move = replace(move, give=(first, second) if second else (first,))
    check_spend = partial(legality.check_spend, state, move)
    spend = yield from choose("spend", CARD_HOURS[1:], check_spend, optional=True, move=move)
    return (*found, replace(move, spend=spend or 0))


def _ask_directions(state: State, move: Move) -> Asking[tuple[tuple[str, int], ...]]:
    monks = state.monks_in(move.building)
    mixed = hooks_of(state).mixed_directions
    directions: list[tuple[str, int]] = []
    for monk in monks:
        if mixed or not directions:
            moved = (monk,) if mixed else monks
            direction = yield from choose("direction", (UP, DOWN), move=move, monks=moved)
        directions.append((monk, direction))
    return tuple(directions)


def ask_tiles(
    building: str, occasion: str, optional: bool = False, **about: object
) -> Asking[Tiles]:
    """A colour and a value for each tile. Left unanswered, the tiles are unknown."""
    tiles: list[Tile] = []
    while len(tiles) < TILES_IN_A_BUILDING:
        about |= {"building": building, "occasion": occasion, "tiles": tuple(tiles)}
        may_forget = (UNKNOWN,) if occasion == "correction" and not tiles else ()
        colours = (*MONKS, NONE, *may_forget)
        colour = yield from choose("tile", colours, _any, optional and not tiles, **about)
        if colour in (None, UNKNOWN):
            return Tiles(building, None)
        if colour == NONE:
            break
        value = yield from choose(
            "value", TILE_VALUES, check_tile_value, False, colour=colour, **about
        )
        tiles.append(Tile(colour, value))
    return Tiles(building, tuple(tiles))


def _any(answer: object) -> None:
    pass


def refill_flow(building: str) -> Flow:
    return ((yield from ask_tiles(building, "refill")),)


def figures_flow(state: State) -> Flow:
    """Set-up: a building of its own for each figure that has none."""
    places: list[tuple[str, str]] = []
    for figure in state.unplaced:
        taken = {*state.figures.values(), *(building for _, building in places)}
        free = [building for building in BUILDINGS if building not in taken]
        so_far = (Place(tuple(places)),) if places else ()
        places.append((figure, (yield from choose("stand", free, figure=figure, so_far=so_far))))
    return (Place(tuple(places)),)


def first_tiles_flow(state: State) -> Flow:
    """Set-up: the unknown buildings in the board's order, for as long as answers come."""
    entries: list[Entry] = []
    for building in BUILDINGS:
        if state.tiles[building] is None:
            tiles = yield from ask_tiles(building, "setup", bool(entries), so_far=tuple(entries))
            if tiles.tiles is None:
                break
            entries.append(tiles)
    return tuple(entries)


def event_flow(state: State) -> Flow:
    return (TurnUp((yield from choose("event", EVENTS, partial(check_event, state)))),)


def reveal_flow(state: State) -> Flow:
    shown: dict[str, str] = {}
    for seat in state.players:
        check = partial(check_reveal, state, seat)
        shown[seat] = yield from choose("reveal", MONKS, check, seat=seat, shown=dict(shown))
    return (Reveal(tuple(shown.items())),)


def verdict_flow(state: State) -> Flow:
    """Each player's monk, then who guessed it. Guesses already entered stand."""
    start = state
    shown: dict[str, str] = {}
    for seat in state.players:
        check = partial(check_identity, state, shown, seat)
        scores = tuple(score(state, *pair) for pair in shown.items())
        monk = shown[seat] = yield from choose("identity", MONKS, check, seat=seat, scores=scores)
        named = 0
        while guessers := _could_have_guessed(state, seat, monk):
            scores = tuple(score(state, *pair) for pair in shown.items())
            guesser = yield from choose(
                "guesser", (DONE, *guessers), seat=seat, figure=monk, scores=scores, named=named
            )
            if guesser == DONE:
                break
            named += 1
            made = {**state.guesses.get(guesser, {}), seat: monk}
            state = state.with_item("guesses", guesser, made)
    guesses = (
        Guess(seat, tuple(sorted(state.guesses[seat].items())))
        for seat in state.players
        if state.guesses.get(seat) != start.guesses.get(seat)
    )
    return (*guesses, Identity(tuple(shown.items())))


def _could_have_guessed(state: State, seat: str, monk: str) -> list[str]:
    return [
        other
        for other in state.players
        if seat not in (made := state.guesses.get(other, {}))
        and passes(partial(check_guess, other, made, seat), monk)
    ]
