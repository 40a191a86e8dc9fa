"""The pictures that belong to a topic itself, and the chart of a conversion."""

from collections.abc import Callable, Collection, Sequence
from itertools import cycle

from ...engine.day import awards
from ...engine.effects import Award
from ...engine.pieces import (
    CARD_HOURS,
    INVESTIGATORS,
    LAST_DAY,
    LIBRARY,
    MONKS,
    OWN_CARD_HOURS,
    REVEAL_DAYS,
    START_SUSPICION,
    TILE_VALUES,
    WILLIAM,
)
from ...engine.state import State
from ...engine.variants import hooks_of
from ...text.words import Words
from .pictures import (
    ActionCard,
    ActionCards,
    Building,
    CardRow,
    Count,
    Highlight,
    NumberChart,
    Picture,
    Piece,
    RowCard,
)

# With no tie, so that the chart shows every step of the conversion.
_SUSPICION = dict(zip(MONKS, (12, 24, 7, 19, 4, 15), strict=True))


def pictures_of(topic_id: str, words: Words, house_rules: Collection[str]) -> tuple[Picture, ...]:
    state = State(house_rules=frozenset(house_rules))
    return tuple(draw(state, words) for draw in _PICTURES.get(topic_id, ()))


def figure(name: str, words: Words, is_marked: bool = False) -> Piece:
    return Piece("figure", name, words.figure(name), is_marked=is_marked)


def conversion(
    ranking: Sequence[Award], words: Words, afterwards: Sequence[str] = ()
) -> NumberChart:
    say, top = words.say, ranking[0].suspicion
    reset = say("Then all suspicion goes back to {start}.", start=START_SUSPICION)
    return NumberChart(
        say("The conversion"),
        (say("Monk"), say("Suspicion"), say("Gets"), say("Clues")),
        tuple(
            (
                figure(row.monk, words),
                Count("track", figure(row.monk, words), row.suspicion, max(top, 1)),
                Highlight(f"+{row.award}"),
                f"{row.clues_before} + {row.award} = {row.clues_after}",
            )
            for row in ranking
        ),
        words.sentences([reset, *afterwards]),
    )


def _any_conversion(state: State, words: Words) -> NumberChart:
    return conversion(awards(state._replace(suspicion=_SUSPICION)), words)


def _pieces(state: State, words: Words) -> NumberChart:
    say = words.say
    monks = (
        (
            figure(monk, words),
            Piece("tile", monk, words.colour(monk), value),
            Piece("marker", monk, words.figure(monk)),
        )
        for monk, value in zip(MONKS, cycle(TILE_VALUES))
    )
    return NumberChart(
        say("The pieces"),
        (say("Figure"), say("Time tile"), say("Colour marker")),
        (*monks, *((figure(name, words), "", "") for name in INVESTIGATORS)),
        say("Tiles and colour markers come in the monks' six colours. These tiles are examples."),
    )


def _action_cards(state: State, words: Words) -> ActionCards:
    say, building, monk = words.say, words.building(LIBRARY), "red"
    brings = say("Move any monk to the {building}.", building=building)
    if WILLIAM in hooks_of(state).building_card_figures:
        brings = say("Move any monk, William or Adso to the {building}.", building=building)
    cards = (
        ActionCard(
            say("Building card"), (Building(building, ()),), (say("{hours} h", hours=3),), brings
        ),
        ActionCard(
            say("Monk card"),
            (figure(monk, words),),
            (say("{hours} h", hours=2),),
            say("Move {monk} to any other building.", monk=words.figure(monk)),
        ),
        ActionCard(
            say("William/Adso card"),
            tuple(figure(name, words) for name in INVESTIGATORS),
            tuple(say("{hours} h", hours=OWN_CARD_HOURS[name]) for name in INVESTIGATORS),
            say("Move one of the two to any other building."),
        ),
    )
    note = say(
        "These are examples. A building card or a monk card shows {least} to {most} hours.",
        least=CARD_HOURS[0],
        most=CARD_HOURS[-1],
    )
    return ActionCards(say("The three kinds of action card"), cards, note)


def _card_row(state: State, words: Words) -> CardRow:
    # The catalogue gives the letter or character that stands for a reveal card.
    reveal = RowCard("reveal", words.say("R"))
    cards: list[RowCard] = []
    for day in range(1, LAST_DAY + 1):
        cards += [RowCard("event", str(day)), *[reveal] * (day in REVEAL_DAYS)]
    legend = (
        (
            cards[0],
            words.say("This is the event card for day 1. It lies face down until that day."),
        ),
        (reveal, words.say("At a reveal card, everyone shows a colour that is not their monk.")),
    )
    return CardRow(words.say("The row of event cards and reveal cards"), tuple(cards), legend)


_PICTURES: dict[str, tuple[Callable[[State, Words], Picture], ...]] = {
    "components": (_pieces, _action_cards),
    "setup": (_card_row,),
    "cards": (_action_cards,),
    "day-end": (_any_conversion,),
    "reveal": (_card_row,),
}
