"""The advisor's own numbers. None is a rule. docs/advisor.md says which are fitted, and how."""

from typing import NamedTuple


class Weights(NamedTuple):
    """For choosing a play. "To come" is the share of the game's hours that are left."""

    # How far the final scores may stray from their forecast: at the end, for each point that a
    # guess is worth, and more with all to come.
    spread: float = 1.0
    spread_a_guess: float = 0.3
    spread_to_come: float = 7.0
    # What a point of lead is worth beside the chance of winning. It decides once that saturates.
    margin: float = 0.006
    # How clear a lead must be before guesses follow it: in help given, and in a good reading.
    help_blur: float = 1.3
    help_blur_to_come: float = 2.3
    reading_blur: float = 0.7
    reading_blur_to_come: float = 2.0
    # How much less a decoy is worth if a rival owns him, and if a rival helps him most.
    owned_decoy: float = 0.4
    shared_decoy: float = 0.4
    # How often someone who bluffs still guesses by the help given.
    naive_bluffers: float = 0.85
    # How often a guess goes by signs that the advisor does not know of, and so is as good as blind.
    blind_guessers: float = 0.2
    # The help that a player will still give their own monk over a whole game.
    own_help_to_come: float = 2.0
    rival_help_to_come: float = 8.0
    # How far suspicion drifts, for the root of each hour left.
    drift: float = 2.4
    held_tile: float = 1.0
    # What a card is worth for staying in the hand.
    kept_investigator_card: float = 1.2
    kept_own_monk_card: float = 0.5
    kept_hour: float = -0.1


class Calibration(NamedTuple):
    """For stating a chance. It has no part in choosing a play, so fitting it changes no game."""

    spread: float = 1.15
    spread_a_guess: float = 0.19
    spread_to_come: float = 7.03
    # How far beliefs about equals are trusted, and the forecast of their guesses.
    trust: float = 0.42
    unmasking: float = 0.9
    # What it costs to wait a whole round for one's next move.
    tempo: float = 2.2


WEIGHTS, CALIBRATION = Weights(), Calibration()
# Plays nearer than this many points are the same to a player.
NEGLIGIBLE_POINTS = 0.1
