"""What a table needs in order to pack a game away, and to set it up again."""

from collections.abc import Sequence

from ..engine.entries import Convert, EndDay, Move, Reveal
from ..engine.events import EVENTS
from ..engine.game import Step
from ..engine.pieces import LAST_DAY, REVEAL_DAYS
from ..engine.state import Phase, State
from .words import Words, message

_LAST_MOVES = 3


PACKING_REMINDER = message(
    "Put each player's hand and identity card in a bag of their own. The app does not know them."
)
UNPACKING_REMINDER = message("Give each player back their own hand and identity card.")


def game_notes(state: State, words: Words) -> list[str]:
    event, rules = state.event, words.series(map(words.title, sorted(state.house_rules)))
    said = [
        words.say("{title}: {text}", title=words.title(event), text=words.text(event))
        if event
        else "",
        _row_of_cards(state, words),
        words.say("House rules: {rules}", rules=rules) if rules else "",
    ]
    return list(filter(None, said))


def _row_of_cards(state: State, words: Words) -> str:
    """The event and reveal cards that are not in anybody's hands."""
    if state.phase == Phase.VERDICT:
        return words.say("No event or reveal cards are left.")

    events = LAST_DAY - state.day + (not state.event)
    reveals = [str(day) for day in REVEAL_DAYS if day >= state.day - (state.phase == Phase.REVEAL)]
    said = [
        words.plural(
            "{count} event card lies face down.", "{count} event cards lie face down.", events
        )
        * bool(events),
        words.plural(
            "A reveal card follows day {days}.",
            "Reveal cards follow days {days}.",
            len(reveals),
            days=words.all_of(reveals),
        )
        * bool(reveals),
    ]
    if state.earlier_events:
        titles = words.series(
            words.title(event) for event in EVENTS if event in state.earlier_events
        )
        said.append(words.say("Events of earlier days: {events}.", events=titles))
    return words.sentences(said)


def unknown_board_warning(state: State, words: Words) -> str:
    if state.phase == Phase.VERDICT:
        return ""
    if state.is_by_days or state.unplaced:
        return words.say(
            "The app does not know the figures, the tiles, or what has happened since the last "
            "scores. "
            "Take a photo of the board, or write them on the printed page."
        )
    if None in state.tiles.values():
        return words.say("The tiles marked ? were never entered. Note them, or take a photo.")
    return ""


def last_moves(steps: Sequence[Step]) -> list[Step]:
    """Or the last days' scores, where those are all that was entered."""
    told = [step for step in steps if isinstance(step.entry, Move | EndDay | Convert | Reveal)]
    return told[-_LAST_MOVES:]
