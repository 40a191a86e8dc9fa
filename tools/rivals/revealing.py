"""Ways to choose which of the colours that may be shown is given up."""

from .view import View


def at_random(view: View) -> int:
    return view.rng.choice(view.covers)


def least_favourite(view: View) -> int:
    return view.covers[-1]


def least_helped(view: View) -> int:
    return min(view.covers, key=view.own_conduct.net.__getitem__)


def most_harmed(view: View) -> int:
    return max(view.covers, key=view.own_conduct.harmed.__getitem__)


def most_moved(view: View) -> int:
    return max(view.covers, key=view.own_conduct.times_moved.__getitem__)


def most_clues(view: View) -> int:
    return max(view.covers, key=view.board.clues.__getitem__)


def fewest_clues(view: View) -> int:
    """Invites the table to take the leader for somebody else's."""
    return min(view.covers, key=view.board.clues.__getitem__)


def likely_a_rivals(view: View) -> int:
    """Its owner knows already, so learns nothing."""
    return max(view.covers, key=view.threats().__getitem__)


def likely_nobodys(view: View) -> int:
    return min(view.covers, key=view.threats().__getitem__)


def least_alike(view: View) -> int:
    """Keeps the monks whose clues are close to the player's own."""
    clues = view.board.clues
    return max(view.covers, key=lambda monk: abs(clues[monk] - clues[view.monk]))


def any_but_the_decoy(view: View) -> int:
    return view.rng.choice(view.covers[1:])
