"""A practice game: a game with bots in the other seats, and the app as the box."""

import os
from collections.abc import Mapping
from pathlib import Path

from ...advisor.counsel import Secret
from ...engine.ballots import Ballot
from ...engine.cards import Card
from ...engine.entries import Entry, Move, Skip
from ...engine.questions import WhatIsShown, WhoMoves
from ...engine.state import Phase
from ...prompt.commands import PromptAction
from ...prompt.options import Option
from ...prompt.position import Position
from ...prompt.prompt import Submission
from ...prompt.reading import ParsedLine
from ...prompt.routes import Route
from ...record.document import Document
from ...storage.saved_game import SavedGame
from ...text.file_trouble import explain_save_error
from ...text.printable import printable
from ...text.words import message
from ..companion import Companion
from ..game import Game
from ..keeper import Alarm
from ..poll import SECRET_PHASES
from .deal import BadDeal, Deal, Flaw, deal_paths, load_deal, store_deal
from .hand_prompt import HandPrompt, HandView, ballot_in
from .match import Match
from .opponents import bot_ballot, bot_move

_FLAWS = {
    Flaw.MISSING: message("Its deal, {file}, is missing. Put that file back beside the record."),
    Flaw.DAMAGED: message("Its deal, {file}, is damaged or cannot be read."),
    Flaw.TOO_NEW: message("Its deal, {file}, needs a newer release of the app."),
    Flaw.ANOTHER_GAME: message("The deal beside it, {file}, belongs to another game."),
    Flaw.STRAYED: message("The record was changed, and no longer fits its deal, {file}."),
}


class PracticeGame(Game):
    is_practice = True
    _prompt: HandPrompt

    def __init__(self, companion: Companion, saved: SavedGame, deal: Deal | None = None) -> None:
        """Without `deal`, it is looked for beside the record."""
        self._deal = deal
        # None, with a flaw, while the hands cannot be worked out.
        self.match: Match | None = None
        self._flaw = Flaw.MISSING
        self._deal_error: OSError | None = None
        self._deal_files: dict[Path, Path] = {}
        self._ballots: dict[str, Ballot] = {}
        self._undone: list[Document] = []
        super().__init__(companion, saved)
        self._follow_deal()

    def _new_prompt(self, position: Position) -> HandPrompt:
        return HandPrompt(position, self.words, self._more_options)

    @property
    def is_asked(self) -> bool:
        """Whether the player has something to decide."""
        match = self.match
        return bool(match and not (match.is_bots_turn or match.due or match.state.result))

    @property
    def takes_text(self) -> bool:
        return self.is_asked

    def known_secret(self) -> Secret | None:
        return self.match.secret(self.match.deal.seat) if self.match else None

    def known_hands(self) -> Mapping[int, Secret]:
        return self.match.hands if self.match else {}

    def hand(self) -> HandView | None:
        if not (match := self.match) or match.state.result:
            return None
        cards, marked = match.cards_in_sight, self._prompt.marked
        monk = match.secret(match.deal.seat).monk
        return HandView(monk, cards, cards[:1] if match.is_own_second_use else marked)

    def hold_up(self, card: Card) -> None:
        self._prompt.hold_up(card)

    def alarms(self) -> list[Alarm]:
        say = self.words.say
        alarms = [alarm for alarm in super().alarms() if alarm.is_about_saving]
        if self._deal_error and not alarms:
            cause = explain_save_error(self._deal_error, self.words)
            alarms.append(
                Alarm(say("The deal is not saved. {cause} Save elsewhere.", cause=cause), True)
            )
        if self.match is None and not self.state.result:
            cause = say(_FLAWS[self._flaw], file=printable(deal_paths(self.autosave.path)[0].name))
            text = self.words.sentences([say("This practice game cannot go on."), cause])
            alarms.append(Alarm(text, is_about_saving=False))
        return alarms

    def tick(self, is_in_sight: bool = True) -> None:
        """A bot moves at each tick, but not while the player is reading something else."""
        super().tick()
        self._keep_deal()
        if self.match is None:
            if self._deal is None:
                self._follow_deal()
        elif not is_in_sight or self.coaching:
            self._is_resting = True
        elif self._is_resting:
            self._is_resting = False
        elif self.match.is_bots_turn:
            self._obey(PromptAction.GO_ON)
            self._is_resting = False
        else:
            self._ask_bots(most=1)

    def correct(self, *entry: str) -> None:
        """There is no real board here to disagree with."""

    def clear(self) -> None:
        self.queue.clear()
        self._prompt.ask(self._prompt.secret)

    def propose(self, entry: Entry) -> None:
        self.clear()  # A card that is held up may not be the one advised.
        super().propose(entry)

    def _undo(self) -> None:
        undone = [*self._undone, self.document]
        if not (earlier := self.match and self.match.before_last_decision()):
            self.companion.notice = self.words.say("There is nothing to undo.")
        elif self.change(earlier):
            self._undone = undone
            self.companion.notice = self.words.say("Back at your last decision.")

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        if not (undone := self._undone):
            self.companion.notice = self.words.say("There is nothing to redo.")
        elif self.change(undone[-1]):
            self._undone = undone[:-1]

    def _follow_record(self) -> None:
        if self._revision != self.saved.revision:
            self._prompt.secret = None
            super()._follow_record()
            self._follow_deal()
        self._keep_deal()

    def _follow_deal(self) -> None:
        self._ballots, self._undone = {}, []
        self._is_resting = True  # So that each move stays in sight for a second at least.
        try:
            if self._deal is None or self._deal.game != self.document.fact("id"):
                self._deal = load_deal(self.autosave.path, self.document.fact("id") or "")
            self.match = Match(self._deal, self.document)
        except BadDeal as bad:
            self.match, self._flaw = None, bad.flaw
        self._prompt.ask(self.known_secret() if self.is_asked else None)

    def _keep_deal(self) -> None:
        """The deal follows the record wherever that is saved."""
        record, self._deal_error = self.autosave.path, None
        if self.match and not os.path.exists(self._deal_files.get(record, "")):
            try:
                self._deal_files[record] = store_deal(record, self.match.deal)
            except OSError as error:
                self._deal_error = error

    def _ask_bots(self, most: int | None = None) -> None:
        """They make up their minds while the player does, so that Enter need not wait for all."""
        if (match := self.match) and match.state.phase in SECRET_PHASES:
            for seat in [seat for seat in match.bots if seat not in self._ballots][:most]:
                self._ballots[seat] = bot_ballot(match, seat)

    def _more_options(self, parsed: ParsedLine, text: str) -> list[Option]:
        say, state = self.words.say, self.state
        if state.result:
            return super()._more_options(parsed, text)
        if self.match is None:
            return [Option(say("Home"), command=Route.HOME)]
        label = (
            say("On to day {day}", day=state.day) if state.phase == Phase.EVENT else say("Go on")
        )
        return [] if self.is_asked else [Option(label, command=PromptAction.GO_ON)]

    def _hint(self) -> str:
        say, question = self.words.say, self.prompt.parsed.question
        if self.match and self.match.is_bots_turn:
            return say("Press Enter.") if self.coaching else say("Enter hurries the bots.")
        if isinstance(question, WhoMoves) and not question.again:
            return say("Type two keys, use the arrows, or click.")
        return "" if isinstance(question, WhatIsShown) else super()._hint()

    def _obey(self, order: PromptAction) -> None:
        if match := self.match:
            self._play(bot_move(match) if match.is_bots_turn else match.dealt())

    def _play(self, document: Document) -> bool:
        if is_made := self.change(document):
            self.marked_from = None
        return is_made

    def _commit_ahead(self) -> bool:
        return False

    def _commit(self, submission: Submission) -> bool:
        match, secret, parsed = self.match, self.known_secret(), submission.parsed
        assert match and secret and parsed.steps
        self.queue.clear()
        if isinstance(entry := parsed.entries[0], Move | Skip):
            if is_made := self._play(match.played(entry, self._prompt.card_of(submission))):
                self._coach(parsed.steps)
            return is_made
        self._ask_bots()
        return self._play(match.polled({**self._ballots, secret.seat: ballot_in(parsed, secret)}))
