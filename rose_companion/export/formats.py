"""A game as a file to take away. Each format is imported only once chosen."""

from collections.abc import Mapping

from ..record.document import Document
from ..text.words import Words

FORMATS = ("html", "csv", "bgsplay")


class CannotExport(Exception):
    """Its text is a sentence for the user that says why."""


def export(document: Document, kind: str, words: Words, aliases: Mapping[str, str] = {}) -> bytes:
    """`aliases` maps a spelling of a name to the one it is merged with, for BG Stats."""
    if kind not in FORMATS:
        raise CannotExport(
            words.say("A game can be exported as {formats}.", formats=words.any_of(FORMATS))
        )
    if not document.state.players:
        raise CannotExport(words.say("This record has no players, so there is nothing to export."))
    if kind == "html":
        from .report import report

        return report(document, words).encode()
    if kind == "csv":
        from .turns import table_of_turns

        # Without the mark, Excel in Taiwan reads the file as Big5.
        return table_of_turns(document, words).encode("utf-8-sig")
    if (result := document.state.result) is None:
        raise CannotExport(
            words.say("BG Stats needs the final scores, and this game is not finished yet.")
        )
    from .bgsplay import play_file

    return play_file(document, result, words, aliases).encode()
