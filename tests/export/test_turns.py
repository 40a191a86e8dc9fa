"""The table of turns, read back as a spreadsheet would."""

import csv
import io

import pytest

from rose_companion.engine.entries import Move
from rose_companion.engine.pieces import MONKS
from rose_companion.export.turns import as_text
from rose_companion.record.document import replay_lines
from rose_companion.session.declined import Declined
from rose_companion.session.exports import export
from rose_companion.text.words import Words
from tests.support.games import opening, random_game, record_of

ENGLISH = Words("en")


def rows_of(lines, words=ENGLISH):
    document = replay_lines(lines)
    assert document.problem is None
    text = export(document, "csv", words).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("seed", range(6))
def test_a_row_a_turn_ends_at_the_final_clues(seed):
    steps = random_game(seed)
    rows = rows_of(record_of(steps).splitlines())
    turns = [s for s in steps if isinstance(s.entry, Move) and not s.entry.again]
    assert [row["Player"] for row in rows] == [s.before.names[s.before.turn] for s in turns]
    assert [row["Day"] for row in rows if row["Ended the day"] == "Yes"] == list("123456")
    assert {m: int(rows[-1][f"{m.title()}'s clues"]) for m in MONKS} == steps[-1].after.clues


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
