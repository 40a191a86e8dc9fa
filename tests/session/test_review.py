"""What a finished game's review finds."""

import pytest

from rose_companion.advisor.counsel import Play, Secret
from rose_companion.advisor.hindsight import find_better_plays
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.cards import Card
from rose_companion.engine.effects import DayEnded
from rose_companion.engine.entries import Move
from rose_companion.engine.pieces import MONKS
from rose_companion.record.document import replay_lines
from rose_companion.record.writer import write_entry
from rose_companion.session.game.history import history_items
from rose_companion.session.review import review as reviewing
from rose_companion.session.review.review import Review
from rose_companion.text.hindsight import why_better
from rose_companion.text.words import Words
from tests.advisor.positions import plays_for
from tests.support.games import opening
from tools.driving.games import random_game, record_of

pytestmark = pytest.mark.slow
MIX = assumed_mix()
VERDICT = ["set day 7", "identity A red, B blue"]
# Ann plays William on her own monk, and Ben moves Adso to an empty building.
ANN_HELPS = ["william stable red-", "adso pigsty"]


def review_of(*lines):
    document = replay_lines(lines)
    assert document.problem is None
    return Review(document.steps)


def test_each_day_ends_on_the_clues_that_it_left():
    steps = random_game(1)
    review = Review(steps)
    nights = [step for step in steps if step.find(DayEnded)]
    for monk in MONKS:
        assert [day[-1] for day in review.clues(monk).values()] == [
            night.after.clues[monk] for night in nights
        ]


def test_turns_are_numbered_as_in_the_history():
    document = replay_lines(record_of(random_game(2)).splitlines())
    review = Review(document.steps)
    for item in (item for item in history_items(document) if item.turn):
        assert review.moments[item.steps_made - 1] == (item.step.before.day, item.turn)


def test_only_days_that_were_recorded_are_charted_and_a_last_correction_counts():
    late = [*opening(None, 2), "set day 4", "set clues red 20", "event moved-monk", *ANN_HELPS]
    review = review_of(*late, VERDICT[0], "set clues red 30", VERDICT[1])
    assert review.clues("red") == {4: [20, 17, 17, 30]}


def test_helping_ones_own_monk_gives_him_away():
    ann, ben = review_of(*opening(players=2), *ANN_HELPS, *VERDICT).giveaways
    helped = len(opening(players=2))
    assert (ann.led_from, [told.step for told in ann.telling_moves]) == (helped, [helped])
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
    # Late in a level game, six clues on Ben's monk matter more than any other move.
    start = [*opening("double-investigators", players=2), "set day 6", "set hour 15"]
    review = review_of(*start, "william baths blue+", "adso pigsty", "set clues red 18", *VERDICT)
    verdict, biggest, *moves = review.swings
    assert review.steps[verdict.step].after.result
    assert review.steps[biggest.step].entry.figure == "william"
    assert (biggest.gainer, biggest.loser) == ("A", "B")
    assert all(isinstance(review.steps[swing.step].entry, Move) for swing in moves)


def test_a_blunder_has_a_better_play_and_that_play_has_none():
    start = [*opening(None, 2), "set day 6", "set hour 22", "event double-investigators"]
    hands = {len(start): Secret("A", "red", (Card(),))}
    review = review_of(*start, "william stable red+", *VERDICT)
    (progress,) = find_better_plays(review.steps, hands, MIX)
    (better,) = progress.found
    assert better.played.play.move == review.steps[len(start)].entry
    mended = review_of(*start, write_entry(better.best.play.move), *VERDICT)
    assert list(find_better_plays(mended.steps, hands, MIX)) == [(1, ())]


def test_a_card_used_twice_is_faulted_once_with_both_uses():
    start = [*opening(None, 2), "set day 6", "event card-twice"]
    review = review_of(*start, "william stable red+", "again adso stable red+", *VERDICT)
    hands = dict.fromkeys((len(start), len(start) + 1), Secret("A", "red", (Card(),)))
    *_, progress = find_better_plays(review.steps, hands, MIX)
    assert progress.done == 2
    assert [(b.step, b.played.play.then.figure) for b in progress.found] == [(len(start), "adso")]


@pytest.mark.parametrize("second", ["skip", "again red gate take 5"])
def test_your_play_is_told_with_the_second_use_that_you_made(monkeypatch, second):
    start = [*opening("card-twice", 2), "tiles pigsty none", "tiles gate red2 red5"]
    review = review_of(*start, "red pigsty 1", second, *VERDICT)
    first, made = (step.entry for step in review.steps[len(start) : len(start) + 2])
    card = Card("red", 1)
    as_advised = Play(0.3, card, first, Move("red", "church", again=True), behind=2)
    plays = (Play(0.5, Card(), Move("adso", "chapter")), as_advised)
    monkeypatch.setattr("rose_companion.advisor.explanations.own_chance", lambda *_: 0.5)
    monkeypatch.setattr("rose_companion.advisor.hindsight.ranked_plays", lambda *_: plays)
    (progress,) = find_better_plays(review.steps, {len(start): Secret("A", "red", (card,))}, MIX)
    (better,) = progress.found
    assert better.played.play.then == (None if second == "skip" else made)


@pytest.mark.parametrize(
    ("behind", "is_close", "found"), [(2, False, 1), (2, True, 0), (0.5, False, 0)]
)
def test_only_a_clear_margin_makes_a_better_play(monkeypatch, behind, is_close, found):
    review = review_of(*opening(players=2), *ANN_HELPS, *VERDICT)
    index = len(opening(players=2))
    played = Play(0.3, Card(), review.steps[index].entry, is_close=is_close, behind=behind)
    plays = (Play(0.5, Card(), Move("adso", "pigsty")), played)
    monkeypatch.setattr("rose_companion.advisor.explanations.own_chance", lambda *_: 0.5)
    monkeypatch.setattr("rose_companion.advisor.hindsight.ranked_plays", lambda *_: plays)
    (progress,) = find_better_plays(review.steps, {index: Secret("A", "red", (Card(),))}, MIX)
    assert len(progress.found) == found


def test_a_wasted_guess_and_a_decoy_given_up_are_weighed_too():
    start = [*opening(None, 2), "set revealed A white grey", "set day 5", "event moved-monk"]
    cover = ["william stable red-", "adso pigsty", "william baths blue-", "adso chapter"]
    cover += ["place blue infirmary", "william infirmary blue-", "end day"]
    ending = ["reveal A blue, B white", "set day 7", "guess A B white", VERDICT[1]]
    review = review_of(*start, *cover, *ending)
    reveal, guess = len(review.steps) - 4, len(review.steps) - 2
    secrets = dict.fromkeys((reveal, guess), Secret("A", "red", ()))
    *_, progress = find_better_plays(review.steps, secrets, MIX)
    better = {each.step: each.best.play for each in progress.found}
    words, state = Words("en"), review.steps[reveal].before
    why = {each.step: why_better(each.best, each.played, state, words) for each in progress.found}
    assert "still pretend to be Blue." in why[reveal] and "you guessed, it was 0%" in why[guess]
    assert better[reveal].reveal in ("black", "orange")
    assert dict(better[guess].guesses)["B"] not in ("white", "red")


def test_the_chart_shows_the_chance_that_the_advice_gave():
    start, secret = [*opening(players=2), *ANN_HELPS], Secret("A", "red", (Card(),))
    best = plays_for(replay_lines(start).steps, secret)[0]
    review = review_of(*start, write_entry(best.move), *VERDICT)
    assert review.chance_of_winning("A")[1][-1] == round(100 * best.win_chance)
