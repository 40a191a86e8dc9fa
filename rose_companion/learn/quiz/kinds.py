"""Every kind of question, in the order of teaching."""

from collections.abc import Collection

from ...engine.variants import HOUSE_RULES
from ...text.words import message
from .parts import basics, days, events, house_rules, moving, verdict
from .parts.kind import Kind

# The kinds of each part by their ids, under the part's title.
PARTS = {
    message("The basics"): basics.KINDS,
    message("Moving the figures"): moving.KINDS,
    message("Time and the end of a day"): days.KINDS,
    message("Reveals and the verdict"): verdict.KINDS,
    message("The events"): events.KINDS,
    message("Your house rules"): house_rules.KINDS,
}


def _all_kinds() -> dict[str, Kind]:
    kinds: dict[str, Kind] = {}
    for part in PARTS.values():
        kinds.update(part)
    return kinds


KINDS = _all_kinds()


def kinds_for(rules_in_force: Collection[str]) -> list[str]:
    """Return the ids of the kinds that are true at a table with these house rules."""
    kind_ids = []
    for kind_id, kind in KINDS.items():
        is_overruled = kind.unless in rules_in_force
        is_not_played = kind.rule in HOUSE_RULES and kind.rule not in rules_in_force
        if not is_overruled and not is_not_played:
            kind_ids.append(kind_id)
    return kind_ids


def part_of(kind_id: str) -> str:
    """Return the untranslated title of the part that has this kind."""
    return next(title for title, part in PARTS.items() if kind_id in part)
