from rose_companion.content.lessons import lessons
from rose_companion.session.companion import Companion
from rose_companion.session.tutorial import Tutorial
from tests.support.games import opening
from tests.support.sessions import enter, game_of


def test_the_coach_explains_each_rule_once_and_can_be_turned_off(path):
    game, tips = game_of(path, [*opening(event=None), "tiles library red4 blue2"]), []
    for line in ("event church-discard", "rl3", "bl0", "mp", "ms"):
        enter(game, line)
        tips += filter(None, [game.coaching])
    assert len(tips) == len(set(tips)) == 4
    game.companion.change_settings(coach=False)
    enter(game, "ag+")
    assert game.coaching is None


def test_the_tutorial_can_be_played_to_its_end():
    tutorial = Tutorial(Companion("zh-TW"), lessons()[0])
    for step in (step for lesson in lessons() for step in lesson.steps):
        assert tutorial.speech() == ("", step.say["zh-TW"]) and not tutorial.is_done
        enter(tutorial, step.task.keys if step.task else "")
    assert tutorial.is_done and len(Companion().settings.lessons_done) == len(lessons())
