"""The advisor's own numbers. None is a rule. docs/advisor.md says which are fitted, and how."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Scores are in points. "To come" is the share of the game's hours that are left."""

    # How far the final scores may stray from their forecast: at the end, and more with all to come.
    spread: float = 1.25
    spread_to_come: float = 3.0
    # What each style of rival loses to an advised player over a whole game.
    edge_on_careless: float = 39.25
    edge_on_subtle: float = 0.0
    edge_on_greedy: float = 8.0
    # How clear a lead in help must be before guesses follow it.
    guess_blur: float = 1.5
    guess_blur_to_come: float = 2.0
    # The help that a player will still give their own monk over a whole game.
    own_help_to_come: float = 2.0
    rival_help_to_come: float = 12.0
    # How far suspicion drifts, for the root of each hour left.
    drift: float = 1.7
    held_tile: float = 0.5
    # What a card is worth for staying in the hand.
    kept_investigator_card: float = 0.7
    kept_own_monk_card: float = 0.3
    kept_hour: float = -0.04
    # The samples at which playouts count as much as the forecast that they correct.
    trust_samples: float = 16.0


WEIGHTS = Weights()
