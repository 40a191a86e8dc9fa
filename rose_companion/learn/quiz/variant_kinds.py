"""For each event and house rule, the easier first: what makes its case, and its point."""

from collections.abc import Callable

from ...text.words import message
from . import rule_cases as rules
from . import variant_cases as variants
from .boards import QuizBoard
from .cases import Case

_Kinds = dict[str, tuple[Callable[[QuizBoard], Case], str]]

EVENT_KINDS: _Kinds = {
    "moved-monk": (
        variants.moved_monk,
        message("Only a monk who is moved gains the clue. William and Adso are not monks."),
    ),
    "library-clues": (
        variants.library_clues,
        message(
            "Only a monk who is moved to the {library} gains the clues, not one who is there "
            "already."
        ),
    ),
    "empty-building": (
        variants.empty_building,
        message("A building is empty only if no figure is in it, not even William or Adso."),
    ),
    "crowded-building": (
        variants.crowded_building,
        message(
            "When a monk joins other monks, each of them gains a clue, and so does he. William "
            "and Adso do not count."
        ),
    ),
    "no-time-tiles": (
        variants.no_time_tiles,
        message("Tiles cannot be spent today, but they are still taken."),
    ),
    "church-discard": (
        variants.church_discard,
        message(
            "When a monk is moved to the {church}, each of the other players returns a tile, if "
            "they have one."
        ),
    ),
    "hours-as-suspicion": (
        variants.hours_as_suspicion,
        message(
            "A monk who is moved gains all the card's hours as suspicion, even if tiles are "
            "spent. Moving William or Adso adds none."
        ),
    ),
    "double-investigators": (
        variants.double_investigators,
        message(
            "William and Adso are twice as strong today, but William still changes only clues, "
            "and Adso only suspicion."
        ),
    ),
    "double-conversion": (
        variants.double_conversion,
        message("Today's conversion gives twice as many clues. Nothing else is doubled."),
    ),
    "most-suspicious": (
        variants.most_suspicious,
        message(
            "Suspicion is compared after the move. If monks tie for the most, each gains a clue."
        ),
    ),
    "beside-william": (
        variants.beside_william,
        message("The 2 clues are handed out only when a monk is moved to William's building."),
    ),
    "william-allocates": (
        variants.william_allocates,
        message("The 2 clues are handed out only when William himself is moved."),
    ),
    "card-twice": (
        variants.card_twice,
        message(
            "A monk card moves the same monk again, and a building card brings a second "
            "monk. The hours count once."
        ),
    ),
    "william-meets-adso": (
        variants.william_meets_adso,
        message(
            "There is an extra conversion only if William is moved to Adso, or Adso to William. "
            "Suspicion then returns to {suspicion}."
        ),
    ),
}
HOUSE_RULE_KINDS: _Kinds = {
    "any-figure": (
        variants.any_figure,
        message(
            "A building card can move William or Adso to another building, and it takes "
            "the hours printed on it."
        ),
    ),
    "one-direction": (
        variants.one_direction,
        message("The monks in the building must all go up, or all go down."),
    ),
    "ties-skip": (
        rules.conversion,
        message(
            "Monks who tie get the same clues, and those below them skip a place in the order."
        ),
    ),
    "carry-time": (
        rules.next_hour,
        message("The hours past {hours} count towards the next day."),
    ),
}
