from fractions import Fraction

from rose_companion.engine.state import Score
from rose_companion.scorebook.standings import RECENT_GAMES, standings_of
from rose_companion.scorebook.summaries import Summary


def game(day, unmasked=None, **totals):
    scores = tuple(
        Score(seat, "red", total, tuple((unmasked or {}).get(seat, "")), 0, 0, 0)
        for seat, total in zip("ABCDE", totals.values(), strict=False)
    )
    winners = tuple(s.seat for s in scores if s.total == min(totals.values()))
    date = f"2026-01-{day:02}"
    summary = Summary(f"{day}.rose", "", date, tuple(totals), scores=scores, winners=winners)
    return summary._replace(fingerprint=date)


def test_every_figure_of_a_small_history():
    games = [
        game(3, Ben=30, Ann=25),
        game(2, {"A": "BC", "B": "A"}, Ann=20, Ben=20, Cy=31),
        game(1, Ann=40, Ben=22),
    ]
    ann, ben, cy = standings_of(games, {}).players
    assert [(c.name, c.rank) for c in (ann, ben, cy)] == [("Ann", 1), ("Ben", 1), ("Cy", 3)]
    assert (ann.games, ann.wins, ann.wins_by_chance) == (3, Fraction(3, 2), Fraction(4, 3))
    assert (ann.opponents_faced, ann.unmasked, ann.guessed_right) == (4, 2, 1)
    assert (cy.unmasked, cy.guessed_right) == (0, 1)
    assert ann.scores == ((2, 2, 32.5, 25), (3, 1, 20, 20))
    assert ann.head_to_head == (("Ben", 1, 1, 1), ("Cy", 1, 0, 0))
    assert [outing.place for outing in (*ann.recent, *cy.recent)] == [2, 1, 1, 3]
    assert ann.lead + ben.lead + cy.lead == 0


def test_practice_unfinished_and_damaged_games_do_not_count():
    whole = game(1, Ann=1, Ben=2)
    others = [{"is_practice": True}, {"is_damaged": True}, {"scores": (), "winners": ()}]
    assert standings_of([whole._replace(**change) for change in others], {}) == (0, (), 0)


def test_merged_spellings_at_one_table_are_not_rivals():
    ann, ben = standings_of([game(1, Ann=1, Annie=3, Ben=2)], {"Annie": "Ann"}).players
    assert (ann.games, ann.wins, ann.wins_by_chance) == (2, 1, Fraction(2, 3))
    assert (ann.head_to_head, ben.head_to_head) == ((("Ben", 1, 0, 1),), (("Ann", 1, 0, 1),))


def test_only_the_latest_games_are_recent():
    ann, _ = standings_of([game(n, Ann=n, Ben=99) for n in range(30, 0, -1)], {}).players
    assert [outing.score for outing in ann.recent] == list(range(1, 31))[-RECENT_GAMES:]
