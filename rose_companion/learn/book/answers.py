"""A fact as it holds at one table: its players, house rules, buildings and today's event."""

from typing import NamedTuple

from ...content.facts import EVENT_KNOWN, PLAYERS_KNOWN, Fact
from ...engine.events import EVENTS
from ...engine.state import State
from ...engine.variants import HOUSE_RULES
from ...engine.verdict import POINTS_FOR_A_GUESS
from ...text.words import Words


class Circumstances(NamedTuple):
    """What an answer can depend on. Outside a game, nothing is known."""

    house_rules: frozenset[str] = frozenset()
    players: int = 0
    event: str | None = None

    @classmethod
    def of(cls, state: State) -> "Circumstances":
        return cls(state.house_rules, len(state.players), None if state.result else state.event)


NO_GAME = Circumstances()


def answer_of(fact: Fact, words: Words, table: Circumstances = NO_GAME) -> str:
    holds = {*table.house_rules}
    values: dict[str, object] = {"buildings": words.series(map(words.building, words.buildings))}
    if fact.topic in EVENTS or fact.topic in HOUSE_RULES:
        values["title"] = words.title(fact.topic)
    if table.players in POINTS_FOR_A_GUESS:
        holds.add(PLAYERS_KNOWN)
        values |= {"players": table.players, "penalty": POINTS_FOR_A_GUESS[table.players]}
    if table.event:
        holds |= {EVENT_KNOWN, table.event}
        values |= {"event": words.title(table.event), "event_text": words.text(table.event)}
    wording = next(wording for needs, wording in fact.wordings if needs <= holds)
    answer = words.filled(wording, **values)
    if table.event not in fact.events:
        return answer
    today = words.say("Today the event “{event}” also applies. {event_text}", **values)
    return words.sentences([answer, today])
