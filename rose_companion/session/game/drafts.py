"""Brings back what was half entered when the app last ended, and says what is missing."""

from collections.abc import Collection

from ...storage.changes import Change
from ...storage.draft import Draft, load_draft, store_draft
from ...storage.saved_game import SavedGame
from ...text.words import Words


class Drafts:
    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        # What the last run left. It is emptied as soon as the game changes.
        self.recovered = load_draft(saved.file.path, saved.document)
        # What is on the disk, and for which record. It is None once the record has changed.
        self._stored: Draft | None = self.recovered
        self._stored_for = saved.file.path

    def on_change(self, change: Change) -> None:
        self.recovered = Draft()
        self._stored = None

    def save(self, text: str, answered_seats: Collection[str]) -> None:
        """Store the prompt's line, and which seats have given a secret answer."""
        # A player whose secret answer was lost stays listed until the game moves on.
        seats = sorted({*answered_seats, *self.recovered.sealed})
        self._store(Draft(text, tuple(seats)))

    def discard(self) -> None:
        self._store(Draft())

    def describe(self, text: str, answered_seats: Collection[str], words: Words) -> str:
        """Say whether the prompt's line `text` was recovered, and who must answer again."""
        sentences = []
        if text and text == self.recovered.text:
            sentences.append(
                words.say("This is what you had entered when the app closed. It is not saved yet.")
            )
        lost_seats = set(self.recovered.sealed) - set(answered_seats)
        names = words.names(self._saved.document.state)
        players = [name for seat, name in names.items() if seat in lost_seats]
        if players:
            sentences.append(
                words.say(
                    "Secret answers are never stored, so {players} must answer again.",
                    players=words.all_of(players),
                )
            )
        return words.sentences(sentences)

    def _store(self, draft: Draft) -> None:
        record_path = self._saved.file.path
        if draft == self._stored and record_path == self._stored_for:
            return
        store_draft(record_path, self._saved.document, draft)
        self._stored = draft
        self._stored_for = record_path
