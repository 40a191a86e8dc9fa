"""Small positions, written as record lines."""

import pytest

from rose_companion.engine.game import apply
from rose_companion.engine.pieces import MONKS, SEATS
from rose_companion.engine.refusals import Refusal
from rose_companion.engine.state import State
from rose_companion.record.parse.reader import read_line
from tools.driving.games import NAMES

PLACES = (
    "place white church, grey library, black gate, blue baths, red stable, orange garden, "
    "william kitchen, adso dormitory"
)
# The topics, events and house rules that an effect or a refusal may cite.
RULE_IDS = {
    *("goal", "components", "setup", "turn", "cards", "monk-move", "adso", "william", "time"),
    *("day-end", "reveal", "verdict", "house-rules"),
    *("no-time-tiles", "empty-building", "crowded-building", "card-twice", "beside-william"),
    *("church-discard", "library-clues", "hours-as-suspicion", "moved-monk", "william-allocates"),
    *("double-conversion", "double-investigators", "most-suspicious", "william-meets-adso"),
    *("any-figure", "one-direction", "ties-skip", "carry-time"),
}


def opening(event="church-discard", players=3):
    """The lines up to the first move. The default event touches only moves to the church."""
    seated = [f"player {seat} {name}" for seat, name in zip(SEATS[:players], NAMES, strict=False)]
    return [*seated, PLACES, *([f"event {event}"] if event else [])]


def by_days(players=3):
    """The lines that begin a game kept by each day's scores."""
    return [*opening(None, players)[:-1], "track days"]


def position(*lines, event="church-discard", players=3):
    """The state after `opening` and these record lines."""
    return after(State(), *opening(event, players), *lines)


def suspicions(*values):
    """The lines that set every monk's suspicion, from white to orange."""
    return [f"set suspicion {monk} {value}" for monk, value in zip(MONKS, values, strict=True)]


def changes(track, start):
    """The monks whose marker has left `start`, and by how much."""
    return {monk: value - start for monk, value in track.items() if value != start}


def step(state, line):
    """The step that one record line makes. Raises `Refusal` or `Unreadable`."""
    return apply(state, read_line(line, state.names).entry)


def after(state, *lines):
    for line in lines:
        state = step(state, line).after
    return state


def refusal(state, line):
    """Why the engine refuses this record line. Fails the test if it does not."""
    with pytest.raises(Refusal) as caught:
        step(state, line)
    return caught.value
