"""The phones' page in Chromium, at a table that the real terminal app shares."""

import contextlib
import itertools
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import rose_companion
from rose_companion.engine.entries import Guess, Identity, Move, Reveal, Skip, Tiles, TurnUp
from rose_companion.engine.questions import WhichTile
from rose_companion.record.writer import write_entry
from rose_companion.session.sharing import SECRET_PHASES
from tests.support.browser import browser  # noqa: F401
from tests.support.games import opening, random_game, record_of
from tests.support.typists import KEYS, answers_to
from tests.web.phones import Phone, eventually, sharing

LOCALES = {"A": "en-GB", "B": "zh-TW", "C": "en-US"}
ON_THE_LAPTOP = "D"


@pytest.fixture
def table(browser, tmp_path):  # noqa: F811
    """Shares a record. Gives the laptop, a way to open phones on it, and the record's path."""
    with contextlib.ExitStack() as stack:

        def share(record):
            path = tmp_path / "night.rose"
            path.write_text(record, "utf-8")
            laptop = stack.enter_context(sharing(path))

            def join(locale):
                phone = Phone(browser, laptop.address, locale)
                stack.callback(phone.context.close)
                return phone

            return laptop, join, path

        yield share


def board_of(standing):
    players = standing["players"]
    return {
        **{key: standing[key] for key in ("suspicion", "clues", "figures", "hour")},
        "tiles": {building: tiles or [] for building, tiles in standing["tiles"].items()},
        **{
            key: {seat: player[key] for seat, player in players.items()}
            for key in ("held", "cards", "revealed")
        },
    }


def all_agree(laptop, phones, standing):
    for phone in phones.values():
        eventually(lambda phone=phone: phone.board, board_of(standing))
        assert phone.misfits == []


def laptop_shows_tracks(laptop, standing):
    for monk, suspicion in standing["suspicion"].items():
        clues = standing["clues"][monk]
        laptop.sees(rf"{monk.title()} *≡ +(\d+›)?{suspicion}\b( [▴▾]\d+)? +(\d+›)?{clues}\b")


def play_on(phone, step):
    if isinstance(step.entry, Skip):
        phone.pick("skip")
    for kind, answer in answers_to(step):
        # The only tile of his colour is taken without a question.
        lying = step.before.tiles[step.entry.building] if kind == WhichTile else ()
        if kind != WhichTile or len({t for t in lying if t.colour == step.entry.figure}) > 1:
            phone.pick(answer)
    phone.confirm()


def answer_in_secret(laptop, phones, answers):
    """The laptop's player goes last, and until then no board has changed."""
    before = phones["A"].board
    for seat, phone in phones.items():
        for monk in answers[seat]:
            phone.pick(monk)
        phone.confirm()
        expect(phones["A"](f"#board [data-seat={seat}] .letter")).to_have_text("✓")
    assert phones["A"].board == before
    laptop.sees("Answer for Dee")
    laptop.send("\r")
    laptop.sees("please look away")
    laptop.send("".join(KEYS[monk] for monk in answers[ON_THE_LAPTOP]) + "\r")


def lose_the_network(phone):
    phone.context.set_offline(True)
    expect(phone("#connection")).to_contain_text("out of reach")


def test_three_phones_and_the_laptop_play_a_whole_game(table):
    games = (random_game(seed) for seed in itertools.count())
    steps = next(game for game in games if any(isinstance(s.entry, Skip) for s in game))
    assert any(isinstance(step.entry, Move) and step.entry.again for step in steps)
    start = next(i for i, step in enumerate(steps) if isinstance(step.entry, TurnUp))
    laptop, join, path = table(record_of(steps[:start]))
    phones = {seat: join(locale).sit(seat) for seat, locale in LOCALES.items()}
    expect(phones["A"]("#clock")).to_contain_text("Day 1 of 6")
    expect(phones["B"]("#clock")).to_contain_text("天")

    guesses, mover, away, has_been_away = {}, None, None, False
    for index, step in enumerate(steps[start:], start):
        entry = step.entry
        seat = mover if isinstance(entry, Tiles) else step.before.turn
        match entry:
            case Guess(guesser, pairs):
                guesses[guesser] = [monk for _, monk in pairs]
                continue
            case Reveal(pairs) | Identity(pairs):
                answers = {player: [*guesses.get(player, ()), monk] for player, monk in pairs}
                answer_in_secret(laptop, phones, answers)
            case _ if seat == ON_THE_LAPTOP or step.before.phase in SECRET_PHASES:
                laptop.enter(write_entry(entry))
            case _:
                play_on(phones[seat], step)
        mover = seat
        standing = rose_companion.replay(record_of(steps[: index + 1]).encode())
        eventually(lambda: rose_companion.replay(path), standing)

        if away:
            assert away.board != board_of(standing)
            away.context.set_offline(False)
            expect(away("#connection")).to_be_hidden()
            away.errors = [e for e in away.errors if "ERR_INTERNET_DISCONNECTED" not in e]
            away = None
        all_agree(laptop, phones, standing)
        is_next_a_move = index + 1 < len(steps) and isinstance(steps[index + 1].entry, Move)
        if is_next_a_move and isinstance(entry, Move):
            laptop_shows_tracks(laptop, standing)
            if standing["day"] >= 3 and standing["turn"] == "A" and not has_been_away:
                phones["B"].page.reload()
                lose_the_network(away := phones["C"])
                has_been_away = True

    assert has_been_away
    for phone in phones.values():
        for seat, total in standing["result"]["scores"].items():
            name = standing["players"][seat]["name"]
            expect(phone(".result p").filter(has_text=name).first).to_be_visible()
            expect(phone(".result")).to_contain_text(str(total))
        assert phone.errors == []
    scores = standing["result"]["scores"]
    laptop.sees(".*".join(standing["players"][s]["name"] for s in sorted(scores, key=scores.get)))
    laptop.sees("1st")


def test_private_things_outlast_updates_and_a_reload_but_are_not_stored(table):
    laptop, join, _ = table("\n".join(opening()) + "\n")
    ann = join("en").sit("A")
    ann.pick("red")
    ann.open("private")
    ann("#advise").click()
    expect(ann("#message")).to_contain_text("First choose your monk")
    ann("#peek").click()
    ann("#monk .option[data-colour=blue]").click()
    expect(ann("#peek")).to_contain_text("Blue")
    ann(".held-card > select").first.select_option("library")
    ann(".held-card label select").first.select_option("3")
    ann("#advise").click()
    expect(ann(".plays li").first).to_contain_text("Library")
    expect(ann("#advice .status")).to_have_attribute("aria-busy", "false")

    note = ann("textarea[data-seat=B]")
    note.press_sequentially("shields ")
    scrolled = ann.page.evaluate("scrollY")
    join("zh-TW").sit("B")
    expect(ann("#seats [data-seat=B]")).to_be_disabled()
    assert ann.page.evaluate("scrollY") == scrolled > 0
    with ann.page.expect_response(lambda r: "shields grey" in (r.request.post_data or "")):
        ann.page.keyboard.type("grey")
    expect(ann(".held-card > select").first).to_have_value("library")
    assert ann.misfits == []

    ann.open("play")
    expect(ann("#monk")).not_to_contain_text("Blue")
    expect(ann("#play .trail")).to_have_text("Red")
    ann("#back").click()
    ann.pick("grey")
    expect(ann("#back")).to_be_enabled()
    laptop.enter("set held B 1")
    expect(ann("#message")).to_contain_text("moved on")

    ann.page.reload()
    ann.open("private")
    expect(note).to_have_value("shields grey")
    assert ann.page.evaluate("Object.keys(localStorage)") == [urlsplit(laptop.address).path]
    ann.page.once("dialog", lambda dialog: dialog.accept())
    ann("#leave").click()
    expect(ann("#seats [data-seat=A]")).to_be_enabled()
    expect(ann("textarea")).to_have_count(0)
    assert [error for error in ann.errors if "status of 400" not in error] == []


def test_a_watcher_sees_names_as_text_and_searches_in_either_language(table):
    names = ("<script>alert(1)</script>", "W" * 40, "<img src=x>")
    steps = random_game(0, players=3, names=names)
    _, join, _ = table(record_of(steps[:60]))
    phone = join("fr")
    expect(phone("#seats .name")).to_have_text(list(names))
    assert phone.misfits == []
    phone("#watch").click()
    expect(phone("#board .name")).to_have_text(list(names))
    expect(phone("main script, main img")).to_have_count(0)
    assert phone.misfits == []

    phone(".log button").first.click()
    expect(phone("article h1")).to_be_visible()
    phone("#search").fill("william")
    expect(phone(".match mark").first).to_have_text("William")
    phone(".match[data-id=william]").click()
    expect(phone("article h1")).to_contain_text("William")
    phone("#language").click()
    expect(phone("article h1")).to_contain_text("威廉")
    assert phone.misfits == []

    phone.page.reload()
    expect(phone("html")).to_have_attribute("lang", "zh-TW")
    expect(phone("#board")).to_be_visible()
    assert phone.errors == []

    # What a later spell of sharing on the same port answers to the old address.
    phone.page.route("**/events?*", lambda route: route.fulfill(status=404))
    phone("#language").click()
    expect(phone("body")).to_have_attribute("data-trouble", "gone")
    expect(phone("#connection")).to_be_visible()


@pytest.mark.parametrize(("own", "shown"), [("white", ["blue"]), ("blue", None)])
def test_setting_your_monk_never_changes_the_colour_that_you_picked(table, own, shown):
    _, join, path = table("\n".join([*opening(players=2), "end day", ""]))
    ann, ben = join("en-GB").sit("A"), join("en-GB").sit("B")
    ann.pick("blue")
    expect(ann("#play")).to_contain_text("You show Blue.")
    ann.open("private")
    ann("#peek").click()
    ann(f"#monk .option[data-colour={own}]").click()
    expect(ann(f"#monk .option[data-colour={own}]")).to_have_attribute("aria-pressed", "true")
    ann.open("play")
    if shown is None:
        expect(ann("#play")).to_contain_text("Ann is not:")
        ann.pick("red")
    ann.confirm()
    ben.pick("grey")
    ben.confirm()
    revealed = lambda: rose_companion.replay(path)["players"]["A"]["revealed"]  # noqa: E731
    eventually(revealed, shown or ["red"])


@pytest.mark.parametrize(("card", "others"), [("Red 3 h", False), ("Library 3 h", True)])
def test_advice_on_a_second_use_is_for_the_card_that_was_played(table, card, others):
    lines = [*opening("card-twice"), "tiles library grey4 blue2", "red library 3"]
    ann = table("\n".join(lines) + "\n")[1]("en").sit("A")
    ann.open("private")
    ann("#peek").click()
    ann("#monk .option[data-colour=blue]").click()
    expect(ann("#peek")).to_contain_text("Blue")
    ann(".card-played").filter(has_text=card).click()
    expect(ann("#advice .status")).to_have_attribute("aria-busy", "false")
    expect(ann("#advice")).to_contain_text(f"Your card is {card}.")
    plays = ann(".plays").inner_text()
    assert ("to the Library" in plays, "Red to the" in plays) == (others, not others)
