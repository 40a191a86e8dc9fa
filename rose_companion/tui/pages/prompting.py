"""What every page with the prompt shares: the board above it, its keys, and pasted lines."""

from functools import partial

from ...engine.day import events_left
from ...engine.entries import Correct, Guess, Identity, TurnUp
from ...engine.pieces import BUILDINGS, SEATS
from ...engine.questions import Question
from ...engine.state import Phase, State
from ...prompt.hints import hint_for
from ...prompt.matters import NEXT_MOVE
from ...prompt.options import Option
from ...prompt.pasting import titles_of
from ...prompt.position import Position
from ...prompt.preview import Preview, dusk_of, preview
from ...prompt.prompt import Prompt, Submission
from ...prompt.reading import Reading
from ...prompt.rules_in_play import rules_in_play
from ...record.source import MOST_LINES
from ...text.problems import explain_title
from ...text.words import message
from ..kit.lines import Line, Span, clip, indent, space, width_of
from ..kit.page import Host, Page, Shortcut, margins
from ..kit.sheet import Frame
from ..panels.answers import IN_A_PANEL, answers, note_lines
from ..panels.board import board
from ..panels.buildings import COLUMN_HEIGHT
from ..panels.clock import header
from ..panels.scene import Pick, Scene

# The top bar, the event, the board's panels, the prompt and the footer.
_ROWS_WITHOUT_NOTES = 19


_ANSWERS_UNSAVED = message(
    "The answers that you have given are not saved yet. They are saved together by the last Enter."
)


class PromptPage(Page):
    def __init__(self, host: Host, position: Position) -> None:
        super().__init__(host)
        self.prompt = Prompt(position, host.words)
        self.prompt.page_options = self.page_options
        # Pasted lines that wait for the one in the prompt.
        self.queue: list[str] = []
        self.peeking = False
        # After an undo or an edit, the marks show the way from this state.
        self.marked_from: State | None = None
        self.shows_event = True
        self._stage = "board"

    def commit(self, reading: Reading) -> bool:
        """Make the entries. False leaves the line in the prompt."""
        raise NotImplementedError

    def status(self) -> Span:
        return Span("")

    def banners(self, width: int) -> list[Line]:
        return []

    def remarks(self, width: int) -> list[Line]:
        """Lines above the question."""
        return self.notice_lines(width)

    def hint(self) -> str:
        return hint_for(self.prompt, len(self.queue))

    def open_rule(self, *topics: str) -> None:
        self.host.open_rule(*topics, house_rules=self.prompt.position.state.house_rules)

    def rules_shortcut(self) -> Shortcut:
        return Shortcut(
            "f1", self.words.say("Rules"), lambda: self.open_rule(*rules_in_play(self.prompt))
        )

    def page_options(self, reading: Reading) -> list[Option]:
        return []

    def command(self, name: str) -> None:
        """One of `page_options` was picked."""

    def correct(self, *entry: str) -> None:
        """Start a line with these words, as if they had been picked."""
        kinds = ("keyword", "field", "figure") if entry[0] == "set" else ("keyword", "")
        spelt = [
            word if word in SEATS else self.words.spelling(kind or _kind_of(word), word)
            for kind, word in zip(kinds, entry, strict=False)
        ]
        self.prompt.start(" ".join(spelt) + " ")

    @property
    def text(self) -> str | None:
        return self.prompt.text

    def edit(self, text: str) -> None:
        self.prompt.edit(text)

    def settings_changed(self) -> None:
        self.prompt.speak(self.words)

    def paste(self, lines: list[str]) -> None:
        if len(lines) > MOST_LINES:
            self.host.notice = self.words.say("That is over 20,000 lines, too many to paste.")
            return
        if len(lines) == 1:
            self.prompt.edit(lines[0])
            return
        titles = [] if self.prompt.text else titles_of(lines, self.prompt)
        notes = [f"# {line.strip()}" if at in titles else line for at, line in enumerate(lines)]
        self.prompt.edit(notes[0])
        self.queue = [line for line in notes[1:] if line.strip()] + self.queue
        if not self.prompt.text.strip() or self._submit_typed():
            self._drain_queue()
        if titles:
            said = explain_title(self.words.series(lines[at] for at in titles), self.words)
            self.host.notice = self.words.sentences([self.host.notice, said])

    def _submit_typed(self) -> bool:
        reading = self.prompt.reading
        return reading.steps is not None and self._make(Submission(reading))

    def _drain_queue(self) -> None:
        while self.queue:
            self.prompt.start()
            if self.commit_ahead():
                continue
            self.prompt.edit(self.queue.pop(0))
            if not self._submit_typed():
                return

    def commit_ahead(self) -> bool:
        """Make many waiting lines at once, if this page can. True if it did."""
        return False

    def _make(self, submission: Submission) -> bool:
        if not self.commit(submission.reading):
            return False
        self.peeking = False
        if submission.dropped:
            self.host.notice = self.words.say(
                "The unfinished “{line}” was dropped.", line=submission.dropped
            )
        self.prompt.start(submission.resume)
        return True

    def pick(self, option: Option) -> None:
        self._act(self.prompt.pick(option))

    def _act(self, outcome: Submission | str | None) -> None:
        if isinstance(outcome, str):
            self.command(outcome)
        elif outcome and self._make(outcome) and not outcome.resume:
            self._drain_queue()

    def clear(self) -> None:
        self.queue = []
        self.prompt.start()

    def loss(self) -> str:
        if self.prompt.has_answers:
            return _ANSWERS_UNSAVED
        return message("Some pasted lines are not entered yet.") if self.queue else ""

    def _clear_if_sure(self) -> None:
        self.host.ask_first([_ANSWERS_UNSAVED] if self.prompt.has_answers else [], self.clear)

    def line_shortcuts(self) -> list[Shortcut]:
        """The keys that only some moments need."""
        say, keys = self.words.say, []
        if self.prompt.text or self.queue:
            keys.append(Shortcut("escape", say("Clear"), self._clear_if_sure))
            keys.append(Shortcut("backspace", say("Take back"), self.prompt.take_back))
        return keys

    def peek_shortcut(self) -> list[Shortcut]:
        if self._stage == "board" and not self.peeking:
            return []
        label = self.words.say("Hide the board") if self.peeking else self.words.say("The board")
        return [Shortcut("tab", label, self._toggle_peek)]

    def _toggle_peek(self) -> None:
        self.peeking = not self.peeking

    def press(self, key: str, at_end: bool) -> bool:
        prompt = self.prompt
        has_choice = len(prompt.offer.options) > (prompt.highlight is not None)
        if key == "enter":
            self._act(prompt.enter())
        elif key in ("up", "down") and has_choice:
            is_number = prompt.reading.question and prompt.reading.question.kind == "number"
            prompt.point(1 if (key == "down") != bool(is_number) else -1)
        elif key in ("left", "right") and at_end and has_choice:
            self._point_sideways(1 if key == "right" else -1)
        elif key == "backspace" and not (at_end and prompt.just_picked):
            return False
        else:
            return super().press(key, at_end)
        return True

    def _point_sideways(self, step: int) -> None:
        prompt, option = self.prompt, self.prompt.highlighted
        if option is None or option.kind != "building":
            prompt.point(step)
            return
        across = (BUILDINGS.index(option.answer) + COLUMN_HEIGHT) % len(BUILDINGS)
        others = [
            (abs(BUILDINGS.index(other.answer) - across), index)
            for index, other in enumerate(prompt.offer.options)
            if other.kind == "building"
        ]
        prompt.highlight = min(others)[1]

    def draw(self, width: int, height: int) -> Frame:
        margin, inner = margins(width)
        prompt, foreseen = self.prompt, preview(self.prompt)
        scene = self._scene(foreseen)
        state = prompt.position.state
        mover = state.turn if state.phase in (Phase.MOVE, Phase.AGAIN) else None
        self._stage = "board" if self.peeking else self._choose_stage()

        asking = answers(prompt.offer, prompt.highlight, self.pick, self.hint(), inner)
        banners, remarks = self.banners(width), self.remarks(inner)
        spare = height - _ROWS_WITHOUT_NOTES - len(asking) - len(banners) - len(remarks)
        notes = [*remarks, *note_lines(foreseen.notes, self.open_rule, inner, spare), *asking]
        bottom = [*indent([*notes, self._prompt_line(mover, inner)], margin), self.footer(width)]
        clock = scene
        if self._stage == "day-end" and (ended := prompt.position.open_day_end) is not None:
            dusk = dusk_of(prompt.position.steps[ended])
            clock = scene._replace(state=dusk, earlier=dusk)
        top = [header(clock, self.words.names(state).get(mover or ""), self.status(), width)]
        top += banners
        room = height - len(top) - len(bottom)
        return Frame(top, indent(self._body(scene, mover, inner, room, height), margin), bottom)

    def _prompt_line(self, mover: str | None, width: int) -> Line:
        state, reading = self.prompt.position.state, self.prompt.reading
        if mover and reading.matter is NEXT_MOVE:
            mover = state.seat_after(mover)
        name = self.words.names(state).get(mover or "", "")
        label = [Span(f"{clip(name, width // 4)} › ".lstrip(), "gold")]
        return [*label, space(width - width_of(label), "field")]

    def _scene(self, foreseen: Preview) -> Scene:
        prompt, state = self.prompt, self.prompt.position.state
        picks = {
            option.answer: Pick(
                partial(self.pick, option), index == prompt.highlight and option.kind in IN_A_PANEL
            )
            for index, option in enumerate(prompt.offer.options)
            if option.kind
        }
        is_idle = not prompt.text and state.phase != Phase.OVER
        last = prompt.position.last_move
        earlier = self.marked_from or (last[0].before if last else state)
        scene = Scene(state, earlier, self.words, self.host.settings, picks=picks)
        scene = scene._replace(open_rule=self.open_rule, shows_event=self.shows_event)
        if question := prompt.reading.question:
            scene = scene._replace(spotlight=question.about.get("building"))
        if foreseen.state:
            scene = scene._replace(state=foreseen.state, earlier=state, mark="foreseen")
        return scene._replace(correct=self.correct if is_idle else None)

    def _choose_stage(self) -> str:
        prompt, reading = self.prompt, self.prompt.reading
        topic = reading.matter.name if reading.matter and not reading.problem else ""
        if reading.question and reading.question.kind in ("event", "played"):
            return "events"
        if topic == "event" or any(map(_names_an_event, reading.entries[-1:])):
            return "events"
        is_day_seven = prompt.position.state.phase in (Phase.VERDICT, Phase.OVER)
        if topic == "pause" and is_day_seven and prompt.position.open_day_end is None:
            return "verdict"
        if topic == "correction":
            return "board"
        if topic in ("verdict", "guess", "over") or any(
            isinstance(entry, Guess | Identity) for entry in reading.entries
        ):
            return "verdict"
        if not topic:
            return self._stage  # Half a word should not make the screen jump.
        return "board" if prompt.position.open_day_end is None else "day-end"

    def _body(
        self, scene: Scene, mover: str | None, width: int, room: int, height: int
    ) -> list[Line]:
        position = self.prompt.position
        question = self.prompt.reading.question or Question("", (), {})
        asked = question.about.get("seat")
        if self._stage == "events":
            from ..panels.events import event_picker

            events = list(events_left(position.state))
            if not scene.picks and scene.state.event:
                scene = scene._replace(picks={scene.state.event: Pick(self._confirm, True)})
            return event_picker(scene, events, width)
        if self._stage == "verdict":
            from ..panels.verdict import verdict

            scores = question.about.get("scores", ())
            if scene.state.result and position.state.result is None:
                # No winner until the verdict is recorded.
                scores, scene = scene.state.result.scores, scene._replace(state=position.state)
            return verdict(scene, scores, asked, width, room)
        if self._stage == "day-end" and (ended := position.open_day_end) is not None:
            from ..panels.day_end import day_end

            return day_end(scene, position, ended, asked, width, room)
        return board(scene, position, mover, width, room, height)

    def _confirm(self) -> None:
        self._act(self.prompt.enter())


def _kind_of(word: str) -> str:
    return "building" if word in BUILDINGS else "figure"


def _names_an_event(entry: object) -> bool:
    return isinstance(entry, TurnUp) or (isinstance(entry, Correct) and entry.field == "event")
