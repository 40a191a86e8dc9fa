"""What went wrong with a file, or was passed over in it."""

import errno
from pathlib import Path

from ..storage.record_file import ChangedElsewhere
from ..storage.settings import SettingsDamage
from .printable import excerpt, printable
from .words import Words, message

_LONGEST_QUOTE = 60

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
    "Your mix of cards and tiles cannot be used; see {where}. It needs 30 to 200 cards with hours"
    " 0 to 5, and 30 to 200 tiles with values 2 to 6. Fix the file or delete it."
)


def explain_save_error(error: OSError | ChangedElsewhere, words: Words) -> str:
    if isinstance(error, ChangedElsewhere):
        return words.say("Another program has changed the file.")
    if isinstance(error, TimeoutError):
        return words.say("Another copy of the app is saving this game.")
    if error.errno in _SAVE_ERRORS:
        return words.say(_SAVE_ERRORS[error.errno])
    return words.say("The system reports the error {error}.", error=error_code(error))


def explain_settings_problem(trouble: SettingsDamage | OSError, path: Path, words: Words) -> str:
    file = printable(str(path))
    if isinstance(trouble, OSError):
        return words.say(
            "The settings in {file} cannot be read just now ({error}), so the defaults apply. "
            "The file is left as it is.",
            file=file,
            error=error_code(trouble),
        )
    if trouble.keys:
        sentence = message("Some settings in {file} are damaged, so they are ignored: {keys}.")
    else:
        sentence = message("The settings in {file} are damaged, so the defaults apply.")
    damage = words.say(sentence, file=file, keys=words.series(trouble.keys))
    if trouble.kept is None:
        remedy = words.say("Fix the file, or open the app to replace it.")
    else:
        remedy = words.say("The old file is kept as {name}.", name=trouble.kept.name)
    return words.sentences([damage, remedy])


def explain_ignored_title(title: str, words: Words) -> str:
    return words.say(
        "“{title}” was taken as a title and ignored.", title=excerpt(title.strip(), _LONGEST_QUOTE)
    )


def explain_ignored_remark(remark: str, words: Words) -> str:
    return words.say(
        "“{remark}” stands below the end of the game, so it was taken as a remark and ignored.",
        remark=excerpt(remark.strip(), _LONGEST_QUOTE),
    )


def error_code(error: OSError) -> str:
    """Return a name such as "ENOSPC". The system's own message may be in another language."""
    return errno.errorcode.get(error.errno or 0, type(error).__name__)
