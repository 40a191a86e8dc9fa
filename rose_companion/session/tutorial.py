"""One lesson of the tutorial: steps to read, and goals to reach from a hand of cards."""

from collections.abc import Sequence
from typing import NamedTuple

from ..advisor.counsel import Play, Secret
from ..content.files import Translated
from ..content.lessons import Exercise, Lesson, LessonStep, SheetRow
from ..engine.cards import Card
from ..engine.effects import DayEnded, TileTaken, TimePassed
from ..engine.entries import Entry, Guess, Move, Place, Reveal, Version
from ..engine.game import Step, apply
from ..engine.questions import WhichGuess
from ..engine.state import Phase
from ..learn.lesson_boards import OWN_MONK, OWN_SEAT, cast, lesson_record
from ..learn.lesson_goals import Miss, miss_of
from ..learn.lesson_tips import directions
from ..prompt.commands import PromptAction
from ..prompt.matters import PAUSE
from ..prompt.options import Option
from ..prompt.position import Position
from ..prompt.preview import Note
from ..prompt.prompt import Submission
from ..prompt.reading import ParsedLine
from ..prompt.view import PromptView
from ..record.hands import read_hand
from ..record.versions import FIRST_VERSION
from ..record.writer import write_entry
from ..text.narration import tell
from ..text.words import Words
from .companion import Companion
from .lesson_prompt import LessonPrompt
from .practice.hand_prompt import HandView, ballot_in
from .prompting import PromptSession


class Speech(NamedTuple):
    """One paragraph in three parts, any of which may be empty, and the goal under it."""

    lead: str = ""
    # What a move did, in the engine's words.
    account: str = ""
    text: str = ""
    goal: str = ""
    # Whether the lead marks a success or a miss.
    is_right: bool | None = None
    # Whether it is about the line in the prompt, and so must stay in sight beside it.
    is_about_the_line: bool = False


class Tutorial(PromptSession):
    """It is done after the lesson's last step."""

    _prompt: LessonPrompt

    def __init__(self, companion: Companion, lesson: Lesson) -> None:
        self.lesson, self._index = lesson, 0
        # Lines of a record: those that lay the board out, and those played on it in plain sight.
        self._board: tuple[str, ...] = ()
        self._played: tuple[str, ...] = ()
        # Both as they were before each step so far, to go back by.
        self._earlier: list[tuple[tuple[str, ...], tuple[str, ...]]] = []
        self._hints = 0
        self._miss: Miss | None = None
        self._is_solved = False
        self._card_played: Card | None = None
        super().__init__(companion, Position(()))
        self._begin_step()

    def _new_prompt(self, position: Position) -> LessonPrompt:
        return LessonPrompt(position, self.words, self._more_options)

    @property
    def words(self) -> Words:
        return self.companion.words.with_our_keys

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self._index]

    @property
    def sheet(self) -> Sequence[SheetRow]:
        return self.step.sheet

    @property
    def task(self) -> Exercise | None:
        """The one that waits to be solved."""
        return None if self._is_solved else self.step.task

    @property
    def takes_text(self) -> bool:
        return self._prompt.secret is not None

    @property
    def help_label(self) -> str:
        is_last = self.task and self._hints >= len(self.task.hints)
        return self.words.say("Answer") if is_last else self.words.say("Hint")

    def view(self) -> PromptView:
        """While there is only something to read, the prompt is nobody's."""
        view = super().view()
        view = view._replace(notes=tuple(map(self._without_advice, view.notes)))
        if isinstance(asked := self.prompt.parsed.question, WhichGuess):
            view = view._replace(seat=asked.opponent)
        return view if self.takes_text else view._replace(typist=None)

    def rules(self) -> list[str]:
        return list(self.lesson.rules)

    def hand(self) -> HandView | None:
        if not self.prompt.position.state.begun:
            return None
        marked = [self._card_played] if self._card_played else self._prompt.marked
        return HandView(OWN_MONK, self._cards(), marked)

    def hold_up(self, card: Card) -> None:
        self._prompt.hold_up(card)

    def speech(self) -> Speech:
        say, task, steps = self.words.say, self.step.task, self.prompt.position.steps
        if task and self._is_solved:
            told = self._account(steps[-1])
            return Speech(say("Well done."), told, self._prose(task.done), is_right=True)
        goal = say("Your goal: {goal}", goal=self._prose(task.goal)) if task else ""
        if miss := self._miss:
            why = self._prose(miss.need.otherwise, value=miss.value)
            return Speech(say("Try again."), self._account(miss.step), why, goal, False)
        if task and self._hints > len(task.hints):
            is_filled = self.prompt.parsed.entries == (self._answer(task),)
            answer, goal = self._answer_in_words(task), "" if is_filled else goal
            return Speech(say("One answer:"), "", answer, goal, is_about_the_line=is_filled)
        if task and self._hints:
            hint = self._prose(task.hints[self._hints - 1])
            return Speech(say("Hint:"), "", hint, goal, is_about_the_line=True)
        title = say("{lesson}:", lesson=self._prose(self.lesson.title))
        is_untitled = self._index == 0 and not self.sheet
        return Speech(title * is_untitled, "", self._prose(self.step.say), goal)

    def help(self) -> None:
        """The next hint. The last is an answer, which waits in the prompt for Enter."""
        if task := self.task:
            self._miss, self._hints = None, self._hints + 1
            if self._hints > len(task.hints):
                self._prompt.fill(self._answer(task))
            else:
                self.clear()

    def clear(self) -> None:
        self.queue.clear()
        self._prompt.ask(self._prompt.secret)

    def undo(self) -> None:
        """What is half entered goes first, then the move that was made, then a whole step."""
        if self.prompt.text:
            self.prompt.take_back()
        elif self._is_solved or self._index:
            if not self._is_solved:
                self._index -= 1
                self._earlier.pop()
            self._board, self._played = self._earlier.pop()
            self._begin_step()

    def loss(self) -> str:
        return ""

    def correct(self, *entry: str) -> None:
        """There is no real board here to disagree with."""

    def _prose(self, text: Translated, **values: object) -> str:
        """{A}, {B} and {C} stand for the cast."""
        language = self.words.language
        return self.words.renamed(text[language].format(**cast(language), **values))

    def _without_advice(self, note: Note) -> Note:
        """A game would say how to keep the day from ending, which is for the learner to find."""
        if (note.tone, note.rule) != ("warning", "day-end"):
            return note
        player = cast(self.words.language)[OWN_SEAT]
        text = self.words.say(
            "This ends the day, and {player} takes the event card.", player=player
        )
        return note._replace(text=text)

    def _account(self, step: Step) -> str:
        """Without the order to refill, and without the clock while it decides nothing."""
        if not isinstance(step.entry, Move) or (step.find(DayEnded) and self._is_solved):
            return ""
        is_late = step.before.hours_left <= (step.entry.hours or 0)
        unsaid = TileTaken if is_late else (TileTaken, TimePassed)
        effects = tuple(effect for effect in step.effects if not isinstance(effect, unsaid))
        return tell(step._replace(effects=effects), self.words, with_day_end=False)

    def _cards(self) -> tuple[Card, ...]:
        task = self.step.task
        return read_hand(task.hand) if task and task.hand else ()

    def _answer(self, task: Exercise) -> Entry:
        lines = (*self._board, *self._played, task.answer)
        return lesson_record(lines, self.words.language).steps[-1].entry

    def _answer_in_words(self, task: Exercise) -> str:
        words, state = self.words, self.prompt.position.state
        match self._answer(task):
            case Place(((figure, building),)):
                play = Play(move=Move(figure, building))
            case Reveal(colours):
                play = Play(reveal=colours[0][1])
            case Guess(_, guesses):
                play = Play(guesses=guesses)
            case move:
                assert isinstance(move, Move)
                play = Play(move=move)
        return directions(play, state, words)

    def _begin_step(self) -> None:
        step = self.step
        self._earlier.append((self._board, self._played))
        if step.board is not None:
            self._board, self._played = step.board, ()
        if step.lay:
            self._board, self._played = (*self._board, *self._played, *step.lay), ()
        self._played += step.play
        self._hints, self._miss, self._is_solved, self._card_played = 0, None, False, None
        self._show()

    def _show(self) -> None:
        self._prompt.move_to(self._position())
        self._prompt.ask(self._secret())

    def _secret(self) -> Secret | None:
        return Secret(OWN_SEAT, OWN_MONK, self._cards()) if self.task else None

    def _position(self) -> Position:
        """One silent step stands for the lines that laid the board out."""
        steps = lesson_record((*self._board, *self._played), self.words.language).steps
        laid_out = len(steps) - len(self._played)
        start = steps[laid_out - 1].after
        return Position((Step(start, Version(FIRST_VERSION), start, ()), *steps[laid_out:]))

    def _follow_language(self) -> None:
        super()._follow_language()
        self._prompt.move_to(self._position())
        if miss := self._miss:
            self._miss = miss._replace(step=apply(self._prompt.position.state, miss.step.entry))

    def _more_options(self, parsed: ParsedLine, text: str) -> list[Option]:
        if parsed.pending is PAUSE:
            return [Option(self.words.say("Go on"), command=PromptAction.GO_ON)]
        return [] if text else [Option(self.help_label, command=PromptAction.GO_ON)]

    def _obey(self, order: PromptAction) -> None:
        if self.takes_text:
            self.help()
        elif self._index + 1 < len(self.lesson.steps):
            self._index += 1
            self._begin_step()
        else:
            self._finish()

    def _finish(self) -> None:
        done = dict.fromkeys([*self.companion.settings.lessons_done, self.lesson.id])
        self.companion.change_settings(lessons_done=list(done))
        self.is_done = True

    def _hint(self) -> str:
        if not self.takes_text:
            return self.words.say("Press Enter.")
        if self.prompt.text and not self.prompt.parsed.question:
            return ""
        return self.words.say("Choose with the arrows and Enter, or click.")

    def _commit(self, submission: Submission) -> bool:
        task, secret, parsed = self.task, self._prompt.secret, submission.parsed
        assert task and secret and parsed.steps
        self.queue.clear()
        step = parsed.steps[-1]
        if step.before.phase == Phase.REVEAL and isinstance(full := self._answer(task), Reveal):
            # The others reveal what they do in the lesson's own answer.
            own = (OWN_SEAT, ballot_in(parsed, secret).monk)
            step = apply(step.before, Reveal((own, *full.colours[1:])))
        self._miss = miss_of(task, step)
        if self._miss is None:
            self._is_solved, self._card_played = True, self._prompt.card_of(submission)
            self._played += (write_entry(step.entry),)
        self._show()
        return True
