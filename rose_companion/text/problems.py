"""Why something was refused or could not be read or saved, and what to do about it."""

import errno
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..engine.events import EVENTS
from ..engine.pieces import FIGURES
from ..engine.refusals import Reason, Refusal
from ..engine.setup import is_control
from ..engine.state import Phase, State
from ..record.encodings import OLD_ENCODINGS
from ..record.faults import Fault, Unreadable
from ..storage.record_file import ChangedElsewhere
from ..storage.settings import Damage
from .cards import card_name
from .words import Words, message

_REFUSALS = {
    Reason.GAME_OVER: message("The game is over. Undo the verdict to change anything."),
    Reason.NAMED_TWICE: message("{item} is named twice. Name each only once."),
    Reason.NO_SUCH_SEAT: message(
        "Nobody sits at {letter}. Use the letter of a player in the game."
    ),
    Reason.OUT_OF_RANGE: message("{value} is out of range. Use a number from {low} to {high}."),
    Reason.SEAT_ORDER: message("Seats are filled in order, and the next one is {letter}."),
    Reason.TABLE_FULL: message("The table is full. At most five can play."),
    Reason.TOO_LATE_TO_JOIN: message("The game has begun. Players join before the first event."),
    Reason.NAME_LENGTH: message("A name needs 1 to {longest} characters."),
    Reason.NAME_CHARACTERS: message(
        "A name cannot hold tabs or control characters. Type it again."
    ),
    Reason.NAME_TAKEN: message("Another player is called {name}. Choose a different name."),
    Reason.TOO_FEW_PLAYERS: message("The game needs two players first, as in “player A Ann”."),
    Reason.FIGURES_UNPLACED: message(
        "Not yet on the board: {figures}. Place them first, as in “place red stable”."
    ),
    Reason.TOO_MANY_TILES: message("A building holds at most two tiles."),
    Reason.TILE_VALUE: message("No tile shows {value}. Tiles show 2 to 6."),
    Reason.EVENT_PLAYED: message("“{event}” has been played already. Still to come: {events}."),
    Reason.STAYING_PUT: message("{figure} is in the {building} already. Choose another building."),
    Reason.HOURS_MISSING: message("The card's hours are missing. Add 0 to 5 after the building."),
    Reason.HOURS_RANGE: message("No card shows {hours} hours. Cards show 0 to 5."),
    Reason.HOURS_ON_OWN_CARD: message(
        "{figure} always takes {hours} hours, so leave the hours out. "
        "A building card moves him only under the house rule “Any figure”."
    ),
    Reason.HOURS_ON_SECOND_USE: message("A card's time counts once. Leave the hours out."),
    Reason.SECOND_USE_OF_OWN_CARD: message("This card can only move William or Adso again."),
    Reason.SECOND_USE_FIGURE: message("This card cannot move {figure} now. It can move {choices}."),
    Reason.SECOND_USE_BUILDING: message("This card can only bring {figure} to the {building}."),
    Reason.SPENDING_FORBIDDEN: message("Today's event forbids spending time tiles. Spend none."),
    Reason.SPEND_MORE_THAN_HELD: message(
        "{seat} cannot spend {spend}. Time tiles held before this move: {held}."
    ),
    Reason.SPEND_MORE_THAN_HOURS: message(
        "Each time tile takes one hour off the card, so at most {hours} can be spent here."
    ),
    Reason.TILES_UNKNOWN: message(
        "The tiles in the {building} are not known. Enter them first, "
        "as in “tiles {building_word} red4 blue2”."
    ),
    Reason.TAKE_MISSING: message("{figure} has two tiles there. Add “take” with {values}."),
    Reason.TAKE_ABSENT: message("{figure} has no {take} there. Take the {values}."),
    Reason.NOTHING_TO_TAKE: message(
        "{figure} has no tile to take in the {building}. Leave “take” out."
    ),
    Reason.DIRECTION_ON_MONK: message("Only William and Adso need + or −. Leave the signs out."),
    Reason.DIRECTION_MISSING: message(
        "Every monk there goes up or down. Add + or − for {figures}."
    ),
    Reason.DIRECTION_ABSENT: message(
        "{figure} is not in the {building}. Give + or − only for the monks there."
    ),
    Reason.DIRECTIONS_MIXED: message(
        "By the house rule, all monks there go the same way. Use only + or only −."
    ),
    Reason.GIVE_MISSING: message(
        "This move hands out 2 clues. Add “give” with one or two monks, as in “give red”."
    ),
    Reason.GIVE_TOO_MANY: message("There are only 2 clues. Give them to one monk or two."),
    Reason.NOTHING_TO_GIVE: message("This move hands out no clues. Leave “give” out."),
    Reason.PLAYERS_MISSING: message("Every player needs a colour. Still missing: {seats}."),
    Reason.ALREADY_REVEALED: message("{seat} has revealed {figure} before. Choose {choices}."),
    Reason.TOO_MANY_REVEALED: message("A player reveals at most three colours in a game."),
    Reason.GUESS_SELF: message("{seat} can only guess the other players."),
    Reason.GUESS_COLOUR_TWICE: message(
        "{seat} has only one marker for {figure}. Guess each colour at most once."
    ),
    Reason.MONK_SHARED: message("Two players cannot both be {figure}. Check the identity cards."),
    Reason.IDENTITY_REVEALED: message(
        "{seat} revealed not being {figure}. Choose {choices}, or correct that reveal."
    ),
    Reason.OWN_MONK_SHOWN: message("That is your own monk. Show another colour."),
    Reason.NO_CARD_FOR_FIGURE: message("No card that you can play moves {figure}."),
    Reason.NO_CARD_FOR_BUILDING: message(
        "No card that you can play takes {figure} to the {building}."
    ),
    Reason.NOT_THE_CARDS_HOURS: message(
        "Those are not your card's hours. This move needs {cards}."
    ),
    Reason.SECOND_USE_UNSAID: message("A second use starts with “again”."),
    Reason.NOT_OWN_PLAY: message(
        "In a practice game you enter only your own play. The app does the rest."
    ),
    Reason.NO_CLOCK_AT_VERDICT: message("Day 7 has no clock. Set the day first."),
}

_NOT_NOW = {
    Phase.SETUP: message("Not yet: the players, the eight figures and the first event come first."),
    Phase.EVENT: message("Not now: the day's event comes first, as in “event moved-monk”."),
    Phase.MOVE: message("Not now: the day is not over, and it is {player}'s move."),
    Phase.AGAIN: message("Not now: {player} may use the card again. Enter “again …” or “skip”."),
    Phase.REVEAL: message("Not now: a reveal is due. Enter “reveal A blue, B red …” or “skip”."),
    Phase.VERDICT: message("Not now: the six days are over. Enter the guesses and identities."),
}

_FAULTS = {
    Fault.PART_TWICE: message("“{part}” is there twice. Write it once."),
    Fault.SIGNS_MIXED: message(
        "Use one sign for all the monks, or a colour before each sign, as in “red+ blue-”."
    ),
    Fault.AMBIGUOUS_NAME: message("“{word}” fits two players. Use the seat letter."),
    Fault.BAD_DATE: message("That is not a date. Write it as in “date 2026-12-25 20:15”."),
    Fault.AMBIGUOUS_DATE: message(
        "That date could be {days}. Write the one that you mean with its year first."
    ),
    Fault.WRONG_DAY: message(
        "This line says day {day}, but the game is on day {now}. "
        "Check the heading, and the moves and hours above it."
    ),
    Fault.WRONG_MOVER: message(
        "This line says that {mover} moves, but it is {turn}'s turn. "
        "Check the name, or add the move that is missing."
    ),
    Fault.NO_ENTRY: message(
        "No line of this file is an entry of a game. A record starts with its players, "
        "as in “player A Ann”."
    ),
    Fault.VERSION_NOT_FIRST: message(
        "“rose 1” can only be a record's first entry. Remove it here."
    ),
    Fault.VERSION_UNKNOWN: message("There is no format version {version}. Write “rose 1”."),
    Fault.HAND_TOO_BIG: message("A hand holds at most {most} cards."),
    Fault.TOO_NEW: message(
        "This record is too new: it has format version {version}, and this release reads up to "
        "{newest}. Update Rose Companion."
    ),
    Fault.TOO_BIG: message("The file is over 1 MB, too big for a game record. Check its name."),
    Fault.TOO_MANY_LINES: message(
        "The file has over 20,000 lines, too many for a game record. Check its name."
    ),
    Fault.ENCODING: message(
        "The file is damaged, or in an encoding that the app does not read (see line {line}). "
        "Save it as UTF-8."
    ),
    Fault.UTF16_WITHOUT_MARK: message(
        "The file looks like UTF-16 without a byte order mark. Save it as UTF-8."
    ),
    Fault.NO_SUCH_FILE: message("There is no such file. Check its name and folder."),
    Fault.NOT_A_FILE: message("That is a folder or a device, not a file. Name a .rose file."),
    Fault.CANNOT_OPEN: message(
        "The file cannot be opened ({error}). Check its name and permissions."
    ),
    Fault.NOT_A_RECORD: message(
        "This file is not a game record, so it was left as it is. Name a .rose file or a new one."
    ),
}

_EXPECTED = {
    "entry": message(
        "A line is a move such as “red library 3”, or starts with a word like “event”."
    ),
    "figure": message("A figure comes here: a monk's colour, William or Adso."),
    "monk": message("A monk's colour comes here: white, grey, black, blue, red or orange."),
    "receiver": message("The monk who gets the clues comes here, with no sign after him."),
    "building": message("A building comes here, such as “library” or its key “l”."),
    "event": message("An event comes here, such as “moved-monk”."),
    "rule": message("A house rule comes here: any-figure, one-direction, ties-skip or carry-time."),
    "field": message(
        "What to correct comes here: suspicion, clues, hour, day, turn, held, cards, revealed, "
        "event or played."
    ),
    "seat": message("A player's seat letter or name comes here."),
    "letter": message("A seat letter from A to E comes before the name, as in “player A Ann”."),
    "number": message("A whole number, 0 or more, comes here."),
    "tile": message("A tile such as “red4” comes here, or “none”."),
    "card": message("A card comes here, such as “library 3”, “blue 2” or “william”."),
    "hours": message("The card's hours, 0 to 5, come here."),
    "sign": message("A + or − comes here."),
    "switch": message("“on” or “off” comes here."),
    "part": message("A move can go on with “take”, “spend”, “give”, or a colour with + or −."),
    "end": message("The entry ends before it. Start a comment with #."),
}

_SAVE_ERRORS = {
    errno.ENOSPC: message("The disk is full."),
    errno.EDQUOT: message("The disk is full."),
    errno.EACCES: message("The file or its folder is read-only."),
    errno.EPERM: message("The file or its folder is read-only."),
    errno.EROFS: message("The file or its folder is read-only."),
    errno.EFBIG: message("The file is over its size limit."),
    errno.EBUSY: message("Another program is using the file."),
    errno.EISDIR: message("A folder has that name."),
    errno.ENAMETOOLONG: message("That name is too long for a file."),
    errno.EINVAL: message("A file's name cannot hold some of those characters."),
    errno.ENOENT: message("Its folder does not exist."),
    errno.ENOTDIR: message("Its folder cannot be made."),
    errno.EEXIST: message("Its folder cannot be made."),
}


BAD_MIX = message(
    "Your mix of cards and tiles cannot be used; see {where}. It needs 30 to 200 cards with "
    "hours 0 to 5, and as many tiles with values 2 to 6. Mend the file or delete it."
)


def printable(text: str) -> str:
    """Someone's text with nothing left in it that a terminal would obey."""
    return "".join("?" if is_control(c) else c for c in text.replace("\t", " "))


def excerpt(text: str, length: int) -> str:
    return printable(text if len(text) <= length else text[: length - 1].rstrip() + "⋯")


def explain(problem: Refusal | Unreadable, state: State, words: Words) -> str:
    if isinstance(problem, Unreadable):
        return printable(_explain_fault(problem, state, words))
    if problem.reason == Reason.NOT_NOW:
        return words.say(
            _NOT_NOW[problem.values["phase"]], player=words.names(state).get(state.turn)
        )
    return words.say(_REFUSALS[problem.reason], **_worded(problem.values, state, words))


def explain_save_error(error: OSError | ChangedElsewhere, words: Words) -> str:
    if isinstance(error, ChangedElsewhere):
        return words.say("Another program has changed the file.")
    if isinstance(error, TimeoutError):
        return words.say("Another copy of the app is saving this game.")
    if error.errno in _SAVE_ERRORS:
        return words.say(_SAVE_ERRORS[error.errno])
    return words.say("The system reports the error {error}.", error=_code(error))


def explain_settings(trouble: Damage | OSError, path: Path, words: Words) -> str:
    file = printable(str(path))
    if isinstance(trouble, OSError):
        return words.say(
            "The settings in {file} cannot be read just now ({error}), so the defaults apply. "
            "The file is left as it is.",
            file=file,
            error=_code(trouble),
        )
    if trouble.keys:
        sentence = message("Some settings in {file} are damaged and count as not set: {keys}.")
    else:
        sentence = message("The settings in {file} are damaged, so the defaults apply.")
    said = words.say(sentence, file=file, keys=words.series(trouble.keys))
    if trouble.kept is None:
        return words.sentences([said, words.say("Mend the file, or open the app to replace it.")])
    kept = words.say("The old file is kept as {name}.", name=trouble.kept.name)
    return words.sentences([said, kept])


def explain_encoding(encoding: str, words: Words) -> str:
    return words.say(
        "The file is not UTF-8, so it was read as {encoding}. "
        "If the names look wrong, save it as UTF-8.",
        encoding=OLD_ENCODINGS[encoding],
    )


def explain_title(title: str, words: Words) -> str:
    return words.say(
        "“{title}” was taken as a title and ignored.", title=excerpt(title.strip(), 60)
    )


def _code(error: OSError) -> str:
    return errno.errorcode.get(error.errno or 0, type(error).__name__)


def _explain_fault(problem: Unreadable, state: State, words: Words) -> str:
    values = problem.values
    if problem.fault == Fault.CANNOT_OPEN:
        values = {"error": _code(values["error"])}
    elif problem.fault == Fault.WRONG_MOVER:
        values = {key: words.names(state)[seat] for key, seat in values.items()}
    elif problem.fault == Fault.AMBIGUOUS_DATE:
        values = {"days": words.any_of(map(words.date, values["days"]))}
    if problem.fault in _FAULTS:
        return words.say(_FAULTS[problem.fault], **values)
    expected = words.say(_EXPECTED[values["expected"]])
    if problem.fault == Fault.MISSING_WORD:
        return words.sentences([words.say("The entry is not finished."), expected])
    if any(map(is_control, values["word"])):
        return words.say("The line holds a control character. Remove it, or type the line again.")
    if values["suggestion"]:
        return words.say("“{word}” is not understood. Did you mean “{suggestion}”?", **values)
    return words.sentences([words.say("“{word}” is not understood.", **values), expected])


def _worded(values: Mapping[str, Any], state: State, words: Words) -> dict[str, object]:
    worded: dict[str, object] = {}
    for key, value in values.items():
        match key:
            case "figure":
                value = words.figure(value)
            case "figures":
                value = words.all_of(map(words.figure, value))
            case "choices":
                value = words.any_of(map(words.figure, value))
            case "building":
                worded["building_word"] = words.spelling("building", value)
                value = words.building(value)
            case "seat":
                value = words.names(state)[value]
            case "seats":
                value = words.all_of(words.names(state)[seat] for seat in value)
            case "event":
                value = words.title(value)
            case "events":
                value = words.series(map(words.title, value))
            case "cards":
                value = words.any_of(card_name(card, words) for card in value)
            case "values":
                value = words.any_of(value)
            case "item" if value in FIGURES:
                value = words.figure(value)
            case "item" if value in EVENTS:
                value = words.title(value)
        worded[key] = value
    return worded
