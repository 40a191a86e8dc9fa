"""A day that is played with no event."""

import pytest

from rose_companion.content.facts import facts
from rose_companion.engine.pieces import BUILDINGS, FIGURES
from rose_companion.learn.book import book
from rose_companion.learn.book.answers import Circumstances, answer_of
from rose_companion.prompt.rules_in_play import rules_in_play
from rose_companion.session.advice.advising import advise
from rose_companion.session.companion import Companion
from rose_companion.session.editing.editing import Editing
from rose_companion.session.library.exports import export
from rose_companion.session.review.review import Review
from rose_companion.session.review.tabs import tabs_of, view_of_tab
from rose_companion.session.setup.levels import Level
from rose_companion.session.setup.new_game import NewGame
from tests.support.games import by_days, opening
from tests.support.sessions import enter, entries, game_of, offered, pick, replayed, said

READY = [*opening(None), *(f"tiles {building} red4 blue2" for building in BUILDINGS)]


def version_line(path):
    return path.read_text("utf-8").splitlines()[0]


@pytest.mark.parametrize("start", [READY, by_days()], ids=["moves", "days"])
@pytest.mark.parametrize(
    "line",
    ["x", "none", "no event", "event none", "Event: No event", "事件 無", "沒有事件", "没有事件"],
)
def test_it_is_typed_in_either_language_at_either_level(path, start, line):
    game = game_of(path, start)
    enter(game, line)
    assert entries(path)[-1] == "event none"
    assert (version_line(path), replayed(game)["event"]) == ("rose 3", None)
    game.undo()
    assert version_line(path) == ("rose 1" if start is READY else "rose 2")


@pytest.mark.parametrize(("lang", "label"), [("en", "No event"), ("zh-TW", "沒有事件")])
def test_it_is_picked_on_any_number_of_days_and_each_card_costs_2(path, lang, label):
    game = game_of(path, [*READY, "event none", "rl3", "end day", "skip"], lang)
    for day in range(2, 7):
        assert len(offered(game)) == 15
        pick(game, label)
        enter(game, "end day")
        enter(game, "skip" if day in (3, 5) else "")
    enter(game, "identity A red, B white, C grey")
    assert game.state.result.score_of("A").card_points == 12

    review = Review(game.document.steps)
    assert all(view_of_tab(review, tab, game.words).lines for tab in tabs_of(review))
    for kind in ("html", "csv"):
        assert label in export(game.document, kind, game.words).decode()


def test_it_is_no_card_that_can_have_been_played_and_allows_no_meeting(path):
    game = game_of(path, [*by_days(), "event none"])
    assert offered(game) == ["end day"]
    for line in ("set played none", "set played x", "convert now", "event moved-monk"):
        enter(game, line)
        assert "✗" in said(game) and entries(path)[-1] == "event none"
        game.clear()

    game = game_of(path, [*by_days(), "convert now"])
    enter(game, "event none")
    assert "William met Adso today" in said(game)


@pytest.mark.parametrize(
    ("old", "new", "clues", "version"),
    [("none", "moved-monk", 6, "rose 1"), ("moved-monk", "none", 5, "rose 3")],
)
def test_an_edit_of_the_past_goes_either_way(path, old, new, clues, version):
    game = game_of(path, [*READY, f"event {old}", "rl3"])
    editing = Editing(game)
    editing.change(game.document.lines.index(f"event {old}")).enter(new)
    assert ("Today has no event." in editing.board_changes()) == (new == "none")
    editing.apply()
    assert (replayed(game)["clues"]["red"], version_line(path)) == (clues, version)


def test_a_correction_goes_either_way_and_frees_the_card(path):
    game = game_of(path, [*READY, "event moved-monk"])
    enter(game, "set event x")
    assert (replayed(game)["event"], version_line(path)) == (None, "rose 3")
    enter(game, "end day", "skip", "event none", "set event moved-monk")
    assert replayed(game)["event"] == "moved-monk"


def test_a_game_is_joined_on_such_a_day():
    form = NewGame(Companion("en"))
    form.seating.fill_rows_from("A", ["Ann", "Ben"])
    form.choose_level(Level.JOIN)
    places = dict(zip(FIGURES, BUILDINGS, strict=False))
    for name, text in {"day": "2", "hour": "9", "event": "none", **places}.items():
        form.fill_in(name, text)
    while not form.is_complete:
        form.go_on()
    saved = replayed(form.start())
    assert (saved["waiting_for"], saved["hour"], saved["event"]) == ("move", 9, None)


def test_the_rulebook_and_the_assistant_know_of_it(path):
    game = game_of(path, [*READY, "event none"])
    assert all(book.title(rule, game.words) for rule in rules_in_play(game.prompt))
    answer = answer_of(facts()["todays-event"], game.words, Circumstances.of(game.state))
    assert answer.startswith("Today has no event.")
    advice = advise(game.document, "A", monk="red", hand="library 3").wait()
    assert "Library" in str(advice.view(game.words))
