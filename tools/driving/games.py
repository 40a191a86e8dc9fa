"""Whole random games.

The random table picks its moves by its own reading of the rules, never by asking the engine what
is legal, so a game that reaches its verdict also shows that the engine refused no legal entry.
"""

import random

from rose_companion.engine.entries import (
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
from rose_companion.engine.game import apply
from rose_companion.engine.pieces import BUILDINGS, FIGURES, MONKS, SEATS, Tile
from rose_companion.engine.state import State
from rose_companion.record.writer import write_entry

NAMES = ("Ann", "Ben", "小美", "Dee", "阿明")
# Which values repeat in the box is not known; nothing may depend on this mix.
TILE_MIX = (2, 3, 3, 4, 4, 5, 6)


def random_game(seed, players=4, house_rules=(), names=None):
    """The steps of a whole legal game, from the `player` lines to `identity`."""
    return _RandomTable(seed, (names or NAMES)[:players], house_rules).play()


def record_of(steps):
    """The canonical record of these steps."""
    return "".join(f"{line}\n" for line in ("rose 1", *(write_entry(s.entry) for s in steps)))


class _RandomTable:
    def __init__(self, seed, names, house_rules):
        self.rng = random.Random(seed)
        self.names = dict(zip(SEATS, names, strict=False))
        self.house_rules = tuple(house_rules)
        self.monks = dict(zip(self.names, self.rng.sample(MONKS, len(names)), strict=True))
        self.supply = [Tile(monk, value) for monk in MONKS for value in TILE_MIX]
        self.hands = {seat: [] for seat in self.names}
        self.state = State()
        self.steps = []

    def play(self):
        self.set_up()
        for day, event in enumerate(self.rng.sample(list(EVENTS), 6), start=1):
            self.enter(TurnUp(event))
            while self.state.day == day:
                self.turn()
            if day in (1, 3, 5):
                self.enter(Reveal(tuple((seat, self.denial(seat)) for seat in self.names)))
        for seat in self.names:
            opponents = [other for other in self.names if other != seat]
            colours = self.rng.sample(MONKS, len(opponents))
            self.enter(Guess(seat, tuple(zip(opponents, colours, strict=True))))
        self.enter(Identity(tuple(self.monks.items())))
        return self.steps

    def enter(self, entry):
        self.steps.append(apply(self.state, entry))
        self.state = self.steps[-1].after

    def set_up(self):
        for seat, name in self.names.items():
            self.enter(Join(seat, name))
        for rule in self.house_rules:
            self.enter(SwitchRule(rule))
        self.enter(Place(tuple(zip(FIGURES, self.rng.sample(BUILDINGS, 8), strict=True))))
        for building in BUILDINGS:
            self.fill(building)

    def fill(self, building):
        count = min(2, len(self.supply))
        drawn = [self.supply.pop(self.rng.randrange(len(self.supply))) for _ in range(count)]
        self.enter(Tiles(building, tuple(drawn)))

    def denial(self, seat):
        ruled_out = (self.monks[seat], *self.state.players[seat].revealed)
        return self.rng.choice([monk for monk in MONKS if monk not in ruled_out])

    def turn(self):
        movable = FIGURES if "any-figure" in self.house_rules else MONKS
        card = self.rng.choices(("building", "monk", "own"), (28, 24, 8))[0]
        figure = self.rng.choice(
            {"building": movable, "monk": MONKS, "own": ("william", "adso")}[card]
        )
        hours = None if card == "own" else self.rng.randrange(6)
        due = hours if hours is not None else 5 if figure == "william" else 0
        twice = self.state.event == "card-twice"
        building = self.elsewhere(figure)
        self.move(figure, building, hours, due)
        if not twice:
            return
        outside = [other for other in movable if self.state.figures[other] != building]
        if self.rng.random() < 0.3 or (card == "building" and not outside):
            self.enter(Skip())
        elif card == "building":
            self.move(self.rng.choice(outside), building, None, 0, again=True)
        else:
            second = figure if card == "monk" else self.rng.choice(("william", "adso"))
            due = 5 if (figure, second) == ("adso", "william") else 0
            self.move(second, self.elsewhere(second), None, due, again=True)

    def elsewhere(self, figure):
        return self.rng.choice([b for b in BUILDINGS if b != self.state.figures[figure]])

    def move(self, figure, building, hours, due, again=False):
        rng, state = self.rng, self.state
        hand = self.hands[state.turn]
        may_spend = state.event != "no-time-tiles" and rng.random() < 0.25
        spend = rng.randint(0, min(due, len(hand))) if may_spend else 0
        self.supply += [hand.pop() for _ in range(spend)]

        take, directions = None, ()
        if figure not in MONKS:
            signs = (rng.choice((1, -1)),) if "one-direction" in self.house_rules else (1, -1)
            directions = tuple((monk, rng.choice(signs)) for monk in state.monks_in(building))
        elif own := [tile for tile in state.tiles[building] if tile.colour == figure]:
            hand.append(rng.choice(own))
            take = hand[-1].value
        if figure in MONKS and (state.event, building) == ("church-discard", "church"):
            others = [held for held in self.hands.values() if held and held is not hand]
            self.supply += [held.pop() for held in others]

        hands_out = (state.event, figure) == ("william-allocates", "william") or (
            state.event == "beside-william"
            and figure in MONKS
            and state.figures["william"] == building
        )
        give = tuple(rng.sample(MONKS, rng.randint(1, 2))) if hands_out else ()
        self.enter(Move(figure, building, hours, directions, None, take, spend, give, again))
        if take and len(state.tiles[building]) == 1:
            self.fill(building)
