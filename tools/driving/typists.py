"""Three ways to enter a recorded game: by short keys, by arrows and Enter, and by the mouse."""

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

KEYS = {
    item: component.key
    for group in (components().figures, components().buildings, components().events)
    for item, component in group.items()
}


def right_guessers(step):
    return [(score.monk, score.unmasked_by) for score in step.after.result.scores]


def short_form(entry):
    match entry:
        case Move():
            signs = ["+" if direction > 0 else "-" for _, direction in entry.directions]
            return (
                KEYS[entry.figure]
                + KEYS[entry.building]
                + ("" if entry.hours is None else str(entry.hours))
                + "".join(signs[:1] if len(set(signs)) == 1 else signs)
                + (f"t{entry.take}" if entry.take else "")
                + "".join(KEYS[monk] for monk in entry.give)
                + (f"s{entry.spend}" if entry.spend else "")
            )
        case Tiles(_, tiles):
            return "".join(f"{KEYS[t.colour]}{t.value}" for t in tiles) + "x" * (len(tiles) < 2)
        case Place(pairs) | Reveal(pairs):
            return "".join(KEYS[item] for _, item in pairs)
        case TurnUp(event):
            return KEYS[event]
    return ""


def is_entered(step):
    """Wrong guesses are optional, and no refill is asked for once the last day is over."""
    is_late_refill = isinstance(step.entry, Tiles) and step.before.day == 7
    return not (isinstance(step.entry, Guess) or is_late_refill)


async def by_keys(laptop, steps):
    for step in filter(is_entered, steps):
        if not isinstance(step.entry, Identity):
            await laptop.enter(short_form(step.entry))
            continue
        await laptop.enter("".join(KEYS[monk] for monk, _ in right_guessers(step)))
        for _, guessers in right_guessers(step):
            await laptop.enter("".join(guessers).lower())
        await laptop.press("enter")


def answers_to(step):
    """The kind of each question that the entry raises, and its answer."""
    match entry := step.entry:
        case Move():
            yield q.WhoMoves, entry.figure
            yield q.WhereTo, entry.building
            if entry.hours is not None:
                yield q.HowManyHours, entry.hours
            directions = [direction for _, direction in entry.directions]
            one_way = "one-direction" in step.before.house_rules
            yield from ((q.UpOrDown, d) for d in (directions[:1] if one_way else directions))
            if entry.take:
                yield q.WhichTile, entry.take
            yield from zip((q.WhoGetsClues, q.WhoShares), entry.give, strict=False)
            if entry.spend:
                yield q.HowManySpent, entry.spend
        case Tiles(_, tiles):
            for tile in tiles:
                yield from ((q.TileColour, tile.colour), (q.TileValue, tile.value))
            if len(tiles) < 2:
                yield q.TileColour, NONE
        case Place(pairs):
            yield from ((q.WhereStands, building) for _, building in pairs)
        case Reveal(pairs):
            yield from ((q.WhatIsShown, monk) for _, monk in pairs)
        case TurnUp(event):
            yield q.WhichEvent, event
        case Identity():
            yield from ((q.WhichIdentity, monk) for monk, _ in right_guessers(step))
            for _, guessers in right_guessers(step):
                yield from ((q.WhoGuessed, guesser) for guesser in (*guessers, DONE))


async def by_picking(laptop, steps, pick):
    for step in filter(is_entered, steps):
        prompt = laptop.prompt
        if prompt.parsed.kind == EntryKind.DAY_END:
            await pick(laptop, 0)
        if isinstance(step.entry, Skip):
            await pick(laptop, 0)
        answers = answers_to(step)
        for kind, answer in answers:
            offered = [(option.question, option.answer) for option in prompt.menu.options]
            if pick is with_mouse and kind is q.TileColour and answer != NONE:
                await click_on(laptop, f"TileColour:{answer}", f"TileValue:{next(answers)[1]}")
            else:
                await pick(laptop, offered.index((kind, answer)))
        if prompt.text:
            await pick(laptop, 0)


async def with_arrows(laptop, target):
    """The fewest arrows that reach the answer, then Enter."""
    prompt, page = laptop.prompt, laptop.page
    arrows = {"down": (page.action_point, 1), "up": (page.action_point, -1)}
    arrows |= {"right": (page.action_point_across, 1), "left": (page.action_point_across, -1)}
    start = prompt.highlight
    routes, frontier = {start: []}, [start]
    while target not in routes:
        here = frontier.pop(0)
        for arrow, (action, way) in arrows.items():
            prompt.highlight = here
            action(way)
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
