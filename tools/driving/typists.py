"""Three ways to enter a recorded game: by short keys, by arrows and Enter, and by the mouse."""

from functools import partial

from rose_companion.content.components import components
from rose_companion.engine import questions as q
from rose_companion.engine.entries import (
    Guess,
    Identity,
    Move,
    Place,
    Reveal,
    Skip,
    Tiles,
    TurnUp,
)
from rose_companion.engine.questions import DONE, NONE
from rose_companion.prompt.pending_entries import EntryKind

# The key of each figure, building and event.
KEYS = {
    item: component.key
    for group in (components().figures, components().buildings, components().events)
    for item, component in group.items()
}


def short_form(entry):
    """Return the keys that make the entry, without Enter."""
    match entry:
        case Move():
            return _short_move(entry)
        case Tiles(_, tiles):
            keys = "".join(f"{KEYS[tile.colour]}{tile.value}" for tile in tiles)
            if len(tiles) < 2:
                keys += "x"
            return keys
        case Place(pairs) | Reveal(pairs):
            return "".join(KEYS[item] for _, item in pairs)
        case TurnUp(event):
            return KEYS[event]
    return ""


def _short_move(move):
    keys = [KEYS[move.figure], KEYS[move.building]]
    if move.hours is not None:
        keys.append(str(move.hours))
    signs = ["+" if direction > 0 else "-" for _, direction in move.directions]
    if len(set(signs)) == 1:
        signs = signs[:1]
    keys += signs
    if move.take:
        keys.append(f"t{move.take}")
    keys += [KEYS[monk] for monk in move.give]
    if move.spend:
        keys.append(f"s{move.spend}")
    return "".join(keys)


def is_entered(step):
    """Wrong guesses are optional, and no refill is asked for once the last day is over."""
    is_late_refill = isinstance(step.entry, Tiles) and step.before.day == 7
    return not (isinstance(step.entry, Guess) or is_late_refill)


async def by_keys(laptop, steps):
    for step in filter(is_entered, steps):
        if isinstance(step.entry, Identity):
            await _type_verdict(laptop, step.after.result.scores)
        else:
            await laptop.enter(short_form(step.entry))


async def _type_verdict(laptop, scores):
    await laptop.enter("".join(KEYS[score.monk] for score in scores))
    for score in scores:
        await laptop.enter("".join(score.unmasked_by).lower())
    await laptop.press("enter")


def answers_to(step):
    """Yield the kind of each question that the entry raises, with its answer."""
    match step.entry:
        case Move():
            yield from _move_answers(step.entry, step.before.house_rules)
        case Tiles(_, tiles):
            for tile in tiles:
                yield q.TileColour, tile.colour
                yield q.TileValue, tile.value
            if len(tiles) < 2:
                yield q.TileColour, NONE
        case Place(pairs):
            for _, building in pairs:
                yield q.WhereStands, building
        case Reveal(pairs):
            for _, monk in pairs:
                yield q.WhatIsShown, monk
        case TurnUp(event):
            yield q.WhichEvent, event
        case Identity():
            yield from _verdict_answers(step.after.result.scores)


def _move_answers(move, house_rules):
    yield q.WhoMoves, move.figure
    yield q.WhereTo, move.building
    if move.hours is not None:
        yield q.HowManyHours, move.hours
    asked = move.directions[:1] if "one-direction" in house_rules else move.directions
    for _, direction in asked:
        yield q.UpOrDown, direction
    if move.take:
        yield q.WhichTile, move.take
    if move.give:
        yield q.WhoGetsClues, move.give[0]
    if len(move.give) > 1:
        yield q.WhoShares, move.give[1]
    if move.spend:
        yield q.HowManySpent, move.spend


def _verdict_answers(scores):
    for score in scores:
        yield q.WhichIdentity, score.monk
    for score in scores:
        for guesser in score.unmasked_by:
            yield q.WhoGuessed, guesser
        yield q.WhoGuessed, DONE


async def by_picking(laptop, steps, pick):
    """Enter the steps with `pick`, which is `with_arrows` or `with_mouse`."""
    for step in filter(is_entered, steps):
        prompt = laptop.prompt
        if prompt.parsed.kind == EntryKind.DAY_END:
            await pick(laptop, 0)
        if isinstance(step.entry, Skip):
            await pick(laptop, 0)
        answers = answers_to(step)
        for kind, answer in answers:
            if pick is with_mouse and kind is q.TileColour and answer != NONE:
                # One click gives a tile's colour and its value.
                _, value = next(answers)
                await click_on(laptop, f"TileColour:{answer}", f"TileValue:{value}")
            else:
                offered = [(option.question, option.answer) for option in prompt.menu.options]
                await pick(laptop, offered.index((kind, answer)))
        if prompt.text:
            await pick(laptop, 0)


async def with_arrows(laptop, target):
    """Press the fewest arrows that reach the option at this index, then Enter."""
    prompt = laptop.prompt
    page = laptop.page
    arrows = {
        "down": partial(page.action_highlight_vertically, 1),
        "up": partial(page.action_highlight_vertically, -1),
        "right": partial(page.action_highlight_sideways, 1),
        "left": partial(page.action_highlight_sideways, -1),
    }
    # A breadth-first search, which tries each arrow on the real highlight and then puts it back.
    start = prompt.highlight
    routes = {start: []}
    frontier = [start]
    while target not in routes:
        here = frontier.pop(0)
        for arrow, move_highlight in arrows.items():
            prompt.highlight = here
            move_highlight()
            if prompt.highlight not in routes:
                routes[prompt.highlight] = [*routes[here], arrow]
                frontier.append(prompt.highlight)
    prompt.highlight = start
    await laptop.press(*routes[target], "enter")


async def with_mouse(laptop, target):
    await click_on(laptop, laptop.prompt.menu.options[target].value)


async def click_on(laptop, *values):
    """Click the words on the screen that pick these answers."""
    action = f"screen.pick({values})"
    for x, y, (text, style, _) in laptop.cells():
        if text.strip() and style.meta.get("@click") == action:
            return await laptop.click_at(x, y)
    raise AssertionError(f"{values} cannot be clicked:\n{laptop.screen}")
