"""Sessions with no screen, and what a front end would have to show of them."""

import rose_companion
from rose_companion.prompt.pasting import pasted_lines
from rose_companion.session.companion import Companion
from rose_companion.session.library.opening import (
    open_game,
    record_of_board,
    save_new_game,
    starting_board,
)


def game_of(path, lines=None, lang="en"):
    """The game in this file, after writing these lines to it."""
    if lines is not None:
        path.write_text(lines if isinstance(lines, str) else "\n".join(lines) + "\n", "utf-8")
    return open_game(Companion(lang), path)


def new_game(companion, names, rules=()):
    """A game that has just been started and saved, with no form."""
    return save_new_game(companion, record_of_board(starting_board(names, rules)))


def enter(session, *lines):
    for line in lines:
        session.companion.notice = ""
        for character in line:
            session.type(character)
        session.enter()


def paste(session, text):
    session.paste(pasted_lines(text))


def pick(session, label):
    """The answer with this label, or else the first whose label holds it."""
    options = session.view().menu.options
    found = [o for o in options if o.label == label] or [o for o in options if label in o.label]
    assert found, f"{label!r} is not among {[option.label for option in options]}"
    return session.pick(found[0])


def offered(session):
    return [option.answer for option in session.view().menu.options if option.answer is not None]


def said(session):
    """Every sentence of its view. An error is marked as on the screen."""
    view = session.view()
    notes = ("✗ " * (note.tone == "error") + note.text for note in view.notes)
    return " ".join([session.companion.notice, *notes, view.menu.question, view.hint])


def replayed(game):
    """What `replay --json` says of its file."""
    return rose_companion.replay(game.autosave.path)


def entries(path):
    lines = path.read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith(("#:", "rose"))]
