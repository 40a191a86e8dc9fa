"""A style's decisions in a real game: its move, its reveal and its guesses."""

from random import Random

from ...engine.pieces import MONKS
from ...engine.state import Phase
from ..beliefs.inference import Inference
from ..beliefs.public import best_guesses
from ..counsel import Play, Secret
from ..search.forecast import decoys_of
from ..simulator.board import MONK_INDEXES
from ..simulator.fast_moves import to_engine_move
from ..styles import Aims, PlayerType, Style, aims_of, seemingly_owned
from .policy import choose


def current_aims(
    style: Style, inference: Inference, seat: str, own: int, rng: Random
) -> Aims | None:
    glances = [
        seemingly_owned(inference.move_features(other).helped, inference.possible_monks(other))
        for other in inference.state.players
        if other != seat
    ]
    rivals = [sum(chances) for chances in zip(*glances, strict=True)]
    decoys, helped = decoys_of(inference.state, seat, own), inference.move_features(seat).helped
    return aims_of(style, own, decoys, helped, rivals, 1 - inference.board.share_to_come, rng)


def play_in_style(style: Style, inference: Inference, secret: Secret, rng: Random) -> Play:
    state, own = inference.state, MONKS.index(secret.monk)
    if state.phase == Phase.VERDICT:
        return Play(guesses=tuple(_guesses(style, inference, secret, rng).items()))
    if state.phase == Phase.REVEAL:
        helped, has_care = (
            inference.move_features(secret.seat).helped,
            rng.random() < style.careful_reveal_rate,
        )
        decoys = decoys_of(state, secret.seat, own)
        return Play(reveal=MONKS[min(decoys, key=lambda m: has_care * helped[m] + rng.random())])
    aims = current_aims(style, inference, secret.seat, own, rng)
    return play_for_aims(aims, inference, secret, rng)


def play_for_aims(aims: Aims | None, inference: Inference, secret: Secret, rng: Random) -> Play:
    state = inference.state
    if chosen := choose(inference.board, secret.hand, aims, rng.random(), state.first_use):
        card, act = chosen
        return Play(card=card, move=to_engine_move(act, card, again=state.phase == Phase.AGAIN))
    return Play()


def _guesses(style: Style, inference: Inference, secret: Secret, rng: Random) -> dict[str, str]:
    """By whom each player helped. A bluffer doubts the obvious, and suspects one doing well."""
    clues = inference.state.clues

    def hunch(seat: str, monk: int) -> float:
        helped = inference.move_features(seat).helped
        if MONKS[monk] == secret.monk or monk not in inference.possible_monks(seat):
            return -1e6
        if style.player_type == PlayerType.BLUFFING:
            runner_up = sorted(helped)[-2]
            return (
                min(helped[monk], (helped[monk] + runner_up) / 2)
                - clues[MONKS[monk]] / 4
                + rng.random()
            )
        return helped[monk] * (style.player_type == PlayerType.PLAIN) + rng.random()

    hunches = {
        seat: {MONKS[m]: hunch(seat, m) for m in MONK_INDEXES} for seat in inference.state.players
    }
    return best_guesses(hunches, secret.seat)
