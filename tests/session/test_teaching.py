from tests.support.games import opening
from tests.support.sessions import enter, game_of


def test_the_coach_explains_each_rule_once_and_can_be_turned_off(path):
    game, tips = game_of(path, [*opening(event=None), "tiles library red4 blue2"]), []
    for line in ("event church-discard", "rl3", "bl0", "mp", "ms"):
        enter(game, line)
        tips += filter(None, [game.coach.tip])
    assert len(tips) == len(set(tips)) == 4
    game.companion.change_settings(coach=False)
    enter(game, "ag+")
    assert game.coach.tip is None
