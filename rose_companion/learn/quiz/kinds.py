"""Every kind of question, in the order of teaching: its id, which settings keep; its rule; and
the point that it makes."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from ...engine.variants import HOUSE_RULES
from ...text.words import message
from . import rule_cases as rules
from .boards import QuizBoard
from .cases import Case
from .variant_kinds import EVENT_KINDS, HOUSE_RULE_KINDS


class Kind(NamedTuple):
    rule: str
    make: Callable[[QuizBoard], Case]
    # Said before the engine's account, which shows what happened but not always why.
    point: str
    # The house rule that would make the point untrue.
    unless: str = ""


PARTS = {
    message("The basics"): {
        "table-size": Kind(
            "setup", rules.table_size, message("The game is for {fewest} to {most} players.")
        ),
        "starting-values": Kind(
            "setup",
            rules.starting_values,
            message("Every monk starts with {suspicion} suspicion and {clues} clues."),
        ),
        "fewest-clues": Kind(
            "goal",
            rules.fewest_clues,
            message("Clues count against you, so the lowest score wins."),
        ),
        "anothers-monk": Kind(
            "goal",
            rules.anothers_monk,
            message(
                "Anyone may move any monk. That is how you make others look guilty, and hide "
                "which monk is yours."
            ),
        ),
        "tile-values": Kind(
            "components",
            rules.tile_values,
            message("The numbers on the time tiles run from {low} to {high}."),
        ),
        "staying-put": Kind(
            "turn",
            rules.staying_put,
            message(
                "A figure must move to a different building. It does not matter who is there "
                "already."
            ),
        ),
        "building-card": Kind(
            "cards",
            rules.building_card,
            message("A building card brings any monk to its building, but never William or Adso."),
            unless="any-figure",
        ),
    },
    message("Moving the figures"): {
        "own-tile": Kind(
            "monk-move",
            rules.own_tile,
            message(
                "If a monk finds a tile of his colour, the player must take it, and the monk's "
                "suspicion falls by its number. Any other tile there does not count."
            ),
        ),
        "no-own-tile": Kind(
            "monk-move",
            rules.no_own_tile,
            message(
                "If a monk finds no tile of his colour, all the numbers there are added to his "
                "suspicion."
            ),
        ),
        "two-own-tiles": Kind(
            "monk-move",
            rules.two_own_tiles,
            message(
                "If both tiles have the monk's colour, the player takes just one, and only that "
                "one counts."
            ),
        ),
        "stopping-at-zero": Kind(
            "monk-move", rules.stopping_at_zero, message("Suspicion and clues never go below 0.")
        ),
        "refill": Kind(
            "monk-move",
            rules.refill,
            message("A building gets {tiles} new tiles only when its last one is taken."),
        ),
        "adso": Kind(
            "adso",
            rules.adso,
            message("Adso changes suspicion, never clues, and he ignores the tiles."),
        ),
        "william": Kind(
            "william",
            rules.william,
            message("William changes clues, never suspicion, and he ignores the tiles."),
        ),
        "two-tracks": Kind(
            "goal",
            rules.two_tracks,
            message("Tiles and Adso change suspicion. William changes clues."),
        ),
    },
    message("Time and the end of a day"): {
        "own-card-hours": Kind(
            "cards",
            rules.own_card_hours,
            message(
                "The William/Adso card takes {william} hours if it moves William, and {adso} if "
                "it moves Adso."
            ),
        ),
        "tile-is-an-hour": Kind(
            "time",
            rules.tile_is_an_hour,
            message("A spent tile saves one hour, whatever its number."),
        ),
        "tiles-held": Kind(
            "time",
            rules.tiles_held,
            message(
                "Spent tiles go back to the supply, and the player keeps any tile that the "
                "move takes."
            ),
        ),
        "spending-limits": Kind(
            "time",
            rules.spending_limits,
            message(
                "A player may spend the tiles that they held before the move, at most one for "
                "each hour on the card."
            ),
        ),
        "day-ends": Kind(
            "day-end",
            rules.day_ends,
            message("The day ends when the clock reaches {hours}. Each spent tile saves one hour."),
        ),
        "card-taker": Kind(
            "day-end",
            rules.card_taker,
            message(
                "Whoever ends the day takes the event card, which costs {card} penalty points."
            ),
        ),
        "conversion": Kind(
            "day-end",
            rules.conversion,
            message(
                "The most suspicious monk gets {top} clues, and each place below gets one fewer. "
                "Monks who tie share a place."
            ),
            unless="ties-skip",
        ),
        "new-morning": Kind(
            "day-end",
            rules.new_morning,
            message("After the conversion all suspicion returns to {suspicion}."),
        ),
        "next-hour": Kind(
            "day-end",
            rules.next_hour,
            message("Every day starts at 0:00, however far the clock went past {hours}."),
            unless="carry-time",
        ),
        "next-player": Kind(
            "turn",
            rules.next_player,
            message("Play goes clockwise, also from one day to the next."),
        ),
    },
    message("Reveals and the verdict"): {
        "reveal-due": Kind(
            "reveal", rules.reveal_due, message("There is a reveal after days {reveal_days}.")
        ),
        "reveal-twice": Kind(
            "reveal",
            rules.reveal_twice,
            message(
                "Nobody may reveal the same colour twice. What the others have revealed does "
                "not matter."
            ),
        ),
        "guess-twice": Kind(
            "verdict",
            rules.guess_twice,
            message(
                "A player has one marker of each colour, so each of their guesses must be a "
                "different colour."
            ),
        ),
        "final-score": Kind(
            "verdict",
            rules.final_score,
            message(
                "With {count} players, being guessed costs {guess} penalty points each time, "
                "and an event card costs {card}."
            ),
        ),
        "winner": Kind(
            "verdict",
            rules.winner,
            message(
                "The lowest score wins, after the penalty points. If players tie, they share "
                "the win."
            ),
        ),
    },
    message("The events"): {
        "event-once": Kind("turn", rules.event_once, message("No event comes twice in a game.")),
        **{event: Kind(event, *kind) for event, kind in EVENT_KINDS.items()},
    },
    message("Your house rules"): {
        rule: Kind(rule, *kind) for rule, kind in HOUSE_RULE_KINDS.items()
    },
}
KINDS = {name: kind for part in PARTS.values() for name, kind in part.items()}


def kinds_for(house_rules: Collection[str]) -> list[str]:
    """Those that are true at a table that plays these house rules."""
    return [
        name
        for name, kind in KINDS.items()
        if kind.unless not in house_rules and (name in house_rules or name not in HOUSE_RULES)
    ]


def part_of(kind: str) -> str:
    """Its title, still to be translated."""
    return next(title for title, part in PARTS.items() if kind in part)
