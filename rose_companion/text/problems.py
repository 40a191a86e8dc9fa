"""Why a line was refused or could not be read, and what to do about it."""

from collections.abc import Mapping

from ..engine.refusals import Refusal
from ..engine.setup import is_control
from ..engine.state import State
from ..record.faults import Fault, Unreadable
from .file_trouble import error_code
from .printable import excerpt, printable
from .refusal_text import explain_refusal
from .words import Words, message

_FAULTS = {
    Fault.NOT_WHOLE: message(
        "“{word}” is not a whole number. Put a space between one number and the next."
    ),
    Fault.PART_TWICE: message("“{part}” is there twice. Write it once."),
    Fault.SIGNS_MIXED: message(
        "Use one sign for all the monks, or a colour before each sign, as in “red+ blue-”."
    ),
    Fault.AMBIGUOUS_NAME: message("“{word}” fits two players. Use the seat letter."),
    Fault.BAD_DATE: message("That is not a date. Write it as in “date 2026-12-25 20:15”."),
    Fault.AMBIGUOUS_DATE: message("That date could be {days}. Write it again with the year first."),
    Fault.WRONG_DAY: message(
        "This line says day {day}, but the game is on day {now}. "
        "Check the heading, and the moves and hours above it."
    ),
    Fault.WRONG_MOVER: message(
        "This line says that {mover} moves, but it is {turn}'s turn. "
        "Check the name, or add the move that is missing."
    ),
    Fault.NO_ENTRY: message(
        "Nothing in this file looks like a game. A record starts with its players, as in “player "
        "A Ann”."
    ),
    Fault.VERSION_NOT_FIRST: message(
        "The version line can only be a record's first entry. Remove it here."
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
        "Line {line} does not fit the file's encoding. The file is damaged, or --encoding names "
        "the wrong one. Save it as UTF-8."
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
        "Say what to correct: suspicion, clues, hour, day, turn, held, cards, revealed, event or "
        "played."
    ),
    "seat": message("A player's seat letter or name comes here."),
    "letter": message("A seat letter from A to E comes before the name, as in “player A Ann”."),
    "number": message("A whole number, 0 or more, comes here."),
    "tile": message("A tile such as “red4” comes here, or “none”."),
    "card": message("A card comes here, such as “library 3”, “blue 2” or “william”."),
    "hours": message("The card's hours, 0 to 5, come here."),
    "sign": message("A + or − comes here."),
    "tracking": message("“moves” or “days” comes here."),
    "switch": message("“on” or “off” comes here."),
    "part": message("A move can go on with “take”, “spend”, “give”, or a colour with + or −."),
    "no more": message(
        "The line was complete without it. Delete it, or check the numbers before it."
    ),
    "end": message("The entry was complete without it. To add a comment, start it with #."),
}


def explain_problem(problem: Refusal | Unreadable, state: State, words: Words) -> str:
    if isinstance(problem, Unreadable):
        return printable(_explain_fault(problem, state, words))
    return explain_refusal(problem, state, words)


def _explain_not_utf8(line: int, spellings: Mapping[str, str], words: Words) -> str:
    sentences = [
        words.say(
            "Line {line} is not UTF-8. Name the file's encoding with --encoding, or save it as "
            "UTF-8.",
            line=line,
        )
    ]
    for encoding, text in spellings.items():
        reads = words.say(
            "With --encoding {name} it reads “{text}”.",
            name=encoding.lower(),
            text=excerpt(text.strip(), 60),
        )
        sentences.append(reads)
    return words.sentences(sentences)


def _explain_fault(problem: Unreadable, state: State, words: Words) -> str:
    values = problem.values
    if problem.fault == Fault.NOT_UTF8:
        return _explain_not_utf8(values["line"], values["spellings"], words)
    if problem.fault in _FAULTS:
        return words.say(_FAULTS[problem.fault], **_values_in_words(problem, state, words))
    expected = words.say(_EXPECTED[values["expected"]])
    if problem.fault == Fault.MISSING_WORD:
        return words.sentences([words.say("The entry is not finished."), expected])
    return _explain_unknown_word(values["word"], values["suggestion"], expected, words)


def _values_in_words(problem: Unreadable, state: State, words: Words) -> Mapping[str, object]:
    """Return the fault's values as its sentence shows them."""
    values = problem.values
    match problem.fault:
        case Fault.CANNOT_OPEN:
            return {"error": error_code(values["error"])}
        case Fault.WRONG_MOVER:
            # The line may name a seat that nobody has, which then goes by its letter.
            names = words.names(state)
            return {key: names.get(seat, seat) for key, seat in values.items()}
        case Fault.AMBIGUOUS_DATE:
            return {"days": words.any_of(map(words.date, values["days"]))}
    return values


def _explain_unknown_word(word: str, suggestion: str | None, expected: str, words: Words) -> str:
    if any(is_control(character) for character in word):
        return words.say("The line holds a control character. Remove it, or type the line again.")
    if suggestion:
        return words.say(
            "“{word}” is not understood. Did you mean “{suggestion}”?",
            word=word,
            suggestion=suggestion,
        )
    return words.sentences([words.say("“{word}” is not understood.", word=word), expected])
