"""A whole game from the phones' page in Chromium, at a table that the real terminal app shares."""

import itertools

from playwright.sync_api import expect

import rose_companion
from rose_companion.engine.entries import Guess, Identity, Move, Reveal, Skip, Tiles, TurnUp
from rose_companion.engine.questions import WhichTile
from rose_companion.record.writer import write_entry
from rose_companion.session.phones.poll import SECRET_PHASES
from tests.support.games import by_days
from tests.web.phones import eventually
from tools.driving.games import random_game, record_of
from tools.driving.typists import KEYS, answers_to

LOCALES = {"A": "en-GB", "B": "zh-TW", "C": "en-US"}
ON_THE_LAPTOP = "D"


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


def all_agree(phones, standing):
    for phone in phones.values():
        eventually(lambda phone=phone: phone.board, board_of(standing))
    # Measuring a page is slow, so it is done only at each day's start and end.
    if not 0 < standing["hour"] < 22:
        assert [phone.misfits for phone in phones.values()] == [[]] * len(phones)


def laptop_shows_tracks(laptop, standing):
    for monk, suspicion in standing["suspicion"].items():
        clues = standing["clues"][monk]
        laptop.sees(rf"{monk.title()} *≡ +(\d+›)?{suspicion}\b( [▴▾]\d+)? +(\d+›)?{clues}\b")


def play_on(phone, step):
    if isinstance(step.entry, Skip):
        phone.tap("#play [data-task=skip]")
    for kind, answer in answers_to(step):
        # The only tile of his colour is taken without a question.
        lying = step.before.tiles[step.entry.building] if kind == WhichTile else ()
        if kind != WhichTile or len({t for t in lying if t.colour == step.entry.figure}) > 1:
            phone.pick(answer)
    phone.enter()


def answer_in_secret(laptop, phones, answers):
    """The laptop's player goes last, and until then no board has changed."""
    before = phones["A"].board
    for seat, phone in phones.items():
        phone.enter(*answers[seat])
        expect(phones["A"](f"#board .players [data-seat={seat}] .letter")).to_have_text("✓")
    assert phones["A"].board == before
    laptop.sees("Answer for Dee")
    laptop.send("\r")
    laptop.sees("please look away")
    laptop.send("".join(KEYS[monk] for monk in answers[ON_THE_LAPTOP]) + "\r")


def test_three_phones_and_the_laptop_play_a_whole_game(table):
    games = (random_game(seed) for seed in itertools.count())
    steps = next(game for game in games if any(isinstance(s.entry, Skip) for s in game))
    assert any(isinstance(step.entry, Move) and step.entry.again for step in steps)
    start = next(i for i, step in enumerate(steps) if isinstance(step.entry, TurnUp))
    laptop = table.share(record_of(steps[:start]))
    phones = {seat: table.join(locale).sit(seat) for seat, locale in LOCALES.items()}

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
        eventually(lambda: table.standing, standing)

        if away:
            assert away.board != board_of(standing)
            away.context.set_offline(False)
            expect(away("#connection")).to_be_hidden()
            away = None
        all_agree(phones, standing)
        is_next_a_move = index + 1 < len(steps) and isinstance(steps[index + 1].entry, Move)
        if is_next_a_move and isinstance(entry, Move):
            laptop_shows_tracks(laptop, standing)
            if standing["day"] >= 3 and standing["turn"] == "A" and not has_been_away:
                phones["B"].reload()
                (away := phones["C"]).context.set_offline(True)
                away.shows("#connection", "out of reach")
                has_been_away = True

    assert has_been_away
    scores = standing["result"]["scores"]
    ranked = [standing["players"][seat]["name"] for seat in sorted(scores, key=scores.get)]
    for phone in phones.values():
        expect(phone(".result")).to_be_visible()
        expect(phone(".result .name")).to_have_text(ranked)
        expect(phone(".result .total")).to_have_text([str(n) for n in sorted(scores.values())])
    assert phones["A"]("body").inner_text().count("for being guessed") == len(scores)
    laptop.sees(".*".join(ranked))
    laptop.sees("1st")


def test_a_game_kept_by_each_days_scores_is_played_from_phones_and_seen_on_the_display(table):
    table.share(by_days(players=2))
    (ann, ben), display = table.seat("AB"), table.join(page="table", size=(1280, 720))
    display.shows(".status", "Day 1 is waiting for its scores")
    ben.tap("[data-task=scores]")
    ben.pick(20, 15, 15, 13)
    ann.tap("[data-task=event]")
    ann.enter("moved-monk")
    expect(display(".event")).to_be_visible()
    ben.pick(12, 11, "A", "red", 8)
    expect(ben("#play .awards b")).to_have_text(["10", "9", "9", "8", "10", "6"])
    assert ben.misfits == []
    ben.enter()
    display.shows(".conversion", "Ann takes the event card")
    expect(display(".award")).to_have_text(["+5", "+4", "+4", "+3", "+2", "+1"])

    ann.enter("grey")
    expect(display(".seats .mark")).to_have_text(["✓", "⋯"])
    expect(display(".seats")).not_to_contain_text("Grey")
    ben.enter("blue")
    expect(display(".seats .robe")).to_have_text(["Grey", "Blue"])

    table.path.write_text(table.path.read_text("utf-8") + "end day A\nset day 7\n", "utf-8")
    ann.enter("red", "white")
    ben.enter("black", "red")
    expect(display(".result .name")).to_have_text(["Ann", "Ben"])
    assert table.standing["result"]["winners"] == ["A"]


def test_a_watcher_sees_names_as_text_and_searches_in_either_language(table):
    names = ("<script>alert(1)</script>", "W" * 40, "<img src=x>")
    table.share(record_of(random_game(0, players=3, names=names)[:60]))
    phone = table.join("fr")
    expect(phone("#seats .name")).to_have_text(list(names))
    assert phone.misfits == []
    phone("#watch").click()
    expect(phone("#board .players .name")).to_have_text(list(names))
    expect(phone("main script, main img")).to_have_count(0)
    assert phone.misfits == []

    phone(".log button").first.click()
    expect(phone("article h1")).to_be_visible()
    phone("#search").fill("william")
    phone.shows(".answer p", "William, the large brown figure")
    phone(".answer .link").click()
    phone.shows("article h1", "William")
    phone("#language").click()
    phone.shows("article h1", "威廉")
    assert phone.misfits == []

    phone.reload()
    expect(phone("html")).to_have_attribute("lang", "zh-TW")
    phone.open("board")
    phone("#board .display").click()
    expect(phone(".seats .name")).to_have_text(list(names))
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 360

    # What a later evening on the same port answers to this address.
    phone.page.route("**/events?*", lambda route: route.fulfill(status=404))
    phone("#language").click()
    phone.shows("#connection", "分享已經結束")
