"""Cards and moves in a few words, without their outcome."""

from ..engine.cards import Card
from ..engine.entries import Move
from ..engine.pieces import MONKS, UP
from .words import Words


def target_name(target: str | None, words: Words) -> str:
    if target is None:
        return words.say("William/Adso")
    return words.figure(target) if target in MONKS else words.building(target)


def card_name(card: Card, words: Words) -> str:
    name = target_name(card.target, words)
    return words.say("{card} {hours} h", card=name, hours=card.hours) if card.target else name


def describe_move(move: Move, words: Words) -> str:
    figure, building = words.figure(move.figure), words.building(move.building)
    parts = [words.say("{figure} to the {building}", figure=figure, building=building)]
    parts += [words.figure(monk) + ("+" if way == UP else "−") for monk, way in move.directions]
    if move.take:
        parts.append(words.say("take the {value}", value=move.take))
    if move.give:
        monks = words.all_of(map(words.figure, move.give))
        parts.append(words.say("clues to {monks}", monks=monks))
    if move.spend:
        parts.append(words.say("spend {count}", count=move.spend))
    return words.series(parts)
