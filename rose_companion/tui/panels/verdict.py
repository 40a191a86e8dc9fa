"""The verdict: each score added up as the monks are shown, then the winner."""

from collections.abc import Sequence

from ...engine.pieces import MONKS
from ...engine.state import Score, State
from ...text.facts import guesses_line
from ...text.narration import announce_winners
from ...text.words import Words
from ..kit.lines import Line, Span, cell, clickable, clip, fit, indent, on, paragraph, space, wrap
from .clock import big_number
from .scene import Scene, robe

_MONK, _COLUMN = 9, 9


def scoreboard(
    state: State, scores: Sequence[Score], asked: str | None, words: Words, width: int, airy: bool
) -> list[Line]:
    column = _COLUMN if width >= 60 else 5
    name_width = width - 3 - _MONK - 4 * column
    labels = [words.say("Clues"), words.say("Guessed"), words.say("Cards"), words.say("Score")]
    heading = [
        *cell(" " + words.say("Player"), name_width + 3),
        *cell(" " + words.say("Monk"), _MONK),
        *(span for label in labels for span in cell(f"{label} ", column, align="right")),
    ]
    lines = [on("heading", heading)]
    scored = {score.seat: score for score in scores}
    winners = state.result.winners if state.result else ()
    for seat, player in state.players.items():
        style = "gold" if seat == asked or seat in winners else "bold"
        pointer = "▸" if seat == asked else "✓" if seat in winners else " "
        row = [Span(f"{pointer}{seat} ", "key"), *cell(player.name, name_width, style)]
        if score := scored.get(seat):
            terms = (f"{score.clues} ", f"+ {score.guess_points} ", f"+ {score.card_points} ")
            row += robe(score.monk, words, _MONK)
            row += [span for term in terms for span in cell(term, column, align="right")]
            row += cell(f"= {score.total} ", column, style, "right")
        detail = [space(3), Span(_detail(state, seat, score, words), "dim")]
        lines += [*[[]] * airy, on("panel", fit(row, width)), fit(detail, width)]
    return lines


def _detail(state: State, seat: str, score: Score | None, words: Words) -> str:
    player = state.players[seat]
    cards = words.plural("{count} event card.", "{count} event cards.", player.cards)
    if score and score.unmasked_by:
        guessers = words.series(clip(words.names(state)[other], 12) for other in score.unmasked_by)
        return words.sentences([words.say("Guessed by {players}.", players=guessers), cards])
    if score:
        return words.sentences([words.say("Guessed by nobody."), cards])
    monks = words.series(map(words.figure, player.revealed))
    ruled_out = words.say("Is not {monks}.", monks=monks) if monks else ""
    return words.sentences([ruled_out, cards])


def winner_lines(state: State, words: Words, width: int) -> list[Line]:
    if state.result is None:
        return []
    text = announce_winners(state.result, state, Words(words.language))
    return [on("rubric", fit(line, width, "centre")) for line in paragraph(f"◉  {text}  ◉", width)]


def verdict(
    scene: Scene, scores: Sequence[Score], asked: str | None, width: int, height: int
) -> list[Line]:
    state, words = scene.state, scene.words
    clues = [Span(words.say("Clues") + "  ", "dim")]
    for monk in MONKS:
        count = [Span(f"{words.figure(monk)} ", monk), Span(f"{state.clues[monk]}  ", "bold")]
        clues += clickable(count, scene.correction("set", "clues", monk))
    airy = height >= 30
    table = scoreboard(
        state, state.result.scores if state.result else scores, asked, words, width, airy
    )
    lines = [*[[]] * airy, *wrap(clues, width), [], *table, []]
    if state.result is None:
        advice = words.say(
            "Hand out the guesses, then show the identity cards. The lowest score wins."
        )
        made = [guesses_line(g, seat, state, words) for seat, g in state.guesses.items() if g]
        if made:
            return lines + paragraph(words.sentences(made), width)
        return lines + paragraph(advice, width, "dim")
    lines += winner_lines(state, words, width)
    if height - len(lines) > 6:
        lowest = str(min(score.total for score in state.result.scores))
        lines += [[], *indent(big_number(lowest), width // 2 - 4 * len(lowest) + 1)]
    return lines
