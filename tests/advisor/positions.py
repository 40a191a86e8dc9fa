from rose_companion.advisor.search.ranking import ranked_plays
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.state import State
from tests.support.games import opening, step

MIX = assumed_mix()


def steps_of(*lines, event="church-discard", players=3):
    steps = []
    for line in (*opening(event, players), *lines):
        steps.append(step(steps[-1].after if steps else State(), line))
    return steps


def plays_for(steps, secret, seed=0):
    return ranked_plays(steps, secret, MIX, seed)
