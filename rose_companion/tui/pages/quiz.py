"""The quiz: a position, a question about it, and the engine's explanation."""

from functools import partial

from ...engine.entries import Identity
from ...engine.pieces import DAY_HOURS, LAST_DAY, MONKS
from ...engine.state import Phase
from ...learn.quiz import wording
from ...learn.quiz.cases import Ask, Case, play
from ...session.quiz import Quiz
from ...text.words import Words
from ..kit.form import Control, Form
from ..kit.lines import Line, Span, beside, cell, fit, flow, on, paragraph, space, wrap
from ..kit.page import Host, Shortcut, title_bar
from ..kit.sheet import Frame
from ..panels.scene import Scene, bar, robe

# Letters, since a digit could be taken for the answer itself.
_KEYS = "abcd"
_ABOUT_PLAYERS = (Ask.HELD, Ask.NEXT_PLAYER, Ask.CARD_TAKER)
_NAME, _MONK, _NUMBER = 7, 9, 10
_TALL = 32


class QuizPage(Form):
    widest = 112

    def __init__(self, host: Host, seed: int | None = None) -> None:
        super().__init__(host)
        self.sitting = Quiz(self.companion, seed)

    def title(self) -> str:
        if self.sitting.is_second_try:
            return self.words.say(
                "Quiz: question {number}, a second try", number=self.sitting.number
            )
        return self.words.say("Quiz: question {number}", number=self.sitting.number)

    def shortcuts(self) -> list[Shortcut]:
        rule = Shortcut("f1", self.words.say("Read the rule"), self._open_rule)
        return [*super().shortcuts(), rule]

    def draw(self, width: int, height: int) -> Frame:
        sitting = self.sitting
        score = f"✓ {sitting.right}  ✗ {sitting.answered - sitting.right}"
        if sitting.missed:
            score += "   " + self.words.say("To try again: {count}", count=len(sitting.missed))
        top = [title_bar(self.title(), width, [Span(score)])]
        return super().draw(width, height)._replace(top=top)

    def body(self, width: int, height: int) -> list[Line]:
        case, words, is_tall = self.sitting.question.case, self.words, height >= _TALL
        is_answered = self.sitting.given is not None
        shown = play(case).after if is_answered else case.state
        scene = Scene(shown, case.state, words, self.companion.settings)
        gap: list[Line] = [[]] * is_tall
        asked = [
            *paragraph(wording.story(case, words), width),
            *paragraph(wording.asking(case, words), width, "gold"),
            *gap,
            *self._choices(width, is_tall),
        ]
        setting = [*gap, *_setting(case, words, width), *gap]
        lines = [*setting, *_position(case, scene, width, is_tall), [], *asked]
        if not is_answered:
            hint = words.say("Press an answer's letter, click it, or use the arrows and Enter.")
            return [*lines, [], *paragraph(hint, width, "dim")]
        explanation = self._explanation(width)
        buttons = [
            *self.button("next", words.say("Next question"), self.sitting.go_on),
            *self.button("rule", words.say("Read the rule"), self._open_rule),
        ]
        spare = height - len(lines) - len(explanation) - 1
        return [*lines, *[[]] * (spare > 0), *explanation, *[[]] * (spare > 1), buttons]

    def press(self, key: str, at_end: bool) -> bool:
        answers = dict(zip(_KEYS, self.sitting.question.choices, strict=False))
        if key.lower() in answers:
            self.sitting.give(answers[key.lower()])
        elif key in ("up", "left", "down", "right"):
            self.advance(-1 if key in ("up", "left") else 1)
        else:
            return super().press(key, at_end)
        return True

    def _choices(self, width: int, is_tall: bool) -> list[Line]:
        question, given = self.sitting.question, self.sitting.given
        buttons = []
        for key, answer in zip(_KEYS, question.choices, strict=False):
            if given is None:
                mark, style = "▸" if key == self.focused else " ", "bold"
            elif answer == question.answer:
                mark, style = "✓", "foreseen"
            else:
                mark, style = ("✗", "alarm") if answer == given else (" ", "dim")
            label = wording.choice(answer, question.case, self.words)
            text = [Span(f"{mark} {key}) ", "key" if given is None else ""), Span(f"{label} ", "")]
            line = on(f"box {style}", fit(text, 40) if is_tall else text)
            if given is None:
                line = self.control(key, line, Control(partial(self.sitting.give, answer)))
            buttons.append(line if is_tall else [*line, space(1)])
        return buttons if is_tall else flow(buttons, width)

    def _explanation(self, width: int) -> list[Line]:
        question, words = self.sitting.question, self.words
        if self.sitting.is_right:
            mark = Span("✓ " + words.say("That is right."), "leaf bold")
        else:
            answer = wording.choice(question.answer, question.case, words)
            mark = Span("✗ " + words.say("The right answer: {answer}.", answer=answer), "error")
        lines = wrap([mark, Span(" "), Span(wording.point(question, words), "bold")], width)
        for text in wording.account(question.case, words):
            lines += paragraph(text, width, "preview")
        return lines

    def _open_rule(self) -> None:
        self.host.open_rule(self.sitting.question.rule)


def _setting(case: Case, words: Words, width: int) -> list[Line]:
    """The day, the clock, and any event or house rule."""
    state = case.state
    if state.phase == Phase.SETUP:
        return [[Span(words.say("Setting up"), "bold")]]
    if state.phase == Phase.VERDICT:
        return [[Span(words.say("Day 7: the verdict"), "bold")]]
    clock = [
        Span(words.say("Day {day} of {days}", day=state.day, days=LAST_DAY), "bold"),
        Span(f"   {state.hour}:00 ", "bold"),
        Span("▰" * state.hour, "gold"),
        Span("▱" * (DAY_HOURS - state.hour), "dim"),
    ]
    lines = [clock]
    for variant in filter(None, (state.event, *sorted(state.house_rules))):
        label = words.say("Today's event") if variant == state.event else words.say("House rules")
        title = Span(f" {words.title(variant)}  ", "gold")
        lines += wrap([Span(label, "dim"), title, Span(words.text(variant))], width)
    if case.moves and len(lines) == 1:
        lines.append([Span(words.say("Leave events and house rules out of it."), "dim")])
    return lines


def _position(case: Case, scene: Scene, width: int, is_tall: bool) -> list[Line]:
    words, first = scene.words, case.entries[0]
    if isinstance(first, Identity):
        return _identities(case, dict(first.monks), words, width)
    if case.state.phase == Phase.REVEAL:
        return _players(case, words, width)
    if not case.moves:
        return []
    left = _MONK + 2 * _NUMBER + max(0, width - 78)
    right = _buildings(case, words, width - left - 2)
    if is_tall or case.ask in _ABOUT_PLAYERS or case.moves[0].spend:
        right += [*[[]] * is_tall, *_players(case, words, width - left - 2)]
    return beside(_tracks(scene, left), right, left + 2)


def _heading(width: int, *columns: tuple[str, int]) -> Line:
    return on("heading", fit([s for text, size in columns for s in cell(f" {text}", size)], width))


def _tracks(scene: Scene, width: int) -> list[Line]:
    words, column = scene.words, (width - _MONK) // 2
    labels = (words.say("Suspicion"), column + 1), (words.say("Clues"), column - 1)
    lines = [_heading(width, ("", _MONK - 1), *labels)]
    for monk in MONKS:
        line = robe(monk, words, _MONK - 1)
        for track in ("suspicion", "clues"):
            before, after = (getattr(s, track)[monk] for s in (scene.earlier, scene.state))
            line += [*scene.number(before, after, 6), space(1), *bar(after, 36, column - 7, monk)]
        lines.append(line)
    return lines


def _buildings(case: Case, words: Words, width: int) -> list[Line]:
    """Where the moved figures stand and where they go, before anything is played."""
    state = case.state
    names = [b for move in case.moves for b in (state.figures[move.figure], move.building) if b]
    columns = (words.say("Building"), 15), (words.say("Tiles"), 17)
    lines = [_heading(width, *columns, (words.say("Who is there"), 13))]
    for building in dict.fromkeys(names):
        tiles = [Span(f" {words.tile(tile)}", tile.colour) for tile in state.tiles[building] or ()]
        start = [*cell(f" {words.building(building)}", 15), *fit(tiles, 17)]
        figures = flow((robe(f, words) for f in state.figures_in(building)), max(9, width - 32))
        lines += beside([start], figures, 32)
    return lines


def _players(case: Case, words: Words, width: int) -> list[Line]:
    is_reveal = case.state.phase == Phase.REVEAL
    label = words.say("Revealed") if is_reveal else words.say("Time tiles")
    lines = [_heading(width, (words.say("Clockwise"), 15), (label, 16))]
    for seat, player in case.state.players.items():
        is_moving = seat == case.state.turn and not is_reveal
        name = cell(("▸" if is_moving else " ") + player.name, 16, "gold" if is_moving else "")
        shown = [span for monk in player.revealed for span in (*robe(monk, words), space(1))]
        lines.append([*name, *(shown if is_reveal else [Span(str(player.held), "bold")])])
    return lines


def _identities(case: Case, owners: dict[str, str], words: Words, width: int) -> list[Line]:
    state = case.state
    columns = (words.say("Player"), _NAME), (words.say("Monk"), _MONK)
    counts = (words.say("Clues"), 7), (words.say("Cards"), 7)
    lines = [_heading(width, *columns, *counts, (words.say("The others' guesses"), 30))]
    for seat, monk in owners.items():
        line = [*cell(f" {state.names[seat]}", _NAME), *robe(monk, words, _MONK)]
        for number in (state.clues[monk], state.players[seat].cards):
            line += cell(str(number), 7, "bold", "centre")
        guesses = [
            [Span(f" {state.names[other]}:", "dim"), Span(words.figure(made[seat]), made[seat])]
            for other, made in state.guesses.items()
            if seat in made
        ]
        nobody = [[Span(" " + words.say("Guessed by nobody."), "dim")]]
        lines += beside([line], flow(guesses, width - 30) or nobody, 30)
    return lines
