"""How two states differ."""

from collections.abc import Iterator

from .effects import Noted
from .state import State


def differences(old: State, new: State) -> Iterator[Noted]:
    for field in ("tracking", "day", "time", "turn", "event"):
        attribute = "hour" if field == "time" else field
        before = getattr(old, attribute)
        after = getattr(new, attribute)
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
