"""How two states differ, and the corrections that lead from one to the other."""

from collections.abc import Iterator

from .effects import Noted
from .entries import Correct, Entry, Place, SwitchRule, SwitchTracking, Tiles
from .pieces import DAY_HOURS
from .state import State


def differences(old: State, new: State) -> Iterator[Noted]:
    for field in ("tracking", "day", "time", "turn", "event"):
        before, after = (s.hour if field == "time" else getattr(s, field) for s in (old, new))
        if before != after:
            yield Noted(field, None, before, after, "turn")
    for rule in sorted(old.house_rules ^ new.house_rules):
        yield Noted("house_rules", None, old.house_rules, new.house_rules, rule)
    for field in ("suspicion", "clues", "figures", "tiles"):
        for key, after in getattr(new, field).items():
            before = getattr(old, field)[key]
            same_tiles = field == "tiles" and before and after and sorted(before) == sorted(after)
            if before != after and not same_tiles:
                yield Noted(field, key, before, after, "turn")
    for seat, player in new.players.items():
        earlier = old.players.get(seat)
        if earlier is None or earlier.name != player.name:
            yield Noted("players", seat, earlier, player, "setup")
        for field in ("held", "cards", "revealed"):
            if earlier and getattr(earlier, field) != getattr(player, field):
                yield Noted(field, seat, getattr(earlier, field), getattr(player, field), "turn")


def corrections_between(old: State, new: State) -> Iterator[Entry]:
    """For each difference that a correction can state."""
    for field, subject, _, after, rule in differences(old, new):
        match field:
            case "time" if after < DAY_HOURS:
                yield Correct("hour", after)
            case "tracking":
                yield SwitchTracking(after)
            case "house_rules":
                yield SwitchRule(rule, on=rule in after)
            case "figures" if subject and after:
                yield Place(((subject, after),))
            case "tiles" if subject:
                yield Tiles(subject, after)
            case "day" | "turn" | "event" if after is not None:
                yield Correct(field, after)
            case "suspicion" | "clues" | "held" | "cards" | "revealed":
                yield Correct(field, after, subject)
