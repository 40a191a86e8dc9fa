"""Asks the bots. Each is told the public steps and its own secret, and nothing else."""

import random

from ...advisor import bots
from ...engine.ballots import Ballot
from ...engine.entries import Skip
from ...record.document import Document
from .match import Match


def bot_move(match: Match) -> Document:
    """The record after one use of a card by the bot whose turn it is."""
    deal, seat = match.deal, match.state.turn
    steps, secret = match.document.steps, match.secret(seat)
    play = bots.bot_play(deal.level, steps, secret, deal.mix, _seed(match, seat))
    return match.played(play.move or Skip(), play.card)


def bot_ballot(match: Match, seat: str) -> Ballot:
    deal, steps, secret = match.deal, match.document.steps, match.secret(seat)
    play = bots.bot_play(deal.level, steps, secret, deal.mix, _seed(match, seat))
    return Ballot(play.reveal) if play.reveal else Ballot(secret.monk, play.guesses)


def _seed(match: Match, seat: str) -> int:
    """Hashed, since the deal's own seed would tell a bot every hand."""
    return random.Random(f"{match.deal.seed} {seat} {len(match.document.steps)}").getrandbits(32)
