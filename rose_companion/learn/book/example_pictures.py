"""The pictures of a worked example: what its steps changed on the board, and nothing else."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...engine.effects import Converted, DayEnded, Moved, TileTaken
from ...engine.game import Step
from ...engine.pieces import BUILDINGS, DAY_HOURS, LAST_DAY, MONKS, START_CLUES, START_SUSPICION
from ...engine.state import Score, State
from ...text.words import Words
from .pictures import (
    BeforeAndAfter,
    Building,
    Count,
    Group,
    Highlight,
    Markers,
    NumberChart,
    Part,
    Picture,
    Piece,
)
from .topic_pictures import conversion, figure

Pairs = Iterator[tuple[Part, Part]]

_MOST_BUILDINGS = 3


def example_pictures(steps: Sequence[Step], words: Words) -> Iterator[Picture]:
    """A conversion wipes out what the moves did, so it has a chart of its own, after them."""
    first = 0
    for end, step in enumerate(steps, 1):
        if step.find(Converted) or end == len(steps):
            if (change := _change(steps[first:end], words)).groups:
                yield change
            yield from _conversions(step, words)
            first = end
    if steps and (result := steps[-1].after.result):
        scores = [score for score in result.scores if isinstance(score, Score)]
        yield from [_scores(scores, steps[-1].after, words)] if scores else []


def _change(steps: Sequence[Step], words: Words) -> BeforeAndAfter:
    say, before, after = words.say, steps[0].before, _unconverted(steps[-1])
    groups = (
        ("", _buildings(steps, before, after, words)),
        ("", _dial(before, after, words)),
        (say("Suspicion"), _track("suspicion", START_SUSPICION, before, after, words)),
        (say("Clues"), _track("clues", START_CLUES, before, after, words)),
        (say("Time tiles in hand"), _hands(before, after)),
        (say("Is not"), _reveals(before, after, words)),
        (say("Guessed to be"), _guesses(before, after, words)),
    )
    every = (Group(title, tuple(pairs)) for title, pairs in groups)
    later = say("After the move") if steps[-1].find(Converted) else say("After")
    return BeforeAndAfter(say("Before"), later, tuple(group for group in every if group.pairs))


def _unconverted(step: Step) -> State:
    if not (converted := step.find(Converted)):
        return step.after
    ended = step.find(DayEnded)
    return (ended.dusk if ended else step.after)._replace(
        suspicion={row.monk: row.suspicion for row in converted.awards},
        clues={row.monk: row.clues_before for row in converted.awards},
    )


def _buildings(steps: Sequence[Step], before: State, after: State, words: Words) -> Pairs:
    def drawn(building: str, state: State, other: State, note: str = "") -> Building:
        pieces = [
            figure(name, words, other.figures[name] != building)
            for name in state.figures_in(building)
        ]
        unmatched = Counter(other.tiles[building] or ())
        for tile in state.tiles[building] or ():
            unmatched[tile] -= 1
            name = words.colour(tile.colour)
            pieces.append(Piece("tile", tile.colour, name, tile.value, unmatched[tile] < 0))
        return Building(words.building(building), tuple(pieces), note)

    emptied = {t.building for step in steps for t in step.find_all(TileTaken) if t.was_last}
    for building in _touched(steps, before, after):
        is_bare = building in emptied and not after.tiles[building]
        note = words.say("Lay new tiles.") if is_bare else ""
        yield drawn(building, before, after), drawn(building, after, before, note)


def _touched(steps: Sequence[Step], before: State, after: State) -> list[str]:
    """Where a figure came from is left out if the picture would be too tall to take in."""
    moves = [move for step in steps for move in step.find_all(Moved)]
    reached = [move.building for move in moves]
    reached += (
        building
        for building in BUILDINGS
        if before.tiles[building] != after.tiles[building]
        or set(after.figures_in(building)) - set(before.figures_in(building))
    )
    walked = [place for move in moves for place in (move.origin, move.building) if place]
    every = list(dict.fromkeys([*walked, *reached]))
    return every if len(every) <= _MOST_BUILDINGS else list(dict.fromkeys(reached))


def _counts(start: Count, end: int) -> Pairs:
    if end != start.value:
        yield start, start._replace(value=end, change=end - start.value)


def _track(track: str, start: int, before: State, after: State, words: Words) -> Pairs:
    old, new = getattr(before, track), getattr(after, track)
    top = max(2 * start, *old.values(), *new.values())
    for monk in MONKS:
        yield from _counts(Count("track", figure(monk, words), old[monk], top), new[monk])


def _dial(before: State, after: State, words: Words) -> Pairs:
    return _counts(Count("dial", words.say("Time"), before.time, DAY_HOURS), after.time)


def _hands(before: State, after: State) -> Pairs:
    for seat, player in before.players.items():
        held = after.players[seat].held
        yield from _counts(Count("hand", player.name, player.held, max(player.held, held)), held)


def _marker(monk: str, words: Words, is_marked: bool = False) -> Piece:
    return Piece("marker", monk, words.figure(monk), is_marked=is_marked)


def _markers(player: str, old: Sequence[str], new: Sequence[str], words: Words) -> Pairs:
    if new:
        had = tuple(_marker(monk, words) for monk in old)
        added = (_marker(monk, words, is_marked=True) for monk in new)
        yield Markers(player, had), Markers(player, (*had, *added))


def _reveals(before: State, after: State, words: Words) -> Pairs:
    for seat, player in before.players.items():
        new = [monk for monk in after.players[seat].revealed if monk not in player.revealed]
        yield from _markers(player.name, player.revealed, new, words)


def _guesses(before: State, after: State, words: Words) -> Pairs:
    for seat, name in before.names.items():
        made = {guesser: about[seat] for guesser, about in after.guesses.items() if seat in about}
        new = {g: monk for g, monk in made.items() if before.guesses.get(g, {}).get(seat) != monk}
        old = [monk for guesser, monk in made.items() if guesser not in new]
        yield from _markers(name, old, list(new.values()), words)


def _conversions(step: Step, words: Words) -> Iterator[NumberChart]:
    afterwards = []
    if ended := step.find(DayEnded):
        player = step.after.names[ended.seat]
        afterwards.append(words.say("{player} takes the event card.", player=player))
        if ended.dusk.day < LAST_DAY:
            afterwards.append(words.say("The time marker goes to {hour}.", hour=ended.next_hour))
    every = step.find_all(Converted)
    for converted in every:
        yield conversion(converted.awards, words, afterwards if converted is every[-1] else ())


def _scores(scores: Sequence[Score], state: State, words: Words) -> NumberChart:
    say = words.say
    return NumberChart(
        say("The final scores"),
        ("", say("Monk"), say("Clues"), say("Guessed"), say("Events"), say("Score")),
        tuple(
            (
                state.names[score.seat],
                figure(score.monk, words),
                str(score.clues),
                f"+{score.guess_points}",
                f"+{score.card_points}",
                Highlight(str(score.total)),
            )
            for score in sorted(scores, key=lambda score: score.total)
        ),
        say("Being guessed and taking event cards cost penalty points. The lowest score wins."),
    )
