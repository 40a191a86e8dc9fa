"""Practice games to test with, and stand-in bots that take no time to think."""

import random

from rose_companion.advisor.counsel import Play
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.cards import plays_of
from rose_companion.engine.day import unrevealed
from rose_companion.engine.pieces import MONKS
from rose_companion.engine.state import Phase
from rose_companion.session.practice.match import Match
from rose_companion.session.practice.opponents import bot_ballot, bot_move
from rose_companion.session.practice.starting import start_practice

NAMES = ["Ann", "Jorge", "Malachi", "Benno", "Remigio"]
# A seed whose first event is `card-twice`.
TWICE_FIRST = 57


def quick_play(level, steps, secret, mix, seed):
    rng, state = random.Random(seed), steps[-1].after
    if state.phase == Phase.REVEAL:
        colours = [monk for monk in unrevealed(state, secret.seat) if monk != secret.monk]
        return Play(0, reveal=rng.choice(colours))
    if state.phase == Phase.VERDICT:
        others = [seat for seat in state.players if seat != secret.seat]
        return Play(guesses=tuple(zip(others, rng.sample(MONKS, len(others)), strict=True)))
    card = max(secret.hand, key=lambda card: card.hours or 0)
    passes = [None] if state.phase == Phase.AGAIN else []
    return Play(0, card, rng.choice([*passes, *plays_of(state, card)]))


def use_quick_bots(monkeypatch):
    monkeypatch.setattr("rose_companion.advisor.bots.levels.bot_play", quick_play)


def begin(path, seed=1, players=3, rules=(), mix=None, level="easy"):
    """Ann is the player, and starts."""
    return start_practice(path, NAMES[:players], "Ann", level, rules, mix or assumed_mix(), seed)


def play_on(match, until=lambda match: False):
    """A bot plays the player's seat too."""
    while not (match.state.result or until(match)):
        if match.due:
            document = match.dealt()
        elif match.state.phase in (Phase.MOVE, Phase.AGAIN):
            document = bot_move(match)
        else:
            document = match.polled({seat: bot_ballot(match, seat) for seat in match.state.players})
        match = Match(match.deal, document)
    return match
