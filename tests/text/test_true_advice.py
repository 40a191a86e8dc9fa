"""Each sentence of the advice and of the hindsight, against what the engine does with the play."""

import random

import pytest

from rose_companion.advisor.beliefs.inference import infer
from rose_companion.advisor.beliefs.public import beliefs
from rose_companion.advisor.counsel import Play, Secret
from rose_companion.advisor.explanations import Explainer
from rose_companion.engine.cards import Card, plays_of
from rose_companion.engine.day import awards
from rose_companion.engine.effects import Converted, DayEnded, TrackChanged
from rose_companion.engine.entries import Move
from rose_companion.engine.game import apply
from rose_companion.engine.pieces import MONKS
from rose_companion.text.hindsight import why_better
from rose_companion.text.numbers import percent
from rose_companion.text.reasons import reasons
from rose_companion.text.words import Words
from tests.advisor.positions import MIX, steps_of
from tests.support.sentences import as_number, check_each, is_about, numbers_in
from tools.driving.games import random_game

ENGLISH, CHINESE = Words("en"), Words("zh-TW")
MONK = "(White|Grey|Black|Blue|Red|Orange)"
TONIGHT = "Effect on clues if the day ended now: your monk"


class Outcome:
    """One move, worked out by the engine and the beliefs alone."""

    def __init__(self, steps, monk, card, move):
        self.before = steps[-1].after
        self.seat = self.before.turn
        self.monk = monk
        self.play = Play(card=card, move=move)
        self.step = apply(self.before, move)
        self.explanation = Explainer(infer(steps), Secret(self.seat, monk, (card,)), MIX).explain(
            self.play
        )
        self.ends_day = self.step.after.day > self.before.day or not self.step.after.hours_left
        self.held = self.step.after.players[self.seat].held
        self.seen_before = beliefs(steps)[self.seat]
        self.seen_after = beliefs([*steps, self.step])[self.seat]
        self.rivals = dict(beliefs(steps, (self.seat, monk)))
        del self.rivals[self.seat]

    def tonight(self, monk):
        """His clues once the day has ended, straight after the move."""
        if self.step.find(DayEnded):
            return self.step.after.clues[monk]
        return clues_if_converted(self.step.after, monk)

    def effect(self, monk):
        return self.tonight(monk) - clues_if_converted(self.before, monk)

    def shift(self, track, monk):
        changes = [
            c for c in self.step.find_all(TrackChanged) if (c.track, c.monk) == (track, monk)
        ]
        before = getattr(self.before, track)[monk]
        return before, changes[-1].after if changes else before

    @property
    def converts_at_once(self):
        return len(self.step.find_all(Converted)) > len(self.step.find_all(DayEnded))

    @property
    def changes_nothing(self):
        shifts = [self.shift(track, monk) for track in ("suspicion", "clues") for monk in MONKS]
        return not self.converts_at_once and all(before == after for before, after in shifts)

    def is_likeliest_owner(self, name, monk):
        chances = {self.before.names[seat]: row[monk] for seat, row in self.rivals.items()}
        return chances[name] == max(chances.values())


def clues_if_converted(state, monk):
    return next(row.clues_after for row in awards(state) if row.monk == monk)


def pairs_of_outcomes(seed):
    """At some turns of a game, two random moves that the player could make."""
    rng = random.Random(seed)
    steps = random_game(seed, 2 + seed % 4, ["ties-skip"] if seed % 2 else [])
    monks = dict(steps[-1].entry.monks)
    for index, step in enumerate(steps):
        if isinstance(step.entry, Move) and not step.entry.again and rng.random() < 0.3:
            cards = rng.sample([Card(), *(Card(monk, rng.randrange(6)) for monk in MONKS)], 2)
            yield [
                Outcome(steps[:index], monks[step.before.turn], card, move)
                for card in cards
                for move in [rng.choice(list(plays_of(step.before, card)))]
            ]


def advice_for(explanation, state, words):
    (labelled,) = reasons([explanation], state, words).of_each
    return words.sentences(reason.text for reason in labelled)


def claims_of_advice(it):
    def own_and_rival(own, monk, owner, change):
        monk = monk.lower()
        return (
            as_number(own) == it.effect(it.monk)
            and as_number(change) == it.effect(monk)
            and monk != it.monk
            and (owner is None or it.is_likeliest_owner(owner, monk))
        )

    def belief_moves(monk, before, after):
        return is_about(before, it.seen_before[monk]) and is_about(after, it.seen_after[monk])

    return {
        rf"{MONK}'s (suspicion|clues): (\d+) to (\d+)\.": lambda monk, track, before, after: (
            it.shift(track, monk.lower()) == (int(before), int(after))
        ),
        r"The play itself changes no suspicion or clues\.": lambda: it.changes_nothing,
        r"William and Adso meet, so .*": lambda: it.converts_at_once,
        rf"{TONIGHT} (\S+)\.": lambda own: as_number(own) == it.effect(it.monk),
        rf"{TONIGHT} (\S+), {MONK}(?: \(perhaps (.+)'s\))? (\S+)\.": own_and_rival,
        r"It ends the day, and you take the event card\.": lambda: it.ends_day,
        r"It takes no time\.": lambda: it.step.after.time == it.before.time,
        r"The clock: (\d+):00 to (\d+):00\.": lambda before, after: (
            (int(before), int(after)) == (it.before.hour, it.step.after.hour)
        ),
        r"It uses up your strongest kind of card\.": lambda: it.play.card == Card(),
        r"Your time tiles: (\d+) to (\d+)\.": lambda before, after: (
            (int(before), int(after)) == (it.before.players[it.seat].held, it.held)
        ),
        r"Your risk of ending the day is (\S+)\.": lambda risk: (
            not it.ends_day and is_about(risk, it.explanation.card_risk)
        ),
        r"The others stay (\S+) sure of your monk\.": lambda sure: belief_moves(
            it.monk, sure, sure
        ),
        r"The others go from (\S+) to (\S+) sure of your monk\.": lambda before, after: (
            before != after and belief_moves(it.monk, before, after)
        ),
        rf"You look more like {MONK}: (\d+%|<1%) to (\S+)\.": lambda monk, before, after: (
            it.seen_after[monk.lower()] > it.seen_before[monk.lower()]
            and belief_moves(monk.lower(), before, after)
        ),
    }


def claims_of_hindsight(best, played):
    harmed = []

    def is_counted(count, plural, difference):
        return int(count) == difference > 0 and bool(plural) == (difference != 1)

    def harms(monk, count, plural):
        harmed.append(monk.lower())
        return is_counted(count, plural, best.tonight(harmed[0]) - played.tonight(harmed[0]))

    def risk_of(it):
        return 1.0 if it.ends_day else it.explanation.card_risk

    then = "If the day had ended then,"
    return {
        rf"{then} your monk would have had (\d+) clue(s?) fewer than after your play\.": (
            lambda count, plural: is_counted(
                count, plural, played.tonight(best.monk) - best.tonight(best.monk)
            )
        ),
        rf"{then} {MONK} would have had (\d+) clue(s?) more than after your play\.": harms,
        r"The chance that he was an opponent's monk was (\S+)\.": lambda chance: is_about(
            chance, sum(row[harmed[0]] for row in best.rivals.values())
        ),
        r"The others would be (\S+) sure of your monk, not (\S+)\.": lambda better, yours: (
            is_about(better, best.seen_after[best.monk])
            and is_about(yours, played.seen_after[best.monk])
        ),
        r"Your risk of ending the day would be (\S+), not (\S+)\.": lambda better, yours: (
            (played.ends_day or played.step.after.hours_left <= 10)
            and is_about(better, risk_of(best))
            and is_about(yours, risk_of(played))
        ),
        r"You would hold (\d+) time tile(s?), not (\d+)\.": lambda count, plural, yours: (
            is_counted(count, plural, best.held) and int(yours) == played.held < best.held
        ),
        r"It keeps the William/Adso card for later\.": lambda: (
            played.play.card == Card() != best.play.card
        ),
        r"No single number shows why\.|The assistant expects .*": lambda: (
            best.tonight(best.monk) >= played.tonight(best.monk)
        ),
    }


@pytest.mark.parametrize("seed", range(4))
def test_each_sentence_is_true_and_the_chinese_has_the_same_numbers(seed):
    for best, played in pairs_of_outcomes(seed):
        state = best.before
        advice = advice_for(best.explanation, state, ENGLISH)
        check_each(advice, claims_of_advice(best))
        assert numbers_in(advice_for(best.explanation, state, CHINESE)) == numbers_in(advice)

        why = why_better(best.explanation, played.explanation, state, ENGLISH)
        check_each(why, claims_of_hindsight(best, played))
        assert numbers_in(
            why_better(best.explanation, played.explanation, state, CHINESE)
        ) == numbers_in(why)


def test_a_meeting_is_not_said_to_change_nothing():
    it = Outcome(steps_of(event="william-meets-adso"), "red", Card(), Move("adso", "kitchen"))
    assert advice_for(it.explanation, it.before, ENGLISH).startswith("William and Adso meet, so")
    assert advice_for(it.explanation, it.before, CHINESE).startswith("威廉與阿德索相會，立刻")


def test_two_buildings_of_unknown_tiles_are_told_apart():
    steps = steps_of(event="card-twice")
    card = Card("red", 1)
    play = Play(card=card, move=Move("red", "pigsty", 1), then=Move("red", "gate", again=True))
    explanation = Explainer(infer(steps), Secret("A", "blue", (card,)), MIX).explain(play)
    advice = advice_for(explanation, steps[-1].after, ENGLISH)
    for building in ("Pigsty", "Gate"):
        assert f"tiles in the {building} add up to 8, and that neither is red." in advice
        assert f"The chance that Red finds his own colour in the {building} is" in advice


@pytest.mark.parametrize("chance", [0, 1e-9, 0.005, 0.0051, 0.5, 0.995, 1 - 1e-9, 1])
def test_only_what_is_certain_is_0_or_100_percent(chance):
    assert is_about(percent(chance), chance)
