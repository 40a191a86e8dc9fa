"""The players, in a panel of their own: a name on a monk's row would read as his owner."""

from ...text.words import Words
from ..kit.lines import Line, Span, cell, clickable, fit, on, space, width_of
from .scene import Scene

_COUNT = 6


def colours(monks: tuple[str, ...], words: Words, width: int, style: str = "") -> Line:
    for name in (words.figure, words.short):
        line = [Span(f" {name(monk)}", f"{monk} {style}") for monk in monks]
        if width_of(line) <= width:
            break
    return fit(line, width)


def players(scene: Scene, mover: str | None, width: int) -> list[Line]:
    """`mover` is the seat to point at."""
    state, words = scene.state, scene.words
    revealed_width = 19 if width >= 50 else 12 if words.language == "en" else 9
    count = _COUNT if width >= 40 or words.language != "en" else _COUNT - 1
    name_width = width - 3 - 2 * count - revealed_width
    heading = [
        *cell(" " + words.say("Player"), name_width + 2),
        *cell(words.say("Tiles"), count, align="right"),
        *cell(words.say("Cards"), count + 1, align="right"),
        *cell(" " + words.say("Is not"), revealed_width),
    ]
    lines = [on("heading", fit(heading, width))]
    for seat, player in state.players.items():
        earlier = scene.earlier.players.get(seat, player)
        is_moving = seat == mover
        name = [
            Span("▸" if is_moving else " ", "gold"),
            Span(f"{seat} ", "key"),
            *cell(player.name, name_width, "gold" if is_moving else ""),
        ]
        held = scene.number(earlier.held, player.held, count, "centre")
        cards = scene.number(earlier.cards, player.cards, count, "centre")
        mark = scene.mark if earlier.revealed != player.revealed else ""
        shown = colours(player.revealed, words, revealed_width, mark)
        row = [
            *clickable(name, scene.correction("player", seat)),
            *clickable(held, scene.correction("set", "held", seat)),
            *clickable(cards, scene.correction("set", "cards", seat)),
            *clickable(shown, scene.correction("set", "revealed", seat)),
        ]
        lines.append(on("panel", row))
    return lines + [[space(width, "panel")] for _ in range(7 - len(lines))]
