"""Both tracks for the six monks, and what each would earn if the day ended now."""

from ...engine.day import awards
from ...engine.pieces import INVESTIGATORS, MONKS
from ..kit.lines import Line, Span, cell, clickable, fit, on, space
from .scene import Scene, bar

_NAME, _NUMBER, _TONIGHT = 11, 6, 8
_FULL_SUSPICION, _FULL_CLUES = 24, 45


def tracks(scene: Scene, width: int) -> list[Line]:
    state, earlier, words = scene.state, scene.earlier, scene.words
    tonight_width = _TONIGHT if scene.settings.show_tonight else 0
    room = max(0, width - _NAME - 2 * (_NUMBER + 1) - tonight_width)
    clue_bar = room // 2 if room >= 20 else 0
    suspicion_bar = room - clue_bar
    heading = [
        space(_NAME + 1),
        *cell(words.say("Suspicion"), _NUMBER + suspicion_bar),
        *cell(words.say("Clues"), _NUMBER, align="right"),
        space(clue_bar + 1),
        *cell(words.say("Tonight"), tonight_width, align="right"),
    ]
    lines = [on("heading", fit(heading, width))]
    tonight = {row.monk: row.award for row in awards(state)}
    full = max(_FULL_SUSPICION, *state.suspicion.values()), max(_FULL_CLUES, *state.clues.values())
    for monk in MONKS:
        suspicion = [
            *scene.number(earlier.suspicion[monk], state.suspicion[monk], _NUMBER),
            space(1),
            *bar(state.suspicion[monk], full[0], suspicion_bar, monk),
        ]
        clues = [
            *scene.number(earlier.clues[monk], state.clues[monk], _NUMBER),
            space(1),
            *bar(state.clues[monk], full[1], clue_bar, monk),
        ]
        award = f"+{tonight[monk]}  " if state.event else ""
        lines.append(
            [
                *scene.figure_button(monk, _NAME),
                *clickable(suspicion, scene.correction("set", "suspicion", monk)),
                *clickable(clues, scene.correction("set", "clues", monk)),
                *cell(award, tonight_width, "dim", "right"),
            ]
        )
    pair = [span for f in INVESTIGATORS for span in (*scene.figure_button(f, _NAME), Span("  "))]
    return [*lines, pair]
