"""The red lines that stay until a game is saved, or its record is whole."""

from ...storage.saved_game import SavedGame
from ...text.problems import explain, explain_save_error, printable
from ...text.words import Words
from ..kit.lines import Action, Line, clickable, clip, fit, indent, on, paragraph


def alarms(
    table: SavedGame, words: Words, on_unsaved: Action, on_unread: Action, width: int
) -> list[Line]:
    found: list[tuple[str, Action]] = []
    if table.save_error:
        cause = explain_save_error(table.save_error, words)
        text = words.say(
            "Not saved. {cause} Play on, or save elsewhere from the menu.", cause=cause
        )
        found.append((text, on_unsaved))
    if table.document.problem:
        text = words.say(
            "Stopped at line {line}, “{text}”. {cause} The rest is kept: the menu repairs it.",
            line=table.problem_line,
            text=clip(printable(table.document.unread[0][:60]), 30),
            cause=explain(table.document.problem, table.document.state, words),
        )
        found.append((text, on_unread))
    return [
        clickable(on("alarm", fit(line, width)), action)
        for text, action in found
        for line in indent(paragraph(text, width - 2), 1)
    ]
