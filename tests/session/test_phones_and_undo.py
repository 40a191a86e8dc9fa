"""What a phone takes back, and the taps that must not count after an undo or a restart."""

import pytest

from rose_companion.engine.entries import Move
from rose_companion.engine.events import DOUBLING, MEETING
from rose_companion.session.declined import Overtaken
from rose_companion.session.editing.editing import Editing
from rose_companion.session.phones.seat import Seat
from rose_companion.session.phones.sharing import Sharing
from rose_companion.text.words import Words
from tests.support.games import by_days, opening
from tests.support.phones import sharing_of
from tests.support.sessions import enter, entries, game_of

ENGLISH = Words("en")
WITH_TILES = ("red", "pigsty", 3, "red", 2, "grey", 3)
SIX = (20, 15, 15, 13, 12, 11)
REVEAL = [*opening(players=2), "end day"]
VERDICT = [*REVEAL, "reveal A grey, B grey", "set day 7"]


def seated(path, lines):
    game = game_of(path, lines)
    sharing = sharing_of(game)
    for seat in game.state.players:
        sharing.sit(seat, seat.lower() * 16)
    return game


def restarted(game, path, meanwhile=lambda game: None):
    """The app again, with what `sharing.json` holds. `meanwhile` is done without the phones."""
    old = game.sharing
    game.close()
    game = game_of(path)
    meanwhile(game)
    game.share_with(Sharing(game.companion, old.token, old.roster.as_stored, old.bookmark))
    return game


def tapped(game, letter, kind, *answers):
    """The task and the picks that a tap on Enter would send."""
    seat = Seat(game.sharing, letter)
    task = next(task for task in seat.tasks if task.kind == kind)
    picks = []
    for answer in answers:
        asked = seat.progress(task, picks, None, ENGLISH).asked
        picks.append(next(o.value for each in asked for o in each.options if o.answer == answer))
    return task.id, [*picks, seat.progress(task, picks, None, ENGLISH).confirmation.value]


def counts(game, letter, tap):
    try:
        return Seat(game.sharing, letter).pick(*tap, "", None, ENGLISH) is None
    except Overtaken:
        return False


def play(game, letter, kind, *answers):
    assert counts(game, letter, tapped(game, letter, kind, *answers))


def take_back(game, letter):
    seat = Seat(game.sharing, letter)
    seat.take_back(seat.take_back_offer.id, "")


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(
    ("lines", "kind", "answers", "told"),
    [
        (opening(), "move", WITH_TILES, "Ann took a move back. Ann: Red to the Pigsty."),
        (opening(None), "event", ["moved-monk"], "Ann took the event back."),
        (by_days(), "event", ["moved-monk"], "Ann took the event back."),
        (by_days(), "scores", [*SIX, "B", "red", 8], "Ann took the day's scores back."),
        (by_days(), "scores", [*SIX, "B", "double-conversion"], "Ann took the day's scores back."),
        (by_days(), "meeting", SIX, "Ann took the meeting back."),
    ],
)
def test_a_take_back_leaves_the_game_as_if_it_had_never_been_entered(
    path, lines, kind, answers, told, restarts
):
    game = seated(path, lines)
    before = game.state
    play(game, "A", kind, *answers)
    if restarts:
        game = restarted(game, path)
    take_back(game, "A")
    assert (game.state, entries(path)) == (before, lines)
    assert game.companion.notice.startswith(told)


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(
    ("lines", "separately", "kind", "answers"),
    [
        (opening(), "tiles pigsty red2 grey3", "move", WITH_TILES[:3]),
        (by_days(), "set clues red 9", "scores", [*SIX, "B"]),
        (by_days(), "event double-conversion", "scores", [*SIX, "B"]),
    ],
)
def test_what_was_entered_separately_stays(path, lines, separately, kind, answers, restarts):
    game = seated(path, lines)
    enter(game, separately)
    before = game.state
    play(game, "A", kind, *answers)
    if restarts:
        game = restarted(game, path)
    take_back(game, "A")
    assert game.state == before


def test_the_tiles_still_go_with_a_move_that_was_undone_redone_and_edited(path):
    game = seated(path, opening())
    enter(game, "set held C 1")
    play(game, "A", "move", *WITH_TILES)
    game.undo()
    game.redo()
    editing = Editing(game)
    editing.delete(game.document.lines.index("set held C 1"))
    assert editing.apply()
    editing = Editing(game)
    line = game.document.lines.index("red pigsty 3")
    editing.edit = editing.edit.replacing(line, [Move("red", "pigsty", 4)])
    assert editing.apply()
    enter(game, "set clues blue 9")
    take_back(game, "A")
    assert entries(path) == [*opening(), "set clues blue 9"]


def test_a_late_take_back_does_not_remove_the_move_that_took_its_place(path):
    game = seated(path, [*opening(), "tiles pigsty none", "red pigsty 3"])
    seen = Seat(game.sharing, "A").take_back_offer.id
    game.undo()
    enter(game, "blue pigsty 2")
    with pytest.raises(Overtaken):
        Seat(game.sharing, "A").take_back(seen, "")
    assert entries(path)[-1] == "blue pigsty 2"


def test_scores_cannot_be_taken_back_over_another_players_sealed_answer(path):
    game = seated(path, by_days())
    play(game, "A", "scores", *SIX, "B")
    play(game, "B", "reveal", "red")
    assert Seat(game.sharing, "A").take_back_offer is None


def events_on_offer(game):
    seat = Seat(game.sharing, "A")
    task = next(task for task in seat.tasks if task.kind == "event")
    (asked,) = seat.progress(task, [], None, ENGLISH).asked
    return [option.answer for option in asked.options]


def test_a_meeting_is_the_days_event_and_uses_its_card_until_it_is_taken_back(path):
    game = seated(path, by_days())
    held_up = tapped(game, "B", "event", "moved-monk")
    play(game, "A", "meeting", *SIX)
    assert events_on_offer(game) == [MEETING]
    assert not counts(game, "B", held_up)
    with pytest.raises(StopIteration):
        tapped(game, "A", "scores", *SIX, "B", DOUBLING)
    take_back(game, "A")
    assert "moved-monk" in events_on_offer(game)

    play(game, "A", "meeting", *SIX)
    play(game, "A", "scores", *SIX, "B")
    enter(game, "skip")
    assert MEETING not in events_on_offer(game)
    assert "meeting" not in [task.kind for task in Seat(game.sharing, "A").tasks]


def test_no_meeting_is_offered_under_another_event(path):
    game = seated(path, by_days())
    held_up = tapped(game, "B", "meeting", *SIX)
    play(game, "A", "event", "moved-monk")
    assert not counts(game, "B", held_up)


def undo(game, path):
    game.undo()
    return game


def undo_and_restart(game, path):
    return restarted(undo(game, path), path)


def restart_and_undo(game, path):
    return undo(restarted(game, path), path)


def undo_without_the_phones(game, path):
    return restarted(game, path, lambda game: game.undo())


def undo_redo_and_undo(game, path):
    game.undo()
    game.redo()
    return undo(game, path)


UNDOINGS = [undo, undo_and_restart, restart_and_undo, undo_without_the_phones, undo_redo_and_undo]


@pytest.mark.parametrize("undoing", UNDOINGS)
@pytest.mark.parametrize(
    ("lines", "kind", "anns", "bens"),
    [
        (REVEAL, "reveal", ["red"], ["blue"]),
        (VERDICT, "verdict", ["red", "blue"], ["blue", "red"]),
    ],
)
def test_an_answer_that_was_undone_is_asked_again(path, lines, kind, anns, bens, undoing):
    game = seated(path, lines)
    tap = tapped(game, "A", kind, *anns)
    assert counts(game, "A", tap)
    play(game, "B", kind, *bens)
    game = undoing(game, path)
    assert not counts(game, "A", tap)
    assert game.sharing.poll.awaited == ["A", "B"]


@pytest.mark.parametrize("undoing", UNDOINGS)
def test_a_move_that_was_held_up_does_not_count_after_an_undo(path, undoing):
    game = seated(path, [*opening(), "tiles pigsty none"])
    tap = tapped(game, "A", "move", "red", "pigsty", 3)
    enter(game, "red pigsty 3")
    game = undoing(game, path)
    assert not counts(game, "A", tap)
    play(game, "A", "move", "red", "pigsty", 3)


def test_an_answer_does_not_count_once_the_reveal_was_entered_and_undone_without_phones(path):
    def enter_and_undo(game):
        enter(game, "reveal A white, B black")
        game.undo()

    game = seated(path, REVEAL)
    tap = tapped(game, "A", "reveal", "red")
    assert not counts(restarted(game, path, enter_and_undo), "A", tap)


def test_after_a_restart_the_changed_answer_counts_and_the_first_does_not(path):
    game = seated(path, REVEAL)
    first = tapped(game, "A", "reveal", "red")
    assert counts(game, "A", first)
    Seat(game.sharing, "A").unseal()
    changed = tapped(game, "A", "reveal", "white")
    assert counts(game, "A", changed)
    game = restarted(game, path)
    assert game.sharing.poll.awaited == ["A", "B"]
    assert not counts(game, "A", first)
    assert counts(game, "A", changed)
    play(game, "B", "reveal", "blue")
    assert entries(path)[-1] == "reveal A white, B blue"


def test_tiles_that_were_held_up_do_not_count_once_play_has_gone_on(path):
    game = seated(path, opening())
    tap = tapped(game, "B", "tiles", "pigsty", "red", 2, "none")
    enter(game, "tiles pigsty red2", "red pigsty 3")
    assert not counts(game, "B", tap)
    assert game.state.tiles["pigsty"] is None
