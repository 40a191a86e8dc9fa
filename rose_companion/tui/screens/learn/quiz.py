"""The quiz: a position, a question about it, and the engine's explanation."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from ....learn.quiz import wording
from ....learn.quiz.cases import play
from ....learn.quiz.kinds import part_of
from ....session.quiz import Quiz
from ....text.words import Words, message
from ...paint.cells import ERROR, GOOD, MUTED, STRONG, StyledText, line
from ...paint.robes import colour_figure_names
from ...widgets.controls import ActionButton, Frame, Row, ScrollArea
from ...widgets.drawing import Paragraphs
from ...widgets.monks import MonkCards
from ...widgets.quiz_position import QuizPosition
from ...widgets.scene import Scene
from ..page import Bindings, Page

# Letters, since a digit could be taken for the answer itself.
_KEYS = "abcd"


class QuizScreen(Page):
    BINDINGS: ClassVar[Bindings] = [
        Binding("f1", "rules", message("Read the rule")),
        Binding("ctrl+n", "skip", message("Next part")),
        *(
            Binding(f"{key},{key.upper()}", f"give({at})", show=False)
            for at, key in enumerate(_KEYS)
        ),
    ]

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self.quiz = Quiz(self.companion, seed, self.host.game_in_play)

    def heading(self) -> tuple[str, str]:
        say, quiz = self.words.say, self.quiz
        part = say(part_of(quiz.question.kind))
        title = say("Quiz, question {number}: {part}", number=quiz.number, part=part)
        if quiz.is_second_try:
            title = say("Quiz, question {number}: a second try", number=quiz.number)
        score = f"✓ {quiz.right_count}  ✗ {quiz.answered_count - quiz.right_count}"
        again = (
            say("To try again: {count}", count=len(quiz.missed_kinds)) if quiz.missed_kinds else ""
        )
        return title, f"{score}   {again}".rstrip()

    def body(self) -> ComposeResult:
        with ScrollArea(classes="column"):
            yield MonkCards()
            yield QuizPosition()
            with Frame(self._kicker, id="card"):
                yield Paragraphs(id="asked")
                with Row(id="choices", classes="buttons"):
                    for at in range(len(_KEYS)):
                        yield ActionButton(partial(self._choice, at), f"give({at})")
                yield Paragraphs(id="explanation")
                with Row(id="onwards", classes="buttons"):
                    yield ActionButton(message("Next question"), "go_on", id="next", classes="main")
                    yield ActionButton(message("Read the rule"), "rules")

    def _kicker(self, words: Words) -> str:
        return words.say("Question {number}", number=self.quiz.number)

    def _choice(self, at: int, words: Words) -> str:
        question, given = self.quiz.question, self.quiz.given_answer
        if at >= len(question.choices):
            return ""
        answer = question.choices[at]
        mark = "✓ " if given is not None and answer == question.answer else "✗ " * (answer == given)
        return f"{mark}{_KEYS[at]}) {wording.choice_label(answer, question.case, words)}"

    def show(self) -> None:
        question, given, words = self.quiz.question, self.quiz.given_answer, self.words
        case, is_answered = wording.with_player_names(question.case, words), given is not None
        shown = play(case).after if is_answered else case.state
        scene = Scene(shown, case.state, words, self.companion.settings)
        cards, is_roomy = self.query_one(MonkCards), self.has_class("-tall", "-wide")
        cards.display = is_roomy and bool(case.moves)
        cards.show(scene, with_tonight=False)
        self.query_one(QuizPosition).show((case, scene, not is_roomy))
        story = colour_figure_names(wording.describe_play(case, words), case.state, words)
        self.query_one("#asked", Paragraphs).show(
            [story, (wording.question_text(case, words), STRONG)]
        )
        for at, push in enumerate(self.query_one("#choices").query(ActionButton)):
            answer = question.choices[at] if at < len(question.choices) else None
            push.display, push.can_focus = answer is not None, not is_answered
            push.set_class(is_answered and answer == question.answer, "-right")
            push.set_class(is_answered and answer == given != question.answer, "-wrong")
        hint = words.say("Press an answer's letter, click it, or use the arrows and Enter.")
        explanation = self._explanation() if is_answered else [line((hint, MUTED))]
        self.query_one("#explanation", Paragraphs).show(explanation)
        self.query_one("#onwards").visible = is_answered
        self.set_class(not case.moves, "-without-board")
        if self.focused not in self.focus_chain:
            self.set_focus(self.focus_chain[0])

    def _explanation(self) -> list[StyledText]:
        question, words = self.quiz.question, self.words
        mark = ("✓ " + words.say("That is right."), GOOD)
        if not self.quiz.is_right:
            answer = wording.choice_label(question.answer, question.case, words)
            mark = ("✗ " + words.say("The right answer: {answer}.", answer=answer), ERROR)
        point = line(mark, words.gap, (wording.teaching_point(question, words), "bold"))
        return [
            point,
            *((text, "$secondary") for text in wording.explain_outcome(question.case, words)),
        ]

    def action_give(self, at: int) -> None:
        for answer in self.quiz.question.choices[at : at + 1]:
            self.quiz.give_answer(answer)

    def action_go_on(self) -> None:
        self.quiz.next_question()

    def action_skip(self) -> None:
        self.quiz.skip_part()

    def action_rules(self) -> None:
        self.host.open_rule(self.quiz.question.rule)
