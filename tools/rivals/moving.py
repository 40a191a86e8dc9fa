"""Ways to move. Each looks at the table and says what the player wants of this turn."""

from collections.abc import Callable
from dataclasses import dataclass

from rose_companion.advisor.simulator.board import ADSO_INDEX, FastMove

from .notes import Row
from .view import View


def no_taste(fast_move: FastMove, gains: Row) -> float:
    return 0


@dataclass
class Aim:
    # What it is worth to spare each monk one clue.
    care: Row
    # A liking for a move as such, given what it visibly does for each monk.
    taste: Callable[[FastMove, Row], float] = no_taste
    # What each hour that passes is worth.
    hurry: float = 0
    # Spends every tile it can, and not only to keep the day going.
    spends_freely: bool = False
    # Counts suspicion at face value, without working out the day's awards.
    is_shortsighted: bool = False


def _care(view: View, own: float = 1, spite: float = 1) -> Row:
    care = [-threat * spite * view.habits.spite for threat in view.threats()]
    care[view.monk] = own
    return care


def openly(view: View) -> Aim:
    return Aim(_care(view))


def casually(view: View) -> Aim:
    """Takes what looks good at a glance, and likes to collect tiles and spend them."""

    def taste(fast_move: FastMove, gains: Row) -> float:
        whim = view.rng.uniform(0, view.habits.zeal)
        if fast_move.moves_a_monk and gains[fast_move.figure] > 0:
            return whim + 0.4
        return whim

    return Aim(_care(view), taste, spends_freely=True, is_shortsighted=True)


def against_the_leader(view: View) -> Aim:
    care = _care(view, spite=0.3)
    leader = min(view.others, key=lambda monk: view.board.clues[monk])
    care[leader] -= view.habits.zeal
    return Aim(care)


def by_the_clock(view: View) -> Aim:
    """Hoards tiles, rushes a day that is going well and drags out one that is not."""
    awards = view.board.awards(view.board.suspicion)
    lead = sum(awards) / len(awards) - awards[view.monk]

    def taste(fast_move: FastMove, gains: Row) -> float:
        pile = view.board.piles[fast_move.building] or ()
        return 0.4 if any(colour == fast_move.figure for colour, _ in pile) else 0

    return Aim(_care(view), taste, hurry=0.12 * view.habits.zeal * lead, spends_freely=lead < -1)


def behind_a_decoy(view: View) -> Aim:
    """Makes a show of helping one other monk for the whole game."""
    care = _care(view, own=0.7)
    care[view.covers[0]] = 0.85 * view.habits.zeal
    return Aim(care)


def as_a_sleeper(view: View) -> Aim:
    """Shows no interest in their monk until the turning day, and then shows nothing else."""
    if view.has_turned:
        return Aim(_care(view, own=1.5))
    care = _care(view, own=0.05)
    care[view.covers[0]] = 0.15 * view.habits.zeal
    return Aim(care)


def early_then_away(view: View) -> Aim:
    """Builds a lead at once, and lays a false trail when memories are freshest."""
    if not view.has_turned:
        return Aim(_care(view, own=1.4))
    care = _care(view, own=0.3)
    decoy = max(view.covers, key=lambda monk: view.board.clues[monk])
    care[decoy] = view.habits.zeal
    return Aim(care)


def hands_off(view: View) -> Aim:
    """Rises by pushing others down, and avoids touching their own monk."""

    def taste(fast_move: FastMove, gains: Row) -> float:
        return -1.1 * view.habits.zeal * max(gains[view.monk], 0)

    return Aim(_care(view, spite=1.3), taste)


def in_a_crowd(view: View) -> Aim:
    """Treats every monk whom they could still own alike."""
    care = _care(view, own=0.8)
    net = view.own_conduct.net
    for monk in view.covers[:2]:
        is_neglected = net[monk] < net[view.monk]
        care[monk] = view.habits.zeal * (0.8 if is_neglected else 0.3)
    return Aim(care)


def with_staged_harm(view: View) -> Aim:
    """Hurts their own monk in the morning, when it can be mended, and mends it later."""
    is_show_time = view.share_of_day < 0.35 and view.board.day <= view.habits.turning_day
    if not is_show_time:
        return Aim(_care(view))

    def taste(fast_move: FastMove, gains: Row) -> float:
        if fast_move.figure == view.monk and -2.5 < gains[view.monk] < 0:
            return 2 * view.habits.zeal
        return 0

    return Aim(_care(view, own=0.4), taste)


def watching_the_mirror(view: View) -> Aim:
    """Helps their monk only while some cover has been helped more."""
    if view.exposure < -view.habits.zeal:
        return Aim(_care(view, own=1.2))
    care = _care(view, own=0.25)
    decoy = max(view.covers, key=lambda monk: view.own_conduct.net[monk])
    care[decoy] = 0.8
    return Aim(care)


def with_a_daily_friend(view: View) -> Aim:
    care = _care(view, own=0.75)
    friend = view.covers[view.board.day % len(view.covers)]
    care[friend] = view.habits.zeal
    return Aim(care, spends_freely=True)


def through_investigators(view: View) -> Aim:
    """Gathers monks around their own, so that William and Adso help several at once."""
    care = _care(view, own=0.8)
    care[view.covers[0]] = 0.2
    home = view.board.locations[view.monk]

    def taste(fast_move: FastMove, gains: Row) -> float:
        zeal = view.habits.zeal
        if fast_move.figure == view.monk:
            return -0.7 * zeal * max(gains[view.monk], 0)
        if fast_move.moves_a_monk:
            return 0.6 * zeal if fast_move.building == home else 0
        shares_the_favour = gains[view.monk] > 0 and any(gains[monk] > 0 for monk in view.others)
        return 1.5 * zeal if shares_the_favour else 0

    return Aim(care, taste)


def striking_at_dusk(view: View) -> Aim:
    """Spreads false favours early in the day, and saves Adso for its last hours."""
    if view.share_of_day > 0.6:
        return Aim(_care(view, own=1.4))
    care = _care(view, own=0.25, spite=0.6)
    care[view.rng.choice(view.covers)] = 0.5 * view.habits.zeal

    def taste(fast_move: FastMove, gains: Row) -> float:
        return -1.2 if fast_move.figure == ADSO_INDEX else 0

    return Aim(care, taste)


def in_the_pack(view: View) -> Aim:
    """Keeps their monk just off the lead, where nobody looks, until the last day."""
    standing = view.board.projected_clues_now()
    leader = min(view.others, key=lambda monk: standing[monk])
    gap = standing[view.monk] - standing[leader]
    if view.board.day > view.habits.turning_day or gap > 3 * view.habits.zeal:
        return Aim(_care(view, own=1.2))
    own = -0.15 if gap < 0 else 0.3
    return Aim(_care(view, own=own))


def by_a_coin(view: View) -> Aim:
    """Plays some turns wholly as the owner of another monk, fewer as the game goes on."""
    bluff_rate = view.habits.zeal * (0.25 + 0.3 * view.board.share_to_come)
    if view.rng.random() > bluff_rate:
        return Aim(_care(view))
    care = _care(view, own=-0.1)
    care[view.rng.choice(view.covers[:2])] = 1
    return Aim(care)
