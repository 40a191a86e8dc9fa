"""A fact as it holds at one table: its players, house rules, buildings and today's event."""

from typing import NamedTuple

from ...content.facts import EVENT_KNOWN, PLAYERS_KNOWN, Fact
from ...engine.events import EVENTS, NO_EVENT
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
        event = None if state.result else state.event
        return cls(state.house_rules, len(state.players), event)


NO_GAME = Circumstances()
_TODAYS_EVENT = "todays-event"


def answer_of(fact: Fact, words: Words, table: Circumstances = NO_GAME) -> str:
    """Return the fact's first wording that holds at this table, and what today's event adds."""
    if fact.id == _TODAYS_EVENT and table.event == NO_EVENT:
        return words.sentences([words.say("Today has no event."), words.text(NO_EVENT)])
    conditions = _conditions_met(table)
    wording = next(wording for needs, wording in fact.wordings if needs.issubset(conditions))
    values = _values_to_fill_in(fact, words, table)
    answer = words.filled(wording, **values)
    if table.event not in fact.events:
        return answer
    today = words.say("Today the event “{event}” also applies. {event_text}", **values)
    return words.sentences([answer, today])


def _conditions_met(table: Circumstances) -> set[str]:
    conditions = set(table.house_rules)
    if table.players in POINTS_FOR_A_GUESS:
        conditions.add(PLAYERS_KNOWN)
    if table.event:
        conditions.add(EVENT_KNOWN)
        conditions.add(table.event)
    return conditions


def _values_to_fill_in(fact: Fact, words: Words, table: Circumstances) -> dict[str, object]:
    values: dict[str, object] = {"buildings": words.series(map(words.building, words.buildings))}
    if fact.topic in EVENTS or fact.topic in HOUSE_RULES:
        values["title"] = words.title(fact.topic)
    if table.players in POINTS_FOR_A_GUESS:
        values["players"] = table.players
        values["penalty"] = POINTS_FOR_A_GUESS[table.players]
    if table.event:
        values["event"] = words.title(table.event)
        values["event_text"] = words.text(table.event)
    return values
