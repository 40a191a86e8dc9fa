"""The last lesson: the end of a fixed game against bots. It is kept in memory alone."""

from ..advisor.counsel import Secret, entries_of
from ..advisor.grounds import Grounds
from ..advisor.offering import counsel
from ..content.lessons import Lesson
from ..content.mix import assumed_mix
from ..engine.entries import Move, Reveal, Skip
from ..engine.state import Phase
from ..learn.lesson_boards import OWN_MONK, OWN_SEAT, lesson_record, lines_of
from ..learn.lesson_tips import clues_to_come, directions, evidence, merits, tip_for
from ..prompt.commands import PromptAction
from ..prompt.matters import EntryKind
from ..prompt.position import Position
from ..prompt.prompt import Submission
from ..prompt.rules_in_play import rules_in_play
from ..record.document import Document
from ..text.narration import tell
from .companion import Companion
from .practice.deal import Deal
from .practice.hand_prompt import HandView, ballot_in
from .practice.match import Match
from .practice.opponents import bot_ballot, bot_move
from .tutorial import Speech, Tutorial

_LEVEL = "normal"


class GuidedGame(Tutorial):
    """The lesson's steps introduce it. The bots then move at each Enter, never by themselves."""

    def __init__(self, companion: Companion, lesson: Lesson) -> None:
        assert lesson.game and lesson.steps[0].board
        self._tips = lesson.game.tips
        deal = Deal("", OWN_SEAT, _LEVEL, lesson.game.seed, assumed_mix())
        self.match = Match(deal, lesson_record(lesson.steps[0].board, companion.words.language))
        self._first_step = len(self.match.document.steps)
        self._has_begun = False
        self._advice: Grounds | None = None
        super().__init__(companion, lesson)

    @property
    def help_label(self) -> str:
        return self.words.say("Play it") if self._advice else self.words.say("Advice")

    def rules(self) -> list[str]:
        return rules_in_play(self.prompt)

    def hand(self) -> HandView | None:
        return HandView(OWN_MONK, self.match.cards_in_sight, self._prompt.marked)

    def speech(self) -> Speech:
        words, position = self.words, self.prompt.position
        state = position.state
        if not self._has_begun:
            return super().speech()
        if advice := self._advice:
            play = directions(advice.play, state, words)
            return Speech(words.say("Advice:"), play, words.sentences(merits(advice, words)))
        if position.open_day_end is not None and state.phase != Phase.REVEAL:
            if self.prompt.parsed.kind == EntryKind.GUESSES or self.prompt.text:
                ask = words.say("Guess who is who. Players tend to help their own monk.")
                return Speech(text=words.sentences([ask, *evidence(position.steps, words)]))
            return Speech(text=self._tip("last-day-end"))
        if state.mover and not self.takes_text:
            waiting = words.say("{player} plays next.", player=words.names(state)[state.turn])
            return Speech("", self._last_play(), waiting)
        tip = self._tip(tip_for(state, self._is_first_turn_today()))
        return Speech("", self._last_play() if state.mover else "", tip)

    def help(self) -> None:
        """First the advice with its effect, and then the same in the prompt."""
        if not (secret := self._prompt.secret):
            return
        self.clear()
        if self.prompt.parsed.kind == EntryKind.DAY_END:
            self.pick(self.prompt.menu.options[0])  # On to the guesses, which it is about.
        if self._advice:
            self._prompt.fill(entries_of(self._advice.play, OWN_SEAT)[0])
        else:
            match = self.match
            self._advice = counsel(match.document.steps, secret, match.deal.mix, 0).grounds[0]
            self._prompt.refresh()

    def undo(self) -> None:
        """What is half entered goes first, and then the learner's last decision."""
        earlier = self.match.before_last_decision()
        if self.prompt.text:
            super().undo()
        elif earlier and len(earlier.steps) >= self._first_step:
            self._play(earlier)
        else:
            self.companion.notice = self.words.say("There is nothing to undo.")

    def _tip(self, name: str) -> str:
        return self._prose(self._tips[name], clues=clues_to_come(self.match.state))

    def _is_first_turn_today(self) -> bool:
        day, steps = self.match.state.day, self.match.document.steps[self._first_step :]
        return not any(step.before.mover == OWN_SEAT and step.before.day == day for step in steps)

    def _last_play(self) -> str:
        """Since the learner took over. A small terminal has no room for the log."""
        for step in reversed(self.match.document.steps[self._first_step :]):
            if isinstance(step.entry, Reveal):
                return tell(step, self.words)
            if isinstance(step.entry, Move):
                return self._account(step)
        return ""

    def _position(self) -> Position:
        return Position(self.match.document.steps)

    def _secret(self) -> Secret | None:
        match = self.match
        is_asked = self._has_begun and not (match.is_bots_turn or match.state.result)
        return match.secret(OWN_SEAT) if is_asked else None

    def _follow_language(self) -> None:
        lines = lines_of(self.match.document)
        self.match = Match(self.match.deal, lesson_record(lines, self.words.language))
        super()._follow_language()

    def _obey(self, order: PromptAction) -> None:
        if self.match.state.result:
            super()._finish()
        elif self._has_begun and self.match.is_bots_turn:
            self._play(bot_move(self.match))
        else:
            super()._obey(order)

    def _finish(self) -> None:
        """Only the introduction is over."""
        self._has_begun = True
        self._show()

    def _play(self, document: Document) -> None:
        self.match, self._advice = Match(self.match.deal, document), None
        self._show()

    def _commit(self, submission: Submission) -> bool:
        match, parsed = self.match, submission.parsed
        self.queue.clear()
        if isinstance(entry := parsed.entries[0], Move | Skip):
            self._play(match.played(entry, self._prompt.card_of(submission)))
        else:
            ballots = {seat: bot_ballot(match, seat) for seat in match.bots}
            own = ballot_in(parsed, match.secret(OWN_SEAT))
            self._play(match.polled({**ballots, OWN_SEAT: own}))
        return True


def start_lesson(companion: Companion, lesson: Lesson) -> Tutorial:
    return (GuidedGame if lesson.game else Tutorial)(companion, lesson)
