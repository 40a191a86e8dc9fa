"""What a table needs in order to pack a game away, and to set it up again."""

from collections.abc import Sequence

from ..engine.entries import Convert, EndDay, Move, Reveal
from ..engine.events import EVENTS
from ..engine.game import Step
from ..engine.pieces import LAST_DAY, REVEAL_DAYS
from ..engine.state import Phase, State
from .facts import describe_event
from .words import Words, message

_LAST_MOVES = 3


PACKING_REMINDER = message(
    "Put each player's hand and identity card in a bag of their own. The app does not know them."
)
UNPACKING_REMINDER = message("Give each player back their own hand and identity card.")


def game_notes(state: State, words: Words) -> list[str]:
    """Return paragraphs on today's event, the cards still to come, and the house rules."""
    notes = []
    if state.event:
        notes.append(describe_event(state.event, words))
    if row_of_cards := _describe_row_of_cards(state, words):
        notes.append(row_of_cards)
    if state.house_rules:
        rules = words.series(map(words.title, sorted(state.house_rules)))
        notes.append(words.say("House rules: {rules}", rules=rules))
    return notes


def _describe_row_of_cards(state: State, words: Words) -> str:
    """Describe the event and reveal cards that are not in anybody's hands."""
    if state.phase == Phase.VERDICT:
        return words.say("No event or reveal cards are left.")
    sentences = []
    if face_down := _count_face_down_events(state):
        sentences.append(
            words.plural(
                "{count} event card lies face down.",
                "{count} event cards lie face down.",
                face_down,
            )
        )
    if reveal_days := _reveal_days_left(state):
        sentences.append(
            words.plural(
                "A reveal card follows day {days}.",
                "Reveal cards follow days {days}.",
                len(reveal_days),
                days=words.all_of(reveal_days),
            )
        )
    if state.earlier_events:
        titles = [words.title(event) for event in EVENTS if event in state.earlier_events]
        events = words.series(titles)
        sentences.append(words.say("Events of earlier days: {events}.", events=events))
    return words.sentences(sentences)


def _count_face_down_events(state: State) -> int:
    later_days = LAST_DAY - state.day
    return later_days if state.event else later_days + 1


def _reveal_days_left(state: State) -> list[int]:
    # While a reveal is due, the day that it follows is over already.
    first_day = state.day - 1 if state.phase == Phase.REVEAL else state.day
    return [day for day in REVEAL_DAYS if day >= first_day]


def unknown_board_warning(state: State, words: Words) -> str:
    """Say what the table must note down because the app does not know it, or return ""."""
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
    """Return the last few moves, reveals and days' scores, to remind the table where it was."""
    plays = [step for step in steps if isinstance(step.entry, Move | EndDay | Convert | Reveal)]
    return plays[-_LAST_MOVES:]
