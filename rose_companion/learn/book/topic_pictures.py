"""The pictures that belong to a topic itself, and not to one of its examples."""

from collections.abc import Callable, Collection
from itertools import cycle

from ...engine.day import awards
from ...engine.pieces import (
    CARD_HOURS,
    INVESTIGATORS,
    LAST_DAY,
    LIBRARY,
    MONKS,
    OWN_CARD_HOURS,
    REVEAL_DAYS,
    TILE_VALUES,
    WILLIAM,
    Tile,
)
from ...engine.state import State
from ...engine.variants import hooks_of
from ...text.words import Words
from .charts import conversion_chart
from .pictures import (
    ActionCard,
    ActionCards,
    Building,
    CardRow,
    Cell,
    NumberChart,
    Picture,
    RowCard,
)
from .pieces import figure_piece, marker_piece, tile_piece

# With no tie, so that the chart shows every step of the conversion.
_SUSPICION = dict(zip(MONKS, (12, 24, 7, 19, 4, 15), strict=True))


def topic_pictures(topic_id: str, words: Words, house_rules: Collection[str]) -> list[Picture]:
    state = State(house_rules=frozenset(house_rules))
    return [draw(state, words) for draw in _PICTURES.get(topic_id, ())]


def _sample_conversion(state: State, words: Words) -> NumberChart:
    ranking = awards(state._replace(suspicion=_SUSPICION))
    return conversion_chart(ranking, words)


def _pieces(state: State, words: Words) -> NumberChart:
    say = words.say
    rows: list[tuple[Cell, ...]] = []
    for monk, value in zip(MONKS, cycle(TILE_VALUES)):
        tile = tile_piece(Tile(monk, value), words)
        rows.append((figure_piece(monk, words), tile, marker_piece(monk, words)))
    for investigator in INVESTIGATORS:
        rows.append((figure_piece(investigator, words), "", ""))
    note = say("Tiles and colour markers come in the monks' six colours. These tiles are examples.")
    return NumberChart(
        caption=say("The pieces"),
        headings=(say("Figure"), say("Time tile"), say("Colour marker")),
        rows=tuple(rows),
        note=note,
    )


def _action_cards(state: State, words: Words) -> ActionCards:
    say = words.say
    cards = (_building_card(state, words), _monk_card(words), _investigators_card(words))
    note = say(
        "These are examples. A building card or a monk card shows {least} to {most} hours.",
        least=CARD_HOURS[0],
        most=CARD_HOURS[-1],
    )
    return ActionCards(say("The three kinds of action card"), cards, note)


def _building_card(state: State, words: Words) -> ActionCard:
    say = words.say
    building = words.building(LIBRARY)
    if WILLIAM in hooks_of(state).building_card_figures:
        meaning = say("Move any monk, William or Adso to the {building}.", building=building)
    else:
        meaning = say("Move any monk to the {building}.", building=building)
    return ActionCard(
        title=say("Building card"),
        shows=(Building(building, pieces=()),),
        hours=(say("{hours} h", hours=3),),
        meaning=meaning,
    )


def _monk_card(words: Words) -> ActionCard:
    monk = figure_piece("red", words)
    return ActionCard(
        title=words.say("Monk card"),
        shows=(monk,),
        hours=(words.say("{hours} h", hours=2),),
        meaning=words.say("Move {monk} to any other building.", monk=monk.name),
    )


def _investigators_card(words: Words) -> ActionCard:
    say = words.say
    return ActionCard(
        title=say("William/Adso card"),
        shows=tuple(figure_piece(figure, words) for figure in INVESTIGATORS),
        hours=tuple(say("{hours} h", hours=OWN_CARD_HOURS[figure]) for figure in INVESTIGATORS),
        meaning=say("Move one of the two to any other building."),
    )


def _card_row(state: State, words: Words) -> CardRow:
    # The catalogue gives the letter or character that stands for a reveal card.
    reveal = RowCard("reveal", words.say("R"))
    cards: list[RowCard] = []
    for day in range(1, LAST_DAY + 1):
        cards.append(RowCard("event", str(day)))
        if day in REVEAL_DAYS:
            cards.append(reveal)
    about_event = words.say("This is the event card for day 1. It lies face down until that day.")
    about_reveal = words.say("At a reveal card, everyone shows a colour that is not their monk.")
    legend = ((cards[0], about_event), (reveal, about_reveal))
    return CardRow(words.say("The row of event cards and reveal cards"), tuple(cards), legend)


_PICTURES: dict[str, tuple[Callable[[State, Words], Picture], ...]] = {
    "components": (_pieces, _action_cards),
    "setup": (_card_row,),
    "cards": (_action_cards,),
    "day-end": (_sample_conversion,),
    "reveal": (_card_row,),
}
