"""The lenient spellings, each beside the canonical line that it stands for."""

import pytest

from rose_companion.record.parse.reader import read_line
from rose_companion.record.writer import write_entry

NAMES = {"A": "Ann", "B": "小美", "C": "Ann Lee"}


def canonical(typed, names=NAMES):
    return write_entry(read_line(typed, names).entry)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("RED Library 3", "red library 3"),
        ("  red \t library\t3  ", "red library 3"),
        ("End  DAY", "end day"),
        ("EVENT Moved-Monk", "event moved-monk"),
        ("PLAYER a   McAnn ", "player A McAnn"),
        ("place red stable adso gate", "place red stable, adso gate"),
        ("guess a b red c blue", "guess A: B red, C blue"),
        ("reveal A blue B red", "reveal A blue, B red"),
        ("date 2026-12-25 2015", "date 2026-12-25 20:15"),
        ("gray gate 1", "grey gate 1"),
        ("red chapter house 1", "red chapter 1"),
        ("tiles gate red 4, gray 2", "tiles gate red4 grey2"),
        ("ｒｅｄ　ｌｉｂｒａｒｙ　３", "red library 3"),
        ("ｅｖｅｎｔ ｍｏｖｅｄ－ｍｏｎｋ", "event moved-monk"),
        ("date ２０２６－１２－２５ ２０：１５", "date 2026-12-25 20:15"),
        ("guess Ａ：Ｂ red，Ｃ blue", "guess A: B red, C blue"),
        ("player Ａ Ａｎｎ", "player A Ａｎｎ"),
        ("adso gate red＋、blue−、grey－", "adso gate red+ blue- grey-"),
        ("adso gate red + blue -", "adso gate red+ blue-"),
        ("adso gate red +blue -", "adso gate red+ blue-"),
        ("adso gate -", "adso gate -"),
        ("william gate spend 1 +", "william gate + spend 1"),
        ("red gate 3 give blue spend 1 take 4", "red gate 3 take 4 spend 1 give blue"),
        ("william gate give red blue- spend 1", "william gate blue- spend 1 give red"),
        ("rl3", "red library 3"),
        ("R L 3", "red library 3"),
        ("again bl", "again blue library"),
        ("mg k+", "william gate black+"),
        ("reveal ann blue, 小美 red, Ann Lee grey", "reveal A blue, B red, C grey"),
        ("guess Ann Lee: Ann red", "guess C: A red"),
        ("identity 小美紅 Ann白", "identity B red, A white"),
        ("set held 小美 2", "set held B 2"),
        ("set turn Ann Lee", "set turn C"),
    ],
)
def test_a_lenient_line(typed, line):
    assert canonical(typed) == line


@pytest.mark.parametrize(
    ("name", "typed", "line"),
    [
        ("B", "set turn B", "set turn B"),
        ("B red", "reveal B red", "reveal B red"),
        ("B r", "reveal B r", "reveal B red"),
        ("B C", "guess B C red", "guess B: C red"),
        ("B Ming", "reveal B Ming red", "reveal A red"),
        ("B仔", "揭示B仔紅", "reveal A red"),
        ("B2", "set held B2", "set held B 2"),
        ("red", "reveal red red", "reveal A red"),
        ("7", "set held 7 2", "set held A 2"),
    ],
)
def test_a_seat_letter_wins_over_a_name_wherever_it_reads(name, typed, line):
    assert canonical(typed, {"A": name, "B": "Ben", "C": "Cy"}) == line


# Each id, then its key, and its names in traditional and simplified characters.
FIGURES = {
    "white": "w 白 白色",
    "grey": "g 灰 灰色",
    "black": "k 黑 黑色",
    "blue": "b 藍 藍色 蓝 蓝色",
    "red": "r 紅 紅色 红 红色",
    "orange": "o 橘 橘色 橙 橙色",
    "william": "m 威廉",
    "adso": "a 阿德索 埃森",
}
BUILDINGS = {
    "church": "c 教堂 教會 教会",
    "library": "l 圖書館 图书馆",
    "scriptorium": "s 抄寫室 抄写室",
    "gate": "g 大門 大门",
    "baths": "b 澡堂",
    "refectory": "r 食堂",
    "stable": "t 馬廄 马厩",
    "infirmary": "i 醫療所 医疗所",
    "workshop": "w 工坊",
    "garden": "v 菜園 菜园",
    "kitchen": "k 廚房 厨房",
    "dormitory": "d 宿舍",
    "chapter": "h 議事廳 议事厅",
    "pigsty": "p 豬圈 猪圈",
}
EVENTS = {
    "no-time-tiles": "禁用瓷磚 禁用瓷砖",
    "empty-building": "空屋",
    "crowded-building": "群聚",
    "card-twice": "一牌兩用 一牌两用",
    "beside-william": "威廉身旁",
    "church-discard": "教堂棄磚 教堂弃砖",
    "library-clues": "圖書館線索 图书馆线索",
    "hours-as-suspicion": "時間變嫌疑 时间变嫌疑",
    "moved-monk": "移動留線索 移动留线索",
    "william-allocates": "威廉分線索 威廉分线索",
    "double-conversion": "結算加倍 结算加倍",
    "double-investigators": "調查加倍 调查加倍",
    "most-suspicious": "頭號嫌犯 头号嫌犯",
    "william-meets-adso": "師徒相會 师徒相会",
}
KEYWORDS = {
    "player A 小美": ["玩家 A 小美"],
    "rule ties-skip": ["村規 ties-skip", "村规 同分跳号"],
    "rule carry-time off": ["村規 時間順延 關閉", "村规 时间顺延 关闭"],
    "place red gate, adso church": ["放置 紅 大門 、 阿德索 教堂"],
    "tiles gate red4 blue2": [
        f"{word} 大門 紅4 藍2"
        for word in ("瓷磚", "瓷砖", "時間瓷磚", "时间瓷砖", "板塊", "板块", "磁磚", "磁砖", "瓦片")
    ],
    "tiles gate none": ["瓷磚 大門 無", "瓷砖 大门 无"],
    "red gate 3 take 4 spend 1 give red blue": [
        "紅 大門 3 拿 4 花 1 給 紅 藍",
        "红 大门 3 给 红色 蓝色 花 1 拿 4",
    ],
    "again blue gate": ["再 藍 大門"],
    "skip": ["跳過", "跳过"],
    "reveal A blue, B red": ["揭示 A 藍 B 紅"],
    "guess A: B red": ["猜 A ： B 紅", "猜 Ann 小美 紅色"],
    "identity A white, B red": ["身分 A 白 B 紅", "身份 A 白 B 红"],
    "set suspicion red 12": ["修正 嫌疑值 紅 12"],
    "set clues red 7": ["修正 線索值 紅 7", "修正 线索值 红 7"],
    "set held A 2": ["修正 時間瓷磚 A 2", "修正 时间瓷砖 A 2"],
    "set cards A 1": ["修正 事件卡 A 1"],
    "set turn B": ["修正 回合 B"],
    "set hour 14": ["修正 時間 14", "修正 时间 14"],
    "set day 3": ["修正 天數 3", "修正 天数 3"],
    "set event empty-building": ["修正 事件 空屋"],
    "set revealed A none": ["修正 已揭示 A 無"],
    "set played empty-building crowded-building": [
        "修正 已出現 空屋 群聚",
        "修正 已出现 空屋 群聚",
    ],
    "end day": ["結束今天", "结束今天"],
}


def both_ways(typed):
    return {canonical(typed), canonical(typed.replace(" ", ""))}


@pytest.mark.parametrize("building", BUILDINGS)
def test_every_key_and_chinese_name_of_every_figure_and_building(building):
    building_key, *building_names = BUILDINGS[building].split()
    for figure, spellings in FIGURES.items():
        key, *names = spellings.split()
        line = f"{figure} {building} 3"
        assert both_ways(f"{key} {building_key} 3") == {line}
        for name in names:
            for building_name in building_names:
                assert both_ways(f"{name} {building_name} 3") == {line}


@pytest.mark.parametrize("word", ["修道士", "修士", "僧侶", "僧侣"])
def test_a_colour_may_be_followed_by_a_word_for_monk(word):
    for monk in list(FIGURES)[:6]:
        for colour in FIGURES[monk].split()[1:]:
            assert both_ways(f"{colour} {word} 大門 3") == {f"{monk} gate 3"}


@pytest.mark.parametrize("event", EVENTS)
def test_every_chinese_name_of_an_event(event):
    for name in EVENTS[event].split():
        assert both_ways(f"事件 {name}") == {f"event {event}"}


@pytest.mark.parametrize("line", KEYWORDS)
def test_every_chinese_keyword(line):
    for typed in KEYWORDS[line]:
        assert both_ways(typed) == {line}


def test_an_events_former_title_is_still_read():
    assert canonical("event Double awards") == "event double-conversion"
