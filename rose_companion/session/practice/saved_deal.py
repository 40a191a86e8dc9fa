"""Keeps a practice game's deal beside its record, and works out the hands after every change."""

import os
from pathlib import Path

from ...storage.changes import Change
from ...storage.saved_game import SavedGame
from ...text.file_trouble import explain_save_error
from ...text.printable import printable
from ...text.words import Words, message
from ..game.autosave import Alarm
from .deal import BadDeal, Deal, Flaw, deal_paths, load_deal, store_deal
from .match import Match

_FLAW_MESSAGES = {
    Flaw.MISSING: message("Its deal, {file}, is missing. Put that file back beside the record."),
    Flaw.DAMAGED: message("Its deal, {file}, is damaged or cannot be read."),
    Flaw.TOO_NEW: message("Its deal, {file}, needs a newer release of the app."),
    Flaw.ANOTHER_GAME: message("The deal beside it, {file}, belongs to another game."),
    Flaw.STRAYED: message("The record was changed, and no longer fits its deal, {file}."),
}


class SavedDeal:
    def __init__(self, saved: SavedGame, deal: Deal | None) -> None:
        self._saved = saved
        self._deal = deal
        # While the hands cannot be worked out, `match` is None and `_flaw` says why.
        self.match: Match | None = None
        self._flaw = Flaw.MISSING
        self.save_error: OSError | None = None
        self._deal_path_by_record: dict[Path, Path] = {}
        self._work_out_match()

    def on_change(self, change: Change) -> None:
        self._work_out_match()
        self.save()

    def look_again(self) -> bool:
        """Try again to load a deal that was missing. Return whether the game can now go on."""
        if self._deal is None:
            self._work_out_match()
        return self.match is not None

    def save(self) -> None:
        """Write the deal beside the record, wherever that is now, unless it is there already."""
        self.save_error = None
        record_path = self._saved.file.path
        deal_path = self._deal_path_by_record.get(record_path)
        if self.match is None or (deal_path and os.path.exists(deal_path)):
            return
        try:
            self._deal_path_by_record[record_path] = store_deal(record_path, self.match.deal)
        except OSError as error:
            self.save_error = error

    def unsaved_alarm(self, error: OSError, words: Words) -> Alarm:
        cause = explain_save_error(error, words)
        text = words.say("The deal is not saved. {cause} Save elsewhere.", cause=cause)
        return Alarm(text, is_about_saving=True)

    def unusable_alarm(self, words: Words) -> Alarm:
        file_name = printable(deal_paths(self._saved.file.path)[0].name)
        cause = words.say(_FLAW_MESSAGES[self._flaw], file=file_name)
        text = words.sentences([words.say("This practice game cannot go on."), cause])
        return Alarm(text, is_about_saving=False)

    def _work_out_match(self) -> None:
        document = self._saved.document
        game_id = document.fact("id")
        try:
            if self._deal is None or self._deal.game != game_id:
                self._deal = load_deal(self._saved.file.path, game_id or "")
            self.match = Match(self._deal, document)
        except BadDeal as error:
            self.match = None
            self._flaw = error.flaw
