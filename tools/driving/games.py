"""Whole random games.

The random table picks its moves by its own reading of the rules, never by asking the engine what
is legal, so a game that reaches its verdict also shows that the engine refused no legal entry.
"""

import random
from collections.abc import Sequence

from rose_companion.engine.entries import (
    Entry,
    Guess,
    Identity,
    Join,
    Move,
    Place,
    Reveal,
    Skip,
    SwitchRule,
    Tiles,
    TurnUp,
)
from rose_companion.engine.events import EVENTS
from rose_companion.engine.game import Step, apply
from rose_companion.engine.pieces import BUILDINGS, DOWN, FIGURES, MONKS, SEATS, UP, Tile
from rose_companion.engine.state import State
from rose_companion.record.writer import write_entry

NAMES = ("Ann", "Ben", "小美", "Dee", "阿明")
# Which values repeat in the box is not known; nothing may depend on this mix.
TILE_MIX = (2, 3, 3, 4, 4, 5, 6)
# How often each kind of card is played. An "own" card moves William or Adso.
CARD_WEIGHTS = {"building": 28, "monk": 24, "own": 8}
INVESTIGATORS = ("william", "adso")
WILLIAMS_HOURS = 5


def random_game(
    seed: int, players: int = 4, house_rules: Sequence[str] = (), names: Sequence[str] | None = None
) -> list[Step]:
    """Return the steps of a whole legal game, from the `player` lines to `identity`."""
    return _RandomTable(seed, (names or NAMES)[:players], house_rules).play()


def record_of(steps: Sequence[Step]) -> str:
    """Return the canonical record of these steps."""
    lines = [write_entry(step.entry) for step in steps]
    return "\n".join(["rose 1", *lines]) + "\n"


def index_of_first(kind: type[Entry], steps: Sequence[Step]) -> int:
    return next(index for index, step in enumerate(steps) if isinstance(step.entry, kind))


class _RandomTable:
    """Tests rely on each seed's game, so the order of the random draws must not change."""

    def __init__(self, seed: int, names: Sequence[str], house_rules: Sequence[str]) -> None:
        self.rng = random.Random(seed)
        self.names = dict(zip(SEATS, names, strict=False))
        self.house_rules = tuple(house_rules)
        self.building_card_figures = FIGURES if "any-figure" in self.house_rules else MONKS
        self.monks = dict(zip(self.names, self.rng.sample(MONKS, len(names)), strict=True))
        self.supply = [Tile(monk, value) for monk in MONKS for value in TILE_MIX]
        self.held_tiles: dict[str, list[Tile]] = {seat: [] for seat in self.names}
        self.state = State()
        self.steps: list[Step] = []

    def play(self) -> list[Step]:
        self.set_up()
        for day, event in enumerate(self.rng.sample(list(EVENTS), 6), start=1):
            self.enter(TurnUp(event))
            while self.state.day == day:
                self.take_turn()
            if day in (1, 3, 5):
                self.enter(Reveal(tuple((seat, self.monk_to_reveal(seat)) for seat in self.names)))
        for seat in self.names:
            opponents = [other for other in self.names if other != seat]
            colours = self.rng.sample(MONKS, len(opponents))
            self.enter(Guess(seat, tuple(zip(opponents, colours, strict=True))))
        self.enter(Identity(tuple(self.monks.items())))
        return self.steps

    def enter(self, entry: Entry) -> None:
        self.steps.append(apply(self.state, entry))
        self.state = self.steps[-1].after

    def set_up(self) -> None:
        for seat, name in self.names.items():
            self.enter(Join(seat, name))
        for rule in self.house_rules:
            self.enter(SwitchRule(rule))
        buildings = self.rng.sample(BUILDINGS, len(FIGURES))
        self.enter(Place(tuple(zip(FIGURES, buildings, strict=True))))
        for building in BUILDINGS:
            self.fill(building)

    def fill(self, building: str) -> None:
        count = min(2, len(self.supply))
        drawn = [self.supply.pop(self.rng.randrange(len(self.supply))) for _ in range(count)]
        self.enter(Tiles(building, tuple(drawn)))

    def monk_to_reveal(self, seat: str) -> str:
        ruled_out = (self.monks[seat], *self.state.players[seat].revealed)
        return self.rng.choice([monk for monk in MONKS if monk not in ruled_out])

    def take_turn(self) -> None:
        (card,) = self.rng.choices(list(CARD_WEIGHTS), list(CARD_WEIGHTS.values()))
        if card == "own":
            figure = self.rng.choice(INVESTIGATORS)
            hours = None
            hours_due = WILLIAMS_HOURS if figure == "william" else 0
        else:
            figure = self.rng.choice(MONKS if card == "monk" else self.building_card_figures)
            hours = self.rng.randrange(6)
            hours_due = hours
        # The move may end the day, and the event with it.
        has_second_use = self.state.event == "card-twice"
        building = self.elsewhere(figure)
        self.move(figure, building, hours, hours_due)
        if has_second_use:
            self.use_again(card, figure, building)

    def use_again(self, card: str, first_figure: str, building: str) -> None:
        places = self.state.figures
        outside = [figure for figure in self.building_card_figures if places[figure] != building]
        if self.rng.random() < 0.3 or (card == "building" and not outside):
            self.enter(Skip())
        elif card == "building":
            self.move(self.rng.choice(outside), building, None, 0, again=True)
        elif card == "monk":
            self.move(first_figure, self.elsewhere(first_figure), None, 0, again=True)
        else:
            figure = self.rng.choice(INVESTIGATORS)
            william_follows_adso = first_figure == "adso" and figure == "william"
            hours_due = WILLIAMS_HOURS if william_follows_adso else 0
            self.move(figure, self.elsewhere(figure), None, hours_due, again=True)

    def elsewhere(self, figure: str) -> str:
        here = self.state.figures[figure]
        return self.rng.choice([building for building in BUILDINGS if building != here])

    def move(
        self, figure: str, building: str, hours: int | None, hours_due: int, again: bool = False
    ) -> None:
        tiles_there = self.state.tiles[building] or ()
        spend = self.spend_tiles(hours_due)
        take = None
        directions: tuple[tuple[str, int], ...] = ()
        if figure in MONKS:
            take = self.take_tile(figure, tiles_there)
            if self.state.event == "church-discard" and building == "church":
                self.make_others_discard()
        else:
            directions = self.directions_in(building)
        give = self.clue_recipients(figure, building)
        self.enter(
            Move(
                figure, building, hours, directions, take=take, spend=spend, give=give, again=again
            )
        )
        if take and len(tiles_there) == 1:
            self.fill(building)

    def spend_tiles(self, hours_due: int) -> int:
        if self.state.event == "no-time-tiles" or self.rng.random() >= 0.25:
            return 0
        held = self.held_tiles[self.state.turn]
        count = self.rng.randint(0, min(hours_due, len(held)))
        self.supply += [held.pop() for _ in range(count)]
        return count

    def take_tile(self, monk: str, tiles_there: Sequence[Tile]) -> int | None:
        """Take a tile of the monk's colour, if there is one, and return its value."""
        own_tiles = [tile for tile in tiles_there if tile.colour == monk]
        if not own_tiles:
            return None
        tile = self.rng.choice(own_tiles)
        self.held_tiles[self.state.turn].append(tile)
        return tile.value

    def make_others_discard(self) -> None:
        for seat, held in self.held_tiles.items():
            if held and seat != self.state.turn:
                self.supply.append(held.pop())

    def directions_in(self, building: str) -> tuple[tuple[str, int], ...]:
        allowed = [UP, DOWN]
        if "one-direction" in self.house_rules:
            allowed = [self.rng.choice(allowed)]
        return tuple((monk, self.rng.choice(allowed)) for monk in self.state.monks_in(building))

    def clue_recipients(self, figure: str, building: str) -> tuple[str, ...]:
        if self.state.event == "william-allocates":
            hands_out_clues = figure == "william"
        elif self.state.event == "beside-william":
            hands_out_clues = figure in MONKS and self.state.figures["william"] == building
        else:
            hands_out_clues = False
        if not hands_out_clues:
            return ()
        return tuple(self.rng.sample(MONKS, self.rng.randint(1, 2)))
