from rose_companion.advisor.search import advise
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.state import State
from tests.support.games import opening, step

MIX = assumed_mix()


def steps_of(*lines, event="church-discard", players=3):
    steps = []
    for line in (*opening(event, players), *lines):
        steps.append(step(steps[-1].after if steps else State(), line))
    return steps


def final(steps, secret, seed=0, budget=4):
    return list(advise(steps, secret, MIX, seed, budget))[-1]
