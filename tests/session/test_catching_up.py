"""Checking against the board, and catching up with moves that nobody entered."""

import contextlib
import csv
import io
import random
from functools import partial

import pytest

import rose_companion
from rose_companion.engine.differences import differences
from rose_companion.engine.entries import Move
from rose_companion.engine.state import Phase
from rose_companion.export.report import report
from rose_companion.export.turns import table_of_turns
from rose_companion.prompt.routes import Route
from rose_companion.record.edit.taking_back import last_play_index
from rose_companion.record.writer import write_entry
from rose_companion.session.catching_up.board_check import BoardCheck
from rose_companion.session.catching_up.keyboard import CheckKeyboard
from rose_companion.session.catching_up.spots import DAY, EVENT, HOUR, Spot
from rose_companion.session.catching_up.wording import describe_differences
from rose_companion.session.declined import Declined, NotAllowed
from rose_companion.session.editing.editing import Editing
from rose_companion.session.game.history import history_items
from rose_companion.session.game.ledgers import ledgers_of
from rose_companion.session.game.who_is_who import WhoIsWho
from rose_companion.session.review.review import Review
from rose_companion.storage.changes import Author
from rose_companion.text.ledger_text import ledger_rows
from rose_companion.text.narration import describe_step
from rose_companion.web.public_view import public_view
from tests.support.games import by_days, opening
from tests.support.phones import sharing_of
from tests.support.sessions import enter, game_of, pick, replayed
from tools.driving.catching_up import keys_to_catch_up, on_the_table, stretches
from tools.driving.games import random_game, record_of

CAUGHT_UP = "Brought up to date here."
# Day 2 at 5:00, with its event, Red's clues, who took day 1's card, and the reveal.
NEXT_DAY = "d2h5emr 9cb1narnbgncw"


def typed(game, keys):
    keyboard = CheckKeyboard(BoardCheck(game))
    for key in keys:
        keyboard.press(key)
    return keyboard.check


def refusal_of(check):
    with pytest.raises(Declined) as caught:
        check.save()
    return caught.value.about, caught.value.message(check.game.words)


def told(game):
    return [describe_step(item.step, game.words) for item in history_items(game.document)]


@pytest.mark.parametrize(("seed", "turns"), [(1, 3), (2, 3), (3, 7), (4, 25)])
def test_a_table_that_misses_every_other_stretch_reaches_the_true_verdict(path, seed, turns):
    steps = random_game(seed, players=2 + seed % 4)
    all_stretches = stretches(steps, turns)
    game = game_of(path, record_of(steps[: steps.index(all_stretches[0][0])]))
    for number, stretch in enumerate(all_stretches):
        board = stretch[-1].after
        if number % 2:
            game.paste([*(write_entry(step.entry) for step in stretch), ""])
        else:
            typed(game, keys_to_catch_up(game.state, board)).save()
        # The events of days that were missed whole are not asked for.
        known = board._replace(earlier_events=game.state.earlier_events)
        assert on_the_table(game.state) == on_the_table(known)
    verdict = steps[steps.index(all_stretches[-1][-1]) + 1 :]
    game.paste([*(write_entry(step.entry) for step in verdict), ""])
    assert game_of(path).state.result == steps[-1].after.result

    review = Review(game.document.steps)
    giveaways, swings = review.work_out()
    blamed = [swing.step for swing in swings]
    for giveaway in giveaways:
        blamed += [tell.step for tell in giveaway.telling_moves]
    assert not any(review.steps[index].is_catch_up for index in blamed)
    assert list(review.clues("red")) == sorted(review.clues("red"))


def test_the_differences_are_listed_and_are_one_step_of_undo_and_of_the_history(path):
    game = game_of(path, [*opening(), "tiles library red4 blue2"])
    before = game.state
    check = typed(game, "9tcrl6xpa1")
    assert describe_differences(check, game.words) == [
        *("Hour 0›9", "Turn Ann›小美", "Red's building Stable›Library", "Red's suspicion 10›6"),
        *("Ann's time tiles 0›1", "Tiles in the Library red4 blue2›blue2"),
    ]
    check.save()
    after = game.state
    game.undo()
    assert game.state == before
    game.redo()

    reopened = game_of(path)
    assert reopened.state == after
    assert [text.startswith(CAUGHT_UP) for text in told(reopened)[-2:]] == [False, True]
    reopened.saved.history.undo.clear()
    reopened.undo()
    assert reopened.state == before


def test_the_mark_changes_no_value_for_a_reader_that_ignores_it(path, tmp_path):
    game = game_of(path, opening())
    typed(game, NEXT_DAY).save()
    plain = tmp_path / "plain.rose"
    plain.write_text(path.read_text("utf-8").replace("  #: caught-up", ""), "utf-8")
    assert plain.read_text("utf-8").startswith("rose 1")
    assert rose_companion.replay(plain) == replayed(game)
    assert game.state.earlier_events == {"church-discard"}


def test_ledgers_and_exports_tell_it_once_and_as_nobodys_move(path):
    game = game_of(path, [*opening(), "mp"])
    typed(game, NEXT_DAY).save()
    enter(game, "end day")
    clues = ledgers_of(game.document.steps, "red")[1]
    row = ledger_rows(clues, game.words)[1]
    assert (row.chapter, row.sum, row.cause) == ("Day 2", "5 › 9", CAUGHT_UP)
    page = report(game.document, game.words)
    assert page.count(CAUGHT_UP) == 1
    assert "The verdict" not in page
    move, catch_up, _ = csv.DictReader(io.StringIO(table_of_turns(game.document, game.words)))
    assert (move["Player"], move["Red's clues"], move["Ended the day"]) == ("Ann", "5", "No")
    assert (catch_up["Player"], catch_up["Turn number"], catch_up["Red's clues"]) == ("", "", "9")


def test_it_outlasts_an_edit_of_the_past_and_is_deleted_whole(path):
    game = game_of(path, [*opening(), "mp"])
    typed(game, NEXT_DAY).save()
    editing = Editing(game)
    editing.change(game.document.lines.index("william pigsty")).enter("mw")
    editing.apply()
    assert told(game)[-1].startswith(CAUGHT_UP)
    editing = Editing(game)
    editing.delete(history_items(game.document)[-1].line)
    editing.apply()
    assert game.document.lines[-1] == "william workshop"


def test_correcting_the_new_days_event_leaves_the_days_before_alone(path):
    game = game_of(path, [*opening(), "mp"])
    typed(game, NEXT_DAY).save()
    assert game.enter("set event library-clues") is None
    assert "event church-discard" in game.document.lines


def test_the_assistant_draws_no_conclusion_from_it(path):
    steps = random_game(2)
    stretch = stretches(steps)[5]
    game = game_of(path, record_of(steps[: steps.index(stretch[0])]))
    before = WhoIsWho(game)
    typed(game, "r0 0b40 30pa5ms").save()
    after = WhoIsWho(game)
    assert after.beliefs == before.beliefs
    assert after.telling_moves == before.telling_moves

    # Nor is the next mover blamed for what it changed.
    game.enter(write_entry(Move("william", _empty_building(game.state))))
    assert WhoIsWho(game).telling_moves == before.telling_moves


def _empty_building(state):
    return next(building for building in state.tiles if not state.figures_in(building))


def test_a_missed_days_end_reminds_once_of_each_thing_and_then_asks_for_the_event(path):
    game = game_of(path, [*opening(), "set suspicion red 20"])
    check = typed(game, "d2")
    reminded = [refusal_of(check)[0] for _ in range(3)]
    assert reminded == [
        spot.name for spot in (Spot("clues", "white"), Spot("cards", "A"), Spot("revealed", "A"))
    ]
    check.save()
    assert (game.state.day, game.state.phase, game.state.suspicion["red"]) == (2, Phase.EVENT, 10)


def test_hour_24_has_the_app_work_out_the_days_end(path):
    game = game_of(path, opening())
    typed(game, "24tcr20").save()
    state = game.state
    assert (state.phase, state.clues["red"], state.players["B"].cards) == (Phase.REVEAL, 10, 1)
    game.undo()
    assert (game.state.day, game.state.suspicion["red"]) == (1, 10)


def test_a_days_end_offers_the_check_and_a_check_there_leaves_the_reveal_to_come(path):
    game = game_of(path, [*opening(), "end day"])
    assert game.prompt.highlighted.command is None
    assert pick(game, "Check against the board") == Route.CHECK_BOARD
    game.type("br")
    typed(game, "r 12").save()
    assert (game.state.phase, game.prompt.text) == (Phase.REVEAL, "br")
    typed(game, "narnbgncwem").save()
    assert (game.state.phase, game.state.players["B"].revealed) == (Phase.MOVE, ("grey",))


def test_an_open_second_use_is_passed_up_only_if_something_differs(path):
    game = game_of(path, [*opening("card-twice"), "mp"])
    typed(game, "").save()
    assert game.state.phase == Phase.AGAIN
    typed(game, "9").save()
    assert (game.state.phase, game.state.turn, game.state.hour) == (Phase.MOVE, "B", 9)


def test_a_game_by_days_checks_only_what_it_tracks(path):
    game = game_of(path, [*by_days(), "convert now"])
    assert {spot.field for spot in BoardCheck(game).spots} == {"day", "event", "clues", "cards"}
    typed(game, "d2r9cb1narnbgncw").save()
    enter(game, "event moved-monk", "20 15 15 13 12 11 a")
    assert (game.state.day, game.state.clues["red"]) == (3, 11)
    assert pick(game, "Check against the board") == Route.CHECK_BOARD


def test_a_phones_entry_is_taken_in_and_stops_the_form_once(path):
    game = game_of(path, opening())
    check = typed(game, "9r16")
    end = len(game.document.lines)
    game.saved.commit(game.document.spliced(end, end, ["william pigsty"]), Author.PHONE)
    assert check.text(Spot("place", "william")) == "pigsty"
    assert "Someone has just made an entry" in refusal_of(check)[1]
    assert "Hour 5›9" in describe_differences(check, game.words)
    check.save()
    state = game.state
    assert (state.figures["william"], state.turn, state.suspicion["red"]) == ("pigsty", "B", 16)


@pytest.mark.parametrize(
    ("keys", "spot", "words"),
    [
        ("25", HOUR, "from 0 to 24"),
        ("d1", DAY, "from 2 to 7"),
        ("b1616", Spot("suspicion", "blue"), "from 0 to 999"),
        ("ilr", Spot("tiles", "library"), "a number from 2 to 6"),
        ("24", EVENT, "Choose the event"),
        ("d4narnar", Spot("revealed", "A"), "same colour twice"),
    ],
)
def test_a_bad_value_is_named_and_nothing_typed_is_lost(path, keys, spot, words):
    game = game_of(path, [*opening(), "end day", "skip"])
    check = typed(game, f"o14h{keys}")
    kept = dict(check.typed)
    about, said = refusal_of(check)
    assert about == spot.name
    assert words in said
    assert check.typed == kept
    assert game.state.suspicion["orange"] == 10


def test_phones_are_told_of_it_once_and_have_nothing_to_move_or_take_back(path):
    game = game_of(path, [*opening(), "mp"])
    sharing = sharing_of(game)
    typed(game, "9rl16pa2").save()
    view = public_view(sharing, game.words)
    assert (view["news"]["amendments"], view["news"]["changes"]) == ([[CAUGHT_UP]], [])
    assert str(view["log"]).count(CAUGHT_UP) == 1
    assert last_play_index(game.document.steps) is None


def test_arrows_alone_reach_and_change_every_value(path):
    game = game_of(path, [*opening(), "end day", "skip", "event moved-monk"])
    keyboard = CheckKeyboard(BoardCheck(game))
    check = keyboard.check
    for _ in check.spots:
        if keyboard.cursor != DAY:
            keyboard.step(1)
        keyboard.move_down(1)
    assert check.changed_spots() == check.spots[1:]
    check.save()
    assert (game.state.hour, game.state.clues["orange"]) == (1, 11)


@pytest.mark.parametrize("lines", [opening(None), [*opening(), "result A 3, B 4, C 5"]])
def test_only_a_game_in_progress_can_be_checked(path, lines):
    with pytest.raises(NotAllowed):
        BoardCheck(game_of(path, lines))


@pytest.mark.parametrize(
    "lines",
    [
        [*opening(), "tiles library red4 red2"],
        [*opening("card-twice"), "set hour 22", "mp"],
        [*opening(), "end day"],
        [*by_days(), "convert now"],
        [*by_days(), "event moved-monk", "track moves"],
        [*opening(), "set day 7"],
    ],
)
def test_any_keys_are_refused_or_leave_the_game_as_the_form_showed_it(path, lines):
    rng = random.Random(0)
    game = game_of(path, lines)
    start = game.state
    for _ in range(25):
        keyboard = CheckKeyboard(BoardCheck(game))
        check = keyboard.check
        for key in rng.choices("wgkbromadhtepcnilx0123472 +-?ㄅ紅²<>v^", k=25):
            actions = {"<": keyboard.take_back, ">": partial(keyboard.step, 1)}
            actions["v"] = partial(keyboard.move_down, 3)
            actions["^"] = partial(keyboard.move_across, 1)
            with contextlib.suppress(Declined):
                actions.get(key, partial(keyboard.press, key))()
        describe_differences(check, game.words)
        revision = game.saved.revision
        for _ in range(4):
            with contextlib.suppress(Declined):
                board = check.board()
                check.save()
                break
        if game.saved.revision != revision:
            assert not game.document.problem
            assert board.time == 24 or not list(differences(game.state, board))
            game.undo()
        assert game.state == start
