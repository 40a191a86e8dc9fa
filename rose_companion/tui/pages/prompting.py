"""What every page with the prompt shares: the board above it, and its keys."""

from functools import partial
from typing import Generic, TypeVar

from ...engine.day import events_left
from ...engine.pieces import BUILDINGS
from ...engine.questions import WhatNumber
from ...prompt.commands import Detour
from ...prompt.options import Option
from ...prompt.position import Position
from ...prompt.preview import dusk_of
from ...prompt.prompt import Prompt
from ...prompt.view import PromptView, Stage
from ...session.prompting import Prompting
from ..kit.lines import Line, Span, clip, indent, space, width_of
from ..kit.page import Host, Page, Shortcut, margins
from ..kit.sheet import Frame
from ..panels.answers import IN_A_PANEL, answers, note_lines
from ..panels.board import board
from ..panels.buildings import COLUMN_HEIGHT
from ..panels.clock import header
from ..panels.day_end import day_end
from ..panels.events import event_picker
from ..panels.scene import Pick, Scene
from ..panels.verdict import verdict

S = TypeVar("S", bound=Prompting)
# The top bar, the event, the board's panels, the prompt and the footer.
_ROWS_WITHOUT_NOTES = 19


class PromptPage(Page, Generic[S]):
    shows_event = True

    def __init__(self, host: Host, session: S) -> None:
        super().__init__(host)
        self.session = session
        # The position at which Tab was pressed to see the board.
        self._peeked: Position | None = None
        self._stage = Stage.BOARD

    @property
    def prompt(self) -> Prompt:
        return self.session.prompt

    def status(self) -> Span:
        return Span("")

    def banners(self, width: int) -> list[Line]:
        return []

    def remarks(self, width: int) -> list[Line]:
        """Lines above the question."""
        return self.notice_lines(width)

    def follow(self, detour: Detour | None) -> None:
        """Go wherever the session's last act leads."""

    def open_rule(self, *topics: str) -> None:
        self.host.open_rule(*topics, house_rules=self.prompt.position.state.house_rules)

    def rules_shortcut(self) -> Shortcut:
        return Shortcut(
            "f1", self.words.say("Rules"), lambda: self.open_rule(*self.session.rules())
        )

    @property
    def text(self) -> str | None:
        return self.prompt.text

    def edit(self, text: str) -> None:
        self.prompt.edit(text)

    def paste(self, lines: list[str]) -> None:
        self.session.paste(lines)
        self.follow(None)

    def pick(self, option: Option) -> None:
        self.follow(self.session.pick(option))

    def correct(self, *entry: str) -> None:
        self.follow(self.session.correct(*entry))

    def loss(self) -> str:
        return self.session.loss()

    def _enter(self) -> None:
        self.follow(self.session.enter())

    def _clear(self) -> None:
        self.host.ask_first([self.loss()] if self.prompt.has_answers else [], self.session.clear)

    def line_shortcuts(self) -> list[Shortcut]:
        """The keys that only some moments need."""
        say = self.words.say
        clear = Shortcut("escape", say("Clear"), self._clear)
        take_back = Shortcut("backspace", say("Take back"), self.prompt.take_back)
        return [clear, take_back] if self.prompt.text or self.session.queue else []

    def peek_shortcut(self) -> list[Shortcut]:
        say, position = self.words.say, self.prompt.position
        if self._peeked is position:
            return [Shortcut("tab", say("Hide the board"), partial(setattr, self, "_peeked", None))]
        peek = Shortcut("tab", say("The board"), partial(setattr, self, "_peeked", position))
        return [] if self._stage == Stage.BOARD else [peek]

    def press(self, key: str, at_end: bool) -> bool:
        prompt = self.prompt
        has_choice = len(prompt.offer.options) > (prompt.highlight is not None)
        if key == "enter":
            self._enter()
        elif key in ("up", "down") and has_choice:
            is_number = isinstance(prompt.reading.question, WhatNumber)
            prompt.point(1 if (key == "down") != is_number else -1)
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
        across = (BUILDINGS.index(str(option.answer)) + COLUMN_HEIGHT) % len(BUILDINGS)
        others = [
            (abs(BUILDINGS.index(str(other.answer)) - across), index)
            for index, other in enumerate(prompt.offer.options)
            if other.kind == "building"
        ]
        prompt.highlight = min(others)[1]

    def draw(self, width: int, height: int) -> Frame:
        (margin, inner), view = margins(width), self.session.view()
        scene, position = self._scene(view), view.position
        names = self.words.names(position.state)
        self._stage = Stage.BOARD if self._peeked is position else view.stage
        asking = answers(view.offer, view.highlight, self.pick, view.hint, inner)
        banners, remarks = self.banners(width), self.remarks(inner)
        spare = height - _ROWS_WITHOUT_NOTES - len(asking) - len(banners) - len(remarks)
        label = [Span(f"{clip(names.get(view.typist or '', ''), inner // 4)} › ".lstrip(), "gold")]
        notes = [*remarks, *note_lines(view.notes, self.open_rule, inner, spare), *asking]
        notes.append([*label, space(inner - width_of(label), "field")])
        bottom = [*indent(notes, margin), self.footer(width)]
        clock = scene
        if self._stage == Stage.DAY_END and (ended := position.open_day_end) is not None:
            dusk = dusk_of(position.steps[ended])
            clock = scene._replace(state=dusk, earlier=dusk)
        top = [header(clock, names.get(view.mover or ""), self.status(), width), *banners]
        body = self._body(view, scene, inner, height - len(top) - len(bottom), height)
        return Frame(top, indent(body, margin), bottom)

    def _scene(self, view: PromptView) -> Scene:
        picks = {
            str(option.answer): Pick(
                partial(self.pick, option), index == view.highlight and option.kind in IN_A_PANEL
            )
            for index, option in enumerate(view.offer.options)
            if option.kind
        }
        mark = "foreseen" if view.is_foreseen else "changed"
        correct = None if view.text or view.position.state.result else self.correct
        scene = Scene(view.shown, view.earlier, self.words, self.companion.settings, mark, picks)
        return scene._replace(
            spotlight=view.building,
            correct=correct,
            open_rule=self.open_rule,
            shows_event=self.shows_event,
        )

    def _body(
        self, view: PromptView, scene: Scene, width: int, room: int, height: int
    ) -> list[Line]:
        position = view.position
        if self._stage == Stage.EVENTS:
            if not scene.picks and scene.state.event:
                scene = scene._replace(picks={scene.state.event: Pick(self._enter, True)})
            return event_picker(scene, events_left(position.state), width)
        if self._stage == Stage.VERDICT:
            return verdict(scene, view.scores, view.seat, width, room)
        if self._stage == Stage.DAY_END and (ended := position.open_day_end) is not None:
            return day_end(scene, position, ended, view.seat, width, room)
        return board(scene, position, view.mover, width, room, height)
