"""Seats, secret answers and advice in a shared game, with no server."""

import multiprocessing

from rose_companion.engine.cards import Card
from rose_companion.session.seat import LaptopBallot, Seat
from rose_companion.text.words import Words
from rose_companion.web.views import private_view
from tests.support.games import opening
from tests.support.phones import eventually
from tests.support.sessions import game_of

ENGLISH = Words("en")


def test_whoever_takes_a_freed_seat_never_sees_the_ballot_cast_for_it_before(path):
    sharing = game_of(path, [*opening(), "end day"]).share()
    sharing.sit("A")
    sharing.sit("B")
    Seat(sharing, "B").pick(["WhatIsShown:blue", "confirm"], 0, ENGLISH)
    assert "Blue" in Seat(sharing, "B").sealed(ENGLISH)
    sharing.free("B")
    assert "B" in sharing.awaited

    on_the_laptop = LaptopBallot(sharing, "B")
    assert [on_the_laptop.pick(p, ENGLISH) for p in ("WhatIsShown:red", "confirm")] == [False, True]
    assert "B" not in sharing.awaited
    sharing.sit("B")
    assert Seat(sharing, "B").sealed(ENGLISH) == "" and "B" in sharing.awaited


def test_sealed_answers_count_as_unsaved_until_the_last_is_in(path):
    game = game_of(path, [*opening(players=2), "end day"])
    sharing = game.share()
    for seat, is_unsaved in (("A", True), ("B", False)):
        sharing.sit(seat)
        Seat(sharing, seat).pick(["WhatIsShown:red", "confirm"], 0, ENGLISH)
        assert bool(game.loss()) == is_unsaved


async def test_a_search_that_dies_says_so_on_the_phone_too(path):
    sharing = game_of(path, opening()).share()
    sharing.sit("A")
    (seat := Seat(sharing, "A")).note("red", {})
    seat.ask_for_advice([Card()], 0)
    for process in multiprocessing.active_children():
        process.kill()
    await eventually(lambda: seat.chair.advising.view(ENGLISH).is_final)
    assert "The search stopped" in private_view(seat, ENGLISH)["advice"]["status"]
