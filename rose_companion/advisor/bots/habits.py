"""A style's decisions in a real game: its move, its reveal and its guesses."""

from random import Random

from ...engine.pieces import MONKS
from ...engine.state import Phase
from ..beliefs.inference import Inference
from ..beliefs.public import best_guesses
from ..counsel import Play, Secret
from ..search.exposure import decoys_of
from ..simulator.fast_moves import to_engine_move
from ..styles import Aims, PlayerType, Style, aims_of, seemingly_owned
from .policy import best_move_for_aims, random_move

# The hunch about a monk that a player cannot own.
_IMPOSSIBLE = -1e6


def play_in_style(style: Style, inference: Inference, secret: Secret, rng: Random) -> Play:
    """Return the move, the reveal or the guesses, whichever is due."""
    if inference.state.phase == Phase.VERDICT:
        return _guess(style, inference, secret, rng)
    if inference.state.phase == Phase.REVEAL:
        return _reveal(style, inference, secret, rng)
    aims = current_aims(style, inference, secret.seat, MONKS.index(secret.monk), rng)
    return play_for_aims(aims, inference, secret, rng)


def current_aims(
    style: Style, inference: Inference, seat: str, own: int, rng: Random
) -> Aims | None:
    chances_by_rival = [
        seemingly_owned(inference.move_features(rival).helped, inference.possible_monks(rival))
        for rival in inference.state.players
        if rival != seat
    ]
    owned_by_rivals = [sum(chances) for chances in zip(*chances_by_rival, strict=True)]
    decoys = decoys_of(inference.state, seat, own)
    helped = inference.move_features(seat).helped
    return aims_of(style, own, decoys, helped, owned_by_rivals, inference.board.share_played, rng)


def play_for_aims(aims: Aims | None, inference: Inference, secret: Secret, rng: Random) -> Play:
    """Return the move that serves these aims best, or with no aims any move."""
    state = inference.state
    # It is drawn even when it is not used. Seeded games depend on the order of the draws.
    luck = rng.random()
    if aims is None:
        choice = random_move(inference.board, secret.hand, state.first_use, luck)
    else:
        choice = best_move_for_aims(inference.board, secret.hand, state.first_use, aims)
    if choice is None:
        return Play()
    card, move = choice
    return Play(card=card, move=to_engine_move(move, card, again=state.phase == Phase.AGAIN))


def _reveal(style: Style, inference: Inference, secret: Secret, rng: Random) -> Play:
    """A careful player reveals the colour that they have helped least, and others any colour."""
    decoys = decoys_of(inference.state, secret.seat, MONKS.index(secret.monk))
    is_careful = rng.random() < style.careful_reveal_rate
    if is_careful:
        helped = inference.move_features(secret.seat).helped
        shown = min(decoys, key=lambda monk: helped[monk] + rng.random())
    else:
        shown = min(decoys, key=lambda _: rng.random())
    return Play(reveal=MONKS[shown])


def _guess(style: Style, inference: Inference, secret: Secret, rng: Random) -> Play:
    hunches: dict[str, dict[str, float]] = {}
    for seat in inference.state.players:
        hunches[seat] = dict.fromkeys(MONKS, _IMPOSSIBLE)
        for monk in inference.possible_monks(seat):
            if MONKS[monk] != secret.monk:
                hunch = _hunch(style.player_type, inference, seat, monk)
                hunches[seat][MONKS[monk]] = hunch + rng.random()
    guesses = best_guesses(hunches, secret.seat)
    return Play(guesses=tuple(guesses.items()))


def _hunch(guesser: PlayerType, inference: Inference, seat: str, monk: int) -> float:
    """Return how strongly this type of guesser feels that the seat owns the monk."""
    helped = inference.move_features(seat).helped
    match guesser:
        case PlayerType.CARELESS:
            return 0
        case PlayerType.PLAIN:
            return helped[monk]
        case PlayerType.BLUFFING:
            # A bluffer believes only half of the obvious lead, and suspects a monk with few clues.
            runner_up = sorted(helped)[-2]
            believed_help = min(helped[monk], (helped[monk] + runner_up) / 2)
            return believed_help - inference.board.clues[monk] / 4
