"""Every kind of question: its id, which settings keep; its rule; and the point that it makes."""

from collections.abc import Callable
from typing import NamedTuple

from ...text.words import message
from . import rule_cases as rules
from . import variant_cases as variants
from .boards import QuizBoard
from .cases import Case


class Kind(NamedTuple):
    rule: str
    make: Callable[[QuizBoard], Case]
    # Said after the engine's account, which shows what happened but not always why.
    point: str = ""


KINDS = {
    "fewest-clues": Kind(
        "goal", rules.fewest_clues, message("Clues count against you, so the lowest score wins.")
    ),
    "two-tracks": Kind(
        "goal", rules.two_tracks, message("Tiles and Adso move suspicion. William moves clues.")
    ),
    "anothers-monk": Kind(
        "goal",
        rules.anothers_monk,
        message("Anyone may move any monk. That is how you frame others and hide your own."),
    ),
    "starting-values": Kind(
        "setup",
        rules.starting_values,
        message("Every monk starts with {suspicion} suspicion and {clues} clues."),
    ),
    "table-size": Kind("setup", rules.table_size),
    "tile-values": Kind("components", rules.tile_values),
    "next-player": Kind(
        "turn", rules.next_player, message("Play goes clockwise, also from one day to the next.")
    ),
    "staying-put": Kind(
        "turn",
        rules.staying_put,
        message("A figure must change buildings, and may join any others."),
    ),
    "event-once": Kind("turn", rules.event_once, message("No event comes twice in a game.")),
    "own-card-hours": Kind(
        "cards",
        rules.own_card_hours,
        message("Their card costs {william} hours for William and {adso} for Adso."),
    ),
    "building-card": Kind(
        "cards", rules.building_card, message("A building card brings any monk to its building.")
    ),
    "own-tile": Kind(
        "monk-move",
        rules.own_tile,
        message("A tile of his colour must be taken, and the other tile does not count."),
    ),
    "no-own-tile": Kind(
        "monk-move",
        rules.no_own_tile,
        message("With no tile of his colour, all the tiles there add to his suspicion."),
    ),
    "two-own-tiles": Kind(
        "monk-move",
        rules.two_own_tiles,
        message("Of two tiles of his colour, only the chosen one is taken."),
    ),
    "stopping-at-zero": Kind(
        "monk-move", rules.stopping_at_zero, message("Neither track goes below 0.")
    ),
    "refill": Kind(
        "monk-move",
        rules.refill,
        message("A building gets {tiles} new tiles only when its last one is taken."),
    ),
    "adso": Kind(
        "adso", rules.adso, message("Adso moves suspicion, not clues, and ignores tiles.")
    ),
    "william": Kind(
        "william", rules.william, message("William moves clues, not suspicion, and ignores tiles.")
    ),
    "tile-is-an-hour": Kind(
        "time", rules.tile_is_an_hour, message("A spent tile saves one hour, whatever its number.")
    ),
    "spending-limits": Kind(
        "time",
        rules.spending_limits,
        message("Time moves first, so only tiles held before the move can pay for it."),
    ),
    "tiles-held": Kind(
        "time",
        rules.tiles_held,
        message("Spent tiles go back to the supply, and a tile just taken is kept."),
    ),
    "day-ends": Kind(
        "day-end",
        rules.day_ends,
        message("The day ends once time reaches {hours}. Each spent tile saves one hour."),
    ),
    "conversion": Kind(
        "day-end", rules.conversion, message("Tied monks earn the same, and no award is skipped.")
    ),
    "new-morning": Kind(
        "day-end",
        rules.new_morning,
        message("After the conversion all suspicion returns to {suspicion}."),
    ),
    "next-hour": Kind("day-end", rules.next_hour, message("Hours past {hours} are lost.")),
    "card-taker": Kind(
        "day-end",
        rules.card_taker,
        message("Whoever ends the day takes the card, which counts against them."),
    ),
    "reveal-due": Kind("reveal", rules.reveal_due, message("Reveals follow days {reveal_days}.")),
    "reveal-twice": Kind(
        "reveal",
        rules.reveal_twice,
        message("A colour must be new to its player. What others showed does not matter."),
    ),
    "final-score": Kind(
        "verdict",
        rules.final_score,
        message("At this table each right guess adds {guess}, and each event card {card}."),
    ),
    "winner": Kind(
        "verdict",
        rules.winner,
        message("At this table each right guess adds {guess}, and each event card {card}."),
    ),
    "guess-twice": Kind("verdict", rules.guess_twice),
    "no-time-tiles": Kind(
        "no-time-tiles",
        variants.no_time_tiles,
        message("Tiles cannot be spent today, but they are still taken."),
    ),
    "empty-building": Kind(
        "empty-building",
        variants.empty_building,
        message("A building with William or Adso in it is not empty."),
    ),
    "crowded-building": Kind(
        "crowded-building",
        variants.crowded_building,
        message("The newcomer gains too. William and Adso are not monks."),
    ),
    "card-twice": Kind(
        "card-twice",
        variants.card_twice,
        message("One card moves the same monk again, or a second monk to the same building."),
    ),
    "beside-william": Kind(
        "beside-william",
        variants.beside_william,
        message("It counts only when a monk is moved to William."),
    ),
    "church-discard": Kind(
        "church-discard",
        variants.church_discard,
        message("A monk must arrive. The mover returns nothing, nor does a player with no tile."),
    ),
    "library-clues": Kind(
        "library-clues", variants.library_clues, message("Only the monk who is moved there gains.")
    ),
    "hours-as-suspicion": Kind(
        "hours-as-suspicion",
        variants.hours_as_suspicion,
        message("The printed hours count, whatever is spent, and only for a monk who is moved."),
    ),
    "moved-monk": Kind(
        "moved-monk", variants.moved_monk, message("Only the monk who is moved there gains.")
    ),
    "william-allocates": Kind(
        "william-allocates",
        variants.william_allocates,
        message("It counts only when William himself is moved."),
    ),
    "double-conversion": Kind(
        "double-conversion",
        variants.double_conversion,
        message("Only the awards at the day's end are doubled."),
    ),
    "double-investigators": Kind(
        "double-investigators",
        variants.double_investigators,
        message("William still moves only clues, and Adso only suspicion."),
    ),
    "most-suspicious": Kind(
        "most-suspicious",
        variants.most_suspicious,
        message("Compare suspicion after the move. Monks tied at the top all gain."),
    ),
    "william-meets-adso": Kind(
        "william-meets-adso",
        variants.william_meets_adso,
        message(
            "One of the two must be moved to the other. Suspicion then returns to {suspicion}."
        ),
    ),
    "any-figure": Kind(
        "any-figure",
        variants.any_figure,
        message("The card costs its printed hours, and the figure must still change buildings."),
    ),
    "one-direction": Kind("one-direction", variants.one_direction),
    "ties-skip": Kind(
        "ties-skip", rules.conversion, message("Only monks ranked below a tie earn less.")
    ),
    "carry-time": Kind("carry-time", rules.next_hour),
}
