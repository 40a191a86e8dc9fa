"""Ways to choose which of the colours that may be shown is given up."""

from .view import View


def at_random(view: View) -> int:
    return view.rng.choice(view.covers)


def least_favourite(view: View) -> int:
    return view.covers[-1]


def least_helped(view: View) -> int:
    return min(view.covers, key=lambda monk: view.own_conduct.net[monk])


def most_harmed(view: View) -> int:
    return max(view.covers, key=lambda monk: view.own_conduct.harmed[monk])


def most_moved(view: View) -> int:
    return max(view.covers, key=lambda monk: view.own_conduct.times_moved[monk])


def most_clues(view: View) -> int:
    return max(view.covers, key=lambda monk: view.board.clues[monk])


def fewest_clues(view: View) -> int:
    """Invites the table to take the leader for somebody else's."""
    return min(view.covers, key=lambda monk: view.board.clues[monk])


def likely_a_rivals(view: View) -> int:
    """Its owner knows already, so learns nothing."""
    threats = view.threats()
    return max(view.covers, key=lambda monk: threats[monk])


def likely_nobodys(view: View) -> int:
    threats = view.threats()
    return min(view.covers, key=lambda monk: threats[monk])


def least_alike(view: View) -> int:
    """Keeps the monks whose clues are close to the player's own."""
    clues = view.board.clues
    return max(view.covers, key=lambda monk: abs(clues[monk] - clues[view.monk]))


def any_but_the_decoy(view: View) -> int:
    return view.rng.choice(view.covers[1:])
