"""A question gets its answer: one that is true on its own, and true at this table."""

import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rose_companion.content.facts import facts, read_fact
from rose_companion.content.files import LANGUAGES, ContentError
from rose_companion.engine.events import EVENTS
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.learn.book.answers import NO_GAME, Circumstances, answer_of
from rose_companion.learn.book.book import article, contents
from rose_companion.learn.search.search import search
from rose_companion.text.words import Words
from tests.support.games import position, suspicions

EN, ZH = BOTH = tuple(map(Words, LANGUAGES))
LONGEST_ANSWER = 240
ABOUT_SOMETHING_ELSE = [
    "pizza",
    "how do I castle in chess",
    "what is the wifi password",
    "where is the bathroom",
    "best restaurant near me",
    "what is the capital of France",
    "how much does a hotel cost in monopoly",
    "asdfghjkl",
    "what is the",
    "tell me a joke",
    "今天天氣如何",
    "晚餐吃什麼",
    "麻將怎麼胡牌",
    "我想喝珍珠奶茶",
    "股票會漲嗎",
    "请问厕所在哪里",
    "怎麼辦",
]


def topics(words):
    return dict(topic for section in contents(words) for topic in section.topics)


def first(query, words=EN, table=NO_GAME):
    found, is_sure = search(query, words, table)
    assert is_sure, query
    return found[0]


@pytest.mark.parametrize(
    ("query", "fact"),
    [
        ("Can I guess the same colour for two people?", "guess-twice"),
        ("what if two monks tie", "tied-suspicion"),
        ("How do you actually win this thing?", "who-wins"),
        ("game length", "playing-time"),
        ("薔薇的記號怎麼玩", "how-to-play"),
        ("时间超过２４怎么办", "when-a-day-ends"),
        ("day end 平手", "tied-suspicion"),
        ("wiliam", "william"),
        ("ＷＩＬＬＩＡＭ", "william"),
        ("埃森", "adso"),
        ("will", "william"),
        ("verd", "verdict"),
        ("what happens in the libr", "library-clues"),
        ("圖書", "library-clues"),
        ("阿", "adso"),
    ],
)
def test_the_fact_comes_first_in_either_language(query, fact):
    assert {first(query, words).fact for words in BOTH} == {fact}


def test_a_query_about_something_else_finds_nothing():
    queries = [*ABOUT_SOMETHING_ELSE, "", "  ", "?!", "🌹"]
    assert [query for query in queries if search(query, EN).hits] == []


def test_a_vague_question_is_offered_the_nearest_ones_and_each_of_those_is_answered():
    found, is_sure = search("what about red", EN)
    assert not is_sure and len(found) > 3
    for words, fact in itertools.product(BOTH, facts().values()):
        assert first(words.prose(fact.question), words).fact == fact.id


@pytest.mark.parametrize(
    "query",
    [
        "how many tiles does each player get in kingdomino",
        "is there an expansion with more event cards",
        "how much do spare monk figures cost",
        "does william die in the book",
        "卡坦島的手牌上限是幾張",
        "威廉的擴充哪裡買",
        "電影裡的圖書館在哪拍的",
    ],
)
def test_a_question_in_the_games_words_that_no_fact_answers_is_not_answered(query):
    assert not search(query, EN).is_sure


@pytest.mark.parametrize(
    ("query", "fact"),
    [
        ("could I lend Ann one of my tiles", "trading"),
        ("which player has to reveal first", "reveal-order"),
        ("剛剛那步可以悔棋嗎", "taking-back"),
        ("大門那張牌是幾小時", "unknown-mix"),
    ],
)
def test_where_the_sources_are_silent_the_answer_says_so(query, fact):
    assert first(query).fact == fact
    assert first(query, EN).answer.startswith("Our sources")
    assert first(query, ZH).answer.startswith("我們的資料沒有")


def test_each_topic_with_a_ruling_has_an_answer_that_calls_it_our_reading():
    ruled = {
        topic
        for topic in topics(EN)
        if any(passage.kind == "ruling" for passage in article(topic, EN).passages)
    }
    admitted = set()
    for fact in facts().values():
        is_our_reading = "our reading" in answer_of(fact, EN).lower()
        assert is_our_reading == ("我們的解讀" in answer_of(fact, ZH)), fact.id
        if is_our_reading:
            admitted |= {fact.topic, *fact.also}
    assert ruled and ruled <= admitted


def test_todays_event_comes_before_one_that_is_like_it():
    for event in ("beside-william", "william-allocates"):
        found = search("hand out 2 clues", EN, Circumstances(event=event)).hits
        assert found[0].fact == event


def test_each_topic_is_found_by_its_id_and_titles():
    names = [
        (t, name) for words in BOTH for t, title in topics(words).items() for name in (t, title)
    ]
    assert [name for topic, name in names if first(name).topic != topic] == []


@pytest.mark.parametrize(("words", "asked"), [(EN, "What is {}?"), (ZH, "請問{}是什麼意思")])
def test_a_question_that_names_an_event_gets_that_events_fact(words, asked):
    assert [first(asked.format(words.title(event))).topic for event in EVENTS] == list(EVENTS)


def test_a_fact_about_both_investigators_opens_the_one_who_was_asked_about():
    assert [first(f"does {who} take tiles").topic for who in ("adso", "william")] == [
        "adso",
        "william",
    ]


@pytest.mark.parametrize("words", BOTH)
def test_every_answer_is_short_and_stands_on_its_own(words):
    for fact in facts().values():
        assert {fact.topic, *fact.also} <= topics(words).keys()
        for needs, _ in fact.wordings:
            event = next((need for need in needs if need in EVENTS), None)
            event = event or ("most-suspicious" if "event" in needs else None)
            table = Circumstances(frozenset(needs & HOUSE_RULES.keys()), 5 * bool(needs), event)
            answer = answer_of(fact._replace(events=()), words, table)
            assert len(answer) <= LONGEST_ANSWER, answer
            assert len(re.findall(r"[.?!](?: |$)|。", answer)) <= 2, answer
            assert not re.match(r"(Yes|No)[,.]|(可以|不行|不會|不用|是|對)[，。]", answer), answer


def test_a_rule_that_an_event_or_a_house_rule_changes_is_not_told_as_if_it_always_held():
    hedges = {"en": "normally|event|house rule", "zh-TW": "通常|事件|村規"}
    for fact, (language, hedge) in itertools.product(facts().values(), hedges.items()):
        if any(needs & {*EVENTS, *HOUSE_RULES} for needs, _ in fact.wordings):
            assert re.search(hedge, fact.wordings[-1][1][language]), fact.id


@pytest.mark.parametrize(("words", "naming"), [(EN, "“(.+?)”"), (ZH, "「([^「]+)」(?:事件|這類)")])
def test_a_rule_that_an_answer_names_is_called_by_its_title(words, naming):
    text = "".join(w[words.language] for fact in facts().values() for _, w in fact.wordings)
    named = set(re.findall(naming, text)) - {"{title}", "{event}"}
    assert named and named <= set(map(words.title, (*EVENTS, *HOUSE_RULES)))


@pytest.mark.parametrize("words", BOTH)
@pytest.mark.parametrize("event", ["church-discard", "double-conversion"])
@pytest.mark.parametrize("rules", [(), ("ties-skip",)])
def test_the_clues_for_a_tie_are_the_engines_at_every_table(words, event, rules):
    lines = [*(f"rule {rule}" for rule in rules), *suspicions(20, 15, 15, 13, 12, 11)]
    table = Circumstances.of(position(*lines, event=event))
    clues = position(*lines, "end day", event=event).clues.values()
    assert words.series(str(n - 5) for n in clues) in first("嫌疑值平手", words, table).answer


@pytest.mark.parametrize(
    ("query", "table", "said", "usually"),
    [
        ("what does being guessed cost", Circumstances(players=4), "you 4 penalty", "12 penalty"),
        ("what does william do", Circumstances(event="double-investigators"), "by 6", "by 3,"),
        ("when can i spend tiles", Circumstances(event="no-time-tiles"), "forbids", "any of your"),
        ("move a monk", Circumstances(event="moved-monk"), "gains 1 clue", "they stay."),
        ("what is today's event", Circumstances(event="card-twice"), "Card twice", "1 of the 14"),
        ("hours past 24", Circumstances(frozenset(HOUSE_RULES)), "carry over.", "normally lost"),
        (
            "can a building card move adso",
            Circumstances(frozenset(HOUSE_RULES)),
            "may also",
            "but not",
        ),
        (
            "威廉可以一加一減嗎",
            Circumstances(frozenset(HOUSE_RULES)),
            "or down once",
            "for each monk",
        ),
    ],
)
def test_the_answer_is_for_this_table(query, table, said, usually):
    assert said in first(query, EN, table).answer
    assert usually in (plain := first(query).answer) and said not in plain


def test_a_building_is_found_and_told_by_the_name_that_the_table_gave_it():
    assert search("aedificium", EN).hits == ()
    words = Words("en", {"library": "Aedificium {0}"})
    assert "moved to the Aedificium {0}." in first("aedificium {0}", words).answer


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.text() | st.sampled_from(["tile", " ", "威", "線索", "-2", "İ", "'", "susp"])))
def test_any_text_gives_a_few_different_facts_or_none(pieces):
    found = search("".join(pieces), ZH, limit=3).hits
    assert len({each.fact for each in found}) == len(found) <= 3


def test_a_wording_for_an_unknown_rule_is_named():
    both = dict.fromkeys(LANGUAGES, "x")
    with pytest.raises(ContentError, match="ties-skp"):
        read_fact("a", {"topic": "goal", "ask": both, **both, "when": {"ties-skp": both}}, "a")
