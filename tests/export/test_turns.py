"""The table of turns, read back as a spreadsheet would."""

import csv
import io

import pytest

from rose_companion.engine.effects import DayEnded
from rose_companion.engine.entries import Move
from rose_companion.engine.pieces import MONKS
from rose_companion.export.spreadsheet import as_text
from rose_companion.record.document import replay_lines
from rose_companion.session.declined import Declined
from rose_companion.session.library.exports import export
from rose_companion.text.words import Words
from tests.support.games import by_days, opening
from tools.driving.games import random_game, record_of

ENGLISH = Words("en")


def rows_of(lines, words=ENGLISH):
    document = replay_lines(lines)
    assert document.problem is None
    text = export(document, "csv", words).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("seed", range(6))
def test_a_row_a_turn_ends_at_the_final_clues(seed):
    steps = random_game(seed)
    rows = [row for row in rows_of(record_of(steps).splitlines()) if row["Day"]]
    turns = [s for s in steps if isinstance(s.entry, Move) and not s.entry.again]
    assert [row["Player"] for row in rows] == [s.before.names[s.before.turn] for s in turns]
    assert [row["Day"] for row in rows if row["Ended the day"] == "Yes"] == list("123456")
    assert {m: int(rows[-1][f"{m.title()}'s clues"]) for m in MONKS} == steps[-1].after.clues


@pytest.mark.parametrize("seed", range(6))
def test_a_days_last_row_has_what_was_converted_and_the_last_rows_have_the_scores(seed):
    steps = random_game(seed)
    rows = rows_of(record_of(steps).splitlines())
    dusks = [step.find(DayEnded).dusk for step in steps if step.find(DayEnded)]
    assert [
        {m: int(row[f"{m.title()}'s suspicion before the conversion"]) for m in MONKS}
        for row in rows
        if row["Ended the day"] == "Yes"
    ] == [dusk.suspicion for dusk in dusks]
    result = steps[-1].after.result
    parts = ("Final clues", "Points for being guessed", "Points for event cards", "Score")
    for row, score in zip(rows[-4:], result.scores, strict=True):
        expected = [score.clues, score.guess_points, score.card_points, score.total]
        assert [int(row[part]) for part in parts] == expected
        assert (row["Won the game"] == "Yes") == (score.seat in result.winners)


@pytest.mark.parametrize(
    ("lines", "as_ever"),
    [
        ([*opening(), "set hour 23", "tiles pigsty white2 grey2", "red pigsty 2"], "10"),
        ([*opening("william-meets-adso"), "set suspicion red 14", "adso kitchen"], "10"),
        ([*opening(), "set suspicion red 14", "end day"], "14"),
        ([*by_days(), "set suspicion red 14", "end day B"], "14"),
        ([*by_days(), "set suspicion red 14", "convert now"], "14"),
    ],
)
def test_every_kind_of_conversion_shows_the_suspicion_before_and_after(lines, as_ever):
    (row,) = rows_of(lines)
    assert row["Red's suspicion before the conversion"] == "14"
    assert row["Red's suspicion after the conversion"] == "10"
    assert row["Red's suspicion"] == as_ever


def test_the_first_columns_keep_their_place():
    (row,) = rows_of([*opening(), "adso pigsty"])
    assert list(row)[:26] == [
        *("Day", "Turn number", "Hour before", "Hour after", "Event", "Player", "Figure"),
        *("Building", "Second figure", "Second building", "Hours", "Tiles spent", "Ended the day"),
        *(f"{monk.title()}'s suspicion" for monk in MONKS),
        *(f"{monk.title()}'s clues" for monk in MONKS),
        "What happened",
    ]
    assert set(list(row.values())[26:]) == {""}


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("name", ["Jo;@SUM(1)", "Jo; =1+1;x", 'Jo;"=1+1";', "Jo,=1+1,", "Jo;-1"])
def test_no_cell_is_a_formula_wherever_the_rows_are_split(name, separator):
    lines = [f"player A {name}", *opening()[1:], "adso pigsty", "result A 1, B 2, C 3"]
    words = Words("en", {"pigsty": "sty\t=2+2\t"})
    text = export(replay_lines(lines), "csv", words).decode("utf-8-sig")
    for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator):
        assert not [cell for cell in row if cell.lstrip('" ').startswith(("=", "@", "+", "-"))]


def test_a_semicolon_is_quoted_so_that_it_shifts_no_column():
    lines = ["player A Jo;Ann", *opening()[1:], "adso pigsty"]
    assert b',"Jo;Ann",' in export(replay_lines(lines), "csv", ENGLISH)


def test_a_second_use_shares_its_turns_row():
    tiles = ["tiles pigsty white2 white3", "tiles chapter grey4 grey5"]
    (row,) = rows_of([*opening("card-twice"), *tiles, "red pigsty 2", "again red chapter"])
    assert (row["Building"].lower(), row["Second figure"]) == ("pigsty", "Red")
    assert (row["Hour after"], row["Red's suspicion"]) == ("2", "24")


def test_a_day_ended_by_the_table_ends_with_its_last_turn():
    (row,) = rows_of([*opening(), "tiles pigsty white2 white3", "red pigsty 2", "end day"])
    assert (row["Ended the day"], row["Red's clues"]) == ("Yes", "10")


def test_excel_in_taiwan_gets_a_mark_and_chinese_headers():
    data = export(replay_lines(opening()), "csv", Words("zh-TW"))
    assert data.startswith("\ufeff天數,回合,".encode())
    assert data.endswith(b"\r\n")


def test_names_and_renamed_buildings_stay_text():
    lines = ["player A =1+1", *opening()[1:], "tiles pigsty none", "red pigsty 2"]
    (row,) = rows_of(lines, Words("en", {"pigsty": "@sty"}))
    assert (row["Player"], row["Building"]) == ("'=1+1", "'@sty")
    assert row["What happened"].startswith("'=1+1")


@pytest.mark.parametrize(
    "text",
    ["+a", "-a", "＝a", "＠a", " =a", "007", "1/2", "1e5", "May 5", "3月4日", "5%", "TRUE", "3 pm"],
)
def test_what_a_spreadsheet_would_convert_is_marked(text):
    assert as_text(text) == f"'{text}"


@pytest.mark.parametrize("text", ["May", "R2D2", "Player 2", "小月", "A1", "<script>", ""])
def test_other_text_is_untouched(text):
    assert as_text(text) == text


@pytest.mark.parametrize("kind", ["html", "csv", "bgsplay"])
def test_a_record_with_no_players_says_so(kind):
    with pytest.raises(Declined, match="no players"):
        export(replay_lines(["rose 1"]), kind, ENGLISH)
