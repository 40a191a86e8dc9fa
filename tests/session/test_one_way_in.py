"""However a game is changed, it is saved, and its subscribers hear what changed and who did it."""

from rose_companion.engine.entries import Correct, Move
from rose_companion.record.edit.bookkeeping import with_entries
from rose_companion.session.editing.editing import Editing
from rose_companion.session.phones.seat import Seat
from rose_companion.storage.changes import Author
from tests.practice.games import begin, use_quick_bots
from tests.support.games import opening
from tests.support.phones import sharing_of
from tests.support.sessions import enter, game_of, paste

GAME = [*opening(), "tiles library red4 blue2"]
A_MOVE = Move("red", "library", 3)


def listen_to(game):
    """The list that the game's changes go into. Each must be on the disk by then."""
    changes = []

    def on_change(change):
        assert game.autosave.path.read_text("utf-8") == change.after.text
        changes.append(change)

    game.saved.subscribers.append(on_change)
    return changes


def test_a_phones_move_wakes_the_coach_as_a_typed_one_does(path):
    typed = game_of(path.with_name("typed.rose"), GAME)
    enter(typed, "rl3")
    assert typed.coach.tip
    typed.companion.change_settings(coached=[])

    tapped = game_of(path, GAME)
    sharing_of(tapped).enter([A_MOVE], "A")
    assert tapped.coach.tip == typed.coach.tip
    assert list(tapped.companion.settings.coached) == [typed.coach.tip.rule]


def test_a_move_that_is_taken_back_silences_the_coach(path):
    game = game_of(path, GAME)
    sharing_of(game).enter([A_MOVE], "A")
    game.undo()
    assert game.coach.tip is None


def test_every_change_at_the_table_is_saved_and_announced_with_its_author(path):
    game = game_of(path, GAME)
    sharing = sharing_of(game)
    changes = listen_to(game)

    sharing.enter([A_MOVE], "A")
    seat = Seat(sharing, "A")
    seat.take_back(seat.take_back_offer.id, "a tap")
    enter(game, "rl3")
    paste(game, "set clues red 6\nset clues red 7\nset clues red 8\n")
    game.undo()
    game.turn_assistant_off()
    editing = Editing(game)
    editing.delete(game.document.lines.index("set clues red 6"))
    editing.apply()
    path.write_text(game.document.text + "set clues blue 9\n", "utf-8")
    game.tick()

    assert [(change.author, change.seat) for change in changes] == [
        (Author.PHONE, "A"),
        (Author.PHONE_UNDO, "A"),
        (Author.PROMPT, ""),
        (Author.PROMPT, ""),
        (Author.PASTE, ""),
        (Author.UNDO, ""),
        (Author.FORM, ""),
        (Author.EDIT, ""),
        (Author.OTHER_PROGRAM, ""),
    ]
    assert [len(change.added_steps) for change in changes] == [1, 0, 1, 1, 2, 0, 0, 0, 1]


def test_a_bots_move_is_announced_too(path, monkeypatch):
    use_quick_bots(monkeypatch)
    begin(path, 60)
    game = game_of(path)
    while game.takes_text:
        game.enter()
    changes = listen_to(game)
    game.enter()
    assert [change.author for change in changes] == [Author.BOT]


def test_a_form_with_several_corrections_is_one_step_of_undo(path):
    game = game_of(path, GAME)
    before = game.state
    corrections = [Correct("clues", 9, "red"), Correct("suspicion", 3, "blue")]
    assert game.change(with_entries(game.document, corrections))
    assert (game.state.clues["red"], game.state.suspicion["blue"]) == (9, 3)
    game.undo()
    assert game.state == before
