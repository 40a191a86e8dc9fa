"""Seats, secret answers, news and the laptop's own line in a shared game, with no server."""

import multiprocessing
from itertools import chain

import pytest

from rose_companion.engine.ballots import Ballot
from rose_companion.engine.cards import Card
from rose_companion.engine.entries import Correct, Move, Tiles, TurnUp
from rose_companion.engine.pieces import Tile
from rose_companion.prompt.pending_entries import EntryKind
from rose_companion.session.editing.editing import Editing
from rose_companion.session.phones.seat import LaptopBallot, Seat
from rose_companion.text.words import Words
from rose_companion.web.private_view import private_view
from rose_companion.web.public_view import public_view
from tests.support.games import opening
from tests.support.phones import eventually, sharing_of
from tests.support.sessions import enter, game_of

ENGLISH = Words("en")
ANN, BEN = "a" * 16, "b" * 16
REFILL = Tiles("library", (Tile("blue", 2), Tile("grey", 3)))


def answer(ballot, monk):
    assert not ballot.pick(f"WhatIsShown:{monk}", ENGLISH)
    assert ballot.pick(ballot.progress(ENGLISH).confirmation.value, ENGLISH)


def test_whoever_takes_a_freed_seat_never_sees_the_ballot_cast_for_it_before(path):
    sharing = sharing_of(game_of(path, [*opening(), "end day"]))
    sharing.sit("A", ANN)
    sharing.sit("B", BEN)
    sharing.cast("B", Ballot("blue"))
    assert "Blue" in Seat(sharing, "B").sealed(ENGLISH)
    sharing.free("B")
    assert "B" in sharing.poll.awaited

    answer(LaptopBallot(sharing, "B"), "red")
    assert "B" not in sharing.poll.awaited
    sharing.sit("B", BEN)
    assert Seat(sharing, "B").sealed(ENGLISH) == "" and "B" in sharing.poll.awaited


def test_an_answer_given_on_the_laptop_can_be_changed_until_all_are_in(path):
    sharing = sharing_of(game := game_of(path, [*opening(players=2), "end day"]))
    sharing.sit("A", ANN)
    answer(LaptopBallot(sharing, "B"), "red")
    assert "Change Ben's answer" in [option.label for option in game.prompt.menu.options]
    answer(LaptopBallot(sharing, "B"), "grey")
    assert game.loss()
    sharing.cast("A", Ballot("red"))
    assert (game.state.players["B"].revealed, game.loss()) == (("grey",), "")


async def test_a_search_that_dies_says_so_on_the_phone_too(path):
    sharing = sharing_of(game_of(path, opening()))
    sharing.sit("A", ANN)
    (seat := Seat(sharing, "A")).ask_for_advice("red", [Card()])
    for process in multiprocessing.active_children():
        process.kill()
    await eventually(lambda: not seat.person.advising.view(ENGLISH).is_thinking)
    assert "The assistant stopped" in private_view(seat, ENGLISH)["advice"]["status"]


@pytest.mark.parametrize(
    ("names", "seat"),
    [({"A": "Anna"}, "A"), ({"A": "Ben", "B": "Ann"}, "B"), ({"A": "小美", "C": "ANN"}, "C")],
)
def test_a_phone_stays_with_its_owner_when_names_are_corrected_or_swapped(path, names, seat):
    sharing = sharing_of(game := game_of(path, opening()))
    sharing.sit("A", ANN)
    (editing := Editing(game)).rename({**game.state.names, **names})
    assert editing.apply()
    assert (sharing.roster.seat_of(ANN), sharing.roster.seated[seat].number) == (seat, 0)


SET_UP, EMPTIED = opening(None), [*opening(), "tiles library red4", "red library 3"]
A_MOVE = Move("grey", "pigsty", 2)


@pytest.mark.parametrize(
    ("lines", "typed", "from_a_phone", "then", "entered"),
    [
        (SET_UP, "r4b2 g3", TurnUp("moved-monk"), "w5", "grey 3 white 5"),
        ([*EMPTIED[:-1], "tiles pigsty none", EMPTIED[-1]], "b2g", A_MOVE, "3", "blue 2 grey 3"),
        (EMPTIED, "bl2", REFILL, "", "library 2"),
        (EMPTIED, "set clues red 7", REFILL, "", "set clues red 7"),
        ([*opening(), "tiles library red4 blue2"], "bl", Correct("held", 1, "B"), "2", "library 2"),
    ],
)
def test_the_laptops_line_outlasts_an_entry_that_it_does_not_conflict_with(
    path, lines, typed, from_a_phone, then, entered
):
    sharing = sharing_of(game := game_of(path, lines))
    game.type(typed)
    sharing.enter([from_a_phone])
    assert (game.prompt.text, game.companion.notice) == (typed, "")
    game.enter(then)
    assert entered.replace(" ", "") in game.document.lines[-1].replace(" ", "")


@pytest.mark.parametrize(
    ("lines", "typed", "from_a_phone"),
    [
        (EMPTIED, "b2g", REFILL),
        (SET_UP, "event moved-monk", TurnUp("card-twice")),
        ([*EMPTIED, "tiles pigsty none"], "blue pig", A_MOVE),
        ([*EMPTIED, "tiles pigsty none"], "blue pigsty 2", A_MOVE),
    ],
)
def test_the_laptops_line_is_cleared_by_an_entry_that_takes_its_place(
    path, lines, typed, from_a_phone
):
    sharing = sharing_of(game := game_of(path, lines))
    game.type(typed)
    sharing.enter([from_a_phone])
    assert game.prompt.text == "" and "made an entry first" in game.companion.notice


def test_tiles_that_are_being_entered_a_building_at_a_time_go_on_after_the_first_event(path):
    sharing = sharing_of(game := game_of(path, SET_UP))
    game.enter("r4b2")
    sharing.enter([TurnUp("moved-monk")])
    for _ in range(2):
        assert game.prompt.parsed.kind == EntryKind.TILES
        game.enter("g3w5")
    sharing.enter([Move("william", "library")])
    assert game.prompt.parsed.kind == EntryKind.MOVE


def test_an_edit_on_the_laptop_outlasts_a_move_made_meanwhile(path):
    sharing = sharing_of(game := game_of(path, [*EMPTIED, "tiles pigsty none"]))
    editing = Editing(game)
    editing.edit = editing.edit.replacing(
        game.document.lines.index("red library 3"), [Move("red", "library", 1)]
    )
    sharing.enter([A_MOVE])
    assert editing.apply() and (game.state.hour, game.state.turn) == (3, "C")


def test_an_edit_that_changes_the_turn_does_not_give_a_phones_move_to_another_player(path):
    sharing = sharing_of(game := game_of(path, [*EMPTIED, "tiles pigsty none"]))
    editing = Editing(game)
    editing.set_turn("C")
    sharing.enter([A_MOVE], "B")
    as_played = path.read_text("utf-8")
    assert not editing.apply()
    assert "your edit was not applied" in game.companion.notice
    assert path.read_text("utf-8") == as_played
    assert game.document.steps[-1].before.turn == "B"


def news_of(game):
    news = public_view(game.sharing, ENGLISH)["news"]
    return news and (" ".join(chain(*news["amendments"])), " ".join(news["changes"]))


def test_phones_are_told_of_an_undo_an_edit_and_a_correction_but_not_of_play(path):
    sharing_of(game := game_of(path, [*opening(), "tiles library red4 blue2", "tiles pigsty none"]))
    enter(game, "red library 3")
    assert news_of(game) is None
    game.undo()
    told, changes = news_of(game)
    assert told == "Undone: Ann: Red to the Library." and "6" in changes and "10" in changes

    enter(game, "red library 2")
    assert news_of(game) is None
    enter(game, "set clues blue 9")
    assert news_of(game)[0].startswith("Correction:") and "Undone" not in news_of(game)[0]

    enter(game, "grey pigsty 1")
    editing, line = Editing(game), game.document.lines.index("red library 2")
    editing.edit = editing.edit.replacing(line, [Move("red", "library", 4)])
    editing.apply()
    assert all(part in news_of(game)[0] for part in ("Before:", "0 + 2 = 2", "Now:", "0 + 4 = 4"))
    (editing := Editing(game)).delete(game.document.lines.index("set clues blue 9"))
    editing.apply()
    assert "An earlier entry was deleted" in news_of(game)[0]

    game.sharing.enter([Move("white", "pigsty", 1)])
    assert news_of(game) is None
