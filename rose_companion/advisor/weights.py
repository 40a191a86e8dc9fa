"""The advisor's own numbers. None is a rule. docs/advisor.md says which are fitted, and how."""

from typing import NamedTuple


class Weights(NamedTuple):
    """For choosing a play. "To come" is the share of the game's hours that are left."""

    # How far the final scores may stray from their forecast: at the end, for each point that a
    # guess is worth, and more with all to come.
    spread: float = 0.935
    spread_a_guess: float = 0.267
    spread_to_come: float = 6.1
    # What a point of lead is worth beside the chance of winning. It decides once that saturates.
    margin: float = 0.006
    # How clear a lead must be before guesses follow it: in help given, and in a good reading.
    help_blur: float = 0.604
    help_blur_to_come: float = 1.283
    reading_blur: float = 0.657
    # How much less a decoy is worth if a rival owns him.
    owned_decoy: float = 0.477
    # How often someone who bluffs still guesses by the help given.
    naive_bluffers: float = 0.751
    # How far suspicion drifts, for the root of each hour left.
    drift: float = 3.606
    # What a time tile is worth, and a card of William and Adso for staying in the hand.
    held_tile: float = 1.018
    kept_investigator_card: float = 1.813


class Calibration(NamedTuple):
    """For stating a chance. It has no part in choosing a play, so fitting it changes no game."""

    spread: float = 1.89
    spread_a_guess: float = 0.01
    spread_to_come: float = 3.35
    # How far beliefs about equals are trusted, and the forecast of their guesses.
    trust: float = 0.05
    unmasking: float = 0.84
    # How clear a reading must be before guesses follow it: at the end, and more with all to come.
    reading_blur: float = 1.72
    reading_blur_to_come: float = 0.5
    # The share of a guess that rivals escape by hiding their monks, by the end of the game.
    unseen_hiding: float = 0.4
    # What it costs to wait a whole round for one's next move.
    tempo: float = 1.52


WEIGHTS, CALIBRATION = Weights(), Calibration()
# Plays nearer than this many points are the same to a player.
NEGLIGIBLE_POINTS = 0.1
