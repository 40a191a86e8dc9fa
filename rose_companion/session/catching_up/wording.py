"""The check's values and differences in words."""

from ...engine.pieces import DAY_HOURS, MONKS
from ...engine.state import Phase, State
from ...text.words import Words, message
from .board_check import BoardCheck
from .spots import HOUR, NO_TILES, TILE_BY_TEXT, TURN, UNKNOWN_TILES, Spot, text_at

_LABELS = {
    "day": message("Day"),
    "hour": message("Hour"),
    "turn": message("Turn"),
    "event": message("Event"),
    "place": message("{subject}'s building"),
    "suspicion": message("{subject}'s suspicion"),
    "clues": message("{subject}'s clues"),
    "held": message("{subject}'s time tiles"),
    "cards": message("{subject}'s event cards"),
    "revealed": message("{subject}'s reveal"),
    "tiles": message("Tiles in the {subject}"),
}


def spot_label(spot: Spot, state: State, words: Words) -> str:
    if spot.field == "tiles":
        subject = words.building(spot.subject)
    elif spot.subject in state.players:
        subject = words.names(state)[spot.subject]
    else:
        subject = words.figure(spot.subject) if spot.subject else ""
    return words.say(_LABELS[spot.field], subject=subject)


def value_label(spot: Spot, text: str, state: State, words: Words) -> str:
    if not text or text == UNKNOWN_TILES:
        return "-" if spot.field == "revealed" else "?"
    match spot.field:
        case "turn":
            return words.names(state)[text]
        case "event":
            return words.title(text)
        case "place":
            return words.building(text)
        case "revealed":
            return words.figure(text)
        case "tiles" if text == NO_TILES:
            return "-"
        case "tiles":
            return " ".join(_tile_label(part, words) for part in text.split())
    return text


def _tile_label(text: str, words: Words) -> str:
    if text in TILE_BY_TEXT:
        return words.tile(TILE_BY_TEXT[text])
    return f"{words.colour(text)}?" if text in MONKS else text


def describe_differences(check: BoardCheck, words: Words) -> list[str]:
    """Return a phrase for each value that differs, such as "Red's clues 5›8"."""
    believed = check.believed
    phrases = []
    for spot in check.changed_spots():
        before = value_label(spot, text_at(believed, spot), believed, words)
        after = value_label(spot, check.text(spot), believed, words)
        phrases.append(f"{spot_label(spot, believed, words)} {before}›{after}")
    return phrases


def describe_consequences(check: BoardCheck, words: Words) -> list[str]:
    """Return a sentence for what entering the form does besides setting its values."""
    state = check.game.state
    names = words.names(state)
    sentences = []
    if state.phase == Phase.AGAIN and check.changed_spots():
        sentences.append(words.say("{player} uses the card only once.", player=names[state.turn]))
    if HOUR in check.spots and check.text(HOUR) == str(DAY_HOURS):
        last_mover = names[state.seat_after(check.text(TURN), -1)]
        sentences.append(
            words.say("This ends the day, and {player} takes the event card.", player=last_mover)
        )
    return sentences
