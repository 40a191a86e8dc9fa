"""What a finished game's review finds."""

import pytest

from rose_companion.advisor.counsel import Advice, Play, Secret
from rose_companion.advisor.hindsight import weigh_turns
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.cards import Card
from rose_companion.engine.effects import DayEnded
from rose_companion.engine.entries import Move
from rose_companion.engine.pieces import MONKS
from rose_companion.record.document import replay_lines
from rose_companion.record.writer import write_entry
from rose_companion.session import review as reviewing
from rose_companion.session.history import items_of
from rose_companion.session.review import Review
from tests.support.games import opening, random_game, record_of

pytestmark = pytest.mark.slow
VERDICT = ["set day 7", "identity A red, B blue"]
# Ann plays William on her own monk, and Ben moves Adso to an empty building.
ANN_HELPS = ["william stable red-", "adso pigsty"]


def review_of(*lines):
    document = replay_lines(lines)
    assert document.problem is None
    return Review(document.steps, assumed_mix())


def test_each_day_ends_on_the_suspicion_converted_and_the_clues_it_left():
    steps = random_game(1)
    review = Review(steps, assumed_mix())
    nights = [step for step in steps if step.find(DayEnded)]
    for monk in MONKS:
        assert [day[-1] for day in review.clues(monk).values()] == [
            night.after.clues[monk] for night in nights
        ]
        assert [day[-1] for day in review.suspicion(monk).values()] == [
            night.find(DayEnded).dusk.suspicion[monk] for night in nights
        ]


def test_turns_are_numbered_as_in_the_history():
    document = replay_lines(record_of(random_game(2)).splitlines())
    review = Review(document.steps, assumed_mix())
    for item in (item for item in items_of(document) if item.turn):
        assert review.moments[item.steps_made - 1] == (item.step.before.day, item.turn)


def test_only_days_that_were_recorded_are_charted_and_a_last_correction_counts():
    late = [*opening(None, 2), "set day 4", "set clues red 20", "event moved-monk", *ANN_HELPS]
    review = review_of(*late, VERDICT[0], "set clues red 30", VERDICT[1])
    assert review.clues("red") == {4: [20, 17, 17, 30]}


def test_helping_ones_own_monk_gives_him_away():
    ann, ben = review_of(*opening(players=2), *ANN_HELPS, *VERDICT).giveaways
    helped = len(opening(players=2))
    assert (ann.led_from, [told.step for told in ann.tells]) == (helped, [helped])
    assert ann.belief[1][-1] > ann.belief[1][0]
    assert ben.led_from is None


def test_a_lead_that_was_lost_is_not_a_lead_for_good(monkeypatch):
    def table(leader):
        return {seat: {m: 0.5 if m == leader else 0.1 for m in MONKS} for seat in "AB"}

    trail = [(4, table("red")), (5, table("blue")), (6, table("red")), (7, table("red"))]
    monkeypatch.setattr(reviewing, "belief_trail", lambda *_: trail)
    ann, ben = review_of(*opening(players=2), *ANN_HELPS, *VERDICT).giveaways
    assert (ann.led_from, ben.led_from) == (6, None)


def test_a_swing_names_who_gained_and_is_never_a_correction():
    # Late in a level game, six clues on Ben's monk decide it, and give nothing of Ann's away.
    start = [*opening("double-investigators", players=2), "set day 6", "set hour 15"]
    review = review_of(*start, "william baths blue+", "adso pigsty", "set clues red 40", *VERDICT)
    biggest = review.swings[0]
    assert review.steps[biggest.step].entry.figure == "william"
    assert (biggest.gainer, biggest.loser) == ("A", "B")
    assert all(isinstance(review.steps[swing.step].entry, Move) for swing in review.swings)


def test_a_blunder_has_a_better_play_and_that_play_has_none():
    start = [*opening(None, 2), "set day 6", "set hour 22", "event double-investigators"]
    hands = {len(start): Secret("A", "red", (Card(),))}
    review = review_of(*start, "william stable red+", *VERDICT)
    (weighing,) = weigh_turns(review.steps, hands, review.mix)
    (better,) = weighing.found
    assert better.played.move == review.steps[len(start)].entry
    mended = review_of(*start, write_entry(better.best.move), *VERDICT)
    assert list(weigh_turns(mended.steps, hands, mended.mix)) == [(1, ())]


def test_a_card_used_twice_is_faulted_once_with_both_uses():
    start = [*opening(None, 2), "set day 6", "event card-twice"]
    review = review_of(*start, "william stable red+", "again adso stable red+", *VERDICT)
    hands = dict.fromkeys((len(start), len(start) + 1), Secret("A", "red", (Card(),)))
    *_, weighing = weigh_turns(review.steps, hands, review.mix)
    assert weighing.done == 2
    assert [(b.step, b.played.then.figure) for b in weighing.found] == [(len(start), "adso")]


@pytest.mark.parametrize(
    ("chance", "is_close", "found"), [(0.3, False, 1), (0.3, True, 0), (0.49, False, 0)]
)
def test_only_a_clear_margin_makes_a_better_play(monkeypatch, chance, is_close, found):
    review = review_of(*opening(players=2), *ANN_HELPS, *VERDICT)
    index = len(opening(players=2))
    played = Play(chance, Card(), review.steps[index].entry, is_close=is_close)
    advice = Advice((Play(0.5, Card(), Move("adso", "pigsty")), played), 1, True)
    monkeypatch.setattr("rose_companion.advisor.hindsight.advise", lambda *_, **__: [advice])
    (weighing,) = weigh_turns(review.steps, {index: Secret("A", "red", (Card(),))}, review.mix)
    assert len(weighing.found) == found
