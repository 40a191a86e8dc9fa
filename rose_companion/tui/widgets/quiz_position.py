"""The part of the board that a quiz question is about."""

from textual.content import Content

from ...engine.entries import Identity
from ...engine.pieces import LAST_DAY
from ...engine.state import Phase
from ...learn.quiz.cases import Ask, Case
from ...text.words import Words
from ..paint.cells import BLANK, MUTED, STRONG, beside, fit, flow, line
from ..paint.robes import FIGURE_STYLES, figure_badge, tile
from ..paint.wrapping import wrap
from .drawing import Drawing
from .monks import monk_rows
from .scene import Scene

_ABOUT_PLAYERS = (Ask.HELD, Ask.NEXT_PLAYER, Ask.CARD_TAKER)
_NAME, _MONK, _TRACKS = 7, 9, 31


class QuizPosition(Drawing[tuple[Case, Scene, bool]]):
    """With the monks' tracks, unless their cards stand above it."""

    def lines(self, value: tuple[Case, Scene, bool], width: int, height: int) -> list[Content]:
        case, scene, with_tracks = value
        setting = [*_setting(case, scene.words, width), *[BLANK] * (not with_tracks)]
        return setting + _position(case, scene, width, with_tracks)


def _setting(case: Case, words: Words, width: int) -> list[Content]:
    """The day, the clock, and any event or house rule."""
    state = case.state
    if state.phase == Phase.SETUP:
        return [line((words.say("Setting up"), "bold"))]
    if state.phase == Phase.VERDICT:
        return [line((words.say("Day 7: the verdict"), "bold"))]
    day = words.say("Day {day} of {days}", day=state.day, days=LAST_DAY)
    lines = [line((f"{day}   {state.hour}:00", "bold"))]
    for variant in filter(None, (state.event, *sorted(state.house_rules))):
        label = words.say("Today's event") if variant == state.event else words.say("House rules")
        title = (f" {words.title(variant)}  ", STRONG)
        lines += wrap(line((label, MUTED), title, words.text(variant)), width)
    if case.moves and len(lines) == 1:
        lines[0] += line(
            "   ", (words.say("Ignore events and house rules in this question."), MUTED)
        )
    return lines


def _position(case: Case, scene: Scene, width: int, with_tracks: bool) -> list[Content]:
    words, first = scene.words, case.entries[0]
    if isinstance(first, Identity):
        return _identities(case, dict(first.monks), words, width)
    if case.state.phase == Phase.REVEAL:
        return _players(case, words, width)
    if not case.moves:
        return []
    if not with_tracks:
        left = width * 3 // 5
        return beside(_buildings(case, words, left - 2), _players(case, words, width - left), left)
    right = _buildings(case, words, width - _TRACKS - 1)
    if case.ask in _ABOUT_PLAYERS or case.moves[0].spend:
        right += _players(case, words, width - _TRACKS - 1)
    return beside(monk_rows(scene, _TRACKS, tonight={}), right, _TRACKS + 1)


def _heading(width: int, *columns: tuple[str, int]) -> Content:
    labels = line(*(fit(f" {text}", size) for text, size in columns))
    return fit(labels.rstrip(), width).stylize_before("bold on $panel")


def _buildings(case: Case, words: Words, width: int) -> list[Content]:
    """Where the moved figures stand and where they go, before anything is played."""
    state = case.state
    names = [b for move in case.moves for b in (state.figures[move.figure], move.building) if b]
    columns = (words.say("Building"), 13), (words.say("Tiles"), 12)
    lines = [_heading(width, *columns, (words.say("Who is there"), 13))]
    for building in dict.fromkeys(names):
        tiles = Content(" ").join(tile(each, words) for each in state.tiles[building] or ())
        figures = flow(
            (figure_badge(f, words) for f in state.figures_in(building)), max(9, width - 26)
        )
        lines += beside([line(fit(f" {words.building(building)}", 14), tiles)], figures, 26)
    return lines


def _players(case: Case, words: Words, width: int) -> list[Content]:
    is_reveal = case.state.phase == Phase.REVEAL
    label = words.say("Revealed") if is_reveal else words.say("Time tiles")
    lines = [_heading(width, (words.say("Clockwise"), 13), (label, 16))]
    for seat, player in case.state.players.items():
        is_moving = seat == case.state.turn and not is_reveal
        name = fit((f"▸{player.name}", STRONG) if is_moving else f" {player.name}", 14)
        shown = Content(" ").join(figure_badge(monk, words) for monk in player.revealed)
        lines.append(line(name, shown if is_reveal else (str(player.held), "bold")))
    return lines


def _identities(case: Case, owners: dict[str, str], words: Words, width: int) -> list[Content]:
    state = case.state
    columns = (words.say("Player"), _NAME), (words.say("Monk"), _MONK)
    counts = (words.say("Clues"), 7), (words.say("Events"), 7)
    lines = [_heading(width, *columns, *counts, (words.say("The others' guesses"), 30))]
    for seat, monk in owners.items():
        numbers = (state.clues[monk], state.players[seat].cards)
        row = line(
            fit(f" {state.names[seat]}", _NAME),
            figure_badge(monk, words, _MONK),
            *(fit((str(number), "bold"), 7, "centre") for number in numbers),
        )
        guesses = [
            line(
                (f"{state.names[other]}:", MUTED),
                (words.figure(made[seat]), FIGURE_STYLES[made[seat]]),
            )
            for other, made in state.guesses.items()
            if seat in made
        ]
        nobody = [line((words.say("Guessed by nobody."), MUTED))]
        lines += beside([row], flow(guesses, width - 31) or nobody, 31)
    return lines
