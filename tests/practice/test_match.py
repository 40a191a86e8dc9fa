"""A practice game without a screen."""

import pytest

import rose_companion
from rose_companion.advisor.bots.levels import LEVELS
from rose_companion.engine.cards import plays_of
from rose_companion.engine.entries import Guess, Move, Reveal, Skip
from rose_companion.engine.holding import openings
from rose_companion.engine.state import Phase
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.record.document import replay_lines
from rose_companion.session.practice.deal import BadDeal, Flaw
from rose_companion.session.practice.match import Match
from rose_companion.session.practice.starting import seating
from rose_companion.text.words import Words
from tests.practice.games import TWICE_FIRST, begin, play_on, quick_play


def started(path, **choices):
    table, deal = begin(path, **choices)
    return Match(deal, table.document)


@pytest.mark.parametrize("players", [2, 5])
def test_a_whole_game_is_an_ordinary_record(path, quick_bots, players):
    match = play_on(started(path, players=players, rules=HOUSE_RULES if players == 5 else ()))
    report = rose_companion.replay(match.document.text.encode())
    assert report["error"] is None
    assert len(report["result"]["scores"]) == players
    assert match.document.fact("practice") == ""
    own_moves = [
        index
        for index, step in enumerate(match.document.steps)
        if isinstance(step.entry, Move) and step.before.turn == "A"
    ]
    others = [type(match.document.steps[at].entry) for at in match.hands if at not in own_moves]
    assert set(own_moves) < set(match.hands)
    assert [kind for kind in others if kind is not Skip] == [Reveal, Reveal, Reveal, Guess]


@pytest.mark.parametrize("level", LEVELS)
def test_the_real_bots_play_only_their_cards(path, level):
    def has_gone_round(match):
        return len(match.hands) > 1

    assert has_gone_round(play_on(started(path, level=level), has_gone_round))


def test_a_bot_is_told_only_its_own_secret(path, monkeypatch):
    match, asked = started(path), []

    def spy(level, steps, secret, mix, seed):
        asked.append((secret.seat, steps[-1].after.turn, seed))
        return quick_play(level, steps, secret, mix, seed)

    monkeypatch.setattr("rose_companion.advisor.bots.levels.bot_play", spy)
    play_on(match, lambda match: match.state.day == 2)
    assert {seat for seat, _, _ in asked} == set("ABC")
    assert all(seat == turn and seed != match.deal.seed for seat, turn, seed in asked)


def test_the_prompts_openings_are_those_of_the_engines_plays(path, quick_bots):
    def check(match):
        state = match.state
        if state.phase in (Phase.MOVE, Phase.AGAIN):
            hand = match.secret(state.turn).hand
            plays = {(c, m.figure, m.building, m.hours) for c in hand for m in plays_of(state, c)}
            assert set(openings(state, hand)) == plays
            phases.add(state.phase)
        return state.day == 3

    phases = set()
    for seed, rules in ((TWICE_FIRST, ()), (TWICE_FIRST, ("any-figure",))):
        play_on(started(path.with_stem(str(len(rules))), seed=seed, rules=rules), check)
    assert phases == {Phase.MOVE, Phase.AGAIN}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda lines: [line.partition("  # card")[0] for line in lines],
        lambda lines: [line.replace("# card ", "# card nonsense ") for line in lines],
        lambda lines: [*lines, "set clues red 9"],
        lambda lines: [*lines, "rule ties-skip"],
        lambda lines: [*lines, "nonsense"],
        lambda lines: ["tiles gate none" if n.startswith("tiles gate") else n for n in lines],
        lambda lines: [line for line in lines if not line.startswith("player")],
    ],
)
def test_a_record_that_strays_from_its_deal_is_refused(path, quick_bots, spoil):
    match = play_on(started(path), lambda match: match.hands)
    with pytest.raises(BadDeal) as refused:
        Match(match.deal, replay_lines(spoil(match.document.lines)))
    assert refused.value.flaw == Flaw.STRAYED


def test_undo_visits_each_decision_and_keeps_later_facts(path, quick_bots):
    match = play_on(started(path))
    match = Match(match.deal, replay_lines([*match.document.lines, "#: assist off"]))
    phases = []
    while earlier := match.before_last_decision():
        match = Match(match.deal, earlier)
        assert not match.is_bots_turn and match.due is None
        assert (earlier.fact("assist"), earlier.fact("ended")) == ("off", None)
        phases.append(match.state.phase)
    assert (phases.count(Phase.VERDICT), phases.count(Phase.REVEAL)) == (1, 3)
    assert match.hands == {}


def test_no_bot_shares_the_players_name_and_every_seat_comes_up():
    tables = [seating("JORGE", 4, Words("en"), seed) for seed in range(40)]
    assert all(len({name.lower() for name in names}) == 5 for names in tables)
    assert {names.index("JORGE") for names in tables} == set(range(5))
