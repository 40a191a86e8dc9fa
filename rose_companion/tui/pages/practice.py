"""A practice game: the real game screen, with bots in the other seats and the app as the box."""

import os
from collections.abc import Mapping
from pathlib import Path

from ...advisor.counsel import Secret
from ...engine.cards import Card
from ...engine.entries import Guess, Move, Skip
from ...engine.state import Phase
from ...prompt.options import Option
from ...prompt.prompt import Submission
from ...prompt.reading import Reading
from ...record.document import Document
from ...session.practice.deal import BadDeal, Deal, Flaw, load_deal, store_deal
from ...session.practice.hand_prompt import PLAY_CARD, Objection, PracticePrompt, revealed_in
from ...session.practice.match import Ballot, Match
from ...session.practice.opponents import bot_ballot, bot_move
from ...storage.saved_game import SavedGame
from ...text.problems import explain_save_error
from ..kit.lines import Line, Span, wrap
from ..kit.page import Host
from .game import GamePage
from .practice_banners import alarm_lines, explain_flaw, secret_lines

_POLLS = (Phase.REVEAL, Phase.VERDICT)


def practice_page(host: Host, table: SavedGame) -> GamePage:
    return PracticePage(host, table)


class PracticePage(GamePage):
    is_practice = True
    prompt: PracticePrompt

    def __init__(self, host: Host, table: SavedGame, deal: Deal | None = None) -> None:
        """Without `deal`, it is looked for beside the record."""
        self.deal = deal
        # None, with a flaw, while the hands cannot be worked out.
        self.match: Match | None = None
        self.flaw = Flaw.MISSING
        self._deal_error: OSError | None = None
        self._deal_files: dict[Path, Path] = {}
        self._ballots: dict[str, Ballot] = {}
        self._undone: list[Document] = []
        self._chosen: Card | None = None
        # Ticks to let pass, so that each move stays in sight for a second at least.
        self._rest = 0
        super().__init__(host, table)
        self.prompt = PracticePrompt(self.prompt.position, host.words)
        self.prompt.page_options = self.page_options
        self._follow_deal()

    @property
    def _record(self) -> Path:
        assert self.table.file
        return self.table.file.path

    def _follow_table(self) -> None:
        if self.revision != self.table.revision:
            self.prompt.secret = None
            super()._follow_table()
            self._follow_deal()
        self._keep_deal()

    def _follow_deal(self) -> None:
        document = self.table.document
        self._ballots, self._undone, self._rest = {}, [], 1
        try:
            if self.deal is None or self.deal.game != document.fact("id"):
                self.deal = load_deal(self._record, document.fact("id") or "")
            self.match = Match(self.deal, document)
        except BadDeal as bad:
            self.match, self.flaw = None, bad.flaw
        waits = self.match is None or self.match.is_bots_turn or self.match.due is not None
        self.prompt.ask(None if waits or document.state.result else self.known_secret())

    def _keep_deal(self) -> None:
        """The deal follows the record wherever that is saved."""
        kept = self._deal_files.get(self._record)
        if self.match and not (kept and os.path.exists(kept)):
            try:
                self._deal_files[self._record] = store_deal(self._record, self.match.deal)
            except OSError as error:
                self._deal_error = error
                return
        self._deal_error = None

    def known_secret(self) -> Secret | None:
        return self.match.secret(self.match.deal.seat) if self.match else None

    def known_hands(self) -> Mapping[int, Secret]:
        return self.match.hands if self.match else {}

    def tick(self) -> None:
        super().tick()
        self._keep_deal()
        if self.match is None:
            if self.deal is None:
                self._look_for_deal()
        elif self.host.page is not self or self._is_coaching:
            self._rest = 1
        elif self._rest:
            self._rest -= 1
        elif self.match.is_bots_turn:
            self._go_on()
            self._rest = 0
        else:
            self._ask_bots(most=1)

    def _look_for_deal(self) -> None:
        try:
            self.deal = load_deal(self._record, self.table.document.fact("id") or "")
        except BadDeal as bad:
            self.flaw = bad.flaw
        else:
            self._follow_deal()

    @property
    def _is_coaching(self) -> bool:
        return bool(self.coaching and self.host.settings.coach)

    def _ask_bots(self, most: int | None = None) -> None:
        """They make up their minds while the player does, so that Enter need not wait for all."""
        if (match := self.match) and match.state.phase in _POLLS:
            for seat in [seat for seat in match.bots if seat not in self._ballots][:most]:
                self._ballots[seat] = bot_ballot(match, seat)

    def _go_on(self) -> None:
        if match := self.match:
            self._play(bot_move(match) if match.is_bots_turn else match.dealt())

    def _play(self, document: Document) -> bool:
        if not self.change(document, self.revision):
            return False
        self.marked_from = None
        return True

    def commit_ahead(self) -> bool:
        return False

    def commit(self, reading: Reading) -> bool:
        match, card, self._chosen = self.match, self._chosen, None
        assert match and reading.steps
        (entry,), self.queue = reading.entries, []
        if isinstance(entry, Move | Skip):
            cards = [card] if card is not None else self.prompt.cards_for(reading)
            if not self._play(match.played(entry, *cards[:1])):
                return False
            self._coach(reading.steps)
            return True
        self._ask_bots()
        guesses = dict(entry.guesses) if isinstance(entry, Guess) else {}
        own = Ballot(revealed_in(reading) or "", guesses)
        return self._play(match.polled({**self._ballots, match.deal.seat: own}))

    def page_options(self, reading: Reading) -> list[Option]:
        say, state = self.words.say, self.table.document.state
        if state.phase == Phase.OVER:
            return super().page_options(reading)
        if self.match is None:
            return [Option(say("Home"), command="home")]
        if self.prompt.secret:
            return []
        is_dusk = state.phase == Phase.EVENT
        label = say("On to day {day}", day=state.day) if is_dusk else say("Go on")
        return [Option(label, command="next")]

    def command(self, name: str) -> None:
        if name == "next":
            self._go_on()
        elif name.startswith(PLAY_CARD):
            reading = self.prompt.reading
            self._chosen = self.prompt.cards_for(reading)[int(name.removeprefix(PLAY_CARD))]
            self._make(Submission(reading))
        else:
            super().command(name)

    def undo(self) -> None:
        if self.prompt.text:
            self.prompt.take_back()
            return
        undone = [*self._undone, self.table.document]
        earlier = self.match and self.match.before_last_decision()
        if not earlier:
            self.host.notice = self.words.say("There is nothing to undo.")
        elif self.change(earlier, self.revision):
            self._undone = undone
            self.host.notice = self.words.say("Back at your last decision.")

    def redo(self) -> None:
        undone = self._undone
        if not undone:
            self.host.notice = self.words.say("There is nothing to redo.")
        elif self.change(undone[-1], self.revision):
            self._undone = undone[:-1]

    def propose(self, move: Move) -> None:
        self.clear()  # A card that is held up may not be the one advised.
        super().propose(move)

    @property
    def text(self) -> str | None:
        return self.prompt.text if self.prompt.secret else None

    def hint(self) -> str:
        say, question = self.words.say, self.prompt.reading.question
        if self.match and self.match.is_bots_turn:
            return say("Press Enter.") if self._is_coaching else say("Enter hurries the bots.")
        if question and question.kind == "figure" and not question.about["again"]:
            return say("Type two keys, use the arrows, or click.")
        return "" if question and question.kind == "reveal" else super().hint()

    def remarks(self, width: int) -> list[Line]:
        problem = self.prompt.reading.problem
        if not isinstance(problem, Objection) or self.prompt.completions:
            return super().remarks(width)
        objection = Span(f"✗ {problem.sentence}", "error", lambda: self.open_rule(problem.rule))
        return [*super().remarks(width), *wrap([objection], width, hang=2)]

    def banners(self, width: int) -> list[Line]:
        words, state, match = self.words, self.table.document.state, self.match
        alarms = [] if self.table.document.problem else super().banners(width)
        if self._deal_error and not self.table.save_error:
            cause = explain_save_error(self._deal_error, words)
            text = words.say("The deal is not saved. {cause} Save elsewhere.", cause=cause)
            alarms += alarm_lines(text, width)
        if state.result:
            return alarms
        if match is None:
            return alarms + alarm_lines(explain_flaw(self.flaw, self._record, words), width)
        monk, hand = match.secret(match.deal.seat).monk, match.cards_in_sight
        marked = list(hand[:1]) if match.is_own_second_use else self.prompt.marked_cards
        return alarms + secret_lines(monk, hand, marked, self.prompt.hold_up, words, width)

    def clear(self) -> None:
        self.queue = []
        self.prompt.ask(self.prompt.secret)
