"""The picture of what some steps changed on the board, and of nothing else."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ...engine.effects import Converted, DayEnded, Moved, TileTaken
from ...engine.game import Step
from ...engine.pieces import BUILDINGS, DAY_HOURS, MONKS, START_CLUES, START_SUSPICION
from ...engine.state import State
from ...text.words import Words
from .pictures import BeforeAndAfter, Building, Count, Group, Markers, Part
from .pieces import figure_piece, marker_piece, tile_piece

# One part of the board as it was before, and as it is after.
_Change = tuple[Part, Part]

# More would make the picture too tall to take in.
_MOST_BUILDINGS = 3


def before_and_after(steps: Sequence[Step], words: Words) -> BeforeAndAfter:
    """If the last step brings a conversion, the picture stops just before it."""
    say = words.say
    before = steps[0].before
    after = _state_before_conversion(steps[-1])
    titled_changes = (
        ("", _buildings(steps, before, after, words)),
        ("", _dial(before, after, words)),
        (say("Suspicion"), _track(before.suspicion, after.suspicion, START_SUSPICION, words)),
        (say("Clues"), _track(before.clues, after.clues, START_CLUES, words)),
        (say("Time tiles in hand"), _held_tiles(before, after)),
        (say("Is not"), _reveals(before, after, words)),
        (say("Guessed to be"), _guesses(before, after, words)),
    )
    groups = [Group(title, tuple(changes)) for title, changes in titled_changes]
    return BeforeAndAfter(
        before=say("Before"),
        after=say("After the move") if steps[-1].find(Converted) else say("After"),
        groups=tuple(group for group in groups if group.pairs),
    )


def _state_before_conversion(step: Step) -> State:
    conversion = step.find(Converted)
    if conversion is None:
        return step.after
    ended = step.find(DayEnded)
    state = ended.dusk if ended else step.after
    return state._replace(
        suspicion={row.monk: row.suspicion for row in conversion.awards},
        clues={row.monk: row.clues_before for row in conversion.awards},
    )


def _buildings(
    steps: Sequence[Step], before: State, after: State, words: Words
) -> Iterator[_Change]:
    emptied: set[str] = set()
    for step in steps:
        emptied.update(taken.building for taken in step.find_all(TileTaken) if taken.was_last)
    for building in _buildings_to_draw(steps, before, after):
        old = _draw_building(building, before, words, compared_with=after)
        new = _draw_building(building, after, words, compared_with=before)
        if building in emptied and not after.tiles[building]:
            new = new._replace(note=words.say("Lay new tiles."))
        yield old, new


def _buildings_to_draw(steps: Sequence[Step], before: State, after: State) -> list[str]:
    """Return where anything arrived or changed, and if there is room, where figures came from."""
    moves: list[Moved] = []
    for step in steps:
        moves += step.find_all(Moved)
    needed = [move.building for move in moves]
    for building in BUILDINGS:
        newcomers = set(after.figures_in(building)) - set(before.figures_in(building))
        if newcomers or before.tiles[building] != after.tiles[building]:
            needed.append(building)

    route = []
    for move in moves:
        if move.origin:
            route.append(move.origin)
        route.append(move.building)
    with_origins = _without_repeats(route + needed)
    if len(with_origins) <= _MOST_BUILDINGS:
        return with_origins
    return _without_repeats(needed)


def _without_repeats(buildings: list[str]) -> list[str]:
    return list(dict.fromkeys(buildings))


def _draw_building(building: str, state: State, words: Words, compared_with: State) -> Building:
    """Return the building with its pieces. Those that the other state lacks there are marked."""
    pieces = []
    for figure in state.figures_in(building):
        is_marked = compared_with.figures[figure] != building
        pieces.append(figure_piece(figure, words, is_marked))
    # Two tiles may be alike, so they are matched one for one.
    unmatched = Counter(compared_with.tiles[building] or ())
    for tile in state.tiles[building] or ():
        pieces.append(tile_piece(tile, words, is_marked=unmatched[tile] <= 0))
        unmatched[tile] -= 1
    return Building(words.building(building), tuple(pieces))


def _dial(before: State, after: State, words: Words) -> Iterator[_Change]:
    if before.time != after.time:
        dial = Count("dial", words.say("Time"), before.time, DAY_HOURS)
        yield dial, dial.changed_to(after.time)


def _track(
    old: Mapping[str, int], new: Mapping[str, int], start_value: int, words: Words
) -> Iterator[_Change]:
    top = max(2 * start_value, *old.values(), *new.values())
    for monk in MONKS:
        if old[monk] != new[monk]:
            marker = Count("track", figure_piece(monk, words), old[monk], top)
            yield marker, marker.changed_to(new[monk])


def _held_tiles(before: State, after: State) -> Iterator[_Change]:
    for seat, player in before.players.items():
        held_after = after.players[seat].held
        if player.held != held_after:
            hand = Count("hand", player.name, player.held, top=max(player.held, held_after))
            yield hand, hand.changed_to(held_after)


def _reveals(before: State, after: State, words: Words) -> Iterator[_Change]:
    for seat, player in before.players.items():
        added = [monk for monk in after.players[seat].revealed if monk not in player.revealed]
        if added:
            yield _markers(player.name, player.revealed, added, words)


def _guesses(before: State, after: State, words: Words) -> Iterator[_Change]:
    """Yield the markers that the others have laid in front of each player."""
    for seat, name in before.names.items():
        earlier = []
        added = []
        for guesser, guesses in after.guesses.items():
            if seat not in guesses:
                continue
            if before.guesses.get(guesser, {}).get(seat) == guesses[seat]:
                earlier.append(guesses[seat])
            else:
                added.append(guesses[seat])
        if added:
            yield _markers(name, earlier, added, words)


def _markers(player: str, earlier: Sequence[str], added: Sequence[str], words: Words) -> _Change:
    earlier_pieces = tuple(marker_piece(monk, words) for monk in earlier)
    added_pieces = tuple(marker_piece(monk, words, is_marked=True) for monk in added)
    return Markers(player, earlier_pieces), Markers(player, earlier_pieces + added_pieces)
