"""What is entered is what was meant: keys, conflicts, odd values and half-given entries."""

import datetime

import pytest

import rose_companion
from rose_companion.engine.ballots import Ballot
from rose_companion.engine.entries import FinalScores
from rose_companion.engine.state import BareScore
from rose_companion.prompt.pending_entries import EntryKind
from rose_companion.record.details import Details, details_of
from rose_companion.record.faults import Unreadable
from rose_companion.record.parse.dates import parse_date
from rose_companion.session.declined import Declined
from rose_companion.session.doubts import DoubtCheck
from rose_companion.session.game.forms import save_details, save_result
from rose_companion.session.game.history import history_items, search_history
from rose_companion.session.library.records import read_with_notices
from rose_companion.session.phones.roster import new_token
from tests.support.games import by_days, opening
from tests.support.phones import sharing_of
from tests.support.sessions import enter, entries, game_of, offered, paste, pick, replayed, said

SCORES = "20 15 15 13 12 11"
VERDICT = [*opening(), "set day 7"]
REVEAL = [*opening(), "end day"]
REVEALED = [*REVEAL, "reveal A blue, B red, C red"]
NEXT_YEAR = f"{datetime.date.today().year + 1}-12-31"


def test_at_the_verdict_b_is_blue_among_monks_and_ben_among_players(path):
    game = game_of(path, VERDICT)
    enter(game, "k", "b", "w")
    assert "Who guessed that Ann is Black?" in said(game)
    enter(game, "b", "", "ab", "")
    assert entries(path)[-3:] == [
        "guess A: C white",
        "guess B: A black, C white",
        "identity A black, B blue, C white",
    ]


@pytest.mark.parametrize("guessers", ["bc", "B, C", "Ben, 小美"])
def test_a_list_of_guessers_never_runs_on_to_the_next_player(path, guessers):
    game = game_of(path, VERDICT)
    enter(game, "kbw", guessers, "", "", "")
    assert replayed(game)["result"]["scores"] == {"A": 17, "B": 5, "C": 5}


@pytest.mark.parametrize(
    ("record", "typed"),
    [
        *((VERDICT, text) for text in ("", "k ", "kg ", "kgw ", "kgw c", "kgw / ")),
        *((by_days(), f"{SCORES} {text}") for text in ("", "r8 ", "a ", "b ", "b r8 ")),
        *((REVEAL, text) for text in ("", "r ")),
        *((opening("beside-william"), text) for text in ("", "r", "rk1", "rk1xw", "ap")),
        *((opening(None), text) for text in ("event ", "tiles ", "set clues ", "set held ")),
    ],
)
def test_each_key_means_what_stands_beside_it(path, record, typed):
    game = game_of(path, record)
    game.prompt.edit(typed)
    keyed = [
        (option.key or option.answer.lower(), option)
        for option in game.prompt.menu.options
        if option.key or option.answer in game.state.players
        if option.question.__name__ != "WhichBuildingCard"  # The abbey's keys answer "where".
    ]
    assert len({key for key, _ in keyed}) == len(keyed)
    for key, option in keyed:
        game.prompt.edit(f"{typed} {option.text}")
        spelt_out = game.prompt.parsed
        game.prompt.edit(f"{typed} {key}")
        assert game.prompt.parsed.question == spelt_out.question
        assert game.prompt.parsed.entries == spelt_out.entries


MET = [f"convert now {SCORES}"]
NEXT_DAY = [f"{SCORES} a", "skip"]


@pytest.mark.parametrize(
    ("before", "line", "why"),
    [
        (MET, "event moved-monk", "William met Adso today"),
        (MET, "m", "William met Adso today"),
        (MET, "set event moved-monk", "William met Adso today"),
        (MET, f"{SCORES} a v", "✗"),
        (["a", *MET], "set event moved-monk", "William met Adso today"),
        (["m"], "convert now", "only when the day ends"),
        ([*MET, *NEXT_DAY], "convert now", "no event comes twice"),
        ([*MET, *NEXT_DAY], f"convert now {SCORES}", "no event comes twice"),
        ([*MET, *NEXT_DAY], "event william-meets-adso", "no event comes twice"),
        (["a", *NEXT_DAY], "convert now", "no event comes twice"),
    ],
)
def test_a_meeting_is_its_days_event_and_uses_its_card(path, before, line, why):
    game = game_of(path, by_days())
    enter(game, *before)
    record = entries(path)
    enter(game, line)
    assert why in said(game) and entries(path) == record


def test_only_what_a_meeting_leaves_possible_is_offered(path):
    game = game_of(path, by_days())
    enter(game, *MET, *MET)
    assert entries(path).count("convert now") == 2
    assert offered(game) == ["end day", "convert now"]
    enter(game, *NEXT_DAY)
    assert offered(game) == ["end day", "event"]
    game.type("event ")
    assert len(offered(game)) == 14  # The other 13 cards, or none.


def test_a_result_cannot_give_a_player_the_colour_that_they_revealed(path):
    game = game_of(path, REVEALED)
    enter(game, "result A 31 blue, B 30, C 29")
    assert "Ann revealed Blue" in said(game) and not game.state.result
    scores = [BareScore("A", 31, "blue"), BareScore("B", 30), BareScore("C", 29)]
    with pytest.raises(Declined) as declined:
        save_result(game, FinalScores(tuple(scores)), DoubtCheck())
    assert "Ann revealed Blue" in declined.value.message(game.words) and not game.state.result


@pytest.mark.parametrize(
    ("last", "score", "why"),
    [
        ("", "3 red", "Ann has 3, but Red's clues are at 30, which gives at least 30."),
        ("", "3", "Ann has 3, but with any monk would score at least 10."),
        ("set day 7", "33 red", "Red's clues are at 30, which gives 30, 36, or 42."),
        ("set day 7", "11", "Ann has 11, but no monk's clues add up to that."),
    ],
)
def test_a_score_that_the_clues_do_not_give_is_questioned_first(path, last, score, why):
    game = game_of(path, [*REVEALED, "set clues red 30", last])
    line = f"result A {score}, B 16, C 18"
    game.type(line)
    assert why.replace(", or", " or") in said(game).replace(", or", " or")
    game.enter()
    assert not game.state.result
    paste(game, line + "\n")
    assert not game.state.result
    pick(game, "Yes, enter it")
    assert game.state.result


def test_a_score_that_fits_is_not_questioned(path):
    game = game_of(path, [*REVEALED, "set clues red 30", "set day 7"])
    enter(game, "result A 36 red, B 16, C 18")
    assert game.state.result


def test_the_form_for_scores_questions_each_odd_result_once(path):
    game = game_of(path, [*REVEALED, "set clues red 30"])
    doubts = DoubtCheck()
    for total in (3, 4):
        scores = [BareScore("A", total, "red"), BareScore("B", 30), BareScore("C", 29)]
        with pytest.raises(Declined) as declined:
            save_result(game, FinalScores(tuple(scores)), doubts)
        assert "Red's clues are at 30" in declined.value.message(game.words)
    save_result(game, FinalScores(tuple(scores)), doubts)
    assert replayed(game)["result"]["scores"]["A"] == 4


@pytest.mark.parametrize(
    ("lines", "why", "clues"),
    [
        ([*by_days(), "convert now", "event moved-monk"], "met Adso today", 10),
        ([*by_days(), "convert now", "end day A", "skip", "convert now"], "comes twice", 20),
        ([*REVEALED, "result A 31 blue, B 30, C 29"], "revealed Blue", 10),
        ([*REVEALED, "result A 3 red, B 30, C 29"], "at least 10", 10),
    ],
)
def test_a_stored_conflict_still_opens_and_its_line_is_marked(path, lines, why, clues):
    game = game_of(path, lines)
    standing = rose_companion.replay(path)
    assert (standing["error"], standing["clues"]["red"]) == (None, clues)
    *others, last = (item.conflict(game.words) for item in history_items(game.document))
    assert why in last and not any(others)
    assert read_with_notices(str(path), None, game.words)[1] == [last]


def test_a_date_in_the_future_is_questioned(path):
    game = game_of(path, opening())
    game.type(f"date {NEXT_YEAR}")
    assert f"{NEXT_YEAR} is in the future. Is that right?" in said(game)
    game.enter()
    doubts = DoubtCheck()
    with pytest.raises(Declined):
        save_details(game, Details(NEXT_YEAR), doubts)
    assert details_of(game.document).date == ""
    save_details(game, Details(NEXT_YEAR), doubts)
    save_details(game, Details(NEXT_YEAR, "The club"), DoubtCheck())
    assert details_of(game.document) == Details(NEXT_YEAR, "The club")


@pytest.mark.parametrize(
    ("text", "today", "meant"),
    [
        ("11/14", "2026-12-29", ("2026-11-14", None)),
        ("11/14", "2027-01-03", ("2026-11-14", None)),
        ("14/11 8pm", "2026-11-14", ("2026-11-14", "20:00")),
        ("14 nov", "2026-11-13", ("2025-11-14", None)),
        ("november 14th 20:15", "2026-12-29", ("2026-11-14", "20:15")),
        ("11月14日 晚上8點", "2026-12-29", ("2026-11-14", "20:00")),
        ("2/29", "2026-12-29", ("2024-02-29", None)),
        ("5/5", "2026-12-29", ("2026-05-05", None)),
    ],
)
def test_a_date_without_a_year_is_the_last_such_day(text, today, meant):
    date = parse_date(text, datetime.date.fromisoformat(today))
    assert (date.day, date.time) == meant


@pytest.mark.parametrize("text", ["3/4", "13/14", "2/30"])
def test_a_date_without_a_year_is_never_guessed(text):
    with pytest.raises(Unreadable):
        parse_date(text, datetime.date(2026, 12, 29))


def test_the_prompt_and_the_form_both_take_a_date_without_a_year(path):
    game = game_of(path, opening())
    enter(game, "date 11/14")
    typed = datetime.date.fromisoformat(details_of(game.document).date)
    assert (typed.month, typed.day) == (11, 14) and 0 <= (datetime.date.today() - typed).days <= 366
    save_details(game, Details("10/13"), DoubtCheck())
    assert details_of(game.document).date.endswith("-10-13")


def opened_for_play(path, lines=None):
    game = game_of(path, lines)
    game.resume_draft()
    return game


@pytest.mark.parametrize(
    ("record", "typed", "about"),
    [
        (REVEAL, "br", EntryKind.REVEAL),
        (VERDICT, "kbw b", EntryKind.VERDICT),
        (by_days(), "20 15 15", EntryKind.SCORES),
    ],
)
@pytest.mark.parametrize("ending", ["rescue", "tick"])
def test_open_answers_outlast_the_end_of_the_app(path, record, typed, about, ending):
    game = opened_for_play(path, record)
    game.type(typed)
    getattr(game, ending)()
    game = opened_for_play(path)
    assert (game.prompt.text, game.prompt.parsed.kind) == (typed, about)
    assert "It is not saved yet" in game.draft_news()
    game.type("1")
    assert game.draft_news() == ""


@pytest.mark.parametrize("then", ["dropped", "entered", "changed elsewhere"])
def test_answers_do_not_come_back_once_they_are_past(path, then):
    game = opened_for_play(path, REVEAL)
    game.type("br")
    game.tick()
    if then == "dropped":
        game.close()
    elif then == "entered":
        game.enter("o")
    else:
        path.write_text("\n".join([*REVEAL, "skip", ""]), "utf-8")
    assert opened_for_play(path).prompt.text == ""


def test_sealed_answers_are_not_stored_and_their_players_are_named(path, home):
    game = opened_for_play(path, REVEAL)
    sharing = sharing_of(game)
    sharing.sit("A", new_token())
    sharing.cast("A", Ballot("orange"))
    sharing.cast("B", Ballot("orange"))
    game.rescue()
    game.close()
    assert not any(b"orange" in file.read_bytes() for file in home.rglob("*.draft"))

    game = opened_for_play(path)
    assert "Ann and Ben must answer again" in game.draft_news()
    sharing_of(game).cast("A", Ballot("orange"))
    assert "so Ben must answer again" in game.draft_news()


def test_a_notice_ends_when_somebody_plays_on(path):
    game = game_of(path, [*opening(), "adso pigsty"])
    game.undo()
    assert "Undone" in said(game)
    sharing_of(game).enter([game.saved.history.redo[-1].applied_to(game.document).steps[-1].entry])
    assert "Undone" not in said(game)


def test_a_pasted_record_may_end_in_a_remark(path):
    game = game_of(path, opening())
    paste(game, "result A 30, B 31, C 32\nGreat game!\n")
    assert "# Great game!" in entries(path) and "Great game!" in said(game)
    assert game.prompt.text == "" and replayed(game)["error"] is None


def test_the_history_is_searched_without_accents(path):
    game = game_of(path, ["player A Zoë", "player B Ben"])
    assert [
        item.step.entry.name for item in search_history(game.document, "", "zoe", game.words)
    ] == ["Zoë"]
